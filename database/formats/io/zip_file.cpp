#include "database/formats/io/zip_file.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"

#include <QBuffer>
#include <QHash>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace orbat {
namespace {

Failure damagedArchive(const std::string& fileName) {
    return fail({fileName}, msg("Files", "The archive is damaged or incomplete."));
}

QString entryKey(const QString& path) {
    return path.normalized(QString::NormalizationForm_C).toLower();
}

/// An entry's path in each of the encodings that can read it, or just the one that the archive gives in Unicode.
QStringList namesOf(const QuaZipFileInfo64& info, std::initializer_list<std::string> encodings) {
    constexpr quint16 utf8Flag = 0x800;
    constexpr quint16 unicodePathField = 0x7075; // A version and a checksum in five bytes, then the path.
    QStringList names;
    if (info.flags & utf8Flag) {
        names.append(info.name);
    } else if (const QByteArray field = QuaZipFileInfo64::parseExtraField(info.extra).value(unicodePathField).value(0);
               field.size() > 5) {
        names.append(QString::fromUtf8(field.mid(5)));
    } else {
        for (const std::string& encoding : encodings) {
            if (const Result<std::string> name = decodeText(viewOf(info.name.toLatin1()), {}, encoding))
                names.append(QString::fromStdString(*name));
        }
    }
    return names.replaceInStrings(QStringLiteral("\\"), QStringLiteral("/"));
}

} // namespace

struct ZipReader::Archive {
    struct Entry {
        unz64_file_pos position;
        quint64 size;
    };

    std::string fileName;
    QBuffer buffer;
    QuaZip zip{&buffer};
    QStringList paths;
    QHash<QString, Entry> byKey;
};

bool looksLikeZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

ZipReader::ZipReader(std::unique_ptr<Archive> archive) : m_archive(std::move(archive)) {}
ZipReader::ZipReader(ZipReader&&) noexcept = default;
ZipReader& ZipReader::operator=(ZipReader&&) noexcept = default;
ZipReader::~ZipReader() = default;

Result<ZipReader> ZipReader::open(const QByteArray& bytes, const std::string& fileName, const std::string& encoding) {
    ORBAT_CHECK(checkEncoding(encoding));
    auto archive = std::make_unique<Archive>();
    archive->fileName = fileName;
    archive->buffer.setData(bytes);
    QuaZip& zip = archive->zip;
    zip.setFileNameCodec("ISO-8859-1"); // Leaves the bytes of a name as they are, for `namesOf`.
    const std::string dosEncoding = dosCodePageOf(encoding);
    if (!zip.open(QuaZip::mdUnzip))
        return damagedArchive(fileName);

    quint64 unzipped = 0;
    int count = 0;
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        if (++count > limits::zipEntries)
            return fail(
                {fileName},
                msg("Files", "The archive has more than %1 files, which is the limit.").arg(limits::zipEntries));
        QuaZipFileInfo64 info;
        Archive::Entry entry{};
        if (!zip.getCurrentFileInfo(&info) || unzGetFilePos64(zip.getUnzFile(), &entry.position) != UNZ_OK)
            return damagedArchive(fileName);
        if (info.isEncrypted())
            return lockedByPassword(fileName);
        entry.size = info.uncompressedSize;
        if (entry.size > limits::unzippedBytes - unzipped)
            return fail({fileName}, msg("Files", "Unzipped, this is larger than the limit of %1 MB.")
                                        .arg(limits::unzippedBytes / limits::mebibyte));
        unzipped += entry.size;
        const QStringList names = namesOf(info, {dosEncoding, encoding});
        if (names.isEmpty())
            return fail({fileName},
                        msg("Files", "The name of “%1” in the archive is not UTF-8, and its encoding is not known.")
                            .arg(QString::fromUtf8(info.name.toLatin1()).toStdString()),
                        encodingRemedy());
        if (names.first().endsWith(u'/'))
            continue;
        archive->paths.append(names.first());
        for (const QString& name : names)
            archive->byKey.insert(entryKey(name), entry);
    }
    if (zip.getZipError() != UNZ_OK)
        return damagedArchive(fileName);
    zip.goToFirstFile(); // QuaZip opens no entry unless it has a current one.
    return ZipReader(std::move(archive));
}

const QStringList& ZipReader::entries() const {
    return m_archive->paths;
}

bool ZipReader::contains(const QString& entry) const {
    return m_archive->byKey.contains(entryKey(entry));
}

std::string ZipReader::nameOf(const QString& entry) const {
    return m_archive->fileName + '/' + entry.toStdString();
}

Result<> ZipReader::stream(const QString& entry, std::int64_t mostBytes,
                           const std::function<Result<>(QIODevice&)>& consume) {
    const auto found = m_archive->byKey.constFind(entryKey(entry));
    if (found == m_archive->byKey.cend())
        return fail({nameOf(entry)}, msg("Files", "There is no such file."));
    // Unzipping stops at the declared size, so a false one cannot pass the limit.
    if (found->size > static_cast<quint64>(mostBytes))
        return tooLarge({nameOf(entry)}, mostBytes);
    QuaZipFile file(&m_archive->zip);
    if (unzGoToFilePos64(m_archive->zip.getUnzFile(), &found->position) != UNZ_OK || !file.open(QIODevice::ReadOnly))
        return damagedArchive(m_archive->fileName);
    Result<> consumed = consume(file);
    const bool unpacked = file.getZipError() == UNZ_OK;
    file.close(); // Compares the checksum.
    if (!unpacked || file.getZipError() != UNZ_OK)
        return damagedArchive(m_archive->fileName);
    return consumed;
}

Result<QByteArray> ZipReader::read(const QString& entry, std::int64_t mostBytes) {
    QByteArray bytes;
    const auto readDeclaredSize = [&](QIODevice& device) -> Result<> {
        const qint64 size = device.size();
        bytes = device.read(size);
        if (bytes.size() != size)
            return damagedArchive(m_archive->fileName);
        return {};
    };
    return stream(entry, mostBytes, readDeclaredSize).map([&] { return bytes; });
}

Result<QByteArray> zipFiles(const std::map<QString, QByteArray>& files) {
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool good = zip.open(QuaZip::mdCreate);
    for (auto next = files.begin(); good && next != files.end(); ++next) {
        const QByteArray& bytes = next->second;
        QuaZipNewInfo info(next->first);
        info.dateTime = QDateTime(QDate(1980, 1, 1), QTime(12, 0));
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        const bool packedAlready = !pictureExtension(bytes).isEmpty();
        QuaZipFile file(&zip);
        good = file.open(QIODevice::WriteOnly, info, nullptr, 0, Z_DEFLATED,
                         packedAlready ? Z_NO_COMPRESSION : Z_DEFAULT_COMPRESSION);
        if (good) {
            good = file.write(bytes) == bytes.size();
            file.close();
        }
    }
    zip.close();
    if (!good || zip.getZipError() != UNZ_OK)
        return damagedArchive({});
    return buffer.data();
}

} // namespace orbat
