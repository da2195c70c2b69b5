#pragma once

#include "core/games/hoi/game.h"
#include "core/games/hoi/rules/muster.h"

namespace orbat::hoi {

/// What an army lacks to fill the front slots on one side of a doctrine.
struct Shortage {
    std::vector<UnitClass> slots{}; // Those that stay empty when as many as possible are filled.
    int escorts = 0;                // With none of those: the infantry that its support units need (7.3).
    Places idle{};                  // Units that would help, but are unfit to fight or in the reserve line.

    [[nodiscard]] int size() const { return static_cast<int>(slots.size()) + escorts; }
};

/// Empty if the slots can be filled. A face-down unit whose types are blanked fits no slot.
Shortage shortageOf(const Game& game, const Army& army, const SlotFacts& slots, Role role);

/// "2 × Tank, 1 × Air", or "1 infantry as an escort".
Message wordLack(const Shortage& shortage);
/// Whole sentences, to the army's owner: "You need 1 more infantry to escort your guns."
Message wordShortage(const Game& game, const Army& army, const Shortage& shortage, Role role);

} // namespace orbat::hoi
