#pragma once

#include "core/engine/game.h"
#include "core/engine/saved_game.h"
#include "core/engine/sketch.h"
#include "core/text/problem.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// A legal move: its fixed spelling and its wording for people.
struct Choice {
    std::string move;
    Message text;
};

struct LogLine {
    Event event;
    std::size_t position = 0; // The moves made once it had happened.

    /// Its wording for whoever looks; none sees both sides' secrets.
    [[nodiscard]] const Message& textFor(std::optional<Seat> viewer) const;
};

/// A bot's work on one decision. It owns all that it needs, so it may run on any thread and outlive its match.
using Thought = std::function<std::string()>;

/// One game of any kind with its whole history. `MatchOf` joins it to a game's own types.
///
/// The position can be moved to and fro without losing moves. A move made at an earlier position starts a branch.
class Match {
public:
    virtual ~Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    /// The setup and every move, those after the position too.
    [[nodiscard]] const SavedGame& record() const { return m_record; }
    [[nodiscard]] PlayerKind player(Seat seat) const { return m_record.players[seat]; }
    void setPlayer(Seat seat, PlayerKind kind) { m_record.players[seat] = kind; }

    [[nodiscard]] std::size_t length() const { return m_record.moves.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] bool atEnd() const { return m_position == length(); }
    void seek(std::size_t position);
    /// The whole log, and its part up to the position.
    [[nodiscard]] const std::vector<LogLine>& log() const { return m_log; }
    [[nodiscard]] std::span<const LogLine> logSoFar() const;
    /// The nearest position before or after this one at which a human had a choice or edited the sandbox.
    [[nodiscard]] std::optional<std::size_t> previousDecision() const;
    [[nodiscard]] std::optional<std::size_t> nextDecision() const;

    [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
    /// Whether the last move ended the game, wherever the position is.
    [[nodiscard]] virtual bool isFinished() const = 0;
    [[nodiscard]] virtual Seat toAct() const = 0;
    [[nodiscard]] virtual std::size_t choiceCount() const = 0;
    [[nodiscard]] virtual std::vector<Choice> choices() const = 0;
    [[nodiscard]] virtual Sketch sketch(Seat viewer) const = 0;
    /// What a player of that kind would do here. The same position always gives the same answer.
    [[nodiscard]] virtual Thought think(PlayerKind kind) const = 0;
    /// True while the game goes on and no human has anything to choose.
    [[nodiscard]] bool runsByItself() const;

    /// Makes a move, or in a sandbox an edit. A refused one changes nothing.
    std::optional<Refusal> play(std::string_view move);
    /// Makes the forced move or the bot's, on this thread. Only while `runsByItself`.
    std::optional<Refusal> step();
    /// Plays recorded moves, and names the first that fails.
    Result<> playAll(std::span<const std::string> moves);
    void becomeSandbox() { m_record.sandbox = true; }

    /// Drops the moves after the position; they stay at hand as the other branch.
    void branch();
    [[nodiscard]] bool hasOtherBranch() const { return !m_otherBranch.empty(); }
    /// Trades this line of play for the one left at the last branch, and goes to its end.
    void switchBranch();

protected:
    /// Takes the setup alone: the moves follow through `playAll`.
    explicit Match(SavedGame setup);

    /// Works out the state after a move at the position, and holds it for `commit`.
    virtual std::optional<Refusal> attempt(std::string& move, EventLog& events) = 0;
    /// Makes that state the one after the position, in place of all later ones.
    virtual void commit() = 0;
    virtual void forgetLaterStates() = 0;
    void note(EventLog events);

private:
    void dropLaterMoves();

    SavedGame m_record;
    std::size_t m_position = 0;
    std::vector<LogLine> m_log;
    std::vector<bool> m_chosenByHuman;      // By move.
    std::vector<std::string> m_otherBranch; // From the first move on.
};

/// The reason with its rule's number.
Message cite(const Refusal& refusal);

/// Sandbox edits are spelt as moves that begin with this.
inline constexpr std::string_view editPrefix = "edit ";

} // namespace orbat
