#include "database/formats/io/atomic_file.h"
#include "database/formats/io/text_file.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/copies.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/restore.h"
#include "tests/database/store/held_file.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QDir>

#include <future>

using namespace orbat;
using test::must;

/// Windows neither renames nor replaces a file that is open. Whatever is refused for that, nothing is lost.
class OpenFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAWorkbookThatExcelHolds() {
        const test::ScratchFolder folder;
        const test::HeldFile held(folder.write("Łódź 戦車.xlsx", "cards"));
        QCOMPARE(must(readFile(folder.path("Łódź 戦車.xlsx"), 100)), "cards");
    }

    void savingOverAnOpenFileLeavesOneWholeFile() {
        const test::ScratchFolder folder;
        const test::HeldFile held(folder.write("deck.pdf", "old"));
        const Result<> saved = writeFile(folder.path("deck.pdf"), "new");
        if (!test::openFilesCanMove)
            VERIFY_FAILS(saved, "close it there");
        QCOMPARE(must(readFile(folder.path("deck.pdf"), 100)), test::openFilesCanMove ? "new" : "old");
        QCOMPARE(QDir(folder.path("")).entryList(QDir::Files), QStringList{"deck.pdf"});
    }

    void aCopyOutwaitsAVirusScanner() {
        const test::ScratchLibrary scratch;
        const PartialCopy copy(scratch.path("copy.sqlite"), permissionsOf(scratch.libraryPath()));
        must(copy.fillFrom(scratch.libraryPath()));
        const auto scanner =
            std::async(std::launch::async, [held = std::make_unique<test::HeldFile>(copy.path())]() mutable {
                QThread::msleep(100);
                held.reset();
            });
        VERIFY_OK(copy.finish());
        QVERIFY(checkLibrary(scratch.path("copy.sqlite")).empty());
    }

    void restoresALibraryThatIsOpen() {
        const test::ScratchLibrary scratch;
        const std::size_t before = must(scratch.library.decks().all()).size();
        const Backup backup = must(backUp(scratch.libraryPath(), BackupReason::Manual));
        must(scratch.library.decks().add({.name = "Later"}));
        const QString aside = must(restoreBackup(scratch.libraryPath(), backup.path));
        QCOMPARE(must(scratch.library.decks().all()).size(), before);
        QCOMPARE(must(must(Library::connect(aside)).decks().all()).size(), before + 1);
    }

    void aRefusedRestoreChangesNothing() {
        if (test::openFilesCanMove)
            QSKIP("This system does not refuse it.");
        const test::ScratchFolder folder;
        must(Library::open(folder.libraryPath()));
        const Backup backup = must(backUp(folder.libraryPath(), BackupReason::Manual));
        const QByteArray damaged(8192, 'x');
        folder.write("library.sqlite-shm", "index");
        {
            QFile viewer(folder.write("library.sqlite", damaged));
            QVERIFY(viewer.open(QIODevice::ReadOnly));
            VERIFY_FAILS(restoreBackup(folder.libraryPath(), backup.path), "close it there");
        }
        QCOMPARE(folder.read("library.sqlite"), damaged);
        QCOMPARE(folder.read("library.sqlite-shm"), "index");
        VERIFY_OK(restoreBackup(folder.libraryPath(), backup.path));
        QVERIFY(checkLibrary(folder.libraryPath()).empty());
    }

    void oldBackupsOfAReadOnlyLibraryAreDropped() {
        const test::ScratchLibrary scratch;
        QFile::setPermissions(scratch.libraryPath(), QFile::ReadOwner);
        for (int i = 0; i <= backupsKept; ++i)
            must(backUp(scratch.libraryPath(), BackupReason::Manual, QDateTime::currentDateTimeUtc().addDays(i - 20)));
        QCOMPARE(std::ssize(listBackups(scratch.libraryPath())), backupsKept);
    }
};

ORBAT_TEST(OpenFilesTest)
#include "open_files_test.moc"
