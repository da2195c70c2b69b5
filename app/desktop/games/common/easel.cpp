#include "app/desktop/games/common/easel.h"

#include "app/desktop/style/colors.h"

#include <QFile>
#include <QLocale>
#include <QPalette>

#include <algorithm>

namespace orbat {

void Glyphs::paint(QPainter& painter, const QString& name, const QRectF& area, const QColor& color) {
    QSvgRenderer& sheet = m_sheets[color.rgb()];
    if (QFile file(":/resources/games/glyphs.svg"); !sheet.isValid() && file.open(QIODevice::ReadOnly))
        sheet.load(file.readAll().replace("currentColor", color.name().toLatin1()));
    sheet.render(&painter, name, area);
}

Easel::Easel(QPainter& target, Glyphs& glyphs, const QPalette& palette)
    : painter(target), dark(Colors::of(palette).dark), paper(palette.base().color()), ink(palette.text().color()),
      muted(Colors::of(palette).muted), line(Colors::of(palette).border), light(themed(0xd97706, 0xffc53d)),
      m_glyphs(glyphs), m_font(target.font()) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void Easel::box(const QRectF& area, const QColor& fill, const QPen& edge, double radius) const {
    painter.setPen(edge);
    painter.setBrush(fill);
    // Tracks have hundreds of cells, whose corners would cost much and show little.
    if (radius <= 2 && edge.style() == Qt::NoPen)
        painter.fillRect(area, fill);
    else
        painter.drawRoundedRect(area, radius, radius);
}

void Easel::disc(QPointF centre, double radius, const QColor& fill, const QPen& edge) const {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void Easel::glyph(const QString& name, QPointF centre, double size, const QColor& color) const {
    m_glyphs.paint(painter, name, squareAround(centre, size), color);
}

QFont Easel::fontFor(const Lettering& style) const {
    QFont font = m_font;
    font.setPixelSize(std::max(1, qRound(style.size)));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting); // So that text keeps its width at any scale.
    return font;
}

void Easel::text(const QRectF& area, const QString& words, const Lettering& style) const {
    Lettering fitted = style;
    while (fitted.size > 0.8 * style.size && QFontMetricsF(fontFor(fitted)).horizontalAdvance(words) > area.width())
        --fitted.size;
    painter.setFont(fontFor(fitted));
    painter.setPen(style.color.isValid() ? style.color : ink);
    painter.drawText(area, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, area.width() + 1));
}

double Easel::heightOf(const QString& words, double width, const Lettering& style) const {
    return QFontMetricsF(fontFor(style)).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, words).height();
}

double Easel::paragraph(const QRectF& area, const QString& words, const Lettering& style) const {
    if (area.height() <= 0)
        return 0;
    painter.setFont(fontFor(style));
    painter.setPen(style.color.isValid() ? style.color : ink);
    painter.drawText(area, static_cast<int>(style.alignment) | Qt::TextWordWrap, words);
    return heightOf(words, area.width(), style);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QRectF squareAround(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF grown(const QRectF& area, double by) {
    return area.adjusted(-by, -by, by, by);
}

QString chanceText(double chance) {
    constexpr double noise = 1e-9;
    const bool certain = chance < noise || chance > 1 - noise;
    return QLocale().toString(certain ? 100 * chance : std::clamp(100 * chance, 0.1, 99.9), 'f', certain ? 0 : 1) +
           QStringLiteral("\u00a0%");
}

} // namespace orbat
