#pragma once

#include "core/engine/rulebook.h"

namespace orbat::hoi {

/// Section 12 of the rulebook. The original game has no such rules, so all of it is Orbat's ruling.
RuleSection abilityRules();

} // namespace orbat::hoi
