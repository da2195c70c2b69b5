#include "app/common/text.h"
#include "app/render/aids/aids.h"

#include <QPainter>

namespace orbat {
namespace {

/// The scales reach this many millimetres either way.
constexpr int calibrationReach = 10;
/// From the middle of the page to each scale.
constexpr double scaleDistance = 330;

QPointF middleOfPage() {
    return QRectF({}, aidPageSize).center();
}

void drawInstruction(Canvas& canvas, const Message& text) {
    const QRectF area(middleOfPage() + QPointF(-700, -900), QSizeF(1400, 400));
    TextBlock({{worded(msg("Printing", "Calibration page"))}, {{}, worded(text)}},
              scalableFont(canvas.theme.bodyFont, 42), area.width())
        .draw(canvas.painter, area, Qt::black, Qt::black);
}

/// `along` is the direction that it measures; it stands off the middle in the other.
void drawScale(Canvas& canvas, QPointF along, const Message& name) {
    const QPointF across(along.y(), along.x());
    const QPointF zero = middleOfPage() + across * scaleDistance;
    for (int half = -2 * calibrationReach; half <= 2 * calibrationReach; ++half) {
        const QPointF at = zero + along * half * 5;
        const double length = half % 10 == 0 ? 80 : half % 2 == 0 ? 50 : 24;
        canvas.rule(at, at + across * length, Qt::black, 1.5);
        if (half % 10 == 0) {
            const QString label =
                half > 0 ? QStringLiteral("+%1").arg(half / 2) : QString::number(half / 2).replace('-', u'−');
            canvas.line(squareAt(at + across * 112, 46), label, canvas.titleFont(28), Qt::black, Qt::AlignHCenter);
        }
    }
    const bool horizontal = along.x() > 0;
    const QPointF caption = zero + across * 170 - (horizontal ? QPointF(200, 25) : QPointF(10, 25));
    canvas.line({caption, QSizeF(400, 50)}, worded(name), canvas.titleFont(42), Qt::black,
                horizontal ? Qt::AlignHCenter : Qt::AlignLeft);
}

} // namespace

AidPage calibrationFront() {
    return {
        [](Canvas& canvas) {
            drawInstruction(
                canvas,
                msg("Aids",
                    "Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over."));
            const double arm = scaleDistance + 90;
            canvas.rule(middleOfPage() - QPointF(arm, 0), middleOfPage() + QPointF(arm, 0), Qt::black, 3);
            canvas.rule(middleOfPage() - QPointF(0, arm), middleOfPage() + QPointF(0, arm), Qt::black, 3);
        },
        true};
}

AidPage calibrationBack() {
    return {
        [](Canvas& canvas) {
            drawInstruction(
                canvas,
                msg("Aids",
                    "Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres."));
            drawScale(canvas, {1, 0}, msg("Printing", "Offset across"));
            drawScale(canvas, {0, 1}, msg("Printing", "Offset down"));
        },
        true};
}

} // namespace orbat
