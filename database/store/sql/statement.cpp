#include "database/store/sql/statement.h"

#include <QSqlError>

#include <algorithm>

namespace orbat::sql {
namespace {

// https://sqlite.org/rescode.html
enum ResultCode {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

} // namespace

bool Error::isDamage() const {
    return code == Corrupt;
}

Error damage(std::string_view detail) {
    return {Corrupt, msg("Library", "The library is damaged, or is not a library (%1).").arg(detail),
            msg("Library",
                "It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.")};
}

void raise(const QSqlError& error) {
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    const std::string detail = error.databaseText().toStdString();
    switch (code) {
    case Busy:
    case Locked:
        throw Error{code, msg("Library", "Another program is writing to the library."),
                    msg("Library", "Nothing was changed. Try again in a moment.")};
    case Permission:
    case ReadOnly:
    case CannotOpen:
        throw Error{code, msg("Library", "The library cannot be opened for writing."),
                    msg("Library", "Nothing was changed. Check that the file and its folder are not read-only.")};
    case Full:
    case InputOutput:
        throw Error{code, msg("Library", "The disk is full or failed (%1).").arg(detail),
                    msg("Library", "Nothing was changed. Free some space and try again.")};
    case Corrupt:
    case NotADatabase:
        throw damage(detail);
    default:
        throw Error{code, msg("Library", "The library refused the change (%1).").arg(detail)};
    }
}

bool Rows::next() {
    m_column = 0;
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        raise(m_query.lastError());
    return false;
}

std::string Rows::text() {
    const QString value = take().toString();
    return value.isEmpty() ? std::string() : value.toStdString();
}

std::size_t Rows::wordAmong(std::span<const std::string_view> words) {
    const QString value = take().toString();
    const auto found = std::ranges::find_if(words, [&value](std::string_view word) {
        return value == QLatin1StringView(word.data(), static_cast<qsizetype>(word.size()));
    });
    if (found == words.end())
        throw damage(value.toStdString());
    return static_cast<std::size_t>(found - words.begin());
}

QVariant bindable(std::string_view text) {
    // A null string would be stored as NULL.
    return text.empty() ? QStringLiteral("") : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace orbat::sql
