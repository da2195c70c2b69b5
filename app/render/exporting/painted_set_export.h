#pragma once

#include "database/formats/sets/set_export.h"
#include "database/store/library.h"

namespace orbat {

/// The set's custom fields that one of its faces shows.
std::set<std::string> fieldsOnFaces(const Catalogue& catalogue, const std::string& setId);

/// `writeSetFile`, with faces for Cockatrice and for a gallery. A gallery has no custom field unless a face shows it or
/// the request names it.
Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress);

/// Writes a release's zip: its cards, art and look, the decks, and the custom fields that are `ticked` or on a face.
Result<SetExported> exportRelease(const QString& path, const Library& library, const std::string& setId,
                                  const std::string& version, std::set<std::string> ticked, std::vector<Deck> decks,
                                  Progress& progress);

} // namespace orbat
