#include "database/formats/io/text_file.h"

#include "database/formats/io/limits.h"
#include "database/formats/io/open_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace orbat {

std::string displayName(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

std::string asReason(QString errorString) {
    if (errorString.endsWith(u'.'))
        errorString.chop(1);
    return errorString.toStdString();
}

Failure tooLarge(Location where, std::int64_t mostBytes) {
    return fail(std::move(where),
                msg("Files", "This is larger than the limit of %1 MB.").arg(mostBytes / limits::mebibyte));
}

Result<QByteArray> readFile(const QString& path, std::int64_t mostBytes) {
    const Location where{displayName(path)};
    const QFileInfo info(path);
    if (!info.exists())
        return fail(where, msg("Files", "There is no such file."), msg("Files", "Check its name and folder."));
    if (info.isDir())
        return fail(where, msg("Files", "This is a folder, not a file."));
    QFile file(path);
    if (!openToRead(file))
        return fail(where, msg("Files", "The file cannot be read: %1.").arg(asReason(file.errorString())));
    if (file.size() > mostBytes)
        return tooLarge(where, mostBytes);

    // A pipe or a device states no size, so the limit holds while reading too.
    QByteArray bytes = file.read(file.size());
    for (QByteArray more; !(more = file.read(limits::mebibyte / 16)).isEmpty();) {
        bytes += more;
        if (bytes.size() > mostBytes)
            return tooLarge(where, mostBytes);
    }
    if (file.error() != QFile::NoError)
        return fail(where, msg("Files", "The file cannot be read: %1.").arg(asReason(file.errorString())));
    return bytes;
}

Result<std::string> readTextFile(const QString& path, std::int64_t mostBytes, const EncodingChoice& encoding) {
    return readFile(path, mostBytes).and_then([&](const QByteArray& bytes) {
        return decodeText(viewOf(bytes), displayName(path), encoding);
    });
}

} // namespace orbat
