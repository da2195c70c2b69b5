#pragma once

#include "core/engine/saved_game.h"
#include "core/text/message.h"

#include <set>
#include <string>
#include <vector>

namespace orbat::lab {

/// The cards in some games that do less than they say. Figures leave that part out, so no verdict is passed on them.
struct UnplayedCards {
    std::set<std::string> names{};     // Of those with a sentence that the engine does not play.
    std::set<std::string> printOnly{}; // Of those with a rule outside their ability.

    void add(const CardSetup& setup);
    [[nodiscard]] bool has(const std::string& name) const { return names.contains(name) || printOnly.contains(name); }
    [[nodiscard]] bool empty() const { return names.empty() && printOnly.empty(); }
    /// What goes beside each figure; empty if there is no such card.
    [[nodiscard]] Message note() const;
    bool operator==(const UnplayedCards&) const = default;
};

} // namespace orbat::lab
