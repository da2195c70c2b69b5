#include "app/render/face/drawings.h"

#include "app/render/face/pictures.h"
#include "database/formats/io/pictures.h"
#include "database/formats/themes/drawing.h"
#include <QFile>
#include <QPainter>
#include <bit>

namespace orbat {

void Drawings::drawSymbol(QPainter& painter, const Theme& theme, const QString& name, const QRectF& area,
                          const Inks& inks) {
    drawFitted(painter, source(theme.icons, "symbols", name), area, inks);
}

void Drawings::drawSilhouette(QPainter& painter, const Theme& theme, const QString& name, const QRectF& area,
                              const Inks& inks) {
    drawFitted(painter, source(theme.silhouettes, "silhouettes", name), area, inks);
}

void Drawings::drawStretched(QPainter& painter, const QByteArray& svg, const QRectF& area, const Inks& inks) {
    parsed(svg, inks).render(&painter, area);
}

void Drawings::drawFitted(QPainter& painter, const QByteArray& file, const QRectF& area, const Inks& inks) {
    if (file.isEmpty())
        return;
    if (!looksLikeDrawing(file))
        return drawPixels(painter, file, area);
    QSvgRenderer& drawing = parsed(file, inks);
    QRectF fitted({}, drawing.viewBoxF().size().scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    drawing.render(&painter, fitted);
}

/// Qt scales down coarsely as it draws, so the picture is decoded at no more than twice the size that is needed.
void Drawings::drawPixels(QPainter& painter, const QByteArray& file, const QRectF& area) {
    constexpr unsigned mostPixels = 2048;
    const QSizeF needed =
        drawsPixels(painter) ? painter.deviceTransform().mapRect(area).size() : area.size() * 2.4; // 600 dpi
    const auto side = static_cast<int>(std::bit_ceil(
        std::clamp(static_cast<unsigned>(std::max({needed.width(), needed.height(), 1.0})), 16U, mostPixels)));
    if (!m_decoded.contains({file, side})) {
        const QImage image = decodePicture(file, {}, {side, side}).value_or(QImage());
        m_decoded.insert({file, side}, new QImage(image), image.sizeInBytes());
    }
    const QImage& image = *m_decoded.object({file, side});
    QRectF fitted({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    painter.drawImage(fitted, image);
}

QByteArray Drawings::source(const std::map<std::string, QByteArray>& own, const char* folder, const QString& name) {
    if (const auto found = own.find(name.toStdString()); found != own.end())
        return found->second;
    QByteArray& svg = m_builtIn[name];
    if (svg.isEmpty()) {
        if (QFile file(QStringLiteral(":/resources/%1/%2.svg").arg(folder, name)); file.open(QIODevice::ReadOnly))
            svg = file.readAll();
    }
    return svg;
}

QSvgRenderer& Drawings::parsed(const QByteArray& svg, const Inks& inks) {
    const std::pair key(svg, quint64{inks.ink.rgb()} << 32U | inks.paper.rgb());
    if (!m_parsed.contains(key)) {
        QByteArray inked = svg;
        inked.replace("currentColor", inks.ink.name().toLatin1());
        inked.replace("\"white\"", '"' + inks.paper.name().toLatin1() + '"');
        m_parsed.insert(key, new QSvgRenderer(inked));
    }
    return *m_parsed.object(key);
}

} // namespace orbat
