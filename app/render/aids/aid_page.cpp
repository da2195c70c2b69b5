#include "app/render/aids/aid_page.h"

#include "app/render/themes.h"

#include <QPainter>

namespace orbat {

void paintAidPage(QPainter& painter, QSizeF paper, const AidPage& page, const Theme& theme) {
    if (!page.draw)
        return;
    constexpr double leastMargin = 6;
    painter.save();
    painter.translate(paper.width() / 2, paper.height() / 2);
    double scale = 0.1;
    if (!page.trueToScale) {
        if (paper.width() > paper.height()) {
            painter.rotate(-90);
            paper.transpose();
        }
        scale = std::min({scale, (paper.width() - 2 * leastMargin) / aidPageSize.width(),
                          (paper.height() - 2 * leastMargin) / aidPageSize.height()});
    }
    painter.scale(scale, scale);
    painter.translate(-aidPageSize.width() / 2, -aidPageSize.height() / 2);

    Theme onWhite = theme;
    onWhite.paper = Qt::white;
    onWhite.ink = defaultTheme().ink;
    onWhite.faint = defaultTheme().faint;
    FaceTools tools({});
    const QRectF area({}, aidPageSize);
    Canvas canvas{painter, onWhite, tools, area, area};
    page.draw(canvas);
    painter.restore();
}

double drawAidHeading(Canvas& canvas, double top, const QString& title, const QString& aside) {
    const double width = aidPageSize.width();
    canvas.line({0, top, width * 0.62, 90}, title, canvas.titleFont(70), canvas.theme.ink);
    canvas.line({width * 0.64, top + 10, width * 0.36, 90}, aside, canvas.titleFont(40, QFont::Normal),
                canvas.theme.faint, Qt::AlignRight);
    canvas.rule({0, top + 96}, {width, top + 96}, canvas.theme.ink, 4);
    return 126;
}

} // namespace orbat
