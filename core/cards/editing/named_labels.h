#pragma once

#include "core/cards/ability.h"

#include <set>
#include <span>
#include <string>

namespace orbat {

/// The ids of the factions and traits that some abilities name. The built-in ones and the empty id are among them.
struct NamedLabels {
    std::set<std::string> factions{};
    std::set<std::string> traits{};
};

NamedLabels labelsNamedBy(std::span<const Ability> abilities);

} // namespace orbat
