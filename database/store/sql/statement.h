#pragma once

#include "core/text/problem.h"
#include "core/text/spelling.h"

#include <QByteArray>
#include <QDateTime>

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <variant>

struct sqlite3_stmt;

namespace orbat::sql {

/// Thrown inside the store only: `Connection::read` and `write` turn it into a failed result.
struct Error {
    int code = 0; // SQLite's primary result code, or 0 if the store itself refused.
    Message cause{};
    Message remedy{};

    [[nodiscard]] bool isDamage() const;
    /// Another connection holds a lock.
    [[nodiscard]] bool isBusy() const;
};

Error damage(std::string_view detail);
/// Another program put another file in the library's place during a change.
Error replacedMeanwhile();
/// Words one of SQLite's extended result codes.
[[noreturn]] void raise(int code, std::string_view detail);

/// The rows of a statement. Columns are read in their order, and enums are stored as their words.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement) : m_statement(statement) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();

    [[nodiscard]] bool nextIsNull() const;
    std::int64_t id();
    int integer() { return static_cast<int>(id()); }
    bool flag() { return id() != 0; }
    std::string text() { return std::string(take()); }
    QByteArray bytes();
    QDateTime time() { return QDateTime::fromMSecsSinceEpoch(id()); }
    template <class Enum>
    Enum word() {
        return static_cast<Enum>(wordAmong(Spellings<Enum>::words));
    }
    template <class Enum>
    std::optional<Enum> optionalWord() {
        if (!nextIsNull())
            return word<Enum>();
        ++m_column;
        return std::nullopt;
    }

private:
    std::string_view take();
    std::size_t wordAmong(std::span<const std::string_view> words);

    sqlite3_stmt* m_statement;
    int m_column = 0;
};

/// A value for a "?" of a statement: NULL, a number, a text or a blob.
using Bindable = std::variant<std::monostate, std::int64_t, std::string_view, const QByteArray*>;

inline Bindable bindable(std::string_view text) {
    return text;
}

inline Bindable bindable(const QByteArray& bytes) {
    return &bytes;
}

template <std::integral Number>
Bindable bindable(Number number) {
    return static_cast<std::int64_t>(number);
}

template <class Enum>
auto bindable(Enum value) -> std::enable_if_t<std::is_enum_v<Enum>, Bindable> {
    return std::string_view(Spellings<Enum>::words[static_cast<std::size_t>(value)]);
}

template <class T>
Bindable bindable(const std::optional<T>& value) {
    return value ? bindable(*value) : Bindable();
}

/// For foreign keys, where "none" must be NULL.
inline std::optional<std::string_view> nullIfEmpty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

inline std::int64_t now() {
    return QDateTime::currentMSecsSinceEpoch();
}

/// An id above the highest so far. It is the time, so that two copies of a library never give one id to two things.
inline std::int64_t newId(std::optional<std::int64_t> highest) {
    return std::max(highest.value_or(0) + 1, now());
}

} // namespace orbat::sql
