#include "app/desktop/jobs/job.h"
#include "app/desktop/print/panels/page_preview.h"
#include "app/desktop/print/panels/print_fields.h"
#include "app/desktop/widgets/banner.h"
#include "tests/support/cups_server.h"
#include "tests/support/poppler.h"
#include "tests/support/test.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QRadioButton>
#include <QToolButton>
#include <QTreeView>

namespace orbat {

class PrintWorkspaceTest : public QObject {
    Q_OBJECT

    DeckId addDeck(const std::string& name, const std::vector<int>& counts) const {
        Deck deck{.name = name};
        for (const int count : counts) {
            const Card& card = m_window->session().catalogue()->at(deck.main.size());
            deck.main.push_back({card.name, card.ref(), count});
        }
        const DeckId id = test::must(m_window->session().library().decks().add(deck));
        m_window->session().refresh();
        return id;
    }

    [[nodiscard]] QString summary() const { return m_window->find<QLabel>("printSummary")->text().simplified(); }
    [[nodiscard]] QString banner() const { return m_window->find<Banner>("printBanner")->text(); }

    void choose(const char* box, const QString& text) const {
        auto* choices = m_window->find<QComboBox>(box);
        QVERIFY2(choices->findText(text) >= 0, qPrintable(text));
        choices->setCurrentIndex(choices->findText(text));
        Q_EMIT choices->activated(choices->currentIndex());
    }

    void saveThrough(const char* action, const QString& name) const {
        m_window->find<QAction>(action)->trigger();
        QPointer<QDialog> dialog = m_window->find<QFileDialog>();
        m_window->find<QLineEdit>("fileNameEdit")->setText(m_window->path(name));
        dialog->accept();
        QTRY_VERIFY(!dialog);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_window->path(name)) && !m_window->widget().findChild<Job*>(), 30'000);
    }

    /// `options` works the dialog, whose parts have the names that Qt gives them.
    void printThroughDialog(const std::function<void(QDialog&)>& options) const {
        m_window->find<QAction>("printCards")->trigger();
        const QPointer<QDialog> dialog = m_window->find<QPrintDialog>();
        options(*dialog);
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog && !m_window->widget().findChild<Job*>(), 30'000);
    }

    std::unique_ptr<test::Window> m_window;

private Q_SLOTS:
    void init() {
        m_window = std::make_unique<test::Window>();
        (*m_window)->showPage(Page::Print);
        choose("printPaper", "A4");
    }
    void cleanup() { m_window.reset(); }

