#pragma once

#include "core/engine/host.h"
#include "core/games/hoi/frames/frame_source.h"
#include "core/games/hoi/review/debrief.h"

namespace orbat::hoi {

/// The host of a game of Hearts of Iron. The table and the terminal draw only from its frames.
class CardMatch final : public Host<Game>, public FrameSource {
public:
    CardMatch(Game game, const SavedGame& setup);

    [[nodiscard]] std::shared_ptr<const Game> sharedGame() const override { return gameToShare(); }
    [[nodiscard]] Frame frame(Seat seat, std::size_t from = mostMoves + 1) const override;

    [[nodiscard]] Sketch sketch(Seat viewer) const override;
    /// Those of a seat up to the position, for a debrief.
    [[nodiscard]] std::vector<DecisionMade> decisionsOf(Seat seat) const;

private:
    /// Since a human last decided, or else those of the last move.
    [[nodiscard]] std::span<const Event> recentEvents() const;
    [[nodiscard]] bool leavesWorkByHand() const override;
    void remarkOn(const Event& event, std::optional<Seat> viewer, std::vector<LogLine>& lines) const override;
};

/// A game not yet begun. A goldfish's deck is left empty.
SavedGame newGame(const Catalogue& catalogue, const Format& format, std::array<Deck, 2> decks,
                  std::array<PlayerKind, 2> players, std::uint64_t seed);

Seating seatingOf(const SavedGame& setup);

/// The match at its first decision. The round cap holds only if bots began it (10.5).
Result<std::unique_ptr<Match>> startMatch(const SavedGame& setup);

Sketch sketchOf(const Game& game, const View& view);

} // namespace orbat::hoi
