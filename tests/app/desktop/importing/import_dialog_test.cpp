#include "app/desktop/importing/importing.h"
#include "app/desktop/importing/set_export_dialog.h"
#include "app/desktop/widgets/banner.h"
#include "database/importing/linked_files.h"
#include "tests/app/desktop/importing/importing_window.h"
#include "tests/support/picture_server.h"
#include "tests/support/tabletop_mod.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTimer>

using namespace orbat;
using test::ImportingWindow;

class ImportDialogTest : public QObject {
    Q_OBJECT

    static QString summaryOf(const ImportDialog* dialog) { return dialog->findChild<Banner*>()->text(); }

private Q_SLOTS:
    void aSheetIsMendedMappedImportedAndUndone() {
        const ImportingWindow window;
        ImportDialog* dialog = window.preview(window.write("cards.csv", "Name;Gattung;Armor\nGun;support;heavy"));
        QCOMPARE(dialog->findChild<QListWidget*>("importNotes")->count(), 2);
        QVERIFY(!dialog->findChild<QPushButton*>("import")->isEnabled());

        window.write("cards.csv", "Name;Gattung;Armor\nGun;support;3");
        window.click(dialog, "readAgain");
        QCOMPARE(window.settledDialog()->findChild<QListWidget*>("importNotes")->count(), 1);
        for (QComboBox* choice : dialog->findChildren<QComboBox*>()) {
            if (choice->accessibleName() == u"Gattung")
                QTest::keyClicks(choice, "ty");
        }
        QLineEdit* set = dialog->findChild<QComboBox*>("targetSet")->lineEdit();
        QTest::keyClicks(set, "My Guns");
        QTest::keyClick(set, Qt::Key_Return);
        QCOMPARE(summaryOf(window.settledDialog()), "Cards in “My Guns”: 1 added, 0 changed, 0 unchanged.");
        QVERIFY(!window.session().catalogue()->findSet("my-guns"));

        window.import();
        QCOMPARE(window.session().catalogue()->cardsOf("my-guns").at(0)->armor, 3);
        window->desk().cardUndo.undo();
        QVERIFY(!window.session().catalogue()->findSet("my-guns"));
    }

    void aLinkedFileIsOfferedWhenItChanges() {
        const ImportingWindow window;
        window.click(window.preview(window.write("mine.csv", "name,types\nGun,support")), "linkFile");
        window.import();
        window.write("mine.csv", "name,types\nGun,support\nTank,tank");
        window.settledDialog<QMessageBox>()->defaultButton()->click();
        QCOMPARE(summaryOf(window.settledDialog()), "Cards in “mine”: 1 added, 0 changed, 1 unchanged.");
        window.import();
        QCOMPARE(test::must(linkedFiles(window.session().library())).at(0).stamp, fileStamp(window.path("mine.csv")));
    }

    void aDeckListOpensAsOneDeckHoweverOftenItIsOpened() {
        const ImportingWindow window;
        const QString file = window.write("Raid.txt", "3 Factory\n1 No Such Card");
        const std::size_t before = window.session().decks().size();
        for (int time = 0; time < 2; ++time) {
            QSignalSpy requests(&window->desk().navigator, &Navigator::requested);
            window.go(request::OpenFiles{{file}});
            window.await([&] { return requests.count() == 2; }, "the deck");
        }
        QCOMPARE(window.session().decks().size(), before + 1);
        QCOMPARE(countCards(window.deckNamed("Raid")->deck.main), 4);
    }

    void picturesAreFetchedOnlyOnceTheHostsAreNamed() {
        const ImportingWindow window;
        test::PictureServer server;
        const test::Sheet sheet{server.url("/sheet.png")};
        server.serve("/sheet.png", sheet.png());
        ImportDialog* dialog =
            window.preview(window.write("mod.json", test::tabletopSave("Mod", {sheet.pile("Pile", {0, 1})})));
        bool askedFirst = false;
        QTimer::singleShot(0, dialog, [&] {
            auto* question = window.settledDialog<QMessageBox>();
            askedFirst = server.requested.isEmpty() && question->informativeText().contains("127.0.0.1");
            question->buttons().constFirst()->click();
        });
        window.click(dialog, "fetchSheets");
        QVERIFY(askedFirst);
        window.import();
        QVERIFY(!window.session().catalogue()->cardsOf("mod").at(1)->face.empty());

        window->desk().cardUndo.undo();
        QVERIFY(!window.deckNamed("Pile") && !window.session().catalogue()->findSet("mod"));
        window->desk().cardUndo.redo();
        QVERIFY(window.session().catalogue()->find(window.deckNamed("Pile")->deck.main.at(0).card));
    }

    void aSetIsExportedInTheChosenFormat() {
        const ImportingWindow window;
        window->desk().settings.setValue("window/folder", window.path(""));
        exportSet(window->desk(), &window.widget(), "starter");
        const QPointer<SetExportDialog> dialog = window.settledDialog<SetExportDialog>();
        window.click(dialog, "tsv");
        window.click(dialog, "export");
        static_cast<QDialog*>(window.settledDialog<QFileDialog>())->accept();
        window.await([&] { return !dialog; }, "the export");
        QVERIFY(window.read("starter.tsv").contains("id\tname\tkind"));
    }
};

ORBAT_TEST(ImportDialogTest)
#include "import_dialog_test.moc"
