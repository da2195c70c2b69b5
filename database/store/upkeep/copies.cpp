#include "database/store/upkeep/copies.h"

#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/text_file.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace orbat {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString lockPath(const QString& library) {
    return targetOf(library) + ".copy-lock";
}

QStringList partialCopiesOf(const QString& library) {
    QStringList found;
    for (const QFileInfo& file : QDir(backupFolder(library)).entryInfoList({"*.partial*"}, QDir::Files))
        found << file.filePath();
    for (const QFileInfo& original : {QFileInfo(library), QFileInfo(targetOf(library))}) {
        const QRegularExpression name(QRegularExpression::anchoredPattern(
            QRegularExpression::escape(original.fileName()) + R"((\.set-aside-\w+|\.\d+)?\.partial.*)"));
        for (const QFileInfo& file : original.dir().entryInfoList({"*.partial*"}, QDir::Files | QDir::Hidden)) {
            if (name.match(file.fileName()).hasMatch())
                found << file.filePath();
        }
    }
    return found;
}

void removePartialCopiesOf(const QString& library) {
    for (const QString& path : partialCopiesOf(library))
        QFile::remove(path);
}

} // namespace

QString targetOf(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; file.isSymbolicLink() && links < mostLinks; ++links)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
}

std::filesystem::perms permissionsOf(const QString& path) {
    using std::filesystem::perms;
    std::error_code missing;
    const perms permissions = std::filesystem::status(nativePath(path), missing).permissions();
    return missing ? perms::owner_read | perms::owner_write : permissions;
}

Failure cannotWrite(const QString& path) {
    return fail(Location{.file = displayName(path)}, msg("Library", "This cannot be written."),
                msg("Library", "Check that the folder is not read-only and that the disk has room."));
}

Result<std::unique_ptr<QLockFile>> lockForCopying(const QString& library) {
    auto lock = std::make_unique<QLockFile>(lockPath(library));
    if (!lock->lock())
        return cannotWrite(QFileInfo(lockPath(library)).path());
    removePartialCopiesOf(library);
    return lock;
}

void clearPartialCopies(const QString& library) {
    if (partialCopiesOf(library).isEmpty() && !QFileInfo::exists(lockPath(library)))
        return;
    if (QLockFile lock(lockPath(library)); lock.tryLock(0))
        removePartialCopiesOf(library);
}

PartialCopy::PartialCopy(QString destination, std::filesystem::perms permissions)
    : m_destination(std::move(destination)), m_permissions(permissions) {}

PartialCopy::~PartialCopy() {
    QFile::remove(path());
}

Result<> PartialCopy::startEmpty() const {
    if (QFile file(path()); !file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(m_destination);
    return {};
}

Result<> PartialCopy::fillFrom(const QString& database) const {
    ORBAT_TRY(const auto source, sql::Connection::open(database, sql::Connection::Mode::Existing));
    ORBAT_CHECK(startEmpty());
    ORBAT_TRY(const auto copy, sql::Connection::open(path(), sql::Connection::Mode::Existing));
    ORBAT_CHECK(source->attempt([&] {
        copy->runScript("PRAGMA journal_mode = OFF");
        copy->copyFrom(*source);
    }));
    // A copy of a database with a write-ahead log would ask for one too.
    ORBAT_TRY(const auto reopened, sql::Connection::open(path(), sql::Connection::Mode::Existing));
    return source->attempt([&] { reopened->runScript("PRAGMA journal_mode = DELETE"); });
}

Result<> PartialCopy::fillWithBytesOf(const sql::Connection& db) const {
    // `writeFile` keeps the permissions of the empty file, and waits until the bytes are on the disk.
    ORBAT_CHECK(startEmpty());
    return writeFile(path(),
                     [&](QIODevice& file) { return db.copyBytesTo(file) ? Result<>() : cannotWrite(m_destination); });
}

Result<> PartialCopy::finish() const {
    std::error_code error;
    // May fail: some file systems have no permissions. Windows could never drop a backup that is read-only.
    std::filesystem::permissions(nativePath(path()), m_permissions | std::filesystem::perms::owner_write, error);
    // Windows renames no file that is open, and a virus scanner opens each new one for a moment.
    for (const QDeadlineTimer patience(std::chrono::seconds(2));; QThread::msleep(20)) {
        std::filesystem::rename(nativePath(path()), nativePath(m_destination), error);
        if (!error)
            return {};
        if (patience.hasExpired())
            break;
    }
    return fail(Location{.file = displayName(m_destination)}, msg("Library", "This cannot be written."),
                msg("Files", "If another program has it open, close it there."));
}

} // namespace orbat
