#include "database/store/library.h"

#include "core/support/try.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/built_ins.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/migration.h"
#include "database/store/upkeep/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace orbat {

Library::Library(std::unique_ptr<sql::Connection> connection) : m_connection(std::move(connection)) {
    // The default rollback journal keeps the one file whole between changes. Holding changed pages in memory, up to
    // this many, makes a long import lock readers out only while it commits. It is only a tuning, so it may fail.
    std::ignore = m_connection->attempt([this] { m_connection->runScript("PRAGMA cache_spill = 16000"); });
}

Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;
Library::~Library() = default;

Result<Library> Library::open(const QString& path, Inspection inspection) {
    if (QFileInfo(path).isDir())
        return fail(Location{.file = path.toStdString()}, msg("Library", "This is a folder."),
                    msg("Library", "Name a file in it, such as library.sqlite."));
    ORBAT_CHECK(checkNotEmptied(path));
    QFileInfo(path).dir().mkpath(".");
    ORBAT_TRY(auto connection, sql::Connection::open(path, sql::Connection::Mode::Create));
    if (inspection == Inspection::EveryPage)
        ORBAT_CHECK(connection->read([&] { inspectPages(*connection); }));
    ORBAT_CHECK(migrate(*connection, schemaScripts()));

    Library library(std::move(connection));
    // A library that cannot be written now, being read-only or on a full disk, still serves with the cards it has.
    if (const Result<> updated = updateBuiltIns(library); !updated && library.cards().count().value_or(0) == 0)
        return fail(updated.error());
    std::ignore = library.pictures().dropAbandoned();
    return library;
}

Result<Library> Library::connect(const QString& path) {
    ORBAT_TRY(auto connection, sql::Connection::open(path, sql::Connection::Mode::Existing));
    return Library(std::move(connection));
}

QString Library::defaultPath() {
    const QString chosen = qEnvironmentVariable("ORBAT_LIBRARY");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library.sqlite"
                            : chosen;
}

QString Library::path() const {
    return m_connection->path();
}

Result<> Library::transaction(const std::function<Result<>()>& work) const {
    return m_connection->write([&work] { sql::require(work()); });
}

Result<ChangeCounts> Library::changeCounts() const {
    return m_connection->read([this] {
        const auto countOf = [this](sql::Topic topic) {
            return m_connection->number("SELECT count FROM change_counts WHERE topic = ?", topic).value_or(0);
        };
        return ChangeCounts{countOf(sql::Topic::Cards), countOf(sql::Topic::Decks), countOf(sql::Topic::Formats),
                            countOf(sql::Topic::Games)};
    });
}

std::optional<ChangeCounts> Library::peekChangeCounts() const {
    const int usual = m_connection->patience();
    setPatience(0);
    const Result<ChangeCounts> counts = changeCounts();
    setPatience(usual);
    return counts ? std::optional(*counts) : std::nullopt;
}

void Library::setPatience(int milliseconds) const {
    m_connection->setPatience(milliseconds);
}

} // namespace orbat
