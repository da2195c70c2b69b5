#pragma once

#include "core/engine/rulebook.h"

namespace orbat::blitzkrieg {

Rulebook rulebook();

} // namespace orbat::blitzkrieg
