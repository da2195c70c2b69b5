#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace orbat::hoi::ui {

QString areaName(Area area);

/// Draws what lies on and around a card's face at the table.
class TileMarks {
public:
    TileMarks(QPainter& painter, const QRectF& face, const QPalette& palette, const QFont& font);

    void glow(bool hinted, bool hovered) const;
    /// For a card whose moves are always available and rarely wanted.
    void faintGlow() const;
    void shadow() const;
    /// Repeats the name and the unit types where the face is too small to read.
    void namePlate(const Card& card) const;
    void dim(bool spent) const;
    /// By symbol and word as well as colour.
    void condition(Condition condition) const;
    void copies(int count) const;
    /// Covers the printed cost.
    void price(int amount) const;
    /// For a card with an ability that can be used now.
    void usable() const;
    /// For a card with a sentence that Orbat does not play.
    void byHand() const;
    void caption(const QString& text) const;
    void hintPointer() const;
    void focusFrame() const;
    void emptySlot(UnitClass wanted, bool optional) const;

private:
    void fillRounded(const QRectF& rect, const QColor& color) const;
    /// In the largest size at which it fits.
    void write(const QRectF& rect, const QString& text, const QColor& color, int pixels) const;

    QPainter& m_painter;
    QRectF m_face;
    QPalette m_palette;
    QFont m_font;
};

} // namespace orbat::hoi::ui
