#pragma once

#include "core/engine/rulebook.h"

namespace orbat::battle {

Rulebook rulebook();

} // namespace orbat::battle
