#pragma once

#include "app/render/face/picture_fitting.h"
#include "database/formats/io/picture_source.h"

#include <QCache>
#include <QFuture>

#include <map>

class QPainter;

namespace orbat {

/// Whether it paints on an image, as opposed to a PDF or a printer.
bool drawsPixels(const QPainter& painter);

/// Draws cards' pictures, and keeps them for their next use.
///
/// Qt embeds a `QImage` in a PDF once only if it is given the very same image each time. So pictures for paper are kept
/// until they are released, while those for pixels are in a small cache.
class Pictures {
public:
    explicit Pictures(PictureSource source) : m_source(std::move(source)) {}
    ~Pictures() { releaseAll(); }
    Pictures(const Pictures&) = delete;
    Pictures& operator=(const Pictures&) = delete;

    /// For a face that is repainted as it is dragged: each picture is decoded once, small, and only placed anew.
    void setLive(bool live) { m_live = live; }

    Result<FittedPicture> draw(QPainter& painter, const PictureRequest& request);
    /// Starts to decode, on another thread, a picture that will be drawn on paper.
    void prefetch(const PictureRequest& request);
    /// Makes a theme's picture known, under the key that this returns.
    std::string adopt(const QByteArray& bytes);
    void release(const std::string& key);
    /// Call it when themes change, to free the old themes' pictures.
    void releaseAll();

private:
    using Fitting = std::optional<Result<FittedPicture>>;
    struct ForPaper {
        std::optional<QFuture<Fitting>> coming{};
        Fitting ready{};
    };

    [[nodiscard]] QByteArray bytesOf(const std::string& key) const;
    Result<FittedPicture> forPaper(const PictureRequest& request);
    Result<FittedPicture> forPixels(const PictureRequest& request);

    Result<FittedPicture> forDragging(const PictureRequest& request);

    PictureSource m_source;
    bool m_live = false;
    QCache<QString, std::pair<QSize, QImage>> m_small{48 << 20}; // Each with the size of its original.
    std::map<std::string, QByteArray> m_adopted;
    std::map<std::string, std::map<QString, ForPaper>> m_onPaper; // By key, and then by the rest of the request.
    QCache<QString, FittedPicture> m_recent{8 << 20};
};

} // namespace orbat
