#include "app/render/exporting/exports.h"

#include "database/formats/decks/deck_file.h"

namespace orbat {

Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress) {
    return writeSetFile(path, *catalogue, request, progress);
}

Result<> exportDeckFile(const QString& path, const Deck& deck, const CataloguePtr& catalogue, const PictureSource&,
                        Progress&) {
    return writeDeckFile(path, deck, *catalogue);
}

} // namespace orbat
