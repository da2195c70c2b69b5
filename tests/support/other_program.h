#pragma once

#include "database/store/sql/connection.h"
#include "tests/support/scratch_library.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThread>

#include <filesystem>

/// What sync clients, SQLite viewers and a second Orbat do to a library.
namespace orbat::test {

/// As `cp` does: the file stays the same, and gets other bytes.
inline void copyOver(const QString& from, const QString& to) {
    QFile source(from);
    QFile copy(to);
    if (!source.open(QIODevice::ReadOnly) || !copy.open(QIODevice::WriteOnly) ||
        copy.write(source.readAll()) != source.size())
        qFatal("Cannot copy to %s", qPrintable(to));
}

/// Windows lets no program replace or remove a library that Orbat has open.
#ifdef Q_OS_WIN
inline constexpr bool openFilesCanMove = false;
#else
inline constexpr bool openFilesCanMove = true;
#endif

/// As `mv` does: another file gets the name.
inline void moveOver(const QString& from, const QString& to) {
    std::filesystem::rename(from.toStdString(), to.toStdString());
}

inline void runSql(const QString& path, const QString& script) {
    const auto db = must(sql::Connection::open(path, sql::Connection::Mode::Create));
    must(db->attempt([&] { db->runScript(script); }));
}

/// Runs the slot `otherProcess` of a test class in a process of its own, which finds `task` in ORBAT_TEST_TASK.
inline std::unique_ptr<QProcess> startOtherProcess(const QString& testClass, const QString& task,
                                                   const QString& library) {
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ORBAT_TEST_TASK", task);
    environment.insert("ORBAT_TEST_LIBRARY", library);
    process->setProcessEnvironment(environment);
    process->start(QCoreApplication::applicationFilePath(), {testClass, "otherProcess"});
    return process;
}

/// False if it ended before `ready` held.
inline bool killWhen(QProcess& process, const std::function<bool()>& ready) {
    while (!ready()) {
        if (process.waitForFinished(0) || process.state() == QProcess::NotRunning)
            return false;
        QThread::usleep(50);
    }
    process.kill();
    return process.waitForFinished();
}

} // namespace orbat::test
