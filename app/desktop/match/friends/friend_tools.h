#pragma once

#include "app/desktop/faces/card_images.h"
#include "app/desktop/shell/desk.h"
#include "app/friends/sides.h"

#include <QPointer>
#include <QStringListModel>
#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace orbat {

class FriendNotes;
class GameView;

/// All that the table has in a game with a friend: its part of the tool bar, the chat, and the friend's looks. It owns
/// the game, and lasts through its rematches.
class FriendTools : public QWidget {
    Q_OBJECT

public:
    FriendTools(Desk& desk, friends::FriendGamePtr game, QWidget* parent = nullptr);

    [[nodiscard]] friends::FriendGame& game() const { return *m_game; }
    /// Knows the pictures and themes of both players.
    [[nodiscard]] CardImages& images() { return m_images; }
    /// For the end screen.
    [[nodiscard]] QList<QAction*> waysOn() const { return {m_rematch, m_adopt}; }
    /// Adds the chat and the notes to the view of a newly dealt game.
    void furnish(GameView& view);

private:
    void addActions();
    void refresh();
    void dress();
    void remark(const Message& line);
    void callPlayer();
    void adoptCards();

    Desk& m_desk;
    friends::FriendGamePtr m_game;
    CardImages m_images;
    QStringListModel m_chat;
    QPointer<FriendNotes> m_notes;
    QLabel* m_status;
    QLineEdit* m_line;
    QAction* m_takeBack = nullptr;
    QAction* m_nudge = nullptr;
    QAction* m_rematch = nullptr;
    QAction* m_adopt = nullptr;
    QTimer m_turn;                       // Runs out if a decision is left standing.
    std::optional<std::size_t> m_called; // The position for which it was started.
    std::vector<CardSet> m_dressed;      // The sets that the images know.
};

} // namespace orbat
