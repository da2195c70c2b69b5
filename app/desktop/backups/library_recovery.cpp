#include "app/desktop/backups/library_recovery.h"

#include "app/common/text.h"
#include "core/support/try.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/restore.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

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

Message offerFor(const std::optional<Backup>& backup, bool missing) {
    if (!backup)
        return missing ? msg("Recovery", "None of its backups is whole.")
                       : msg("Recovery",
                             "There is no good backup. Orbat can set it aside, untouched, and start a new library.");
    Message offer =
        missing ? msg("Recovery",
                      "If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.")
                : msg("Recovery", "Orbat can set it aside, untouched, and restore the backup of %1.");
    return std::move(offer).arg(QLocale().toString(backup->madeAt.toLocalTime(), QLocale::ShortFormat).toStdString());
}

/// False if the user would rather leave things as they are.
Result<bool> offerRecovery(const QString& path) {
    const bool missing = libraryIsMissing(path);
    const std::optional<Backup> backup = lastGoodBackup(path);
    const QString heading =
        worded(missing ? msg("Recovery", "The library is missing") : msg("Recovery", "The library is damaged"));
    QMessageBox box(QMessageBox::Warning, heading, heading, QMessageBox::Cancel);
    box.setInformativeText(asRichText(QDir::toNativeSeparators(path) + "\n\n" + worded(offerFor(backup, missing))));
    QPushButton* restore =
        backup ? box.addButton(worded(msg("Recovery", "Restore")), QMessageBox::AcceptRole) : nullptr;
    const QPushButton* anew = box.addButton(worded(msg("Recovery", "Start anew")), QMessageBox::DestructiveRole);
    box.setDefaultButton(restore);
    box.exec();
    if (box.clickedButton() == anew)
        ORBAT_CHECK(startLibraryAnew(path));
    else if (backup && box.clickedButton() == restore)
        ORBAT_CHECK(restoreBackup(path, backup->path));
    else
        return false;
    return true;
}

} // namespace

std::unique_ptr<LibrarySession> openSessionOrRecover(const QString& path) {
    Result<std::unique_ptr<LibrarySession>> session = openSession(path);
    if (!session && (libraryIsMissing(path) || libraryIsDamaged(path))) {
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
