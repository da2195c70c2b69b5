#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/restore.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFileInfo>

using namespace orbat;
using test::must;

/// A library's file is replaced, overwritten, removed, or left with a journal, while Orbat works with it.
class OtherProgramsTest : public QObject {
    Q_OBJECT

    static QStringList ownDecks(const Library& library) {
        QStringList names;
        for (const StoredDeck& stored : must(library.decks().all())) {
            if (!stored.builtIn)
                names << QString::fromStdString(stored.deck.name);
        }
        return names;
    }
    static QStringList ownDecks(const QString& path) { return ownDecks(must(Library::connect(path))); }

    /// A copy that has had one change, as the library then has too, so that SQLite's own counters agree.
    static QString divergedCopy(const test::ScratchLibrary& scratch) {
        const QString copy = scratch.path("copy.sqlite");
        test::copyOver(scratch.libraryPath(), copy);
        must(must(Library::connect(copy)).decks().add({.name = "There", .main = Pile(300, {"Card"})}));
        must(scratch.library.decks().add({.name = "Here"}));
        return copy;
    }

    static QStringList leftovers(const test::ScratchFolder& folder) {
        return QDir(folder.path("")).entryList({"*.partial*"}) +
               QDir(backupFolder(folder.libraryPath())).entryList({"*.partial*"});
    }

private Q_SLOTS:
    void goesOnWithAFileThatWasOverwritten() {
        const test::ScratchLibrary scratch;
        const std::vector<StoredDeck> builtIn = must(scratch.library.decks().all());
        test::copyOver(divergedCopy(scratch), scratch.libraryPath());
        VERIFY_OK(scratch.library.decks().add({.name = "Later"}));
        QVERIFY(scratch.library.takeFileNews().value().event == FileNews::Event::Overwritten);
        QVERIFY(!scratch.library.takeFileNews());
        QCOMPARE(ownDecks(scratch.libraryPath()), QStringList({"Later", "There"}));
        QVERIFY(checkLibrary(scratch.libraryPath()).empty());
        for (const StoredDeck& stored : builtIn)
            QVERIFY(must(scratch.library.decks().get(stored.id)).deck == stored.deck);
    }

    void setsAReplacedFileAside() {
        if (!test::openFilesCanMove)
            QSKIP("This system does not let it happen.");
        const test::ScratchLibrary scratch;
        test::moveOver(divergedCopy(scratch), scratch.libraryPath());
        VERIFY_OK(scratch.library.decks().add({.name = "Later"}));
        const FileNews news = scratch.library.takeFileNews().value();
        QVERIFY(news.event == FileNews::Event::Replaced);
        QCOMPARE(ownDecks(news.setAside), QStringList{"Here"});
        QCOMPARE(ownDecks(scratch.libraryPath()), QStringList({"Later", "There"}));
    }

    void setsNothingAsideForACopyWithAllItsChanges() {
        if (!test::openFilesCanMove)
            QSKIP("This system does not let it happen.");
        const test::ScratchLibrary scratch;
        must(scratch.library.decks().add({.name = "Here"}));
        test::copyOver(scratch.libraryPath(), scratch.path("synced"));
        test::moveOver(scratch.path("synced"), scratch.libraryPath());
        QCOMPARE(ownDecks(scratch.library), QStringList{"Here"});
        QVERIFY(listSetAside(scratch.libraryPath()).empty());
    }

    void aRestoreIsAChangeThatALaterCopyLacks() {
        if (!test::openFilesCanMove)
            QSKIP("This system does not let it happen.");
        const test::ScratchLibrary scratch;
        const DeckId id = must(scratch.library.decks().add({.name = "Here"}));
        const Backup backup = must(backUp(scratch.libraryPath(), BackupReason::Manual));
        must(scratch.library.decks().remove(id));
        test::copyOver(scratch.libraryPath(), scratch.path("synced"));
        must(restoreBackup(scratch.libraryPath(), backup.path));
        QCOMPARE(ownDecks(scratch.library), QStringList{"Here"});
        test::moveOver(scratch.path("synced"), scratch.libraryPath());
        QVERIFY(ownDecks(scratch.library).isEmpty());
        const QString aside = scratch.library.takeFileNews().value().setAside;
        QVERIFY(!aside.isEmpty());
        QCOMPARE(ownDecks(aside), QStringList{"Here"});
    }

