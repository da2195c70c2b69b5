#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QLineEdit;
class QStandardItemModel;
class QTreeWidget;

namespace orbat {

class Banner;

/// The exact outcomes of duels between the card being edited and chosen units.
class TryPanel : public QWidget {
    Q_OBJECT

public:
    TryPanel(Desk& desk, QWidget* parent);

    /// Shows no duels unless it is a valid unit.
    void setCard(const Card& card);
    void addOpponent(const CardRef& card);

Q_SIGNALS:
    void sandboxWanted();

private:
    void buildSearch();
    void suggest(const QString& typed);
    void removeOpponent();
    void keepOpponents(const std::vector<CardRef>& opponents);
    [[nodiscard]] std::vector<CardRef> opponents() const;
    void showDuels();

    Desk& m_desk;
    Card m_card;
    QWidget* m_duels;
    QComboBox* m_role;
    QComboBox* m_rules;
    QLineEdit* m_search;
    QStandardItemModel* m_matches;
    QTreeWidget* m_results;
    QLabel* m_hint;
    Banner* m_caveat;
    std::optional<std::vector<CardRef>> m_chosen; // Until the user chooses, units of about the card's cost.
};

} // namespace orbat
