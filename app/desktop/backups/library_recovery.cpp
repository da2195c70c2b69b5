#include "app/desktop/backups/library_recovery.h"

#include "app/common/text.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/support/try.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>

namespace orbat {
namespace {

Result<std::unique_ptr<LibrarySession>> openSession(const QString& path) {
    // The daily backup inspects a larger file, off the UI thread.
    constexpr qint64 quickToInspect = 16 << 20;
    ORBAT_TRY(Library library,
              Library::open(path, QFileInfo(path).size() <= quickToInspect ? Library::Inspection::EveryPage
                                                                           : Library::Inspection::HeaderOnly));
    auto session = std::make_unique<LibrarySession>(std::move(library));
    ORBAT_CHECK(session->start());
    return session;
}

/// False if the user would rather leave the file where it is.
Result<bool> offerRecovery(const QString& path) {
    const std::optional<Backup> backup = lastGoodBackup(path);
    const Message offer =
        backup
            ? msg("Recovery", "Orbat can set it aside, untouched, and restore the backup of %1.")
                  .arg(QLocale().toString(backup->madeAt.toLocalTime(), QLocale::ShortFormat).toStdString())
            : msg("Recovery", "There is no good backup. Orbat can set it aside, untouched, and start a new library.");
    if (!confirm(nullptr, worded(msg("Recovery", "The library is damaged")),
                 QDir::toNativeSeparators(path) + "\n\n" + worded(offer),
                 worded(backup ? msg("Recovery", "Restore") : msg("Recovery", "Start anew"))))
        return false;
    ORBAT_CHECK(backup ? restoreBackup(path, backup->path) : setLibraryAside(path));
    return true;
}

} // namespace

std::unique_ptr<LibrarySession> openSessionOrRecover(const QString& path) {
    Result<std::unique_ptr<LibrarySession>> session = openSession(path);
    if (!session && libraryIsDamaged(path)) {
        const Result<bool> recovered = offerRecovery(path);
        if (recovered && !*recovered)
            return nullptr;
        session = recovered ? openSession(path) : fail(recovered.error());
    }
    if (session)
        return std::move(*session);
    QMessageBox::critical(nullptr, worded(msg("Recovery", "The library cannot be opened")),
                          asRichText(worded(session.error())));
    return nullptr;
}

} // namespace orbat
