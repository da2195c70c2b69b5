#include "app/render/print/sheet_guides.h"

#include "app/common/text.h"
#include "app/render/face/typeset.h"

#include <QPainter>
#include <QPainterPath>

namespace orbat {
namespace {

/// Ink any closer to the paper's edge makes viewers shrink the page to fit.
constexpr double unprintableEdge = 3;
constexpr double markLength = 4;
constexpr double markDistance = 0.5;

QRectF boundsOf(std::span<const QRectF> cards) {
    QRectF bounds;
    for (const QRectF& card : cards)
        bounds |= card;
    return bounds;
}

void addLine(QPainterPath& path, const QLineF& line) {
    path.moveTo(line.p1());
    path.lineTo(line.p2());
}

/// Each cut, from one side of `bounds` to the other.
std::vector<QLineF> cutsThrough(std::span<const QRectF> cards, const QRectF& bounds) {
    std::vector<QLineF> cuts;
    for (const QRectF& card : cards) {
        for (const QLineF& cut : {QLineF(card.left(), bounds.top(), card.left(), bounds.bottom()),
                                  QLineF(card.right(), bounds.top(), card.right(), bounds.bottom()),
                                  QLineF(bounds.left(), card.top(), bounds.right(), card.top()),
                                  QLineF(bounds.left(), card.bottom(), bounds.right(), card.bottom())}) {
            if (std::find(cuts.begin(), cuts.end(), cut) == cuts.end())
                cuts.push_back(cut);
        }
    }
    return cuts;
}

/// Dark on light, so that a guide shows on any frame.
void strokeGuide(QPainter& painter, const QPainterPath& path) {
    painter.strokePath(path, QPen(Qt::white, 0.25, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(path, QPen(Qt::black, 0.1, Qt::SolidLine, Qt::FlatCap));
}

} // namespace

void drawCutGuides(QPainter& painter, const SheetLayout& layout, const PrintSettings& settings, std::size_t used) {
    const std::span cards = std::span(layout.fronts).first(used);
    const QRectF bounds = boundsOf(cards);
    const QRectF printable =
        QRectF({}, layout.page).adjusted(unprintableEdge, unprintableEdge, -unprintableEdge, -unprintableEdge);
    const auto kept = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), printable.left(), printable.right()),
                       std::clamp(point.y(), printable.top(), printable.bottom()));
    };
    if (layout.fold) {
        QPainterPath fold;
        addLine(fold, {kept(layout.fold->p1()), kept(layout.fold->p2())});
        painter.strokePath(fold, QPen(Qt::darkGray, 0.25, Qt::DashDotLine));
    }
    if (settings.guide == CutGuide::None)
        return;

    QPainterPath guides;
    const double reach = settings.bleed + markDistance + markLength;
    for (const QLineF& cut : cutsThrough(cards, bounds)) {
        const QPointF along = (cut.p2() - cut.p1()) / cut.length();
        if (settings.guide == CutGuide::Lines)
            addLine(guides, cut);
        for (const auto& [end, outward] : {std::pair{cut.p1(), -along}, {cut.p2(), along}}) {
            const QPointF start = end + outward * (settings.guide == CutGuide::Lines ? 0 : markDistance);
            if (printable.contains(start))
                addLine(guides, {start, kept(end + outward * reach)});
        }
    }

    // The first cuts remove the marks in the margin, so each card's corners get small marks too.
    const double tick = std::min(2.0, settings.gap / 2 + settings.bleed);
    for (const QRectF& card : settings.guide == CutGuide::Marks ? cards : std::span<const QRectF>()) {
        for (const QPointF corner : {card.topLeft(), card.topRight(), card.bottomLeft(), card.bottomRight()}) {
            const QPointF out(corner.x() < card.center().x() ? -1 : 1, corner.y() < card.center().y() ? -1 : 1);
            for (const QPointF direction : {QPointF(out.x(), 0), QPointF(0, out.y())}) {
                const QLineF mark(corner + direction * (tick > markDistance ? markDistance : 0),
                                  corner + direction * std::max(tick, 0.8));
                if (bounds.adjusted(-0.01, -0.01, 0.01, 0.01).contains(mark.p2()))
                    addLine(guides, mark);
            }
        }
    }
    strokeGuide(painter, guides);
}

void drawMarginNote(QPainter& painter, const SheetLayout& layout, double bleed, const QString& caption) {
    constexpr double noteHeight = 3;
    const QRectF bounds = boundsOf(layout.fronts).adjusted(-bleed, -bleed, bleed, bleed);
    const bool atTop = bounds.top() >= bounds.left() || bounds.top() > 12;
    const double margin = atTop ? bounds.top() : bounds.left();
    if (margin < unprintableEdge + noteHeight + markDistance)
        return;

    // From here on the unit is a tenth of a millimetre, along the margin from the first card's corner.
    const QRectF& first = layout.fronts.front();
    const double inset = std::clamp(margin - noteHeight - markLength - 2, unprintableEdge + 0.2, 8.0);
    painter.save();
    if (atTop) {
        painter.translate(first.left(), inset);
    } else {
        painter.translate(inset + noteHeight, first.top());
        painter.rotate(90);
    }
    painter.scale(0.1, 0.1);
    const double length =
        ((atTop ? layout.page.width() - first.left() : layout.page.height() - first.top()) - unprintableEdge - 1) * 10;
    const int rulerMillimetres = length >= 1200 ? 50 : 20;
    QPainterPath ruler;
    addLine(ruler, {20, 0, 20.0 + rulerMillimetres * 10, 0});
    for (int i = 0; i <= rulerMillimetres; ++i)
        addLine(ruler, {20.0 + i * 10, 0, 20.0 + i * 10, i % 10 == 0 ? 28.0 : i % 5 == 0 ? 18.0 : 10.0});
    painter.strokePath(ruler, QPen(Qt::black, 1.2));

    const double textStart = rulerMillimetres * 10 + (rulerMillimetres == 50 ? 40 : 30);
    const double nextCut = (atTop ? first.width() : first.height()) * 10 + bleed * 20;
    const QFont font = scalableFont("Roboto Condensed", 23);
    drawLine(painter, {textStart, 0, 90, 30}, QStringLiteral("%1 mm").arg(rulerMillimetres), font, Qt::black);
    const double captionStart = std::max(textStart + 90, nextCut < length / 2 ? nextCut + 25 : 0);
    drawLine(painter, {captionStart, 0, length - captionStart, 30},
             worded(msg("Printing", "Print at 100 % / actual size")) + "  ·  " + caption, font, Qt::black);
    painter.restore();
}

} // namespace orbat
