#include "database/formats/io/pictures.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/picture_parts.h"
#include "database/formats/io/text_file.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QTransform>

#include <algorithm>
#include <cmath>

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

QSize turned(QSize size, QImageIOHandler::Transformations turn) {
    return turn.testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
}

QImage turned(QImage image, QImageIOHandler::Transformations turn) {
    image.mirror(turn.testFlag(QImageIOHandler::TransformationMirror),
                 turn.testFlag(QImageIOHandler::TransformationFlip));
    return turn.testFlag(QImageIOHandler::TransformationRotate90) ? image.transformed(QTransform().rotate(90)) : image;
}

void convertToSrgb(QImage& image, const QByteArray& file) {
    // Many programs write a gamma of 2.2 into a PNG without a profile to say sRGB, whose curve is not quite that.
    if (std::abs(image.colorSpace().gamma() - 2.2F) < 0.01F && file.startsWith("\x89PNG") && !file.contains("iCCP"))
        image.setColorSpace(image.colorSpace().withTransferFunction(QColorSpace::TransferFunction::SRgb));
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    image.setColorSpace({});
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
    return turned(size, exifTransformation(bytes));
}

Result<> checkPictureIsWhole(const QByteArray& bytes, const std::string& fileName) {
    const Soundness soundness = soundnessOf(bytes);
    if (soundness == Soundness::CutShort)
        return fail({fileName}, msg("Files", "The picture is cut short."), msg("Files", "Copy or download it again."));
    if (soundness == Soundness::Damaged)
        return damagedPicture(fileName);
    return {};
}

Result<QImage> decodePicture(const QByteArray& bytes, const std::string& fileName, QSize fitWithin) {
    ORBAT_TRY(const QSize size, measurePicture(bytes, fileName));
    // Qt's own cap, which is for the whole process, is lower than the stated limit at 16 bits a channel.
    [[maybe_unused]] static const bool capRaised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels / limits::mebibyte + 1) * 8);
        return true;
    }();
    const QImageIOHandler::Transformations turn = exifTransformation(bytes);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, pictureExtension(bytes).toLatin1());
    reader.setAutoTransform(false);
    if (fitWithin.isValid() && size.boundedTo(fitWithin) != size)
        reader.setScaledSize(turned(size.scaled(fitWithin, Qt::KeepAspectRatio).expandedTo({1, 1}), turn));
    QImage image = reader.read();
    if (image.isNull()) {
        ORBAT_CHECK(checkPictureIsWhole(bytes, fileName));
        return damagedPicture(fileName);
    }
    convertToSrgb(image, bytes);
    return turned(std::move(image), turn);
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
    QImage pixels(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    pixels.setColorTable(image.colorTable());
    if (hasTransparentPixel(pixels))
        pixels.save(&buffer, "png");
    else
        pixels.save(&buffer, "jpg", jpegQuality);
    QByteArray bytes = buffer.data();
    bytes.squeeze();
    return bytes;
}

} // namespace orbat
