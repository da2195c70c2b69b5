#pragma once

#include "core/text/problem.h"
#include "core/text/spelling.h"

#include <QDateTime>
#include <QSqlQuery>
#include <QVariant>

#include <optional>
#include <string>

class QSqlError;

namespace orbat::sql {

/// Thrown inside the store only: `Connection::read` and `write` turn it into a failed result.
struct Error {
    int code = 0; // SQLite's primary result code, or 0 if the store itself refused.
    Message cause{};
    Message remedy{};

    [[nodiscard]] bool isDamage() const;
};

Error damage(std::string_view detail);
[[noreturn]] void raise(const QSqlError& error);

/// The rows of a statement that has run. Columns are read in their order, and enums are stored as their words.
class Rows {
public:
    explicit Rows(QSqlQuery& query) : m_query(query) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows() { m_query.finish(); }

    bool next();

    [[nodiscard]] bool nextIsNull() const { return m_query.isNull(m_column); }
    std::int64_t id() { return take().toLongLong(); }
    int integer() { return take().toInt(); }
    bool flag() { return integer() != 0; }
    std::string text();
    QByteArray bytes() { return take().toByteArray(); }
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
    QVariant take() { return m_query.value(m_column++); }
    std::size_t wordAmong(std::span<const std::string_view> words);

    QSqlQuery& m_query;
    int m_column = 0;
};

QVariant bindable(std::string_view text);

inline QVariant bindable(const QByteArray& bytes) {
    return bytes.isNull() ? QByteArray("") : bytes;
}

template <std::integral Number>
QVariant bindable(Number number) {
    return static_cast<qlonglong>(number);
}

template <class Enum>
auto bindable(Enum value) -> std::enable_if_t<std::is_enum_v<Enum>, QVariant> {
    static const auto words = [] {
        QVariantList all;
        for (const std::string_view word : Spellings<Enum>::words)
            all << bindable(word);
        return all;
    }();
    return words[static_cast<qsizetype>(value)];
}

template <class T>
QVariant bindable(const std::optional<T>& value) {
    return value ? bindable(*value) : QVariant();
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
