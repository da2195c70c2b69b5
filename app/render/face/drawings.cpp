#include "app/render/face/drawings.h"

#include <QFile>
#include <QPainter>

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

void Drawings::drawFitted(QPainter& painter, const QByteArray& svg, const QRectF& area, const Inks& inks) {
    if (svg.isEmpty())
        return;
    QSvgRenderer& drawing = parsed(svg, inks);
    QRectF fitted({}, drawing.viewBoxF().size().scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    drawing.render(&painter, fitted);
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
