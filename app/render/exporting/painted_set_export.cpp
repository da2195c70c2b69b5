#include "app/render/exporting/painted_set_export.h"

#include "app/render/card_painter.h"
#include "database/formats/io/made_pictures.h"

#include <optional>

namespace orbat {

Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress) {
    constexpr int faceWidth = 488; // What Cockatrice's own pictures have.
    std::optional<CardPainter> painter;
    request.paintFace = [&](const Card& card) {
        if (!painter)
            painter.emplace(catalogue, request.pictures);
        return encodeMarkedPicture(painter->faceImage(card, {faceWidth, cardHeightFor(faceWidth)}));
    };
    return writeSetFile(path, *catalogue, request, progress);
}

} // namespace orbat
