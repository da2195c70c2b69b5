#include "database/store/sql/connection.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>

namespace orbat::sql {

Connection::Connection(QString path)
    : m_path(std::move(path)),
      m_database(QSqlDatabase::addDatabase("QSQLITE", "orbat-" + QString::number(reinterpret_cast<quintptr>(this)))) {}

Connection::~Connection() {
    const QString name = m_database.connectionName();
    m_prepared.clear();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Connection>> Connection::open(const QString& path, Mode mode) {
    // An absolute path is never taken for ":memory:" or a URI.
    std::unique_ptr<Connection> connection(new Connection(QFileInfo(path).absoluteFilePath()));
    const Result<> opened = connection->attempt([&] {
        if (mode != Mode::Create && !QFileInfo::exists(path))
            throw Error{0, msg("Library", "There is no library here.")};
        QSqlDatabase& database = connection->m_database;
        database.setDatabaseName(connection->m_path);
        database.setConnectOptions(mode == Mode::ReadOnly ? "QSQLITE_OPEN_READONLY" : "");
        if (!database.open())
            raise(database.lastError());
        connection->setPatience(60'000); // Longer than the largest import.
        connection->runScript("PRAGMA foreign_keys = ON;\nPRAGMA trusted_schema = OFF;\n");
    });
    if (!opened)
        return fail(opened.error());
    return connection;
}

Result<> Connection::attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return fail(Location{.file = QDir::toNativeSeparators(m_path).toStdString()}, error.cause, error.remedy);
    } catch (Problems& problems) {
        return fail(std::move(problems));
    }
}

Result<> Connection::transact(const char* opening, const std::function<void()>& work) {
    return attempt([&] {
        const bool outermost = m_depth == 0;
        run(outermost ? opening : "SAVEPOINT inner_change");
        ++m_depth;
        const auto leave = qScopeGuard([this] { --m_depth; });
        auto rollBack = qScopeGuard([&] {
            // These fail when SQLite has already rolled back by itself, as it does on a full disk.
            QSqlQuery query(m_database);
            if (query.exec(outermost ? "ROLLBACK" : "ROLLBACK TO inner_change") && !outermost)
                query.exec("RELEASE inner_change");
        });
        work();
        run(outermost ? "COMMIT" : "RELEASE inner_change");
        rollBack.dismiss();
    });
}

void Connection::runScript(const QString& script) {
    for (const QString& statement : script.split(";\n")) {
        QSqlQuery query(m_database);
        if (!statement.trimmed().isEmpty() && !query.exec(statement))
            raise(query.lastError());
    }
}

void Connection::setPatience(int milliseconds) {
    m_patience = milliseconds;
    QSqlQuery(m_database).exec("PRAGMA busy_timeout = " + QString::number(milliseconds));
}

void Connection::countChange(Topic topic) {
    run("UPDATE change_counts SET count = count + 1 WHERE topic = ?", topic);
}

/// Qt formats a name anew for every value that is bound by position, so each "?" gets its name once, here.
Connection::Prepared Connection::prepare(const char* sql) {
    Prepared prepared{QSqlQuery(m_database), {}};
    const QStringList pieces = QString::fromLatin1(sql).split(u'?');
    QString named = pieces.front();
    for (qsizetype index = 1; index < pieces.size(); ++index) {
        prepared.placeholders.push_back(":v" + QString::number(index));
        named += prepared.placeholders.back() + pieces[index];
    }
    prepared.query.setForwardOnly(true);
    if (!prepared.query.prepare(named))
        raise(prepared.query.lastError());
    return prepared;
}

QSqlQuery& Connection::execute(const char* sql, std::initializer_list<QVariant> values) {
    auto found = m_prepared.find(sql);
    if (found == m_prepared.end())
        found = m_prepared.emplace(sql, prepare(sql)).first;
    auto& [query, placeholders] = found->second;
    std::size_t index = 0;
    for (const QVariant& value : values)
        query.bindValue(placeholders.at(index++), value);
    if (!query.exec())
        raise(query.lastError());
    return query;
}

} // namespace orbat::sql
