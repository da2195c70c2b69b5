#pragma once

#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/open_deck.h"
#include "core/engine/saved_game.h"

#include <QPointer>
#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;

namespace orbat {

class CardFace;
class Job;
class TablePage;

namespace hoi::ui {

/// The ways to begin a game of Hearts of Iron, and the saved ones.
class Lobby : public QWidget {
    Q_OBJECT

public:
    Lobby(Desk& desk, TablePage& page, QWidget* parent = nullptr);

    /// With that deck, against the opponent chosen here.
    void play(DeckId deck);
    /// With the card in hand, if one is given.
    void openSandbox(const CardRef& card = {});
    void startGuidedGame();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeNewGame();
    QWidget* makeFriends();
    QWidget* makeLearning();
    void fillDecks();
    void refreshChoices();
    void rememberOpponent() const;
    void recallOpponent();
    [[nodiscard]] Result<SavedGame> chosenGame(PlayerKind opponent) const;
    [[nodiscard]] PlayerKind chosenOpponent() const;
    void open(const Result<SavedGame>& game);

    Desk& m_desk;
    TablePage& m_page;
    QComboBox* m_deck;
    QComboBox* m_otherDeck;
    QComboBox* m_bot;
    QButtonGroup* m_opponent;
    QLineEdit* m_seed;
    std::array<CardFace*, 4> m_faces{};
    QPointer<Job> m_dealing;
    OpenDeckFollower m_builder;
};

} // namespace hoi::ui
} // namespace orbat
