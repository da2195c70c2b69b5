#include "app/render/face/scenery.h"

#include "app/common/text.h"
#include "app/render/symbols.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace orbat {
namespace {

QRandomGenerator generatorFor(std::string_view seed) {
    return QRandomGenerator(qChecksum(QByteArrayView(seed.data(), static_cast<qsizetype>(seed.size()))));
}

/// Whole design units are fine enough for scenery, and keep a PDF small.
QPointF snapped(QPointF point) {
    return point.toPoint();
}

void addContours(QPainterPath& path, QPointF summit, int rings, QRandomGenerator& random) {
    constexpr int corners = 8;
    std::array<QPointF, corners> shape;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        shape[i] = QPointF(std::cos(angle) * 1.45, std::sin(angle)) * (0.6 + random.bounded(0.7));
    }
    for (int ring = 1; ring <= rings; ++ring) {
        const auto at = [&](int i) { return summit + shape[i % corners] * (ring * 27.0 + ring * ring); };
        path.moveTo(snapped((at(0) + at(1)) / 2));
        for (int i = 1; i <= corners; ++i)
            path.quadTo(snapped(at(i)), snapped((at(i) + at(i + 1)) / 2));
    }
}

QPainterPath ridge(const QRectF& area, double foot, double height, QRandomGenerator& random) {
    constexpr int hills = 4;
    QPainterPath path(area.bottomLeft());
    QPointF last(area.left(), foot - random.bounded(height));
    path.lineTo(last);
    for (int i = 1; i <= hills; ++i) {
        const QPointF next(area.left() + area.width() * i / hills, foot - random.bounded(height));
        const double middle = (last.x() + next.x()) / 2;
        path.cubicTo({middle, last.y()}, {middle, next.y()}, next);
        last = next;
    }
    path.lineTo(area.bottomRight());
    return path;
}

/// Aircraft and plans lie on the map; all else stands on the ground.
bool liesOnMap(const QString& silhouette) {
    static const QStringList names{"fighter",  "heavy-fighter", "jet",        "biplane", "dive-bomber",
                                   "bomber",   "heavy-bomber",  "assault",    "pincer",  "breakthrough",
                                   "air-raid", "defence-line",  "paratrooper"};
    return names.contains(silhouette);
}

} // namespace

void drawMap(Canvas& canvas, const QRectF& area, const QColor& lines, std::string_view seed) {
    constexpr double square = 105;
    QPainterPath path;
    for (int i = 0; i * square < area.right(); ++i) {
        path.moveTo(i * square, area.top());
        path.lineTo(i * square, area.bottom());
    }
    for (int i = static_cast<int>(std::ceil(area.top() / square)); i * square < area.bottom(); ++i) {
        path.moveTo(area.left(), i * square);
        path.lineTo(area.right(), i * square);
    }
    canvas.stroke(path, lines, 1);

    QRandomGenerator random = generatorFor(seed);
    const int rings = area.height() > 500 ? 7 : 5;
    const bool rising = random.bounded(2) == 0;
    path.clear();
    addContours(path, (rising ? area.bottomLeft() : area.topLeft()) + QPointF(random.bounded(90.0), rising ? -60 : 60),
                rings, random);
    addContours(path,
                (rising ? area.topRight() : area.bottomRight()) - QPointF(random.bounded(90.0), rising ? -30 : 30),
                rings, random);
    canvas.stroke(path, lines, 2);
}

void drawScenery(Canvas& canvas, const Card& card, const QRectF& area, const QRectF& window, const QColor& tint) {
    const Theme& theme = canvas.theme;
    const QString name = theme.silhouettes.contains(card.silhouette) ? qs(card.silhouette) : silhouetteOf(card);
    const bool onMap = liesOnMap(name);
    const QColor sky = theme.outlines ? theme.paper : blend(theme.paper, tint, 0.3);
    const QColor ink = theme.outlines ? theme.silhouette : blend(theme.silhouette, tint, 0.1);

    const double horizon = window.bottom() - std::min(window.height() * 0.1, 34.0);
    QRectF figure(
        {}, QSizeF(2, 1).scaled(window.width() - 90, window.height() * (onMap ? 0.88 : 0.8), Qt::KeepAspectRatio));
    figure.moveCenter(window.center());
    if (!onMap)
        figure.moveBottom(horizon + 2);

    QPainter& painter = canvas.painter;
    if (!theme.outlines) {
        painter.save();
        painter.setClipRect(area, Qt::IntersectClip);
        painter.fillRect(area, sky);
        drawMap(canvas, area, blend(theme.paper, tint, onMap ? 0.52 : 0.42), card.id);
        if (!onMap) {
            QRandomGenerator random = generatorFor(card.id);
            canvas.fill(ridge(area, horizon - figure.height() * 0.2, figure.height() * 0.36, random),
                        blend(theme.paper, tint, 0.52));
            canvas.fill(ridge(area, horizon - 8, figure.height() * 0.2, random), blend(theme.paper, tint, 0.76));
            painter.fillRect(QRectF(QPointF(area.left(), horizon), area.bottomRight()), blend(tint, ink, 0.45));
        }
        painter.restore();
    }
    const QColor cutOut = onMap || theme.outlines ? sky : blend(theme.paper, tint, 0.6);
    canvas.tools.drawings.drawSilhouette(painter, theme, name, figure, {ink, cutOut});
}

} // namespace orbat
