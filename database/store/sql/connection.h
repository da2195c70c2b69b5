#pragma once

#include "database/store/sql/statement.h"

#include <QString>

#include <functional>
#include <memory>
#include <unordered_map>

class QIODevice;
struct sqlite3;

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
    /// `Temporary` is an empty database without a name, which borrows the path for its messages.
    enum class Mode : std::uint8_t { Create, Existing, ReadOnly, Temporary };

    static Result<std::unique_ptr<Connection>> open(const QString& path, Mode mode);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection();

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Runs `work` on one consistent state of the file.
    template <class Work>
    Result<std::invoke_result_t<Work>> read(Work work) {
        return inTransaction(Access::Read, work);
    }
    /// Keeps all that `work` writes, or none of it if it throws an `Error` or `Problems`. Calls may nest.
    template <class Work>
    Result<std::invoke_result_t<Work>> write(Work work) {
        return inTransaction(Access::Write, work);
    }
    /// For the few statements that SQLite does not allow in a transaction.
    Result<> attempt(const std::function<void()>& work);

    template <class... Values>
    [[nodiscard]] Rows select(const char* sql, const Values&... values) {
        return Rows(bound(sql, {bindable(values)...}));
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
        return execute(sql, {bindable(values)...});
    }
    /// Returns the new row's id.
    template <class... Values>
    std::int64_t insert(const char* sql, const Values&... values) {
        run(sql, values...);
        return lastInsertedId();
    }
    void runScript(const QString& script);

    /// How long to wait for another connection's lock.
    void setPatience(int milliseconds);
    [[nodiscard]] int patience() const { return m_patience; }

    /// Tells other connections that this part has changed.
    void countChange(Topic topic);

    /// Whether the last failure was only that another connection held a lock.
    [[nodiscard]] bool wasBusy() const { return m_wasBusy; }

    /// Makes this database a copy of `source`, in one transaction. `onceLocked` is called before anything is written,
    /// when no other connection can write any more. Throws.
    void copyFrom(Connection& source, const std::function<void()>& onceLocked = {});
    /// The bytes of the open file, even if it is damaged or has lost its name. False if they could not be copied.
    [[nodiscard]] bool copyBytesTo(QIODevice& copy) const;
    [[nodiscard]] bool isTemporary() const { return m_realPath.isEmpty(); }
    /// Whether the path has stopped naming the open file.
    [[nodiscard]] bool hasMoved() const;

protected:
    enum class Access : std::uint8_t { Read, Write };

    explicit Connection(const QString& path);

    /// A transaction that is not part of another. Throws.
    virtual void transactOutermost(Access access, const std::function<void()>& work);
    /// Closes this connection's file and goes on with the other's.
    void takeOver(std::unique_ptr<Connection> other);
    /// Rows that this connection has changed, ever.
    [[nodiscard]] std::int64_t rowsChanged() const;
    /// Pages that this connection has written to its file, ever.
    [[nodiscard]] int pagesWritten() const;

private:
    template <class Work, class Value = std::invoke_result_t<Work>>
    Result<Value> inTransaction(Access access, Work& work) {
        if constexpr (std::is_void_v<Value>) {
            return transact(access, work);
        } else {
            std::optional<Value> value;
            if (Result<> done = transact(access, [&] { value.emplace(work()); }); !done)
                return fail(std::move(done.error()));
            return std::move(*value);
        }
    }
    /// An inner transaction is a savepoint.
    Result<> transact(Access access, const std::function<void()>& work);
    void runBetween(const char* begin, const char* commit, const char* rollBack, const std::function<void()>& work);
    void check(int code) const;
    void close();
    sqlite3_stmt* bound(const char* sql, std::initializer_list<Bindable> values);
    int execute(const char* sql, std::initializer_list<Bindable> values);
    [[nodiscard]] std::int64_t lastInsertedId() const;

    QString m_path;
    QString m_realPath; // With its links resolved, when the file was opened.
    sqlite3* m_handle = nullptr;
    std::unordered_map<const char*, sqlite3_stmt*> m_prepared; // By the address of the literal.
    int m_depth = 0;
    int m_patience = 60'000; // Longer than the largest import takes.
    bool m_wasBusy = false;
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
