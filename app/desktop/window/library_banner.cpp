#include "app/desktop/window/library_banner.h"

#include "app/common/text.h"
#include "app/desktop/shell/library_session.h"

namespace orbat {

LibraryBanner::LibraryBanner(const LibrarySession& session) {
    setObjectName("libraryBanner");
    connect(&session, &LibrarySession::fileChanged, this, &LibraryBanner::showNews);
    connect(&session, &LibrarySession::fileUnreadable, this, &LibraryBanner::showUnreadable);
}

void LibraryBanner::showNews(const FileNews& news) {
    if (news.event == FileNews::Event::Removed)
        say(Tone::Warning,
            tr("The library’s file was deleted or moved. Orbat has written it again, and nothing is lost."), false);
    else if (news.event == FileNews::Event::Overwritten)
        say(Tone::Warning,
            tr("Another program wrote another library over this one. Orbat has reopened it and kept the edit that you "
               "were making. If something is missing, look in the backups."),
            true);
    else if (news.setAside.isEmpty())
        say(Tone::Info,
            tr("Another program replaced the library with a copy that has all your changes. Orbat has reopened it."),
            false);
    else
        say(Tone::Warning,
            tr("Another program replaced the library. Orbat has reopened it and kept the edit that you were making. "
               "The library as it was is set aside among the backups."),
            true);
}

// The remedies of these problems are for the terminal, so only their causes are shown.
void LibraryBanner::showUnreadable(const Problems& problems) {
    if (problems.empty())
        return clear();
    say(Tone::Bad, tr("Nothing can be saved for now. %1 Orbat keeps trying.").arg(worded(problems.front().cause)),
        true);
}

void LibraryBanner::showBackupFailure(const Problems& problems) {
    say(Tone::Bad,
        tr("Today’s backup was not made. %1 The earlier backups are kept.").arg(worded(problems.front().cause)), true);
}

void LibraryBanner::showRestored(const QString& setAside) {
    say(Tone::Good,
        setAside.isEmpty() ? tr("The backup was restored.")
                           : tr("The backup was restored. The library as it was is set aside among the backups."),
        !setAside.isEmpty());
}

void LibraryBanner::say(Tone tone, const QString& text, bool offerBackups) {
    showMessage(tone, text);
    if (offerBackups)
        addButton(tr("Backups…"), [this] { Q_EMIT backupsWanted(); });
    addButton(tr("Close"), [this] { clear(); });
}

} // namespace orbat
