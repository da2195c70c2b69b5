#pragma once

#include "core/engine/host.h"
#include "core/games/hoi/frames/frame_source.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace orbat::hoi {

/// What a seat is told after some moves.
struct Tidings {
    std::optional<CardSetup> setup{};         // The cards that it knows. Given exactly when `from` is 0.
    std::size_t from = 0;                     // The first position whose events the frame holds.
    std::vector<std::uint32_t> eventCounts{}; // For that position and each one after it.
    std::string frame{};                      // As `Frame::write` gives it.
};

/// A game under way as one seat knows it, while the rules run elsewhere. It has neither the seed nor the moves, so
/// moves are checked here and made there.
class SeenMatch final : public Match, public FrameSource {
public:
    /// These two take tidings from anyone, and refuse what would be unsafe to show. A refusal changes nothing.
    static Result<std::unique_ptr<SeenMatch>> start(const Tidings& whole, Seat seat);
    Result<> take(const Tidings& tidings);

    /// Whether the cards that are known so far keep their ids in a setup, as `take` demands.
    [[nodiscard]] bool continuesIn(const CardSetup& setup) const;
    /// Tidings from which `start` makes this match again.
    [[nodiscard]] Tidings whole() const;

    [[nodiscard]] std::shared_ptr<const Game> sharedGame() const override { return m_game; }
    /// Always the frame of its own seat.
    [[nodiscard]] Frame frame(Seat seat, std::size_t from = mostMoves + 1) const override;

    [[nodiscard]] Seat toAct() const override { return m_frame.seen().toAct; }
    /// Empty unless it is its own seat's decision.
    [[nodiscard]] std::vector<Move> legalMoves() const override;
    [[nodiscard]] Message describe(const Move& move) const override;
    [[nodiscard]] std::string spell(const Move& move) const override { return spellMove(*m_game, move); }
    [[nodiscard]] Move parse(std::string_view text) const override { return parseMove(*m_game, text); }
    [[nodiscard]] bool isEdit(const Move& move) const override { return move.as<Edit>() != nullptr; }
    [[nodiscard]] Sketch sketch(Seat viewer) const override;
    /// Always the standard bot's choice: the others must know the opponent's deck.
    [[nodiscard]] Thought think(PlayerKind kind) const override;

private:
    explicit SeenMatch(Seat seat);

    [[nodiscard]] std::optional<Outcome> outcomeAt(std::size_t /*position*/) const override { return std::nullopt; }
    void tell(std::size_t position, std::optional<Seat> viewer, std::vector<LogLine>& lines) const override;
    [[nodiscard]] std::optional<Refusal> objectionTo(const Move& move) const override;
    void moveMade(const Move& /*move*/) override {}
    void positionChanged() override {}
    void laterMovesDropped() override {}

    Seat m_seat;
    std::shared_ptr<const Game> m_game;
    Frame m_frame; // The latest.
    Events m_events;
    std::vector<std::size_t> m_eventsBefore{0}; // By position, and once more for the end.
};

} // namespace orbat::hoi
