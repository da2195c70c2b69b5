#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/migration.h"
#include "database/store/upkeep/restore.h"
#include "database/store/upkeep/schema.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QFileInfo>

using namespace orbat;
using test::must;
using test::runSql;

class UpkeepTest : public QObject {
    Q_OBJECT

    static Result<> upgrade(const QString& path, const char* script) {
        std::vector<const char*> scripts(schemaScripts().begin(), schemaScripts().end());
        scripts.push_back(script);
        return migrate(*must(sql::Connection::open(path, sql::Connection::Mode::Existing)), scripts);
    }

    static void scribbleOnPages(const test::ScratchFolder& folder) {
        QByteArray bytes = folder.read("library.sqlite");
        bytes.replace(bytes.size() - 20'000, 9000, QByteArray(9000, '\x7F'));
        folder.write("library.sqlite", bytes);
    }

private Q_SLOTS:
    void refusesWithoutTouching_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "newer Orbat";
        QTest::newRow("foreign") << "another program";
        QTest::newRow("text") << "damaged";
        QTest::newRow("cut short") << "damaged";
        QTest::newRow("scribbled") << "damaged";
    }

    void refusesWithoutTouching() {
        QFETCH(QString, words);
        const QByteArray kind = QTest::currentDataTag();
        const test::ScratchFolder folder;
        if (kind != "foreign")
            must(Library::open(folder.libraryPath()));
        if (kind == "newer")
            runSql(folder.libraryPath(), "PRAGMA user_version = 999");
        else if (kind == "foreign")
            runSql(folder.libraryPath(), "CREATE TABLE recipes (name)");
        else if (kind == "scribbled")
            scribbleOnPages(folder);
        else
            folder.write("library.sqlite",
                         kind == "text" ? QByteArray("5 Factory\n") : folder.read("library.sqlite").chopped(50'000));

        const QByteArray before = folder.read("library.sqlite");
        VERIFY_FAILS(Library::open(folder.libraryPath()), words.toStdString());
        QVERIFY(!checkLibrary(folder.libraryPath()).empty());
        QCOMPARE(libraryIsDamaged(folder.libraryPath()), words == "damaged");
        QCOMPARE(folder.read("library.sqlite"), before);
    }

    void migratesAfterABackup() {
        const test::ScratchLibrary scratch;
        const std::int64_t cards = must(scratch.library.cards().count());
        VERIFY_OK(upgrade(scratch.libraryPath(), "CREATE TABLE later (name);\n"));
        VERIFY_FAILS(Library::open(scratch.libraryPath()), "newer Orbat");
        const std::vector<Backup> backups = listBackups(scratch.libraryPath());
        QCOMPARE(backups.size(), 1U);
        QVERIFY(backups[0].reason == BackupReason::Migration);
        QCOMPARE(must(must(Library::open(backups[0].path)).cards().count()), cards);
    }

    void aFailedMigrationChangesNothing() {
        const test::ScratchLibrary scratch;
        const QByteArray before = scratch.read("library.sqlite");
        VERIFY_FAILS(upgrade(scratch.libraryPath(), "DELETE FROM deck_entries;\nDROP TABLE missing;\n"), "missing");
        QCOMPARE(scratch.read("library.sqlite"), before);
    }

    void backsUpOnceADayAndKeepsTheNewest() {
        const test::ScratchLibrary scratch;
        const QDateTime start(QDate(2030, 1, 1), QTime(12, 0), Qt::UTC);
        must(backUp(scratch.libraryPath(), BackupReason::Manual, start.addDays(-5)));
        for (int halfDays = 0; halfDays < 26; ++halfDays)
            must(backUpIfDue(scratch.libraryPath(), start.addSecs(halfDays * 12LL * 3600)));
        const std::vector<Backup> backups = listBackups(scratch.libraryPath());
        QCOMPARE(std::ssize(backups), backupsKept + 1);
        QCOMPARE(backups.front().madeAt, start.addDays(12));
        QVERIFY(backups.back().reason == BackupReason::Manual);
    }

    void restoresTheLastGoodBackupAndKeepsTheDamagedFile() {
        const test::ScratchFolder folder;
        const DeckId id = must(must(Library::open(folder.libraryPath())).decks().add({.name = "Precious"}));
        const Backup good = must(backUp(folder.libraryPath(), BackupReason::Manual));
        const Backup broken = must(backUp(folder.libraryPath(), BackupReason::Manual, good.madeAt.addDays(1)));
        QVERIFY(QFile::resize(broken.path, 10'000));
        scribbleOnPages(folder);
        const QByteArray damaged = folder.read("library.sqlite");

        VERIFY_FAILS(backUp(folder.libraryPath(), BackupReason::Daily), "damaged");
        VERIFY_FAILS(restoreBackup(folder.libraryPath(), broken.path), "damaged");
        QCOMPARE(lastGoodBackup(folder.libraryPath()).value().path, good.path);
        const QString aside = must(restoreBackup(folder.libraryPath(), good.path));
        QCOMPARE(folder.read(QFileInfo(aside).fileName()), damaged);
        QCOMPARE(listSetAside(folder.libraryPath()).at(0).path, aside);
        QCOMPARE(must(must(Library::open(folder.libraryPath())).decks().get(id)).deck.name, "Precious");
    }

    void checkFindsBrokenLinksAndPictures() {
        for (const char* harm :
             {"PRAGMA foreign_keys = OFF;\nDELETE FROM cards WHERE key = 1",
              "INSERT INTO pictures VALUES ('abc', x'00')", "UPDATE card_revisions SET kind = 'ship'"}) {
            const test::ScratchLibrary scratch;
            QVERIFY(checkLibrary(scratch.libraryPath()).empty());
            runSql(scratch.libraryPath(), harm);
            QVERIFY2(!checkLibrary(scratch.libraryPath()).empty(), harm);
        }
    }
};

ORBAT_TEST(UpkeepTest)
#include "upkeep_test.moc"
