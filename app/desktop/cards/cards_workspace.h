#pragma once

#include "app/desktop/cards/model/card_commands.h"
#include "app/desktop/cards/model/set_cards_model.h"
#include "app/desktop/shell/workspace.h"

class QStackedWidget;
class QTabBar;
class QToolBar;

namespace orbat {

class CardPage;
class CardsView;
class ChoiceBox;
class SearchBox;
class SetsPage;
class TranscriptionPage;

/// The card editor: one set at a time, as forms, as a spreadsheet or as drafts to transcribe.
class CardsWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit CardsWorkspace(Desk& desk);
    ~CardsWorkspace() override;

    void handle(const Request& request) override;
    [[nodiscard]] QUndoStack* undoStack() const override;
    Result<> saveWork() override;
    [[nodiscard]] Problems unfinishedWork() const override;

private:
    enum View { FormView, GridView, SetsView, DraftsView };

    void buildLayout(QToolBar* bar);
    void buildCardActions(QToolBar* bar);
    void buildSetActions(QToolBar* bar);
    QAction* addCommand(const char* name, const QString& iconName, const QString& text,
                        const std::function<void()>& run);

    [[nodiscard]] CardsView& view() const;
    void showView(int index);
    void takeCatalogue();
    void showSet(const std::string& id);
    void showCard(const CardRef& card);
    void showState();

    /// The sets that a new card can go to, with a new one if the user has none, and the id of the set to propose.
    [[nodiscard]] std::pair<std::vector<CardSet>, std::string> destinations() const;
    void newCard();
    void copyCards();
    void showHistory();

    Desk& m_desk;
    CardCommands m_commands;
    SetCardsModel m_model;
    ChoiceBox* m_sets;
    SearchBox* m_search;
    QTabBar* m_tabs;
    QStackedWidget* m_views;
    CardPage* m_cardPage;
    SetsPage* m_setsPage;
    TranscriptionPage* m_draftsPage;
    QList<QAction*> m_needCards;
    QList<QAction*> m_needSet;
};

} // namespace orbat
