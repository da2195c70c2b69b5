#pragma once

#include <QColor>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace orbat {

/// The glyphs of `resources/games/glyphs.svg`, in any colour.
class Glyphs {
public:
    void paint(QPainter& painter, const QString& name, const QRectF& area, const QColor& color);

private:
    std::map<QRgb, QSvgRenderer> m_sheets;
};

struct Lettering {
    double size = 12;
    QColor color{};
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A painter with the colours and the few strokes that both boards are made of.
class Easel {
public:
    Easel(QPainter& target, Glyphs& glyphs, const QPalette& palette);

    [[nodiscard]] QColor themed(QRgb light, QRgb night) const { return {dark ? night : light}; }

    void box(const QRectF& area, const QColor& fill, const QPen& edge = Qt::NoPen, double radius = 5) const;
    void disc(QPointF centre, double radius, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    void panel(const QRectF& area) const { box(area, paper, line, 7); }
    void glyph(const QString& name, QPointF centre, double size, const QColor& color) const;
    /// One line, made a little smaller and then cut short if it does not fit.
    void text(const QRectF& area, const QString& words, const Lettering& style) const;
    /// Wraps from the top of the area, and returns the height used.
    double paragraph(const QRectF& area, const QString& words, const Lettering& style) const;
    [[nodiscard]] double heightOf(const QString& words, double width, const Lettering& style) const;

    QPainter& painter;
    bool dark;
    QColor paper;
    QColor ink;
    QColor muted;
    QColor line;
    QColor light; // Of what may be chosen.

private:
    [[nodiscard]] QFont fontFor(const Lettering& style) const;

    Glyphs& m_glyphs;
    QFont m_font;
};

QColor faded(QColor color, double opacity);
QRectF squareAround(QPointF centre, double side);
QRectF grown(const QRectF& area, double by);
/// "12.5 %", in the user's locale; never 0 or 100 for what is only nearly so.
QString chanceText(double chance);

} // namespace orbat
