#include "database/formats/io/made_pictures.h"

#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/picture_parts.h"
#include "database/formats/io/text_file.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QImage>

namespace orbat {
namespace {

/// The mark follows the header, which is of one length in every PNG, and in every JPEG that Qt writes.
qsizetype placeOfMark(const QByteArray& file) {
    return file.startsWith("\x89PNG") ? 33 : 20;
}

/// A text chunk for a PNG, and a comment segment for a JPEG.
QByteArray markFor(const QByteArray& file, const QByteArray& digest) {
    const QByteArray text = "Made by Orbat " + digest.toHex();
    if (file.startsWith("\x89PNG"))
        return pngChunk("tEXt", QByteArray("Comment") + '\0' + text);
    return QByteArray("\xFF\xFE\0", 3) + static_cast<char>(text.size() + 2) + text;
}

} // namespace

QByteArray encodeMarkedPicture(const QImage& image, const char* format) {
    // Above 90, JPEG keeps the colour of every pixel, which small text on a coloured frame needs.
    constexpr int jpegQuality = 92;
    QByteArray file;
    QBuffer buffer(&file);
    if (!image.save(&buffer, format, QByteArrayView(format) == "jpg" ? jpegQuality : -1))
        return {};
    return file.insert(placeOfMark(file), markFor(file, QCryptographicHash::hash(file, QCryptographicHash::Md5)));
}

bool isMadeByOrbat(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray header = file.read(placeOfMark(file.peek(4)));
    QCryptographicHash rest(QCryptographicHash::Md5);
    const QByteArray mark = file.read(markFor(header, QByteArray(16, '\0')).size());
    rest.addData(header);
    return mark.contains("Orbat") && rest.addData(&file) && mark == markFor(header, rest.result());
}

bool mayWritePicture(const QString& path) {
    return !QFileInfo(path).isFile() || isMadeByOrbat(path);
}

Result<> checkPictureDestination(const QString& path) {
    if (mayWritePicture(path))
        return checkDestination(path);
    return fail({displayName(path)}, msg("Files", "Orbat did not make this picture, and does not replace it."),
                msg("Files", "Choose another name, or delete the picture first."));
}

Result<> writePicture(const QImage& image, const QString& path) {
    ORBAT_CHECK(checkPictureDestination(path));
    const bool jpeg = extensionOf(path) == u"jpg" || extensionOf(path) == u"jpeg";
    const QByteArray file = encodeMarkedPicture(image, jpeg ? "jpg" : "png");
    if (file.isEmpty())
        return fail({displayName(path)}, msg("Printing", "There is not enough memory for the picture."));
    return writeFile(path, file);
}

} // namespace orbat
