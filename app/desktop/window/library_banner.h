#pragma once

#include "app/desktop/widgets/banner.h"
#include "core/text/problem.h"

namespace orbat {

class LibrarySession;
struct FileNews;

/// Says, above every page, what has happened to the library's file. It stays until it is closed.
class LibraryBanner : public Banner {
    Q_OBJECT

public:
    explicit LibraryBanner(const LibrarySession& session);

    void showBackupFailure(const Problems& problems);
    /// `setAside` is empty if there was no library to set aside.
    void showRestored(const QString& setAside);

Q_SIGNALS:
    void backupsWanted();

private:
    void showNews(const FileNews& news);
    void showUnreadable(const Problems& problems);
    void say(Tone tone, const QString& text, bool offerBackups);
};

} // namespace orbat
