#pragma once

#include "database/store/library.h"

namespace orbat {

struct FormatImport {
    Format format{};
    bool replaced = false;
    /// Cards and sets that it names and the library lacks. They may yet be imported.
    Problems warnings{};
};

/// Adds the format in a YAML file, or replaces that of the same id.
Result<FormatImport> importFormat(const Library& library, const Catalogue& catalogue, const QString& path);

} // namespace orbat
