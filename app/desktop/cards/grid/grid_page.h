#pragma once

#include "app/desktop/cards/cards_view.h"
#include "app/desktop/cards/model/card_commands.h"
#include "core/cards/editing/cell_edits.h"

#include <QItemSelection>

class QToolBar;

namespace orbat {

class Banner;
class FrozenTable;
class ReplaceBar;
class SetCardsModel;

/// A set as a spreadsheet. Each edit, however many cells it touches, is made whole or not at all.
class GridPage : public CardsView {
    Q_OBJECT

public:
    GridPage(Desk& desk, SetCardsModel& model, CardCommands& commands, QWidget* parent);

    [[nodiscard]] std::vector<CardRef> selectedCards() const override;
    void selectCard(const CardRef& card) override;
    void savePending() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A cell's new text, or nothing to leave it.
    using Rewrite = std::function<std::optional<QString>(const QModelIndex&)>;

    void buildTable();
    void buildActions(QToolBar* bar);
    void fitColumns();
    [[nodiscard]] QItemSelection selection() const;
    [[nodiscard]] QItemSelection searched() const;

    bool commit(const std::vector<RowEdit>& rows);
    /// Skips the cells that cannot be edited.
    bool rewrite(const QItemSelection& cells, const Rewrite& newText);
    void type(const QModelIndex& index, const QItemSelection& selected, const QString& text);
    void copy();
    void paste();
    void fillDown();
    void addToNumbers();
    void addColumn();
    void renameColumn();
    void findNext();
    void replaceIn(const QItemSelection& cells);

    Desk& m_desk;
    SetCardsModel& m_model;
    CardCommands& m_commands;
    FrozenTable* m_table;
    Banner* m_banner;
    ReplaceBar* m_replace;
    CardRef m_current;
    int m_currentColumn = 0;
    std::string m_fittedFor;
};

} // namespace orbat
