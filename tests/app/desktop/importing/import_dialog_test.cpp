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
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTimer>
#include <QTreeWidget>

using namespace orbat;
using test::ImportingWindow;

class ImportDialogTest : public QObject {
    Q_OBJECT

    static QString summaryOf(const ImportDialog* dialog) { return dialog->findChild<Banner*>()->text(); }

    /// Returns the text of the live preview.
    static QString chooseEncoding(const QString& label) {
        const QDialog* dialog = ImportingWindow::settledDialog<QDialog>();
        auto* list = dialog->findChild<QListWidget*>("encodings");
        if (!list->isVisible())
            return {};
        list->setCurrentItem(list->findItems(label, Qt::MatchContains).first());
        return ImportingWindow::settledDialog<QDialog>()->findChild<QPlainTextEdit*>("encodedText")->toPlainText();
    }

private Q_SLOTS:
    void aSheetIsMendedMappedImportedAndUndone() {
        const ImportingWindow window;
        ImportDialog* dialog = window.preview(window.write("cards.csv", "Name;Gattung;Armor\nGun;support;heavy"));
        QVERIFY(summaryOf(dialog).endsWith("1 row will be kept as a draft, with its cells."));

        window.write("cards.csv", "Name;Gattung;Armor\nGun;support;3");
        window.click(dialog, "readAgain");
        QVERIFY(summaryOf(window.settledDialog()).contains("draft")); // It has no type yet.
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
        QVERIFY(window.preview(window.write("mine.csv", "name,types\nGun,support")));
        window.import();
        window.write("mine.csv", "name,types\nGun,support\nTank,tank");
        window.settledDialog<QMessageBox>()->defaultButton()->click();
        QCOMPARE(summaryOf(window.settledDialog()), "Cards in “mine”: 1 added, 0 changed, 1 unchanged.");
        window.import();
        QCOMPARE(test::must(linkedFiles(window.session().library())).at(0).stamp, fileStamp(window.path("mine.csv")));
    }

    void aReloadShowsItsClashesAndCanBeUndone() {
        const ImportingWindow window;
        QVERIFY(window.preview(window.write("mine.csv", "name,types,armor\nGun,support,1")));
        window.import();
        const auto gun = [&] { return *window.session().catalogue()->find({"mine", "gun"}); };
        Card edited = gun();
        edited.armor = 3;
        edited.flavor = "Loud";
        test::must(window->desk().cardUndo.apply({.cards = {edited}}, "Edit"));
        window.write("mine.csv", "name,types,armor\nGun,support,2\n");
        window.settledDialog<QMessageBox>()->defaultButton()->click();
        auto* clashes = window.settledDialog()->findChild<QTreeWidget*>("clashes");
        QVERIFY(clashes->isVisible() && clashes->topLevelItemCount() == 1);
        clashes->topLevelItem(0)->setCheckState(0, Qt::Checked);
        window.import();
        QVERIFY(gun().armor == 2 && gun().flavor == "Loud");

        window->desk().cardUndo.undo();
        QCOMPARE(gun().armor, 3);
        QCOMPARE(window.preview(window.path("mine.csv"))->findChild<QTreeWidget*>("clashes")->topLevelItemCount(), 1);
    }

    void anEncodingIsChosenByItsPreview() {
        const ImportingWindow window;
        window.preview(window.write("pl.csv", "name,types\n\xA3\xF3"
                                              "d\x9F,support"));
        QCOMPARE(chooseEncoding("Windows-1252"), "£ódŸ,support");
        QCOMPARE(chooseEncoding("Windows-1250"), "Łódź,support");
        window.import();
        QCOMPARE(window.session().catalogue()->cardsOf("pl").at(0)->name, "Łódź");

        window.go(request::OpenFiles{{window.write("Miasto.txt", "2 \xA3\xF3"
                                                                 "d\x9F")}});
        QCOMPARE(chooseEncoding("Windows-1250"), "2 Łódź");
        QTest::keyClick(window.settledDialog<QDialog>()->findChild<QListWidget*>("encodings"), Qt::Key_Return);
        window.await([&] { return window.deckNamed("Miasto") != nullptr; }, "the deck");
        QCOMPARE(window.deckNamed("Miasto")->deck.main.at(0).card.set, "pl");
    }

    void aPictureFromElsewhereComesOnlyOnceItsFolderIsAllowed() {
        const ImportingWindow window;
        const test::ScratchFolder elsewhere;
        const QString picture = elsewhere.write("gun.png", test::Sheet().png());
        ImportDialog* dialog =
            window.preview(window.write("mine.csv", "name,types,art\nGun,support," + picture.toUtf8()));
        QCOMPARE(dialog->findChild<QListWidget*>("importNotes")->count(), 1);
        window.click(dialog, "pictureFolder");
        QFileDialog* chooser = window.settledDialog<QFileDialog>();
        chooser->setDirectory(elsewhere.path(""));
        static_cast<QDialog*>(chooser)->accept();
        QTRY_COMPARE(dialog->findChild<QListWidget*>("importNotes")->count(), 0);
        window.import();
        QVERIFY(!window.session().catalogue()->cardsOf("mine").at(0)->art.empty());
    }

    void aHostThatAPictureMovedToIsAskedAbout() {
        const ImportingWindow window;
        test::PictureServer server;
        const test::Sheet sheet{server.url("/old.png")};
        server.redirect("/old.png", server.url("/new.png", "localhost"));
        server.serve("/new.png", sheet.png());
        ImportDialog* dialog = window.preview(window.write("mod.json", test::tabletopSave("Mod", {sheet.card(0)})));
        QStringList asked;
        QTimer answering;
        connect(&answering, &QTimer::timeout, dialog, [&] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked << question->informativeText().section("<br>", -1).remove("</qt>") + ' ' +
                             QString::number(server.requested.size());
                question->buttons().constFirst()->click();
            }
        });
        answering.start(10);
        window.click(dialog, "fetchSheets");
        window.await([&] { return server.requested.contains("/new.png"); }, "the second host");
        window.import();
        QCOMPARE(asked, QStringList({"127.0.0.1 0", "localhost 1"}));
        QVERIFY(!window.session().catalogue()->cardsOf("mod").at(0)->face.empty());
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
