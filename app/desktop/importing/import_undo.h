#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

struct Desk;

/// Makes an import that has been written one step of the undo history, and shows the user what has arrived.
void concludeImport(Desk& desk, const ImportPlan& plan, ImportOutcome outcome, const QString& undoText);

} // namespace orbat
