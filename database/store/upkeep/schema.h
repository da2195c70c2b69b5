#pragma once

#include <span>

namespace orbat {

/// Marks a SQLite file as a library: "ORBT".
inline constexpr int libraryApplicationId = 0x4F524254;

/// Script `n` takes a library from schema version `n` to `n + 1`. A released script never changes.
std::span<const char* const> schemaScripts();

} // namespace orbat
