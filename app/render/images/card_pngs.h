#pragma once

#include "app/render/images/print_shops.h"
#include "app/render/print/print_job.h"
#include "app/render/print/print_settings.h"
#include "core/support/progress.h"

#include <QStringList>

namespace orbat {

inline constexpr Span dpiSpan{10, 2400};

/// The pixels of a card's picture.
struct PngShape {
    QSize pixels{};   // With the bleed.
    double bleed = 0; // In pixels, on every side.
    double dpi = 300;
    bool rounded = false; // With transparent corners.

    /// `card` and `bleed` are in millimetres.
    static PngShape atResolution(double dpi, QSizeF card = standardCardSize, double bleed = 0);
    static PngShape forShop(const PrintShop& shop) { return {shop.pixels, shop.bleed}; }
};

struct WrittenFiles {
    QStringList paths{};
    Problems warnings{};
};

/// A PNG for each different card, named after it, in a folder that is made if need be. Where a picture that
/// Orbat did not make has that name, the new one gets a number, and there is a warning.
Result<WrittenFiles> writeCardPngs(const Pile& pile, const QString& folder, const PngShape& shape, bool withBack,
                                   CardPainter& cards, Progress& progress);

Failure tooManyPixels(QSize pixels);

} // namespace orbat
