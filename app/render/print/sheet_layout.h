#pragma once

#include "app/render/print/print_settings.h"

#include <QLineF>

#include <optional>

namespace orbat {

inline constexpr double millimetresPerInch = 25.4;

/// Where cards go on a page, as cut, in millimetres from its top left corner.
struct SheetLayout {
    QSizeF page{};
    int columns = 0;
    int rows = 0;
    std::vector<QRectF> fronts{}; // Row by row.
    std::vector<QRectF> backs{};  // For each front: on the next page, or across the fold. Without the offset.
    bool backsTurned = false;     // By 180°.
    std::optional<QLineF> fold{};
};

/// As many cards as fit at their true size, centred. Fails if not even one does.
Result<SheetLayout> layOutSheet(const PrintSettings& settings);

} // namespace orbat
