#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/migration.h"
#include "database/store/upkeep/schema.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace orbat;
using test::killWhen;
using test::must;

/// What a killed process, a full disk, a read-only file and a second writer leave behind.
class MishapTest : public QObject {
    Q_OBJECT

    static constexpr int importedCards = 4000;
    static constexpr int decksOfEachWriter = 40;

    static CardChanges largeImport() {
        CardChanges changes{.sets = {{.id = "large", .name = "Large"}}};
        for (int i = 0; i < importedCards; ++i)
            changes.cards.push_back({.set = "large",
                                     .id = std::to_string(i),
                                     .name = "Tank",
                                     .types = {UnitType::Tank},
                                     .flavor = std::string(500, 'x')});
        return changes;
    }

    /// Every entry has the same count, so a mix of two saves would show.
    static Deck uniformDeck(int count) { return {.name = "Autosaved", .main = Pile(50, {"Card", {}, count})}; }

    static std::unique_ptr<QProcess> start(const QString& task, const QString& library) {
        return test::startOtherProcess("MishapTest", task, library);
    }

    static std::function<bool()> isWriting(const QString& library) {
        return [library] { return QFile::exists(library + "-journal"); };
    }

private Q_SLOTS:
    void otherProcess_data() {
        QTest::addColumn<QString>("task");
        if (!qEnvironmentVariableIsSet("ORBAT_TEST_TASK"))
            QSKIP("The other tests start this one.");
        QTest::newRow("task") << qEnvironmentVariable("ORBAT_TEST_TASK");
    }

    void otherProcess() {
        QFETCH(QString, task);
        const QString path = qEnvironmentVariable("ORBAT_TEST_LIBRARY");
        const Library library = must(Library::open(path));
        if (task == "import")
            VERIFY_OK(library.cards().apply(largeImport()));
        for (int i = 0; task == "add decks" && i < decksOfEachWriter; ++i)
            VERIFY_OK(library.decks().add({.name = "Same name"}));
        for (int count = 2; task.startsWith("autosave") && count < 100'000; ++count)
            VERIFY_OK(library.decks().save(task.section(' ', 1).toLongLong(), uniformDeck(count)));
        if (task == "migrate") {
            std::vector<const char*> scripts(schemaScripts().begin(), schemaScripts().end());
            scripts.push_back(
                "DELETE FROM deck_entries;\nCREATE TABLE endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50000000) SELECT i FROM n;\n");
            VERIFY_OK(migrate(*must(sql::Connection::open(path, sql::Connection::Mode::Existing)), scripts));
        }
    }

    void killedDuringAnImport_data() {
        QTest::addColumn<bool>("inCommit");
        QTest::newRow("early") << false;
        QTest::newRow("as pages reach the file") << true;
    }

    void killedDuringAnImport() {
        QFETCH(bool, inCommit);
        const test::ScratchLibrary scratch;
        const QString path = scratch.libraryPath();
        const auto hasGrown = [&path, size = QFileInfo(path).size()] { return QFileInfo(path).size() > size; };
        QVERIFY(killWhen(*start("import", path), inCommit ? hasGrown : isWriting(path)));
        QVERIFY(checkLibrary(path).empty());
        const CataloguePtr catalogue = scratch.catalogue();
        QCOMPARE(std::ssize(catalogue->cardsOf("large")), catalogue->findSet("large") == nullptr ? 0 : importedCards);
    }

    void killedDuringAutosaves() {
        const test::ScratchLibrary scratch;
        const DeckId id = must(scratch.library.decks().add(uniformDeck(1)));
        for (int round = 0; round < 6; ++round) {
            int sightings = 0;
            QVERIFY(killWhen(*start("autosave " + QString::number(id), scratch.libraryPath()),
                             [&] { return isWriting(scratch.libraryPath())() && ++sightings > round * 9; }));
            QVERIFY(checkLibrary(scratch.libraryPath()).empty());
            const Deck deck = must(scratch.library.decks().get(id)).deck;
            QVERIFY(deck == uniformDeck(deck.main.at(0).count));
        }
    }

    void killedDuringAMigration() {
        const test::ScratchLibrary scratch;
        const Deck before = must(scratch.library.decks().all()).at(0).deck;
        const qint64 size = QFileInfo(scratch.libraryPath()).size();
        QVERIFY(killWhen(*start("migrate", scratch.libraryPath()),
                         [&] { return QFileInfo(scratch.libraryPath()).size() > size; }));
        QVERIFY(must(must(Library::open(scratch.libraryPath())).decks().all()).at(0).deck == before);
        QVERIFY(lastGoodBackup(scratch.libraryPath()).has_value());
    }

    void twoWritersCreateAndFillOneLibrary() {
        const test::ScratchFolder folder;
        for (const auto& writer :
             {start("add decks", folder.libraryPath()), start("add decks", folder.libraryPath())}) {
            QVERIFY(writer->waitForFinished(120'000));
            QVERIFY2(writer->exitStatus() == QProcess::NormalExit && writer->exitCode() == 0,
                     writer->readAll().constData());
        }
        QSet<QString> names;
        for (const StoredDeck& stored : must(must(Library::open(folder.libraryPath())).decks().all())) {
            if (!stored.builtIn)
                names << QString::fromStdString(stored.deck.name);
        }
        QCOMPARE(names.size(), 2 * decksOfEachWriter);
    }

    void aFullDiskChangesNothing() {
#ifdef Q_OS_UNIX
        const test::ScratchLibrary scratch;
        const QByteArray before = scratch.read("library.sqlite");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{static_cast<rlim_t>(before.size() + 20'000), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
        const Result<CardChanges> imported = scratch.library.cards().apply(largeImport());
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_FAILS(imported, "disk is full");
        QVERIFY(scratch.catalogue()->findSet("large") == nullptr);
        QCOMPARE(scratch.read("library.sqlite"), before);
        VERIFY_OK(scratch.library.cards().apply(largeImport()));
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void aReadOnlyLibraryCanStillBeRead() {
        const test::ScratchFolder folder;
        must(Library::open(folder.libraryPath()));
        const QByteArray before = folder.read("library.sqlite");
        QFile::setPermissions(folder.libraryPath(), QFile::ReadOwner | QFile::ReadOther | QFile::ReadGroup);
#ifdef Q_OS_UNIX
        // Permissions do not bind root.
        QFile::setPermissions(folder.path(""), QFile::permissions(folder.path("")) | QFile::ExeOther | QFile::ExeGroup);
        const uid_t user = geteuid();
        const auto beRootAgain = qScopeGuard([user] { std::ignore = seteuid(user); });
        if (user == 0)
            QCOMPARE(seteuid(65534), 0);
#endif
        const Library library = must(Library::open(folder.libraryPath()));
        QVERIFY(must(library.cards().load())->size() > 0);
        VERIFY_FAILS(library.decks().add({.name = "New"}), "read-only");
        QCOMPARE(folder.read("library.sqlite"), before);
    }
};

ORBAT_TEST(MishapTest)
#include "mishap_test.moc"
