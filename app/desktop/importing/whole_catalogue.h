#pragma once

#include "database/store/library.h"

namespace orbat {

/// All the library's cards, for a job: `known`, the window's catalogue, may not hold them all yet.
inline Result<CataloguePtr> wholeCatalogue(const QString& libraryPath, const CataloguePtr& known) {
    return Library::connect(libraryPath).and_then([&](const Library& library) {
        return library.cards().load(known.get());
    });
}

} // namespace orbat
