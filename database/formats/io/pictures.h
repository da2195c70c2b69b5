#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QImage>
#include <QString>

namespace orbat {

/// "png", "jpg", "webp", "gif" or "bmp", told from the bytes; empty for anything else.
QString pictureExtension(const QByteArray& bytes);

/// The size that a picture's header states. Refuses other kinds of file, and pictures past the limits.
Result<QSize> measurePicture(const QByteArray& bytes, const std::string& fileName = {});

/// Decodes within the limits, upright. With a valid `fitWithin`, a larger picture is scaled down as it is read.
Result<QImage> decodePicture(const QByteArray& bytes, const std::string& fileName = {}, QSize fitWithin = {});

/// The bytes of a picture file that `measurePicture` accepts.
Result<QByteArray> readPictureFile(const QString& path);

/// For storing: JPEG, or PNG if any pixel is transparent.
QByteArray encodePicture(const QImage& image);

} // namespace orbat
