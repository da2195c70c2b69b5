#include "app/desktop/widgets/chart.h"
#include "app/desktop/window/last_save.h"
#include "tests/support/builder_driver.h"
#include "tests/support/dialogs.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QPlainTextEdit>

#include <csignal>

using namespace orbat;

class DeckKeepingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::BuilderDriver> m_builder;

    [[nodiscard]] Library otherProgram() const { return test::must(Library::connect(m_builder->window.libraryPath())); }
    [[nodiscard]] Deck stored(DeckId id) const { return test::must(otherProgram().decks().get(id)).deck; }
    void paste(const QString& list) const {
        QGuiApplication::clipboard()->setText(list);
        m_builder->trigger("pasteCards");
    }

private Q_SLOTS:
    void initTestCase() { m_builder = std::make_unique<test::BuilderDriver>(); }
    void init() { m_builder->trigger("newDeck"); }

    void editsAreSavedUnasked() {
        paste("3 Factory");
        QTRY_COMPARE(countCards(stored(m_builder->document().id()).main), 3);
    }

    void undoingARenameNeverGivesTwoDecksOneName() {
        Deck deck = m_builder->document().deck();
        const std::string first = std::exchange(deck.name, "Renamed");
        m_builder->document().replace(deck, {});
        VERIFY_OK(m_builder->document().save());
        VERIFY_OK(otherProgram().decks().add({.name = first}));
        m_builder->document().undoStack()->undo();
        VERIFY_OK(m_builder->document().save());
        QVERIFY(stored(m_builder->document().id()).name != first);
    }

    void noWayOfLeavingDropsEdits() {
        const std::vector<std::function<void()>> ways{
            [this] { m_builder->trigger("newDeck"); },
            [this] { m_builder->trigger("duplicateDeck"); },
            [this] { m_builder->trigger("pasteDeck"); },
            [this] { m_builder->trigger("deleteDeck"); },
            [this] { m_builder->window.go(request::EditDeck{m_builder->window.session().decks().front().id}); },
            [this] { m_builder->trigger("printDeck"); },
            [this] { m_builder->window.restart(); }};
        for (const auto& leave : ways) {
            m_builder->window->showPage(Page::Decks);
            m_builder->trigger("newDeck");
            const DeckId id = m_builder->document().id();
            paste("2 Factory\n1 Zeppelin");
            leave();
            QCOMPARE(countCards(stored(id).main), 3);
        }
    }

    void undoKeepsGroupingAndOrderAcrossDecks() {
        const DeckId id = m_builder->document().id();
        paste("2 Infrastructure\n1 Zeppelin\n4 Factory");
        const QStringList before = m_builder->rows();
        m_builder->press(Qt::Key_L, Qt::ControlModifier);
        m_builder->press(Qt::Key_Home);
        m_builder->press(Qt::Key_Down);
        m_builder->press(Qt::Key_M);
        const QStringList after = m_builder->rows();
        QCOMPARE(after.last(), "1 × Zeppelin");
        m_builder->trigger("newDeck");
        m_builder->window.go(request::EditDeck{id});
        m_builder->press(Qt::Key_L, Qt::ControlModifier);
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_builder->rows(), before);
        m_builder->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(m_builder->rows(), after);
    }

    void anotherProgramsEditJoinsOurs() {
        const DeckId id = m_builder->document().id();
        Deck theirs = stored(id);
        paste("2 Factory");
        theirs.main.push_back({.name = "Zeppelin"});
        VERIFY_OK(otherProgram().decks().save(id, theirs));
        QTRY_COMPARE(m_builder->document().legality().cards, 3);
        QTRY_COMPARE(countCards(stored(id).main), 3);
    }

    void aDeckDeletedElsewhereTakesItsEditsToTheBin() {
        const DeckId id = m_builder->document().id();
        paste("2 Factory");
        VERIFY_OK(otherProgram().decks().remove(id));
        m_builder->window.session().refresh();
        QVERIFY(m_builder->document().id() != id);
        m_builder->showTab("Decks");
        m_builder->click("showDeletedDecks");
        m_builder->click("restoreDeck");
        QCOMPARE(m_builder->document().id(), id);
        QCOMPARE(m_builder->document().legality().cards, 2);
    }

    void anUnknownCardIsLinkedWhenItArrivesAndADraftIsNotJudged() {
        paste("59 Factory\n1 Scan 7");
        QVERIFY(m_builder->fixes().contains("unknown-card"));
        VERIFY_OK(otherProgram().cards().apply(
            {.sets = {{.id = "scans", .name = "Scans"}},
             .cards = {{.set = "scans", .id = "seven", .name = "Scan 7", .kind = Kind::Draft}}}));
        QTRY_COMPARE(m_builder->verdict(), "Legality in Standard is not known yet");
    }

    void aVersionIsComparedAndBroughtBack() {
        paste("2 Factory");
        m_builder->press(Qt::Key_S, Qt::ControlModifier);
        QTest::keyClicks(m_builder->window.find<QLineEdit>("versionName"), "Before the club night");
        m_builder->press(Qt::Key_Return);
        paste("3 Factory");
        auto* changes = m_builder->window.find<QTreeWidget>("deckChanges");
        QCOMPARE(changes->topLevelItemCount(), 1);
        QCOMPARE(changes->topLevelItem(0)->text(3), "+3");
        m_builder->document().setNotes("Written later");
        m_builder->click("restoreVersion");
        QCOMPARE(m_builder->document().legality().cards, 2);
        QCOMPARE(m_builder->document().deck().notes, "Written later");
        QCOMPARE(changes->topLevelItemCount(), 0);

        test::withDialog(
            m_builder->window, [this] { m_builder->click("deleteVersion"); }, test::goAhead);
        QVERIFY(test::must(otherProgram().decks().versions(m_builder->document().id())).empty());
    }

    void nothingIsComparedUntilAVersionIsKeptAndAVersionCanBeRenamed() {
        paste("2 Factory");
        m_builder->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_builder->window.find<QTreeWidget>("deckChanges")->topLevelItemCount(), 0);
        QCOMPARE(m_builder->window.find<QComboBox>("compareBefore")->currentIndex(), -1);
        m_builder->press(Qt::Key_Return);
        test::withDialog(
            m_builder->window, [this] { m_builder->click("renameVersion"); },
            [](QDialog& dialog) {
                static_cast<QInputDialog&>(dialog).setTextValue("Club night");
                dialog.accept();
                QCOMPARE_GT(dialog.width(), 360);
            });
        QCOMPARE(test::must(otherProgram().decks().versions(m_builder->document().id())).at(0).label, "Club night");
        QVERIFY(m_builder->window.find<QComboBox>("compareBefore")->currentText().endsWith("Club night"));
    }

    void aDeletedCardIsUnknownThoughAnotherSetHasItsName() {
        VERIFY_OK(otherProgram().cards().apply(
            {.sets = {{.id = "rivals", .name = "Rivals"}},
             .cards = {{.set = "rivals", .id = "crusader", .name = "Crusader", .kind = Kind::Draft}}}));
        paste("2 Crusader (rivals)");
        VERIFY_OK(m_builder->document().save());
        VERIFY_OK(otherProgram().cards().apply({.removedCards = {{"rivals", "crusader"}}}));
        QTRY_COMPARE(m_builder->rows().first(), "Unknown cards: 2");
    }

    void notesAreSavedWhileTypingGoesOn() {
        m_builder->showTab("Notes");
        const auto typeAndLook = [this] {
            QTest::keyClick(m_builder->window.find<QPlainTextEdit>("deckNotes"), Qt::Key_A);
            return !stored(m_builder->document().id()).notes.empty();
        };
        QTRY_VERIFY(typeAndLook()); // A key every 50 ms.
    }

    void aPendingEditOutlivesTheFile_data() {
        QTest::addColumn<QString>("news");
        QTest::newRow("cp") << "wrote another library over";
        QTest::newRow("mv") << "replaced the library";
        QTest::newRow("rm") << "deleted or moved";
    }

    void aPendingEditOutlivesTheFile() {
        const QByteArray way = QTest::currentDataTag();
        if (way != "cp" && !test::openFilesCanMove)
            QSKIP("This system does not let it happen.");
        QFETCH(QString, news);
        const test::Window& window = m_builder->window;
        const QString copy = window.path("copy.sqlite");
        test::copyOver(window.libraryPath(), copy);
        const DeckId theirs = test::must(test::must(Library::connect(copy)).decks().add({.name = "Theirs"}));
        paste("2 Factory");
        VERIFY_OK(m_builder->document().save());
        m_builder->document().setNotes("Pending");
        if (way == "rm")
            QFile::remove(window.libraryPath());
        else
            (way == "cp" ? test::copyOver : test::moveOver)(copy, window.libraryPath());
        QTRY_VERIFY(window.find<Banner>("libraryBanner")->text().contains(news));
        QTRY_COMPARE(stored(m_builder->document().id()).notes, "Pending");
        QTRY_COMPARE(window.session().findDeck(theirs) != nullptr, way != "rm");
    }

    void beingTerminatedSavesTheLastEdit() {
#ifdef Q_OS_UNIX
        saveWhenEnded(m_builder->window.widget());
        m_builder->document().setNotes("Last words");
        QCOMPARE(std::raise(SIGTERM), 0);
        QCOMPARE(QCoreApplication::exec(), 0);
        QCOMPARE(stored(m_builder->document().id()).notes, "Last words");
#else
        QSKIP("It needs POSIX signals.");
#endif
    }

    void anUndoneEditLeavesWhatAnotherProgramWroteMeanwhile() {
        const DeckId id = m_builder->document().id();
        paste("2 Factory");
        VERIFY_OK(m_builder->document().save());
        Deck theirs = stored(id);
        theirs.notes = "Theirs";
        theirs.main.push_back({.name = "Zeppelin"});
        VERIFY_OK(otherProgram().decks().save(id, theirs));
        m_builder->document().undoStack()->undo();
        VERIFY_OK(m_builder->document().save());
        QCOMPARE(stored(id).notes, "Theirs");
        QCOMPARE(stored(id).main, Pile{{.name = "Zeppelin"}});
    }

    void undoAfterADeleteBringsTheDeckBackFromAnyFocus() {
        const DeckId id = m_builder->document().id();
        m_builder->trigger("deleteDeck");
        QVERIFY(m_builder->document().id() != id);
        m_builder->search("factory");
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_builder->document().id(), id);

        m_builder->trigger("deleteDeck");
        const int cards = m_builder->document().legality().cards;
        paste("2 Factory");
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_builder->document().legality().cards, cards);
        QVERIFY(m_builder->window.session().findDeck(id) == nullptr);
    }

    void strayTextBecomesADeckOnlyIfConfirmed() {
        const DeckId id = m_builder->document().id();
        QGuiApplication::clipboard()->setText("2 pints of milk");
        const auto pasteDeck = [this] { m_builder->trigger("pasteDeck"); };
        test::withDialog(m_builder->window, pasteDeck, [](QDialog&) {});
        QCOMPARE(m_builder->document().id(), id);
        test::withDialog(m_builder->window, pasteDeck, test::goAhead);
        QVERIFY(m_builder->document().id() != id);
    }

    void notesAreOneUndoStepAndLast() {
        m_builder->showTab("Notes");
        QTest::keyClicks(m_builder->window.find<QPlainTextEdit>("deckNotes"), "<b>Rush</b>");
        QCOMPARE(m_builder->document().undoStack()->count(), 1);
        m_builder->window.restart();
        QCOMPARE(m_builder->window.find<QPlainTextEdit>("deckNotes")->toPlainText(), "<b>Rush</b>");
    }

    void aBarFiltersTheDeckToItsCards() {
        m_builder->window.go(request::EditDeck{m_builder->window.session().decks().front().id});
        const QStringList all = m_builder->rows();
        m_builder->showTab("Charts");
        auto* types = m_builder->window.find<Chart>("deckChart1");
        QTest::mouseClick(types, Qt::LeftButton, {}, types->categoryRect(0).center());
        QCOMPARE(m_builder->rows().first(), "Units: " + QString::number(types->chartData().series[0].values[0]));
        QVERIFY(m_builder->rows().size() < all.size());
        QTest::mouseClick(types, Qt::LeftButton, {}, types->categoryRect(0).center());
        QCOMPARE(m_builder->rows(), all);
    }

    void aSampleHandGoesFromTenToSix() {
        paste("30 Factory");
        m_builder->showTab("Sample hand");
        auto* hand = m_builder->window.find<QListView>("sampleHand");
        QCOMPARE(hand->model()->rowCount(), 10);
        for (int card = 0; card < 4; ++card) {
            QVERIFY(!m_builder->window.find<QAbstractButton>("returnCards")->isEnabled());
            QTest::mouseClick(hand->viewport(), Qt::LeftButton, {},
                              hand->visualRect(hand->model()->index(card, 0)).center());
        }
        m_builder->click("returnCards");
        QCOMPARE(hand->model()->rowCount(), 6);
        m_builder->click("drawCard");
        QCOMPARE(hand->model()->rowCount(), 7);
    }

    void cleanupTestCase() {
        m_builder.reset();
    }
};

ORBAT_TEST(DeckKeepingTest)
#include "deck_keeping_test.moc"
