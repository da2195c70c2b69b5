#include "app/render/face/canvas.h"

#include "database/formats/themes/drawing.h"

#include <QPainter>

namespace orbat {

QFont Canvas::titleFont(int size, QFont::Weight weight) const {
    return scalableFont(theme.titleFont, size, weight);
}

void Canvas::line(const QRectF& area, const QString& text, const QFont& font, const QColor& color,
                  Qt::Alignment alignment) {
    if (!drawLine(painter, area, text, font, color, alignment))
        report.textClipped = true;
    report.missingLetters << lettersWithoutGlyph(text, font);
}

void Canvas::block(const QRectF& area, const TextBlock& text, const QColor& ink, const QColor& faint) {
    const auto drawIcon = [this](const QString& name, const QRectF& place, const QColor& color) {
        const std::optional<Token> token = parseWord<Token>(name.section(u'-', 1).toStdString());
        symbol(name, place, {token ? theme.colorOf(*token) : color, theme.paper});
    };
    if (!text.draw(painter, area, ink, faint, drawIcon))
        report.textClipped = true;
    report.missingLetters << text.missingLetters();
}

void Canvas::symbol(const QString& name, const QRectF& area, const Inks& inks) {
    tools.drawings.drawSymbol(painter, theme, name, area, inks);
}

PictureRequest Canvas::wholeCard(const std::string& key, std::optional<double> ownBleed, Framing framing) const {
    return {key, PictureRequest::Fit::WholeCard, card, bled, density, ownBleed, framing};
}

std::optional<double> Canvas::picture(const PictureRequest& request) {
    const Result<FittedPicture> drawn = tools.pictures.draw(painter, request);
    const Problems& problems = drawn ? drawn->warnings : drawn.error();
    report.problems.insert(report.problems.end(), problems.begin(), problems.end());
    if (drawn) {
        report.picture = drawn->whole;
        report.pictureWindow = request.fit == PictureRequest::Fit::Art ? drawn->shown : request.area;
    }
    return drawn ? std::optional(drawn->density * card.width()) : std::nullopt;
}

void Canvas::cover(const QByteArray& file, const Inks& inks) {
    if (looksLikeDrawing(file))
        tools.drawings.drawStretched(painter, file, card, inks);
    else if (const Result<FittedPicture> drawn = tools.pictures.draw(painter, wholeCard(tools.pictures.adopt(file)));
             !drawn || !drawn->warnings.empty())
        report.problems.push_back((drawn ? drawn->warnings : drawn.error()).front());
}

void Canvas::fill(const QPainterPath& shape, QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    painter.fillPath(shape, color);
}

void Canvas::stroke(const QPainterPath& shape, const QColor& color, double width) {
    painter.strokePath(shape, QPen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void Canvas::rule(QPointF from, QPointF to, const QColor& color, double width) {
    QPainterPath path(from);
    path.lineTo(to);
    stroke(path, color, width);
}

QColor blend(const QColor& from, const QColor& to, double part) {
    const auto between = [&](int start, int end) { return qRound(start + (end - start) * part); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QPainterPath panelShape(const QRectF& area, Corners corners, double size) {
    QPainterPath shape;
    if (corners == Corners::Square || corners == Corners::Round) {
        const double radius = corners == Corners::Round ? size * 1.4 : 0;
        shape.addRoundedRect(area, radius, radius);
        return shape;
    }

    // Clockwise from the top left: each corner, and the direction in which the outline arrives at it.
    const std::array<std::pair<QPointF, QPointF>, 4> turns{{{area.topLeft(), {0, -1}},
                                                            {area.topRight(), {1, 0}},
                                                            {area.bottomRight(), {0, 1}},
                                                            {area.bottomLeft(), {-1, 0}}}};
    shape.moveTo(area.left(), area.center().y());
    for (const auto& [corner, arriving] : turns) {
        const QPointF leaving(-arriving.y(), arriving.x());
        shape.lineTo(corner - arriving * size);
        if (corners == Corners::Notched)
            shape.quadTo(corner + (leaving - arriving) * size, corner + leaving * size);
        else
            shape.lineTo(corner + leaving * size);
    }
    shape.closeSubpath();
    return shape;
}

QRectF squareAt(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

} // namespace orbat
