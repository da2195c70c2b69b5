#pragma once

#include "database/formats/themes/theme.h"

#include <QCache>
#include <QImage>
#include <QRectF>
#include <QSvgRenderer>

class QPainter;

namespace orbat {

/// What `currentColor` and `white` in a drawing stand for.
struct Inks {
    QColor ink{};
    QColor paper{};
};

/// Parsed SVG drawings, and the small pictures that a theme has in their place. A theme's own come before the built-in
/// ones.
class Drawings {
public:
    /// These two centre the drawing in `area`, in its own proportions.
    void drawSymbol(QPainter& painter, const Theme& theme, const QString& name, const QRectF& area, const Inks& inks);
    void drawSilhouette(QPainter& painter, const Theme& theme, const QString& name, const QRectF& area,
                        const Inks& inks);
    void drawStretched(QPainter& painter, const QByteArray& svg, const QRectF& area, const Inks& inks);

    /// A drawing or a picture, centred in its own proportions.
    void drawFitted(QPainter& painter, const QByteArray& file, const QRectF& area, const Inks& inks);

private:
    void drawPixels(QPainter& painter, const QByteArray& file, const QRectF& area);
    QByteArray source(const std::map<std::string, QByteArray>& own, const char* folder, const QString& name);
    QSvgRenderer& parsed(const QByteArray& svg, const Inks& inks);

    QHash<QString, QByteArray> m_builtIn;
    QCache<std::pair<QByteArray, quint64>, QSvgRenderer> m_parsed{400};
    QCache<std::pair<QByteArray, int>, QImage> m_decoded{32 << 20}; // By the file, and the most pixels on a side.
};

} // namespace orbat
