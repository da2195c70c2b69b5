#include "database/store/library.h"

#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/store/library_file.h"
#include "database/store/upkeep/built_ins.h"
#include "database/store/upkeep/copies.h"
#include "database/store/upkeep/inspection.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace orbat {

Library::Library(std::unique_ptr<LibraryFile> file) : m_file(std::move(file)) {}

Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;
Library::~Library() = default;

Result<Library> Library::open(const QString& path, Inspection inspection) {
    if (QFileInfo(path).isDir())
        return fail(Location{.file = displayName(path)}, msg("Library", "This is a folder."),
                    msg("Library", "Name a file in it, such as library.sqlite."));
    ORBAT_CHECK(checkNotLost(path));
    QFileInfo(path).dir().mkpath(".");
    clearPartialCopies(path);
    ORBAT_TRY(auto file, LibraryFile::open(path, sql::Connection::Mode::Create, inspection == Inspection::EveryPage));

    Library library(std::move(file));
    // A library that cannot be written now, being read-only or on a full disk, still serves with the cards it has.
    if (const Result<> updated = updateBuiltIns(library); !updated && library.cards().count().value_or(0) == 0)
        return fail(updated.error());
    std::ignore = library.pictures().dropAbandoned();
    return library;
}

Result<Library> Library::connect(const QString& path) {
    ORBAT_TRY(auto file, LibraryFile::open(path, sql::Connection::Mode::Existing, false));
    return Library(std::move(file));
}

sql::Connection& Library::connection() const {
    return *m_file;
}

QString Library::defaultPath() {
    const QString chosen = qEnvironmentVariable("ORBAT_LIBRARY");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library.sqlite"
                            : chosen;
}

QString Library::path() const {
    return m_file->path();
}

Result<> Library::transaction(const std::function<Result<>()>& work) const {
    return m_file->write([&work] { sql::require(work()); });
}

Result<ChangeCounts> Library::changeCounts() const {
    return m_file->read([this] {
        const auto countOf = [this](sql::Topic topic) {
            return m_file->number("SELECT count FROM change_counts WHERE topic = ?", topic).value_or(0);
        };
        return ChangeCounts{countOf(sql::Topic::Cards), countOf(sql::Topic::Decks), countOf(sql::Topic::Formats),
                            countOf(sql::Topic::Games)};
    });
}

Result<std::optional<ChangeCounts>> Library::peekChangeCounts() const {
    const int usual = m_file->patience();
    setPatience(0);
    const Result<ChangeCounts> counts = changeCounts();
    setPatience(usual);
    if (!counts && !m_file->wasBusy())
        return fail(counts.error());
    return counts ? std::optional(*counts) : std::nullopt;
}

std::optional<FileNews> Library::takeFileNews() const {
    return m_file->takeNews();
}

void Library::setPatience(int milliseconds) const {
    m_file->setPatience(milliseconds);
}

} // namespace orbat
