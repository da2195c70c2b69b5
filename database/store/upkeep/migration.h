#pragma once

#include "core/text/problem.h"

#include <span>

namespace orbat {

namespace sql {
class Connection;
}

/// Brings a library, or an empty file, to the schema version `scripts.size()`: a backup first, then one transaction.
/// A newer library and another program's database are refused without a write.
Result<> migrate(sql::Connection& db, std::span<const char* const> scripts);

} // namespace orbat
