#pragma once

#include "core/engine/rulebook.h"

namespace orbat::hoi {

Rulebook rulebook();

} // namespace orbat::hoi
