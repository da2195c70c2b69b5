#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

class QImage;

/// Orbat replaces no picture but its own. It knows them by a comment that holds a digest of the rest of the file, so a
/// picture that the user has retouched since is the user's, even if their editor kept the comment.
namespace orbat {

/// A "png" or "jpg" file with Orbat's mark. Empty if memory runs out.
QByteArray encodeMarkedPicture(const QImage& image, const char* format = "png");

/// Whether the file is a picture that `encodeMarkedPicture` made, unchanged.
bool isMadeByOrbat(const QString& path);

/// Whether a picture may be written there: there is no such file, or Orbat made it.
bool mayWritePicture(const QString& path);
/// The same, with the reason.
Result<> checkPictureDestination(const QString& path);

/// Writes a marked PNG, or a JPEG if the path ends so, unless `checkPictureDestination` refuses.
Result<> writePicture(const QImage& image, const QString& path);

} // namespace orbat
