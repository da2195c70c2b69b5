#pragma once

#include "database/formats/sets/set_export.h"

namespace orbat {

/// `writeSetFile`, with faces for Cockatrice.
Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress);

} // namespace orbat
