#pragma once

#include "core/games/hoi/game.h"

#include <QDialog>

class QSpinBox;

namespace orbat::hoi::ui {

/// Sets both players' resources and VP in a sandbox.
class ResourcesDialog : public QDialog {
    Q_OBJECT

public:
    ResourcesDialog(const View& view, QWidget* parent);

    /// For what has been changed.
    [[nodiscard]] std::vector<Edit> edits() const;

private:
    struct Entry {
        Edit before;
        QSpinBox* amount;
        QSpinBox* unspent; // Null for tech and VP.
    };

    QWidget* makeSeat(const View& view, Seat seat);

    std::vector<Entry> m_entries;
};

} // namespace orbat::hoi::ui
