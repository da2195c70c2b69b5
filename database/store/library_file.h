#pragma once

#include "database/store/file_news.h"
#include "database/store/sql/connection.h"

#include <chrono>
#include <filesystem>
#include <optional>
#include <utility>

namespace orbat {

/// A connection that stays with a library's path, whatever other programs do to the file. It is the one place that
/// notices a file that was replaced, overwritten or removed, and it does so before each transaction.
///
/// Every change adds a random mark to the library. Another Orbat only adds marks, so a file that lacks the last mark
/// which this connection saw is another file.
class LibraryFile : public sql::Connection {
public:
    struct Mark {
        std::int64_t number = 0;
        std::int64_t value = 0;

        bool operator==(const Mark&) const = default;
    };

    /// Migrates the file. An older library that cannot be written is read from a temporary, migrated copy.
    static Result<std::unique_ptr<LibraryFile>> open(const QString& path, Mode mode, bool inspectEveryPage);

    std::optional<FileNews> takeNews();

protected:
    void transactOutermost(Access access, const std::function<void()>& work) override;

private:
    /// Changes whenever the file's content does.
    using Stamp = std::pair<std::chrono::nanoseconds, qint64>;

    explicit LibraryFile(const QString& path) : Connection(path) {}

    void connect(Mode mode, bool inspectEveryPage);
    void followPath(Access access);
    void writeRemovedFileAnew();
    QString setReplacedFileAside();
    [[nodiscard]] FileNews newsOfOverwriting() const;
    [[nodiscard]] bool isStillTheSameLibrary();
    void runAndMark(Access access, const std::function<void()>& work, std::optional<Mark>& newest);
    [[nodiscard]] Stamp stamp() const;

    std::optional<Mark> m_lastMark;
    std::filesystem::perms m_permissions{}; // Remembered, as they cannot be read once the file is gone.
    Problems m_whyNotMigrated;              // If this is a temporary copy.
    Stamp m_stampAtConnecting;              // At the last attempt to connect, even one that found damage.
    std::optional<sql::Error> m_damage;     // What that attempt found.
    std::optional<FileNews> m_unfollowed;   // Noticed, but what is there now could not be opened yet.
    std::optional<FileNews> m_news;
};

} // namespace orbat
