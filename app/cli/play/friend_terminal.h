#pragma once

#include "app/cli/play/dialogue.h"
#include "app/friends/friend_game.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QTimer>

#include <chrono>
#include <memory>
#include <optional>

namespace orbat::cli {

/// Plays a friend's game over the standard streams. The game goes on while it waits for a line, and what is not about
/// the decision goes to standard error.
class FriendTerminal final : private Table {
public:
    struct Settings {
        bool json = false;
        QString output{};
        std::chrono::seconds wait{}; // For a friend who is gone.
    };

    FriendTerminal(Console& console, friends::FriendGame& game, Settings settings);

    /// Until the game is over, the player leaves, or the friend stays away.
    Result<> run();

private:
    [[nodiscard]] const Match& match() const override { return *m_game.match(); }
    std::optional<Refusal> play(const Move& move) override { return m_game.play(move); }
    bool takeBack() override;
    [[nodiscard]] bool givesHints() const override { return false; }
    [[nodiscard]] std::string ownCommands() const override { return "say TEXT, nudge, "; }

    void printInvitation();
    void follow();
    void followLink();
    void followTerms();
    void followInput();
    /// Obeys a line that needs no decision. False for any other.
    bool obeyAtOnce(const QString& line);
    void writeOutput();
    void finish(Result<> result);

    Console& m_console;
    friends::FriendGame& m_game;
    Settings m_settings;
    std::unique_ptr<Dialogue> m_dialogue;
    QEventLoop m_loop;
    QTimer m_following;
    QTimer m_patience;
    QFutureWatcher<std::optional<QString>> m_reading;
    bool m_isReading = false;
    std::optional<QString> m_line; // Read, and waiting for the player's next decision.
    bool m_inputEnded = false;
    std::optional<std::size_t> m_asked; // The position of the question that stands.
    std::optional<letter::Terms> m_termsShown;
    std::string m_troubleShown;
    bool m_wasAsked = false;
    bool m_concluded = false;
    std::optional<Result<>> m_result;
};

} // namespace orbat::cli
