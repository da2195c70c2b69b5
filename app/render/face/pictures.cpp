#include "app/render/face/pictures.h"

#include "app/common/text.h"
#include "database/formats/io/pictures.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace orbat {
namespace {

/// 600 dpi across a standard card, which is more than a printer shows of a photograph.
constexpr QSize embeddedCover{1500, 1500};
/// A picture whose proportions are this close to the card's is stretched to them.
constexpr double mostStretch = 1.15;

bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

bool isLandscape(QSizeF size) {
    return size.width() > size.height();
}

/// Where all of a picture of that size goes on a card.
QRectF placeWhole(QSizeF picture, const QRectF& card) {
    QRectF placed({}, picture.scaled(card.size(), Qt::KeepAspectRatio));
    placed.moveCenter(card.center());
    const double stretch = std::max(card.width() / placed.width(), card.height() / placed.height());
    return stretch <= mostStretch ? card : placed;
}

QImage withEdgesRepeated(const QImage& picture, int across, int down) {
    const QImage source =
        picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QImage extended(source.width() + 2 * across, source.height() + 2 * down, source.format());
    for (int y = 0; y < extended.height(); ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(source.constScanLine(std::clamp(y - down, 0, source.height() - 1)));
        auto* to = reinterpret_cast<QRgb*>(extended.scanLine(y));
        to = std::fill_n(to, across, from[0]);
        to = std::copy_n(from, source.width(), to);
        std::fill_n(to, across, from[source.width() - 1]);
    }
    return extended;
}

void drawClipped(QPainter& painter, const QImage& image, const QRectF& target, const QRectF& clip) {
    painter.save();
    painter.setClipRect(clip, Qt::IntersectClip);
    painter.drawImage(target, image);
    painter.restore();
}

} // namespace

Result<double> Pictures::drawCropped(QPainter& painter, const std::string& key, const QRectF& area,
                                     const QRectF& wideArea) {
    return fetch(painter, key, area, {}, {}).map([&](const Decoded& picture) {
        const QRectF& filled = isLandscape(picture.image.size()) ? wideArea : area;
        QRectF target({}, QSizeF(picture.image.size()).scaled(filled.size(), Qt::KeepAspectRatioByExpanding));
        target.moveCenter(filled.center());
        drawClipped(painter, picture.image, target, filled);
        return picture.original.width() / target.width();
    });
}

Result<double> Pictures::drawWhole(QPainter& painter, const std::string& key, const QRectF& card, const QRectF& bled) {
    const auto turned = [&](QSizeF size) { return isLandscape(size) != isLandscape(card.size()); };
    const auto upright = [&](QSizeF size) { return turned(size) ? size.transposed() : size; };
    const auto extend = [&](const QImage& decoded) {
        QImage image = turned(decoded.size()) ? decoded.transformed(QTransform().rotate(-90)) : decoded;
        const QRectF placed = placeWhole(image.size(), card);
        if (placed != card) // A long strip would otherwise grow to the square of its length.
            image =
                image.scaled(image.size().boundedTo(embeddedCover * 2), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        const auto margin = [](double room, double length, int pixels) {
            return static_cast<int>(std::lround((room - length) / 2 / length * pixels));
        };
        return withEdgesRepeated(image, margin(bled.width(), placed.width(), image.width()),
                                 margin(bled.height(), placed.height(), image.height()));
    };
    const QString variant = QStringLiteral("%1 %2").arg(qRound(bled.width())).arg(qRound(bled.height()));
    return fetch(painter, key, card, variant, extend).map([&](const Decoded& picture) {
        painter.drawImage(bled, picture.image);
        const QSizeF size = upright(picture.original);
        return size.width() / placeWhole(size, card).width();
    });
}

std::string Pictures::adopt(const QByteArray& bytes) {
    // The copy keeps the bytes at their address, which therefore names them.
    std::string key = "theme " + std::to_string(reinterpret_cast<quintptr>(bytes.constData()));
    m_adopted.emplace(key, bytes);
    return key;
}

void Pictures::release(const std::string& key) {
    m_embedded.erase(key);
}

void Pictures::releaseAll() {
    m_adopted.clear();
    m_embedded.clear();
    m_recent.clear();
}

Result<Pictures::Decoded> Pictures::fetch(const QPainter& painter, const std::string& key, const QRectF& area,
                                          const QString& variant, const Prepare& prepare) {
    const auto load = [&](QSize cover) {
        Result<Decoded> picture = decode(key, cover);
        if (picture && prepare)
            picture->image = prepare(picture->image);
        return picture;
    };
    if (!drawsPixels(painter)) {
        std::map<QString, Decoded>& variants = m_embedded[key];
        if (const auto kept = variants.find(variant); kept != variants.end())
            return kept->second;
        return load(embeddedCover).map([&](Decoded picture) { return variants[variant] = std::move(picture); });
    }

    const QSize cover = painter.deviceTransform().mapRect(area).size().toSize().expandedTo({1, 1});
    const QString name = QStringLiteral("%1 %2 %3 %4").arg(cover.width()).arg(cover.height()).arg(variant, qs(key));
    if (const Decoded* recent = m_recent.object(name))
        return *recent;
    return load(cover).map([&](Decoded picture) {
        m_recent.insert(name, new Decoded(picture), picture.image.sizeInBytes());
        return picture;
    });
}

Result<Pictures::Decoded> Pictures::decode(const std::string& key, QSize cover) const {
    const auto adopted = m_adopted.find(key);
    const QByteArray bytes = adopted != m_adopted.end() ? adopted->second : m_source ? m_source(key) : QByteArray();
    if (bytes.isEmpty())
        return fail(msg("CardFace", "The picture is missing."));
    return measurePicture(bytes).and_then([&](QSize size) {
        const QSize covering = size.scaled(cover, Qt::KeepAspectRatioByExpanding);
        const int side = std::max(covering.width(), covering.height());
        return decodePicture(bytes, {}, {side, side}).map([&](QImage image) {
            // The header states the size before a camera's rotation.
            const bool rotated = isLandscape(image.size()) != isLandscape(size);
            return Decoded{std::move(image), rotated ? size.transposed() : size};
        });
    });
}

} // namespace orbat
