#pragma once

#include "core/games/battle/scenario.h"
#include "core/text/problem.h"

#include <string>
#include <string_view>

namespace orbat::battle {

/// Reads a field, its armies and its house rules, and refuses a scenario that cannot be played.
Result<Scenario> readScenario(std::string_view utf8, const std::string& fileName);

} // namespace orbat::battle
