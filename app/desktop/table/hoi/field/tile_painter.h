#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QFont>
#include <QPalette>

class QPainter;

namespace orbat::hoi::ui {

/// The colour of the viewer's side, or of the other.
QColor sideColor(const QPalette& palette, bool own);

/// Draws a card of the table: a unit as a tile made for the field, a card in play as a bar, a token as a chip, and
/// what lies on and around any of them.
class TilePainter {
public:
    /// No text on the field is smaller.
    static constexpr int textPixels = 12;

    TilePainter(QPainter& painter, const QRectF& place, const TableCard& card, const QPalette& palette,
                const QFont& font);

    /// Under the card: its cue and whether it is marked.
    void surround(bool hovered) const;
    void unit() const;
    void bar() const;
    void token() const;
    /// On a card's face: the name and price where the face is too small to read, and the tag.
    void onFace() const;
    /// Over the card: a veil if it is faded, badges, and the keyboard's focus.
    void badges(bool focused) const;

private:
    void fill(const QRectF& rect, const QColor& color, double radius = 4) const;
    /// Elided if it does not fit. Returns its width.
    double write(const QRectF& rect, const QString& text, const QColor& color,
                 Qt::Alignment alignment = Qt::AlignCenter, bool bold = true) const;
    void writeName(const QRectF& rect, const QString& name) const;
    void traits(const QRectF& area) const;
    void ranges(const QRectF& area) const;
    double attackChip(const QRectF& room, const Attack& attack) const;
    void wear(const QRectF& body) const;
    void footer(const QRectF& band) const;
    void tag(const QRectF& band) const;
    /// Leftwards from a point, or rightwards. Returns its width.
    double price(QPointF anchor, bool leftwards) const;

    QPainter& m_painter;
    QRectF m_place;
    const TableCard& m_card;
    QPalette m_palette;
    QFont m_font;
};

} // namespace orbat::hoi::ui
