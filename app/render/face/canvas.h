#pragma once

#include "app/render/card_painter.h"
#include "app/render/face/drawings.h"
#include "app/render/face/pictures.h"
#include "app/render/face/typeset.h"

#include <QPainterPath>

namespace orbat {

/// What a painter keeps from card to card.
struct FaceTools {
    explicit FaceTools(PictureSource source) : pictures(std::move(source)) {}

    Drawings drawings;
    Pictures pictures;
    std::map<std::string, Result<Theme>, std::less<>> themes; // By the set that they belong to.
    std::string themeForAll;
    int pictureDpi = usualPictureDpi;
    bool marksVersion = false;
};

/// One card being painted.
struct Canvas {
    QPainter& painter;
    const Theme& theme;
    FaceTools& tools;
    QRectF card;
    QRectF bled;
    double density = 1; // The pixels that pictures should have to one unit.
    FaceReport report{};

    [[nodiscard]] QFont titleFont(int size, QFont::Weight weight = QFont::Bold) const;
    void line(const QRectF& area, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);
    /// Reports what of the block does not fit `area`, and its missing letters.
    void block(const QRectF& area, const TextBlock& text, const QColor& ink, const QColor& faint);
    void symbol(const QString& name, const QRectF& area, const Inks& inks);
    [[nodiscard]] PictureRequest wholeCard(const std::string& key, std::optional<double> ownBleed = {},
                                           Framing framing = {}) const;
    /// None if it cannot be drawn, and else the pixels that it has across the card. Reports its problems.
    std::optional<double> picture(const PictureRequest& request);
    /// A theme's picture or drawing, over the whole card and its bleed.
    void cover(const QByteArray& file, const Inks& inks);
    void fill(const QPainterPath& shape, QColor color, double opacity = 1);
    void stroke(const QPainterPath& shape, const QColor& color, double width);
    void rule(QPointF from, QPointF to, const QColor& color, double width = 1.5);
};

/// `part` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double part);
QPainterPath panelShape(const QRectF& area, Corners corners, double size);
QRectF squareAt(QPointF centre, double side);

} // namespace orbat
