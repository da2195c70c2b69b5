#pragma once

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
};

struct PrintShop {
    std::string_view id;
    std::string_view name;
    PngShape shape;
};
inline constexpr std::array<PrintShop, 2> printShops{
    {{"mpc", "MakePlayingCards", {{822, 1122}, 36}}, {"game-crafter", "The Game Crafter", {{825, 1125}, 37.5}}}};

struct WrittenFiles {
    QStringList paths{};
    Problems warnings{};
};

/// A PNG for each different card, named after it, in a folder that is made if need be.
Result<WrittenFiles> writeCardPngs(const Pile& pile, const QString& folder, const PngShape& shape, bool withBack,
                                   CardPainter& cards, Progress& progress);

Failure tooManyPixels(QSize pixels);

/// PNG, or JPEG if the path ends so.
Result<> writeImage(const QImage& image, const QString& path);

} // namespace orbat
