#pragma once

#include "database/store/library.h"

namespace orbat {

/// For jobs: the window's catalogue may hold only a part of a large library yet. Cards that it has are shared.
inline Result<CataloguePtr> wholeCatalogue(const QString& libraryPath, const CataloguePtr& known) {
    return Library::connect(libraryPath).and_then([&](const Library& library) {
        return library.cards().load(known.get());
    });
}

} // namespace orbat
