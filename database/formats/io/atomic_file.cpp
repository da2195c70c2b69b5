#include "database/formats/io/atomic_file.h"

#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QSaveFile>

#include <filesystem>

namespace orbat {
namespace {

/// When a disk fills up in the middle of a large block, `QSaveFile` only returns a smaller count, and would commit the
/// stump. Offering it the rest makes it meet the error.
class WholeBlockFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                if (error() == NoError)
                    cancelWriting();
                return -1;
            }
            done += written;
        }
        return size;
    }
};

bool isDatabase(const QString& path) {
    constexpr QByteArrayView signature("SQLite format 3");
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(signature.size()).startsWith(signature);
}

/// Windows would refuse such a name in other words, or write to a device or to a hidden stream of another file.
Result<> checkName(const QString& path) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows)
        return {};
    static const QRegularExpression forbidden(QStringLiteral(R"([\x00-\x1F<>:"|?*])"));
    const QString name = QFileInfo(QDir::cleanPath(path)).fileName();
    if (!name.contains(forbidden) && !isDeviceName(name))
        return {};
    return fail({displayName(path)}, msg("Files", "Windows does not allow this name."),
                msg("Files", "Leave out < > : \" | ? *, and do not use a device’s name, such as CON or AUX."));
}

QString resolvedPath(const QString& path) {
    const QFileInfo given(path);
    const QFileInfo file(given.isSymLink() ? given.symLinkTarget() : path);
    return file.exists() ? file.canonicalFilePath()
                         : QFileInfo(file.path()).canonicalFilePath() + '/' + file.fileName();
}

} // namespace

bool isSameFile(const QString& first, const QString& second) {
    // Only the file system knows whether letter case tells its names apart.
    std::error_code missing;
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), missing) ||
           resolvedPath(first) == resolvedPath(second);
}

Result<> checkDestination(const QString& path) {
    ORBAT_CHECK(checkName(path));
    const Location where{displayName(path)};
    const QFileInfo info(path);
    if (info.isDir())
        return fail(where, msg("Files", "This is a folder, not a file."));
    if (!info.dir().exists())
        return fail(where, msg("Files", "There is no such folder."), msg("Files", "Check its name and folder."));
    if (info.isFile() && isDatabase(path))
        return fail(where, msg("Files", "This is a library or another database, which is never overwritten."),
                    msg("Files", "Choose another name."));
    return {};
}

Result<> writeFile(const QString& path, const std::function<Result<>(QIODevice&)>& write) {
    ORBAT_CHECK(checkDestination(path));
    WholeBlockFile file(path);
    const Message noRoom = msg("Files", "Check the free space and your permissions, or choose another folder.");
    const auto refusal = [&](const Message& remedy) {
        return fail({displayName(path)},
                    msg("Files", "The file cannot be written: %1.").arg(asReason(file.errorString())), remedy);
    };
    if (!file.open(QIODevice::WriteOnly))
        return refusal(noRoom);
    Result<> written = write(file);
    // `commit` does not notice when the last buffered block fails to reach the disk.
    if (file.error() != QFile::NoError || !file.flush())
        return refusal(noRoom);
    if (written && !file.commit())
        return refusal(msg("Files", "If another program has it open, close it there."));
    return written;
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& device) -> Result<> {
        device.write(bytes);
        return {};
    });
}

Result<> makeFolder(const QString& path) {
    ORBAT_CHECK(checkName(path));
    if (QDir().mkpath(path))
        return {};
    return fail({displayName(path)}, msg("Files", "The folder cannot be made."),
                msg("Files", "Check the free space and your permissions, or choose another folder."));
}

} // namespace orbat
