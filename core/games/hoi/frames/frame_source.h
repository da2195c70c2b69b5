#pragma once

#include "core/games/hoi/frames/frame.h"

#include <memory>

namespace orbat::hoi {

/// Where a table gets all that it draws.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// The game that the present frames belong to. A later one may know more cards, under the same ids.
    [[nodiscard]] virtual std::shared_ptr<const Game> sharedGame() const = 0;
    /// What a seat is told at the position. It has the events from the move that led to position `from` on; so 0 gives
    /// all of them, and leaving it out gives none.
    [[nodiscard]] virtual Frame frame(Seat seat, std::size_t from = mostMoves + 1) const = 0;
};

} // namespace orbat::hoi
