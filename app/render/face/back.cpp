#include "app/common/text.h"
#include "app/render/face/face.h"
#include "app/render/face/scenery.h"

#include <QPainter>

namespace orbat {

void drawBack(Canvas& canvas) {
    const BackStyle& back = canvas.theme.back;
    QPainter& painter = canvas.painter;
    painter.fillRect(canvas.bled, back.color);
    if (!back.picture.isEmpty()) {
        canvas.cover(back.picture, {back.ink, back.color});
        return;
    }

    // The border is wide, so that a printer's drift between the two sides shows less.
    const QRectF field = canvas.card.adjusted(48, 48, -48, -48);
    const QPainterPath border = panelShape(field, Corners::Cut, 26);
    if (!canvas.theme.outlines) {
        painter.save();
        painter.setClipPath(border, Qt::IntersectClip);
        drawMap(canvas, field, blend(back.color, back.ink, 0.16), "back");
        painter.restore();
    }
    canvas.stroke(border, back.ink, 4);
    canvas.stroke(panelShape(field.adjusted(11, 11, -11, -11), Corners::Cut, 20), blend(back.color, back.ink, 0.5),
                  1.5);

    const QPointF centre = field.center();
    canvas.symbol("emblem", squareAt(centre, 390), {back.ink, back.color});
    const QRectF words(field.left() + 40, 0, field.width() - 80, 60);
    canvas.line(words.translated(0, centre.y() - 305), qs(back.title), canvas.titleFont(60), back.ink,
                Qt::AlignHCenter);
    canvas.line(words.translated(0, centre.y() + 245), qs(back.subtitle), canvas.titleFont(44, QFont::Normal), back.ink,
                Qt::AlignHCenter);
}

} // namespace orbat
