#pragma once

#include "app/desktop/shell/desk.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QPushButton;
class QTableWidget;

namespace orbat {

class CardFace;

/// A card's revisions, each with its face and what it changed. Accepted to restore the chosen one.
class CardHistoryDialog : public QDialog {
    Q_OBJECT

public:
    /// `revisions` go from the newest, which is the present card.
    CardHistoryDialog(CardImages& images, std::vector<CardRevision> revisions, QWidget* parent);

    [[nodiscard]] const Card& chosen() const;

private:
    [[nodiscard]] QString summary(std::size_t index) const;
    void showChosen();

    std::vector<CardRevision> m_revisions;
    QListWidget* m_list;
    QComboBox* m_base;
    QTableWidget* m_changes;
    CardFace* m_face;
    QPushButton* m_restore = nullptr;
};

} // namespace orbat
