#pragma once

#include "app/desktop/shell/workspace.h"

namespace orbat {

Workspace* makeLabWorkspace(Desk& desk);

} // namespace orbat
