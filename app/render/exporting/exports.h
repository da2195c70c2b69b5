#pragma once

#include "core/decks/deck.h"
#include "database/formats/sets/set_export.h"

/// The writers of `database/formats`, joined to the painter for the formats that hold card faces.
namespace orbat {

/// `writeSetFile`, with faces for Cockatrice.
Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress);

/// `writeDeckFile`, and `.json` for Tabletop Simulator.
Result<> exportDeckFile(const QString& path, const Deck& deck, const CataloguePtr& catalogue,
                        const PictureSource& pictures, Progress& progress);

} // namespace orbat
