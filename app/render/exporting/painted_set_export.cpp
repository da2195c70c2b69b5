#include "app/render/exporting/painted_set_export.h"

#include "app/render/card_painter.h"

#include <QBuffer>

#include <optional>

namespace orbat {

Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress) {
    constexpr int faceWidth = 488; // What Cockatrice's own pictures have.
    std::optional<CardPainter> painter;
    request.paintFace = [&](const Card& card) {
        if (!painter)
            painter.emplace(catalogue, request.pictures);
        QBuffer png;
        painter->faceImage(card, {faceWidth, cardHeightFor(faceWidth)}).save(&png, "png");
        return png.data();
    };
    return writeSetFile(path, *catalogue, request, progress);
}

} // namespace orbat
