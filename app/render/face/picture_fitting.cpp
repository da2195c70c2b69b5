#include "app/render/face/picture_fitting.h"

#include "app/render/card_painter.h"
#include "app/render/face/picture_edges.h"
#include "app/render/images/print_shops.h"
#include "core/support/try.h"
#include "database/formats/io/pictures.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace orbat {
namespace {

/// A picture whose proportions are this close to the card's is stretched to them.
constexpr double mostStretch = 1.15;
/// Scaling a picture down by less than this would blur it and save next to nothing.
constexpr double leastReduction = 1.05;

bool isLandscape(QSizeF size) {
    return size.width() > size.height();
}

QRectF centredIn(const QRectF& area, QSizeF size) {
    QRectF centred({}, size);
    centred.moveCenter(area.center());
    return centred;
}

/// The pixels of bleed on each side of a picture that has the size of a print shop's template; else 0.
double templateBleed(QSize picture) {
    static constexpr PrintShop standardCard{{}, {}, {816, 1110}, 36}; // 63 × 88 mm, and 3 mm of bleed.
    const QSize upright = isLandscape(picture) ? picture.transposed() : picture;
    for (const PrintShop& shop : {printShops[0], printShops[1], standardCard}) {
        for (const double dpi : {300, 600, 800, 900, 1200}) {
            const double scale = dpi / 300;
            const QSizeF off = QSizeF(upright) - QSizeF(shop.pixels) * scale;
            if (std::max(std::abs(off.width()), std::abs(off.height())) <= 1.1 * scale)
                return shop.bleed * scale;
        }
    }
    return 0;
}

/// Where all of a picture of a whole card lies, given the pixels of bleed that it has on each side.
QRectF placeWhole(QSizeF picture, double bleed, const PictureRequest& request) {
    const QSizeF card = request.area.size();
    const QSizeF cut = picture - QSizeF(2 * bleed, 2 * bleed);
    const QSizeF onePixel(1 / request.density, 1 / request.density);
    QSizeF placed = cut.scaled(card, Qt::KeepAspectRatio).expandedTo(onePixel);
    if (std::max(card.width() / placed.width(), card.height() / placed.height()) <= mostStretch)
        placed = card;
    return centredIn(request.area, {placed.width() * picture.width() / cut.width(),
                                    placed.height() * picture.height() / cut.height()});
}

/// Cuts out what shows of an image that lies in `whole`.
void takeShownPart(FittedPicture& fitted, const QImage& image, const QRectF& whole) {
    const QTransform toCard = QTransform::fromTranslate(whole.left(), whole.top())
                                  .scale(whole.width() / image.width(), whole.height() / image.height());
    constexpr double rounding = 1e-4;
    const QRect part =
        toCard.inverted().mapRect(fitted.shown).adjusted(rounding, rounding, -rounding, -rounding).toAlignedRect();
    fitted.image = copyWithEdgesRepeated(image, part);
    fitted.target = toCard.mapRect(QRectF(part));
}

} // namespace

FittedPicture placePicture(QSize upright, const PictureRequest& request) {
    const bool wholeCard = request.fit == PictureRequest::Fit::WholeCard;
    const bool turned = wholeCard && isLandscape(upright) != isLandscape(request.area.size());
    const QSizeF size = turned ? upright.transposed() : upright;

    FittedPicture fitted;
    fitted.shown = wholeCard || isLandscape(size) ? request.otherArea : request.area;
    QRectF whole = centredIn(fitted.shown, size.scaled(fitted.shown.size(), Qt::KeepAspectRatioByExpanding));
    if (wholeCard) {
        const double stated = request.ownBleed.value_or(0);
        const double bleed =
            request.ownBleed ? std::min(size.width(), size.height()) * stated / (standardCardSize.width() + 2 * stated)
                             : templateBleed(upright);
        if (bleed > 0 && !request.ownBleed)
            fitted.warnings.push_back(
                {{},
                 msg("CardFace", "The picture has a print shop’s size, so its outer 3 mm count as bleed."),
                 msg("CardFace", "Set face_bleed to 3 to confirm that, or to 0 to show all of it.")});
        whole = placeWhole(size, bleed, request);
    }
    const QRectF& window = wholeCard ? request.area : fitted.shown;
    const Framing& framing = request.framing;
    const QSizeF zoomed = whole.size() * framing.zoom;
    const QSizeF hidden = zoomed - window.size();
    fitted.whole = {window.topLeft() - QPointF(hidden.width() * framing.x, hidden.height() * framing.y), zoomed};
    fitted.turned = turned;
    fitted.density = size.width() / zoomed.width();
    return fitted;
}

Result<FittedPicture> fitPicture(const QByteArray& bytes, const PictureRequest& request) {
    if (bytes.isEmpty())
        return fail(msg("CardFace", "The picture is missing."));
    ORBAT_TRY(const QSize upright, measurePicture(bytes));
    FittedPicture fitted = placePicture(upright, request);
    const QRectF whole = fitted.whole;
    const QSizeF size = fitted.turned ? upright.transposed() : upright;

    // The two differ if the picture is stretched, or so thin that it has been widened to one pixel.
    const auto [least, most] = std::minmax({whole.width() / size.width(), whole.height() / size.height()});
    const double scale = request.density * std::min(most, least * mostStretch);
    const QSize wanted(static_cast<int>(std::ceil(upright.width() * std::min(scale, 1.0))),
                       static_cast<int>(std::ceil(upright.height() * std::min(scale, 1.0))));
    ORBAT_TRY(QImage image, decodePicture(bytes, {}, scale * leastReduction < 1 ? wanted : QSize()));
    if (const Result<> sound = checkPictureIsWhole(bytes); !sound)
        fitted.warnings.push_back(sound.error().front());
    if (fitted.turned)
        image = image.transformed(QTransform().rotate(-90));
    if (request.fit == PictureRequest::Fit::WholeCard && request.otherArea != request.area)
        fillRoundedCorners(image);
    takeShownPart(fitted, image, whole);
    return fitted;
}

} // namespace orbat
