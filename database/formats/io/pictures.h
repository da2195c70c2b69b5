#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QImage>
#include <QString>

namespace orbat {

/// "png", "jpg", "webp", "gif" or "bmp", told from the bytes; empty for anything else.
QString pictureExtension(const QByteArray& bytes);

/// A picture's size when it is upright, without decoding it. Refuses other kinds of file, and pictures past the limits.
Result<QSize> measurePicture(const QByteArray& bytes, const std::string& fileName = {});

/// Fails for a file that is cut short or damaged, even if a part of it can still be drawn. It is far quicker than
/// decoding, and so misses changed pixel data in a JPEG or WebP, which have no checksum.
Result<> checkPictureIsWhole(const QByteArray& bytes, const std::string& fileName = {});

/// Decodes within the limits: upright, in sRGB, and with 8 bits a channel. With a valid `fitWithin`, a larger picture
/// is scaled down as it is read.
Result<QImage> decodePicture(const QByteArray& bytes, const std::string& fileName = {}, QSize fitWithin = {});

/// The bytes of a picture file that `measurePicture` accepts.
Result<QByteArray> readPictureFile(const QString& path);

/// For storing: JPEG, or PNG if any pixel is transparent. The image's comments, which may name files, are left out.
QByteArray encodePicture(const QImage& image);

} // namespace orbat