    void thePreviewIsThePage() {
        m_window->go(request::PrintDeck{addDeck("Ten", {4, 3, 3})});
        QTRY_COMPARE(summary(), "10 cards, 2 pages · 3 × 3");
        auto* preview = m_window->find<PagePreview>();
        QTRY_VERIFY(preview->upToDate());
        const auto coarse = [](const QImage& page) {
            return page.scaled(21, 30, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage shown = coarse(preview->viewport()->grab(preview->pageRect(0)).toImage());
        saveThrough("savePdf", "ten.pdf");
        const QImage onPaper = coarse(test::Pdf(m_window->path("ten.pdf")).render(1, 8));
        for (int i = 0; i < 21 * 30; ++i)
            QVERIFY(std::abs(qGray(shown.pixel(i % 21, i / 21)) - qGray(onPaper.pixel(i % 21, i / 21))) < 32);
    }

    void countsChangeByKeyboardAndCardsAreAdded() {
        m_window->go(request::PrintDeck{addDeck("Ten", {5, 5})});
        auto* list = m_window->find<QTreeView>("printList");
        list->setFocus();
        list->setCurrentIndex(list->model()->index(0, 0));
        QTest::keyClick(list, Qt::Key_Plus);
        QTRY_VERIFY(summary().startsWith("11 cards"));
        QTest::keyClick(list, Qt::Key_Delete);
        QTRY_VERIFY(summary().startsWith("5 cards"));
        auto* name = m_window->find<QLineEdit>("printAddCard");
        name->setText("armament factory");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(summary().startsWith("6 cards"));
    }

    void setsSelectionsAndDifferencesArePrinted() {
        const Catalogue& catalogue = *m_window->session().catalogue();
        m_window->go(request::PrintSet{"starter"});
        QTRY_VERIFY(summary().startsWith(QString("%1 cards").arg(catalogue.size())));
        m_window->go(request::PrintCards{{catalogue.at(0).ref(), catalogue.at(1).ref()}});
        QTRY_VERIFY(summary().startsWith("2 cards"));
        addDeck("Old", {1, 5});
        m_window->go(request::PrintDeck{addDeck("New", {4, 2, 1})});
        choose("printOwnedDeck", "Old");
        QTRY_VERIFY(summary().startsWith("4 cards"));
    }

    void aCardThatArrivesAfterItsDeckIsPrintedAndAnUnknownOneIsReported() {
        const DeckId id =
            test::must(m_window->session().library().decks().add({.name = "Early", .main = {{"Late", {}, 2}}}));
        m_window->session().refresh();
        m_window->go(request::PrintDeck{id});
        QTRY_COMPARE(banner(), "Late: This card is not in the library.");
        saveThrough("exportDeckPicture", "early.png");
        auto* warnings = m_window->find<QMessageBox>("problems");
        QVERIFY(warnings->informativeText().contains("not in the library"));
        warnings->close();
        VERIFY_OK((*m_window)->desk().cardUndo.apply(
            {.cards = {{.set = "starter", .id = "late", .name = "Late", .types = {UnitType::Tank}}}}, "Add"));
        QTRY_COMPARE(banner(), "");
    }

    void anEditedCardIsAllThatIsLeftToPrint() {
        m_window->go(request::PrintDeck{addDeck("Ten", {3, 7})});
        saveThrough("savePdf", "ten.pdf");
        m_window->find<QCheckBox>("printOnlyChanged")->click();
        QTRY_COMPARE(banner(), "Nothing has changed since the last print.");
        Card edited = m_window->session().catalogue()->at(0);
        edited.text = "Errata";
        VERIFY_OK((*m_window)->desk().cardUndo.apply({.cards = {edited}}, "Edit"));
        QTRY_VERIFY(summary().startsWith("3 cards"));
    }

    void thePrintDialogCanPrintToAFile() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Elsewhere the dialog is the system's own.");
        m_window->go(request::PrintDeck{addDeck("Ten", {3, 7})});
        choose("printBacks", "Duplex, long edge");
        m_window->find<QAction>("printCards")->trigger();
        const QPointer<QDialog> dialog = m_window->find<QPrintDialog>();
        auto* printers = m_window->find<QComboBox>("printers");
        printers->setCurrentIndex(printers->count() - 1); // The last is always the file.
        QVERIFY(m_window->find<QLineEdit>("filename")->isEnabled());
        m_window->find<QLineEdit>("filename")->setText(m_window->path("printed.pdf"));
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog && QFile::exists(m_window->path("printed.pdf")), 30'000);
        QCOMPARE(test::Pdf(m_window->path("printed.pdf")).pages(), 4);
    }

    void theQueueGetsThePagesOfTheDialogOnce_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<int>("parity");
        QTest::addColumn<bool>("reversed");
        QTest::addColumn<QString>("sheets");
        QTest::newRow("all") << "" << 0 << false << "12345";
        QTest::newRow("reversed") << "" << 0 << true << "54321";
        QTest::newRow("list") << "2,4-5" << 0 << false << "245";
        QTest::newRow("from 2 to 4, reversed") << "range" << 0 << true << "432";
        QTest::newRow("odd of a list") << "2-5" << 1 << true << "53";
        QTest::newRow("even") << "" << 2 << false << "24";
    }

    void theQueueGetsThePagesOfTheDialogOnce() {
#ifndef ORBAT_CUPS
        QSKIP("Here Orbat does not print through CUPS.");
#endif
        QFETCH(QString, list);
        QFETCH(int, parity);
        QFETCH(bool, reversed);
        const test::CupsServer cups;
        m_window->go(request::PrintDeck{addDeck("Many", {45})});
        printThroughDialog([&](QDialog& dialog) {
            if (!list.isEmpty())
                dialog.findChild<QRadioButton*>(list == "range" ? "printRange" : "pagesRadioButton")->setChecked(true);
            dialog.findChild<QLineEdit*>("pagesLineEdit")->setText(list);
            dialog.findChild<QSpinBox*>("from")->setValue(2);
            dialog.findChild<QSpinBox*>("to")->setValue(4);
            dialog.findChild<QComboBox*>("pageSetCombo")->setCurrentIndex(parity);
            dialog.findChild<QCheckBox*>("reverse")->setChecked(reversed);
        });
        QCOMPARE(cups.jobs(), 1);
        QString sheets;
        for (const auto& match : QRegularExpression("(\\d)/5").globalMatch(test::Pdf(cups.lastDocument()).text()))
            sheets += match.captured(1);
        QTEST(sheets, "sheets");
        QTRY_VERIFY(cups.lastTicket().contains("print-scaling"));
        QVERIFY(!cups.lastTicket().contains("page-ranges") && !cups.lastTicket().contains("page-set"));
        m_window->find<QCheckBox>("printOnlyChanged")->click();
        QTRY_COMPARE(summary().startsWith("45 cards"), sheets.size() < 5);
    }

