#pragma once

#include "database/store/sql/statement.h"

#include <QSqlDatabase>

#include <memory>
#include <unordered_map>

namespace orbat::sql {

/// The parts of a library whose changes are counted.
enum class Topic : std::uint8_t { Cards, Decks, Formats, Games };

} // namespace orbat::sql

template <>
struct orbat::Spellings<orbat::sql::Topic> {
    static constexpr auto words = spellings("cards", "decks", "formats", "games");
};

namespace orbat::sql {

/// One connection to a SQLite file, with its prepared statements. SQL is always a literal, and values are bound.
class Connection {
public:
    enum class Mode : std::uint8_t { Create, Existing, ReadOnly };

    static Result<std::unique_ptr<Connection>> open(const QString& path, Mode mode);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Runs `work` on one consistent state of the file.
    template <class Work>
    Result<std::invoke_result_t<Work>> read(Work work) {
        return inTransaction("BEGIN", work);
    }
    /// Keeps all that `work` writes, or none of it if it throws an `Error` or `Problems`. Calls may nest.
    template <class Work>
    Result<std::invoke_result_t<Work>> write(Work work) {
        return inTransaction("BEGIN IMMEDIATE", work);
    }
    /// For the few statements that SQLite does not allow in a transaction.
    Result<> attempt(const std::function<void()>& work);

    template <class... Values>
    [[nodiscard]] Rows select(const char* sql, const Values&... values) {
        return Rows(execute(sql, {bindable(values)...}));
    }
    /// The first column of the first row, if there is one and it is not NULL.
    template <class... Values>
    [[nodiscard]] std::optional<std::int64_t> number(const char* sql, const Values&... values) {
        Rows rows = select(sql, values...);
        return rows.next() && !rows.nextIsNull() ? std::optional(rows.id()) : std::nullopt;
    }
    /// Returns the number of rows that it changed.
    template <class... Values>
    int run(const char* sql, const Values&... values) {
        return execute(sql, {bindable(values)...}).numRowsAffected();
    }
    /// Returns the new row's id.
    template <class... Values>
    std::int64_t insert(const char* sql, const Values&... values) {
        return execute(sql, {bindable(values)...}).lastInsertId().toLongLong();
    }
    /// Statements that each end in a semicolon and a line break.
    void runScript(const QString& script);

    /// How long to wait for another connection's lock.
    void setPatience(int milliseconds);
    [[nodiscard]] int patience() const { return m_patience; }

    /// Tells other connections that this part has changed.
    void countChange(Topic topic);

private:
    struct Prepared {
        QSqlQuery query;
        std::vector<QString> placeholders;
    };

    explicit Connection(QString path);

    template <class Work, class Value = std::invoke_result_t<Work>>
    Result<Value> inTransaction(const char* opening, Work& work) {
        if constexpr (std::is_void_v<Value>) {
            return transact(opening, work);
        } else {
            std::optional<Value> value;
            if (Result<> done = transact(opening, [&] { value.emplace(work()); }); !done)
                return fail(std::move(done.error()));
            return std::move(*value);
        }
    }
    /// An inner transaction is a savepoint.
    Result<> transact(const char* opening, const std::function<void()>& work);
    Prepared prepare(const char* sql);
    QSqlQuery& execute(const char* sql, std::initializer_list<QVariant> values);

    QString m_path;
    QSqlDatabase m_database;
    std::unordered_map<const char*, Prepared> m_prepared; // By the address of the literal.
    int m_depth = 0;
    int m_patience = 0;
};

/// Inside `read` or `write`: the value of a result, whose problems otherwise end the transaction.
template <class T>
T require(Result<T> result) {
    if (!result)
        throw Problems(std::move(result.error()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace orbat::sql
