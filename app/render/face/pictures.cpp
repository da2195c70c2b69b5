#include "app/render/face/pictures.h"

#include "app/common/text.h"
#include "database/formats/io/pictures.h"

#include "core/support/try.h"
#include <QPaintEngine>
#include <QPainter>
#include <QtConcurrentRun>

namespace orbat {
namespace {

/// Larger pictures are decoded one at a time, since several at once could take gigabytes.
constexpr std::int64_t mostPixelsToPrefetch = 25'000'000;

/// The same for requests that differ only by rounding.
QString requestName(const PictureRequest& request) {
    QString name = qs(request.key) + (request.fit == PictureRequest::Fit::Art ? " art" : " whole");
    for (const QRectF& area : {request.area, request.otherArea}) {
        for (const double length : {area.left(), area.top(), area.right(), area.bottom()})
            name += ' ' + QString::number(qRound(length * 100));
    }
    return name + QStringLiteral(" %1 %2 %3 %4 %5")
                      .arg(request.density)
                      .arg(request.ownBleed.value_or(-1))
                      .arg(request.framing.zoom)
                      .arg(request.framing.x)
                      .arg(request.framing.y);
}

} // namespace

bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

Result<FittedPicture> Pictures::draw(QPainter& painter, const PictureRequest& request) {
    Result<FittedPicture> picture = m_live                 ? forDragging(request)
                                    : drawsPixels(painter) ? forPixels(request)
                                                           : forPaper(request);
    if (picture) {
        painter.save();
        painter.setClipRect(picture->shown, Qt::IntersectClip);
        painter.drawImage(picture->target, picture->image);
        painter.restore();
    }
    return picture;
}

void Pictures::prefetch(const PictureRequest& request) {
    ForPaper& kept = m_onPaper[request.key][requestName(request)];
    if (kept.coming || kept.ready || !m_source)
        return;
    kept.coming = QtConcurrent::run([source = m_source, request]() -> Fitting {
        const QByteArray bytes = source(request.key);
        const QSize size = measurePicture(bytes).value_or(QSize(0, 0));
        if (std::int64_t{size.width()} * size.height() > mostPixelsToPrefetch)
            return std::nullopt;
        return fitPicture(bytes, request);
    });
}

std::string Pictures::adopt(const QByteArray& bytes) {
    // The copy shares the bytes and keeps them alive, so their address can serve as their name.
    std::string key = "theme " + std::to_string(reinterpret_cast<quintptr>(bytes.constData()));
    m_adopted.emplace(key, bytes);
    return key;
}

void Pictures::release(const std::string& key) {
    for (auto& [name, kept] : m_onPaper[key]) {
        if (kept.coming) { // Stops the decoding, which must not outlive the picture source.
            kept.coming->cancel();
            kept.coming->waitForFinished();
        }
    }
    m_onPaper.erase(key);
}

void Pictures::releaseAll() {
    while (!m_onPaper.empty())
        release(std::string(m_onPaper.begin()->first));
    m_adopted.clear();
    m_recent.clear();
    m_small.clear();
}

QByteArray Pictures::bytesOf(const std::string& key) const {
    if (const auto adopted = m_adopted.find(key); adopted != m_adopted.end())
        return adopted->second;
    return m_source ? m_source(key) : QByteArray();
}

Result<FittedPicture> Pictures::forPaper(const PictureRequest& request) {
    ForPaper& kept = m_onPaper[request.key][requestName(request)];
    if (kept.coming)
        kept.ready = std::exchange(kept.coming, std::nullopt)->result();
    if (!kept.ready)
        kept.ready = fitPicture(bytesOf(request.key), request);
    return *kept.ready;
}

Result<FittedPicture> Pictures::forDragging(const PictureRequest& request) {
    constexpr QSize smallSize{1000, 1000};
    if (!m_small.contains(qs(request.key))) {
        const QByteArray bytes = bytesOf(request.key);
        ORBAT_TRY(const QSize upright, measurePicture(bytes));
        ORBAT_TRY(const QImage image, decodePicture(bytes, {}, smallSize));
        m_small.insert(qs(request.key), new std::pair(upright, image), image.sizeInBytes());
    }
    const auto& [upright, image] = *m_small.object(qs(request.key));
    FittedPicture picture = placePicture(upright, request);
    picture.image = picture.turned ? image.transformed(QTransform().rotate(-90)) : image;
    picture.target = picture.whole;
    return picture;
}

Result<FittedPicture> Pictures::forPixels(const PictureRequest& request) {
    const QString name = requestName(request);
    if (const FittedPicture* recent = m_recent.object(name))
        return *recent;
    Result<FittedPicture> picture = fitPicture(bytesOf(request.key), request);
    if (picture)
        m_recent.insert(name, new FittedPicture(*picture), picture->image.sizeInBytes());
    return picture;
}

} // namespace orbat
