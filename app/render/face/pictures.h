#pragma once

#include "core/text/problem.h"
#include "database/formats/io/picture_source.h"

#include <QCache>
#include <QImage>

#include <map>

class QPainter;

namespace orbat {

/// Draws cards' pictures at no more than the resolution that the device can use.
///
/// Qt embeds a `QImage` in a PDF once only if it is the very same image, drawn whole. So for such devices each picture
/// is kept until it is released, and cropped by clipping.
class Pictures {
public:
    explicit Pictures(PictureSource source) : m_source(std::move(source)) {}

    /// Fills `area`, or `wideArea` if the picture is wider than high, and crops the rest. Gives its pixels to one of
    /// the painter's units.
    Result<double> drawCropped(QPainter& painter, const std::string& key, const QRectF& area, const QRectF& wideArea);
    /// Shows all of a picture in `card`, and repeats its edges out to `bled`. Gives the same.
    Result<double> drawWhole(QPainter& painter, const std::string& key, const QRectF& card, const QRectF& bled);
    /// Makes a theme's picture known, under the key that this returns.
    std::string adopt(const QByteArray& bytes);
    void release(const std::string& key);
    /// For when themes change, whose pictures it holds on to.
    void releaseAll();

private:
    struct Decoded {
        QImage image;
        QSize original;
    };
    using Prepare = std::function<QImage(const QImage&)>;

    Result<Decoded> fetch(const QPainter& painter, const std::string& key, const QRectF& area, const QString& variant,
                          const Prepare& prepare);
    [[nodiscard]] Result<Decoded> decode(const std::string& key, QSize cover) const;

    PictureSource m_source;
    std::map<std::string, QByteArray> m_adopted;
    std::map<std::string, std::map<QString, Decoded>> m_embedded;
    QCache<QString, Decoded> m_recent{8 << 20};
};

} // namespace orbat
