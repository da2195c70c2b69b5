#pragma once

#include "app/desktop/shell/workspace.h"

namespace orbat {

Workspace* makeDecksWorkspace(Desk& desk);

} // namespace orbat
