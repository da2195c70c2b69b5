#pragma once

#include "core/engine/game.h"
#include "core/engine/move.h"
#include "core/engine/saved_game.h"
#include "core/engine/sketch.h"
#include "core/support/progress.h"
#include "core/text/problem.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// A bot's work on one decision. It owns all that it needs, so it may run on any thread and outlive its match. Once
/// `stop` is cancelled it returns soon, with an empty move.
using Thought = std::function<Move(const Progress& stop)>;

/// One game of any kind with its whole history, as the terminal and the table's common parts see it. `Host` implements
/// it with a game's own types.
///
/// The position counts the moves made so far, and can go to and fro without losing any. A move made at an earlier
/// position starts a branch.
class Match {
public:
    /// A move that the table makes for a human, as the rest of an order or by habit, is no decision to go back to.
    enum class Chooser : std::uint8_t { Player, Table };

    virtual ~Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    /// The setup and every move, those after the position too.
    [[nodiscard]] const SavedGame& record() const { return m_record; }
    [[nodiscard]] PlayerKind player(Seat seat) const { return m_record.players[seat]; }
    /// Gives a bot's seat to a human. The game keeps its round cap, if it has one.
    void takeOver(Seat seat);

    [[nodiscard]] std::size_t length() const { return m_turns.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] bool atEnd() const { return m_position == length(); }
    void seek(std::size_t position);
    /// The move that leads on from a position before the end.
    [[nodiscard]] const Move& moveAt(std::size_t position) const { return m_turns[position].move; }

    /// What happened from position `first` to position `last`, both included, worded for a seat. With no viewer, both
    /// seats' secrets are told.
    [[nodiscard]] std::vector<LogLine> log(std::optional<Seat> viewer, std::size_t first = 0,
                                           std::size_t last = mostMoves) const;
    /// Whether the log has a line about the move that led to a position.
    [[nodiscard]] bool isTold(std::size_t position) const { return !log({}, position, position).empty(); }

    /// The nearest position before or after this one at which a human had a choice or edited the sandbox.
    [[nodiscard]] std::optional<std::size_t> previousDecision(std::optional<Seat> by = {}) const;
    [[nodiscard]] std::optional<std::size_t> nextDecision() const;

    [[nodiscard]] std::optional<Outcome> outcome() const { return outcomeAt(m_position); }
    /// Whether the last move ended the game, wherever the position is.
    [[nodiscard]] bool isFinished() const { return outcomeAt(length()).has_value(); }
    /// Whether the move that led to the position gave the game up.
    [[nodiscard]] bool isConceded() const { return isConcededAt(m_position); }
    [[nodiscard]] virtual Seat toAct() const = 0;
    /// Empty once the game is over.
    [[nodiscard]] virtual std::vector<Move> legalMoves() const = 0;
    /// Words a legal move for the seat to act.
    [[nodiscard]] virtual Message describe(const Move& move) const = 0;
    /// The fixed spelling in saved games and JSON.
    [[nodiscard]] virtual std::string spell(const Move& move) const = 0;
    /// Empty if the game has no such move.
    [[nodiscard]] virtual Move parse(std::string_view text) const = 0;
    [[nodiscard]] virtual bool isEdit(const Move& move) const = 0;
    [[nodiscard]] virtual Sketch sketch(Seat viewer) const = 0;

    /// What a player of that kind would do here. The same seed and moves always give the same answer, which is also
    /// the one that the lab's bot would give.
    [[nodiscard]] virtual Thought think(PlayerKind kind) const = 0;
    /// The same, at once and on this thread.
    [[nodiscard]] Move choiceOf(PlayerKind kind) const { return think(kind)(Progress()); }
    /// True while the game goes on and no human has anything to choose, or to do by hand.
    [[nodiscard]] bool runsByItself() const;

    /// Why `play` would refuse a move.
    [[nodiscard]] std::optional<Refusal> check(const Move& move) const;
    /// Why it refuses a text that `parse` can make nothing of.
    [[nodiscard]] Refusal whyNoMove(std::string_view text) const;
    /// Makes a move, concedes, or edits a game that allows it. A refused one changes nothing.
    std::optional<Refusal> play(const Move& move, Chooser chooser = Chooser::Player);
    /// The same for a move that comes as text, from a file or the terminal.
    std::optional<Refusal> play(std::string_view text);
    /// Makes the forced move or the bot's, on this thread. Only while `runsByItself`.
    std::optional<Refusal> step() { return play(choiceOf(player(toAct()))); }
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
    /// For a match whose moves are made elsewhere: it stands at the end of that record, and `moveAt` is empty.
    void mirror(SavedGame record);

    [[nodiscard]] Seat moverAt(std::size_t position) const { return m_turns[position].seat; }
    [[nodiscard]] bool isConcededAt(std::size_t position) const {
        return position > 0 && moveAt(position - 1).as<Concession>() != nullptr;
    }

    [[nodiscard]] virtual std::optional<Outcome> outcomeAt(std::size_t position) const = 0;
    /// Words the events of the move that led to a position, or those of the deal for position 0.
    virtual void tell(std::size_t position, std::optional<Seat> viewer, std::vector<LogLine>& lines) const = 0;
    /// Whether something has just happened that players must follow up by hand.
    [[nodiscard]] virtual bool leavesWorkByHand() const { return false; }
    /// Why a move cannot be made at the position.
    [[nodiscard]] virtual std::optional<Refusal> objectionTo(const Move& move) const = 0;
    /// The position has just passed a new last move.
    virtual void moveMade(const Move& move) = 0;
    virtual void positionChanged() = 0;
    virtual void laterMovesDropped() = 0;

private:
    struct Turn {
        Move move;
        Seat seat;
        bool chosenByHuman;
    };

    SavedGame m_record;
    std::size_t m_position = 0;
    std::vector<Turn> m_turns;
    std::vector<Turn> m_otherBranch; // From the first move on.
};

/// The reason with its rule's number.
Message cite(const Refusal& refusal);
Refusal noSuchMove();
Refusal notYourTurn();

/// Sandbox edits are spelt as moves that begin with this.
inline constexpr std::string_view editPrefix = "edit ";

} // namespace orbat