    void aRejectedJobIsShownAndStaysToBePrinted() {
#ifndef ORBAT_CUPS
        QSKIP("Here Orbat does not print through CUPS.");
#endif
        const test::CupsServer cups;
        m_window->go(request::PrintDeck{addDeck("Ten", {10})});
        m_window->find<QCheckBox>("printOnlyChanged")->click();
        printThroughDialog([&](QDialog&) { cups.acceptJobs(false); });
        QVERIFY(m_window->find<QMessageBox>("problems")->informativeText().contains("did not take the job"));
        QVERIFY(summary().startsWith("10 cards"));
    }

    void anotherThemeCountsAsAChange() {
        m_window->go(request::PrintDeck{addDeck("Ten", {3, 7})});
        saveThrough("savePdf", "ten.pdf");
        m_window->find<QCheckBox>("printOnlyChanged")->click();
        QTRY_COMPARE(banner(), "Nothing has changed since the last print.");
        choose("printTheme", "Ink saver");
        QTRY_VERIFY(summary().startsWith("10 cards"));
    }

    void afterARestartItTakesTheOpenDeck() {
        m_window->go(request::EditDeck{addDeck("Zulu", {2})});
        m_window->restart();
        (*m_window)->showPage(Page::Print);
        QTRY_COMPARE(m_window->find<QComboBox>("printDeck")->currentText(), "Zulu");
        choose("printDeck", "Desert Rats");
        (*m_window)->showPage(Page::Decks);
        (*m_window)->showPage(Page::Print);
        QCOMPARE(m_window->find<QComboBox>("printDeck")->currentText(), "Desert Rats");
    }

    void cardsThatDoNotFitCannotBePrinted() {
        choose("printPaper", "Other size");
        m_window->find<QDoubleSpinBox>("printPaperWidth")->setValue(60);
        QTRY_VERIFY(banner().contains("does not fit"));
        QVERIFY(!m_window->find<QAction>("savePdf")->isEnabled());
        choose("printPaper", "A3");
        QTRY_VERIFY(summary().endsWith("6 × 3") && banner().isEmpty());
    }

    void settingsAndPresetsSurviveARestart() {
        choose("printPaper", "Legal");
        choose("printBacks", "Duplex, short edge");
        m_window->find<QDoubleSpinBox>("printOffsetDown")->setValue(-2.5);
        m_window->find<QSpinBox>("printDpi")->setValue(600);
        m_window->find<QToolButton>("savePrintPreset")->click();
        m_window->find<QInputDialog>()->setTextValue("Office");
        m_window->find<QInputDialog>()->accept();
        choose("printPaper", "A3");
        m_window->restart();
        (*m_window)->showPage(Page::Print);
        QCOMPARE(m_window->find<QComboBox>("printPaper")->currentText(), "A3");
        m_window->find<QDoubleSpinBox>("printOffsetDown")->setValue(0);
        choose("printPresets", "Office");
        QCOMPARE(m_window->find<QComboBox>("printPaper")->currentText(), "Legal");
        QCOMPARE(m_window->find<QDoubleSpinBox>("printOffsetDown")->value(), -2.5);
        QCOMPARE(m_window->find<QSpinBox>("printDpi")->value(), 600);
    }

    void picturesAndTabletopDecksAreExported() {
        m_window->go(request::PrintDeck{addDeck("Two", {1, 1})});
        QTRY_VERIFY(summary().startsWith("2 cards"));
        saveThrough("exportDeckPicture", "two.jpg");
        for (const auto& [action, files] : {std::pair{"exportPngs", 2}, {"exportTabletop", 4}}) {
            m_window->find<QAction>(action)->trigger();
            const QPointer<QLineEdit> folder = m_window->find<QLineEdit>("exportFolder");
            folder->setText(m_window->path(action));
            QTest::keyClick(folder, Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(!folder && !m_window->widget().findChild<Job*>(), 30'000);
            QCOMPARE(QDir(m_window->path(action)).entryList(QDir::Files).size(), files);
        }
    }

    void givingASetAThemeCanBeUndone() {
        m_window->find<QAction>("setThemes")->trigger();
        m_window->find<QAction>("full-art")->trigger();
        m_window->find<QPushButton>("saveTheme")->click();
        QCOMPARE(m_window->session().catalogue()->findSet("starter")->theme, "full-art");
        (*m_window)->desk().cardUndo.undo();
        QCOMPARE(m_window->session().catalogue()->findSet("starter")->theme, "");
    }
};

ORBAT_TEST(PrintWorkspaceTest)

} // namespace orbat

#include "print_workspace_test.moc"
