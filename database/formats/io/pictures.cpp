#include "database/formats/io/pictures.h"

#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

namespace orbat {
namespace {

Failure damagedPicture(const std::string& fileName) {
    return fail({fileName}, msg("Files", "The picture is damaged."));
}

bool hasTransparentPixel(const QImage& image) {
    if (!image.hasAlphaChannel())
        return false;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        if (std::any_of(line, line + pixels.width(), [](QRgb pixel) { return qAlpha(pixel) < 255; }))
            return true;
    }
    return false;
}

} // namespace

QString pictureExtension(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG"))
        return QStringLiteral("png");
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return QStringLiteral("jpg");
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return QStringLiteral("webp");
    if (bytes.startsWith("GIF8"))
        return QStringLiteral("gif");
    return bytes.startsWith("BM") ? QStringLiteral("bmp") : QString();
}

Result<QSize> measurePicture(const QByteArray& bytes, const std::string& fileName) {
    if (bytes.size() > limits::pictureBytes)
        return tooLarge({fileName}, limits::pictureBytes);
    const QString extension = pictureExtension(bytes);
    if (extension.isEmpty())
        return fail({fileName}, msg("Files", "This is not a PNG, JPEG, WebP, GIF or BMP picture."));
    QBuffer buffer;
    buffer.setData(bytes);
    const QSize size = QImageReader(&buffer, extension.toLatin1()).size();
    if (size.isEmpty())
        return damagedPicture(fileName);
    if (std::max(size.width(), size.height()) > limits::pictureSide ||
        std::int64_t{size.width()} * size.height() > limits::picturePixels) {
        return fail({fileName},
                    msg("Files", "The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(limits::pictureSide)
                        .arg(limits::picturePixels / 1'000'000));
    }
    return size;
}

Result<QImage> decodePicture(const QByteArray& bytes, const std::string& fileName, QSize fitWithin) {
    const Result<QSize> size = measurePicture(bytes, fileName);
    if (!size)
        return fail(size.error());
    // Qt's own cap, which is for the whole process, is lower than the stated limit.
    [[maybe_unused]] static const bool capRaised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels / limits::mebibyte + 1) * 4);
        return true;
    }();
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, pictureExtension(bytes).toLatin1());
    reader.setAutoTransform(true);
    if (fitWithin.isValid() && size->boundedTo(fitWithin) != *size)
        reader.setScaledSize(size->scaled(fitWithin, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull())
        return damagedPicture(fileName);
    return image;
}

Result<QByteArray> readPictureFile(const QString& path) {
    return readFile(path, limits::pictureBytes).and_then([&](const QByteArray& bytes) {
        return measurePicture(bytes, displayName(path)).map([&](QSize) { return bytes; });
    });
}

QByteArray encodePicture(const QImage& image) {
    constexpr int jpegQuality = 92;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (hasTransparentPixel(image))
        image.save(&buffer, "png");
    else
        image.save(&buffer, "jpg", jpegQuality);
    QByteArray bytes = buffer.data();
    bytes.squeeze();
    return bytes;
}

} // namespace orbat
