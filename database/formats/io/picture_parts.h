#pragma once

#include <QByteArrayView>
#include <QImageIOHandler>

#include <cstdint>

/// What Qt's picture readers do not tell: they fill a JPEG that is cut short with grey, and read EXIF only in JPEG.
namespace orbat {

enum class Soundness : std::uint8_t { Whole, CutShort, Damaged };

/// Follows the parts of a picture file to its end, without decoding any pixels.
Soundness soundnessOf(QByteArrayView file);

/// The turn that the EXIF data of a JPEG, PNG or WebP asks for.
QImageIOHandler::Transformations exifTransformation(QByteArrayView file);

/// A PNG chunk, with its length and checksum.
QByteArray pngChunk(const QByteArray& type, const QByteArray& data);

} // namespace orbat
