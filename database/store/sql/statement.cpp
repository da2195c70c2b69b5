#include "database/store/sql/statement.h"

#include <sqlite3.h>

#include <algorithm>

namespace orbat::sql {

bool Error::isDamage() const {
    return code == SQLITE_CORRUPT;
}

bool Error::isBusy() const {
    return code == SQLITE_BUSY || code == SQLITE_LOCKED;
}

Error damage(std::string_view detail) {
    return {SQLITE_CORRUPT, msg("Library", "The library is damaged, or is not a library (%1).").arg(detail),
            msg("Library",
                "It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.")};
}

Error replacedMeanwhile() {
    return {SQLITE_BUSY, msg("Library", "Another program has just replaced the library’s file."),
            msg("Library", "Nothing was changed. Try again in a moment.")};
}

void raise(int code, std::string_view detail) {
    if (code == SQLITE_READONLY_DBMOVED)
        throw replacedMeanwhile();
    const int primary = code & 0xFF;
    switch (primary) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error{primary, msg("Library", "Another program is writing to the library."),
                    msg("Library", "Nothing was changed. Try again in a moment.")};
    case SQLITE_PERM:
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        throw Error{primary, msg("Library", "The library cannot be opened for writing."),
                    msg("Library", "Nothing was changed. Check that the file and its folder are not read-only.")};
    case SQLITE_FULL:
    case SQLITE_IOERR:
        throw Error{primary, msg("Library", "The disk is full or failed (%1).").arg(detail),
                    msg("Library", "Nothing was changed. Free some space and try again.")};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throw damage(detail);
    default:
        throw Error{primary, msg("Library", "The library refused the change (%1).").arg(detail)};
    }
}

Rows::~Rows() {
    sqlite3_reset(m_statement);
    sqlite3_clear_bindings(m_statement);
}

bool Rows::next() {
    m_column = 0;
    const int code = sqlite3_step(m_statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        raise(code, sqlite3_errmsg(sqlite3_db_handle(m_statement)));
    return code == SQLITE_ROW;
}

bool Rows::nextIsNull() const {
    return sqlite3_column_type(m_statement, m_column) == SQLITE_NULL;
}

std::int64_t Rows::id() {
    return sqlite3_column_int64(m_statement, m_column++);
}

std::string_view Rows::take() {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement, m_column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement, m_column++));
    return start != nullptr ? std::string_view(start, size) : std::string_view("");
}

QByteArray Rows::bytes() {
    const std::string_view value = take();
    return {value.data(), std::ssize(value)};
}

std::size_t Rows::wordAmong(std::span<const std::string_view> words) {
    const std::string_view value = take();
    const auto found = std::ranges::find(words, value);
    if (found == words.end())
        throw damage(value);
    return static_cast<std::size_t>(found - words.begin());
}

} // namespace orbat::sql
