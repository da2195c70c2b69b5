#pragma once

#include "database/store/file_news.h"
#include "database/store/repositories/card_repository.h"
#include "database/store/repositories/deck_repository.h"
#include "database/store/repositories/format_repository.h"
#include "database/store/repositories/game_repository.h"
#include "database/store/repositories/picture_repository.h"
#include "database/store/repositories/record_repository.h"
#include "database/store/repositories/release_repository.h"
#include "database/store/repositories/setting_repository.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace orbat {

class LibraryFile;

/// Each number changes whenever anyone, in any process, changes that part of a library.
struct ChangeCounts {
    std::int64_t cards = -1;
    std::int64_t decks = -1;
    std::int64_t formats = -1;
    std::int64_t games = -1;

    bool operator==(const ChangeCounts&) const = default;
};

/// One SQLite file with all of a user's things. Every call changes all that it should or nothing.
/// If another program replaces or removes the file, the next call goes on with the right one: see `LibraryFile`.
///
/// A `Library` belongs to the thread that made it; another thread calls `connect(path())` for its own.
class Library {
public:
    /// Reading every page finds all damage at once, but takes about a second for each 100 MB.
    enum class Inspection : std::uint8_t { EveryPage, HeaderOnly };

    /// Creates the file if it is new, migrates it, and brings the built-in content up to date. A damaged or newer file
    /// is refused and left as it is, and so is a missing one that has backups.
    static Result<Library> open(const QString& path, Inspection inspection = Inspection::EveryPage);
    /// A further, cheap connection to a library that has been opened.
    static Result<Library> connect(const QString& path);
    /// `ORBAT_LIBRARY`, or the file in the user's data folder.
    static QString defaultPath();

    Library(Library&& other) noexcept;
    Library& operator=(Library&& other) noexcept;
    ~Library();

    [[nodiscard]] QString path() const;
    [[nodiscard]] CardRepository cards() const { return CardRepository(connection()); }
    [[nodiscard]] DeckRepository decks() const { return DeckRepository(connection()); }
    [[nodiscard]] FormatRepository formats() const { return FormatRepository(connection()); }
    [[nodiscard]] GameRepository games() const { return GameRepository(connection()); }
    [[nodiscard]] PictureRepository pictures() const { return PictureRepository(connection()); }
    [[nodiscard]] RecordRepository records() const { return RecordRepository(connection()); }
    [[nodiscard]] ReleaseRepository releases() const { return ReleaseRepository(connection()); }
    [[nodiscard]] SettingRepository settings() const { return SettingRepository(connection()); }

    /// Makes several calls one change: if `work` fails, none of them happened.
    Result<> transaction(const std::function<Result<>()>& work) const;
    [[nodiscard]] Result<ChangeCounts> changeCounts() const;
    /// The same without waiting: none while another connection commits.
    [[nodiscard]] Result<std::optional<ChangeCounts>> peekChangeCounts() const;
    /// What has happened to the file since this was last asked, as far as other calls have noticed.
    [[nodiscard]] std::optional<FileNews> takeFileNews() const;
    /// How long a call waits for another program before it fails; a minute unless set.
    void setPatience(int milliseconds) const;

private:
    explicit Library(std::unique_ptr<LibraryFile> file);
    [[nodiscard]] sql::Connection& connection() const;

    std::unique_ptr<LibraryFile> m_file;
};

} // namespace orbat
