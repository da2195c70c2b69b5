#pragma once

#include "core/games/hoi/table/draft.h"
#include <map>
#include <set>

namespace orbat::hoi {

/// When a unit fires in a battle.
struct FireOrder {
    bool holds = false;
    std::optional<Range> range{}; // None for the one at which it does most.

    bool operator==(const FireOrder&) const = default;
};

/// What the table does for a player without asking: it passes the stops with nothing worth deciding, and fires.
class Habits {
public:
    bool stopsAlways = false;
    std::set<CardId> skipped{};          // HQs and cards with abilities that the table does not stop for,
    std::set<CardId> skippedInBattle{};  // and those that it passes over until the battle ends.
    std::map<Place, FireOrder> firing{}; // For this battle.

    void endBattle();
    [[nodiscard]] FireOrder orderOf(Place unit) const;
    /// The cards that could be played or used now, and are not skipped.
    [[nodiscard]] std::vector<CardId> windows(const View& view) const;
    /// Marks the units that fire at the present range.
    void markFirers(const Foresight& sight, const State& known, MarkDraft& draft) const;
    /// How the player's decision passes by itself. Empty if they must be asked. `draft` is the step's, if it has one.
    [[nodiscard]] Orders answer(const Foresight& sight, const State& known, const Draft* draft) const;
};

/// A doctrine of either side that a unit of the viewer's could fill or block by coming to the front line; or `noCard`.
CardId doctrineWaitingForReserves(const View& view);

} // namespace orbat::hoi