    void writesARemovedFileAnew() {
        if (!test::openFilesCanMove)
            QSKIP("This system does not let it happen.");
        const test::ScratchLibrary scratch;
        must(scratch.library.decks().add({.name = "Here"}));
        QVERIFY(QFile::remove(scratch.libraryPath()));
        VERIFY_OK(scratch.library.decks().add({.name = "Later"}));
        QVERIFY(scratch.library.takeFileNews().value().event == FileNews::Event::Removed);
        QCOMPARE(ownDecks(scratch.libraryPath()), QStringList({"Here", "Later"}));
    }

    void waitsForACopyThatIsStillBeingWritten() {
        const test::ScratchLibrary scratch;
        divergedCopy(scratch);
        const QByteArray half = scratch.read("copy.sqlite").left(60'000);
        scratch.write("library.sqlite", half);
        QVERIFY(!scratch.library.decks().add({.name = "Too early"}));
        QCOMPARE(scratch.read("library.sqlite"), half);
        scratch.write("library.sqlite", scratch.read("copy.sqlite"));
        QCOMPARE(ownDecks(scratch.library), QStringList{"There"});
    }

    void anEditOfADeckSparesAnotherDeckOfItsNumber() {
        const test::ScratchLibrary scratch;
        const QString copy = divergedCopy(scratch);
        const StoredDeck open = scratch.deck("Here");
        test::copyOver(copy, scratch.libraryPath());
        const Deck there = scratch.deck("There").deck;
        Deck edited = open.deck;
        edited.notes = "Pending";
        VERIFY_OK(scratch.library.decks().update(open.id, open.deck, edited));
        QVERIFY(scratch.deck("There").deck == there);
        QVERIFY(scratch.deck("Here").deck == edited);
    }

    void aDamagedPictureFailsEveryBackupAndPushesNoneOut() {
        const test::ScratchLibrary scratch;
        must(scratch.library.pictures().add("The bytes of a picture"));
        for (int i = 0; i < 9; ++i) // More than are checked at once.
            must(scratch.library.pictures().add("A sound one " + QByteArray::number(i)));
        const Backup good = must(backUp(scratch.libraryPath(), BackupReason::Daily));
        scratch.write("library.sqlite", scratch.read("library.sqlite").replace("of a picture", "of a pictura"));
        for (int day = 2; day < backupsKept + 4; ++day)
            VERIFY_FAILS(backUpIfDue(scratch.libraryPath(), good.madeAt.addDays(day)), "damaged");
        QCOMPARE(listBackups(scratch.libraryPath()).size(), 1U);
        QCOMPARE(lastGoodBackup(scratch.libraryPath()).value().path, good.path);
        QCOMPARE(leftovers(scratch), QStringList());
    }

    void backupsFromTheFuturePushNoNewOneOut() {
        const test::ScratchLibrary scratch;
        for (int day = 1; day <= backupsKept; ++day)
            must(backUp(scratch.libraryPath(), BackupReason::Manual, QDateTime::currentDateTimeUtc().addYears(day)));
        const Backup made = must(backUp(scratch.libraryPath(), BackupReason::Manual));
        QCOMPARE(lastGoodBackup(scratch.libraryPath()).value().path, made.path);
    }

    void aMissingLibraryWithBackupsIsNotMadeAnew() {
        const test::ScratchFolder folder;
        must(must(Library::open(folder.libraryPath())).decks().add({.name = "Precious"}));
        const Backup backup = must(backUp(folder.libraryPath(), BackupReason::Manual));
        QVERIFY(QFile::remove(folder.libraryPath()));
        VERIFY_FAILS(Library::open(folder.libraryPath()), QFileInfo(backup.path).fileName().toStdString());
        QVERIFY(!QFile::exists(folder.libraryPath()));
        VERIFY_OK(restoreBackup(folder.libraryPath(), backup.path));
        QCOMPARE(ownDecks(folder.libraryPath()), QStringList{"Precious"});
    }

    void restoresBesideAViewersLog() {
        const test::ScratchFolder folder;
        must(must(Library::open(folder.libraryPath())).decks().add({.name = "Old"}));
        const Backup backup = must(backUp(folder.libraryPath(), BackupReason::Manual));
        { // A viewer that was killed leaves a committed change in its log alone.
            test::copyOver(folder.libraryPath(), folder.path("viewed"));
            const auto viewer = must(sql::Connection::open(folder.path("viewed"), sql::Connection::Mode::Existing));
            must(viewer->attempt([&] {
                viewer->runScript(
                    "PRAGMA journal_mode = WAL; UPDATE deck_versions SET name = 'New' WHERE name = 'Old'");
            }));
            for (const char* suffix : {"", "-wal", "-shm"})
                test::copyOver(folder.path("viewed") + suffix, folder.libraryPath() + suffix);
        }
        const QString aside = must(restoreBackup(folder.libraryPath(), backup.path));
        QVERIFY(checkLibrary(folder.libraryPath()).empty());
        QCOMPARE(ownDecks(folder.libraryPath()), QStringList{"Old"});
        QCOMPARE(ownDecks(aside), QStringList{"New"});
    }

    void copiesKeepTheModeAndARestoreKeepsTheLink() {
#ifdef Q_OS_UNIX
        const test::ScratchLibrary scratch;
        const QFile::Permissions owners = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QFile::setPermissions(scratch.libraryPath(), owners);
        const QString link = scratch.path("link.sqlite");
        QVERIFY(QFile::link(scratch.libraryPath(), link));
        const Backup backup = must(backUp(link, BackupReason::Manual));
        must(scratch.library.decks().add({.name = "Later"}));
        const QString aside = must(restoreBackup(link, backup.path));
        QVERIFY(QFileInfo(link).isSymbolicLink());
        QCOMPARE(ownDecks(scratch.library), QStringList());
        for (const QString& path : {backup.path, aside, scratch.libraryPath()})
            QCOMPARE(QFile::permissions(path), owners);
#else
        QSKIP("It needs POSIX modes and links.");
#endif
    }

    void clearsWhatAKilledCopyLeft() {
        const test::ScratchLibrary scratch;
        must(backUp(scratch.libraryPath(), BackupReason::Manual));
        for (const char* name : {"library.sqlite.partial", "library.sqlite.backups/x.sqlite.partial", "notes.partial"})
            scratch.write(name, "half");
        must(Library::open(scratch.libraryPath()));
        QCOMPARE(leftovers(scratch), QStringList{"notes.partial"});
    }

    void picturesGoWithTheirSetAndComeBackWithItsUndo() {
        const test::ScratchLibrary scratch;
        const std::string art = must(scratch.library.pictures().add("A private photograph"));
        const Card card{.set = "s", .id = "a", .name = "A", .types = {UnitType::Tank}, .art = art};
        must(scratch.library.cards().apply({.sets = {{.id = "s", .name = "S"}}, .cards = {card}}));
        const CardChanges undo = must(scratch.library.cards().apply({.removedSets = {"s"}}));
        QVERIFY(!scratch.read("library.sqlite").contains("A private photograph"));
        must(scratch.library.cards().apply(undo));
        QCOMPARE(must(scratch.library.pictures().get(art)), "A private photograph");
    }
};

ORBAT_TEST(OtherProgramsTest)
#include "other_programs_test.moc"
