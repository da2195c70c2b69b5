#include "app/desktop/headline/goldfish_summary.h"
#include "app/desktop/lab/answer_page.h"
#include "app/desktop/lab/report/section_table.h"
#include "app/desktop/shell/workspace.h"
#include "app/desktop/widgets/banner.h"
#include "core/decks/legality.h"
#include "tests/support/militia_set.h"
#include "tests/support/test.h"
#include "tests/support/window.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QUndoStack>

using namespace orbat;

class LabWorkspaceTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// Clicks through the tabs to the one that offers a question, and then on that.
    static lab::AnswerPage* ask(const test::Window& window, const QString& key) {
        window->showPage(Page::Lab);
        auto* tabs = window.find<QTabBar>("labTabs");
        auto* button = window.find<QAbstractButton>(key + "Question");
        for (int tab = 0; tab < tabs->count() && !button->isVisible(); ++tab)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        button->click();
        const QList<lab::AnswerPage*> pages = window->findChildren<lab::AnswerPage*>();
        return *std::find_if(pages.begin(), pages.end(), [](const QWidget* page) { return page->isVisible(); });
    }

    static void run(const test::Window& window, int games) {
        window.find<QSpinBox>("labGames")->setValue(games);
        QTest::keyClick(&window.widget(), Qt::Key_F5);
    }

    static void useStandardBot(const test::Window& window) {
        window.find<QComboBox>("labBot")->setCurrentText("Standard bot");
    }

    static QString answerOf(const lab::AnswerPage* page) { return page->findChild<QLabel*>("answer")->text(); }

private Q_SLOTS:
    void theFirstQuestionAnswersItselfInOneSentence() {
        const test::Window window;
        window->showPage(Page::Lab);
        QCOMPARE(window.find<QTabBar>("labTabs")->count(), 3);
        const auto* page = window.find<lab::AnswerPage>("matchupsAnswer");
        QTRY_VERIFY_WITH_TIMEOUT(page->report().has_value(), patience);
        QVERIFY(answerOf(page).startsWith("Arsenal of Democracy wins ") && answerOf(page).contains(" because it"));
        QTRY_VERIFY(window.find<lab::SectionTable>("losses")->isVisible());

        const auto* deck = window.find<QComboBox>("labDeck");
        const int height = deck->height();
        ask(window, "build");
        QVERIFY(!deck->isVisible());
        QCoreApplication::processEvents();
        ask(window, "advice");
        QCoreApplication::processEvents();
        QVERIFY(deck->isVisible() && deck->height() == height);
    }

    void aBuiltDeckIsKeptByOneClickAndUndone() {
        const test::Window window;
        lab::AnswerPage* page = ask(window, "build");
        useStandardBot(window);
        auto* around = window.find<QLineEdit>("buildAround");
        around->setText("Tiger I");
        QTest::keyClick(around, Qt::Key_Return);
        QTRY_VERIFY(around->text().isEmpty());
        run(window, 500);
        QTRY_VERIFY(page->findChild<Banner*>()->text().contains("belongs to Axis"));
        window.find<QComboBox>("buildFaction")->setCurrentText("Axis");
        run(window, 500);
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        auto* keep = page->findChild<QPushButton*>("applyProposal");
        QTest::mouseClick(keep, Qt::LeftButton);
        QCOMPARE(window.session().decks().size(), 10U);
        QCOMPARE(keep->text(), "Open");
        QUndoStack* undo = window->showPage(Page::Lab)->undoStack();
        undo->undo();
        QCOMPARE(window.session().decks().size(), 9U);
        undo->redo();
        QCOMPARE(window.session().decks().size(), 10U);
    }

    void aBalancingEditIsAppliedByOneClickAndUndone() {
        const test::Window window;
        LibrarySession& session = window.session();
        test::must(session.library().cards().apply(test::withBargainAndDud(test::militiaSet())));
        session.refresh();
        lab::AnswerPage* page = ask(window, "balance");
        useStandardBot(window);
        window.find<QComboBox>("balanceSet")->setCurrentText("Militia");
        run(window, test::gamesToBalanceMilitia);
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        QVERIFY2(answerOf(page).contains("Bargain is a bargain"), qPrintable(answerOf(page)));
        const auto cost = [&] { return session.catalogue()->find({"militia", "bargain"})->cost.factory; };
        auto* apply = page->findChild<QPushButton*>("applyProposal");
        QTest::mouseClick(apply, Qt::LeftButton);
        QVERIFY(cost() > 1 && !apply->isEnabled());
        QTest::keyClick(&window.widget(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(cost() == 1 && apply->isEnabled());
    }

    void resultsStreamInAndSurviveCancel() {
        const test::Window window;
        lab::AnswerPage* page = ask(window, "goldfish");
        run(window, 50'000'000);
        QTRY_VERIFY_WITH_TIMEOUT(page->report().has_value(), patience);
        QVERIFY(page->running());
        QTest::keyClick(&window.widget(), Qt::Key_Escape);
        QTRY_VERIFY(!page->running());
        QVERIFY(page->findChild<Banner*>()->text().contains("played so far"));
        QVERIFY(page->findChild<QLabel*>("method")->text().contains("expert bot"));
        run(window, 50'000'000); // Closing the window must stop this one.
    }

    void oddsFollowTheTyping() {
        const test::Window window;
        lab::AnswerPage* page = ask(window, "odds");
        QTRY_VERIFY(page->report().has_value());
        QTest::keyClicks(window.find<QLineEdit>("want"), " type:tnak");
        QTRY_VERIFY(page->findChild<Banner*>()->text().contains("tank"));
        QVERIFY(!page->report());
    }

    void aMatchupOpensAsAReplay() {
        const test::Window window;
        lab::AnswerPage* page = ask(window, "matchups");
        run(window, 6);
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        std::shared_ptr<const SavedGame> opened;
        connect(&window->desk().navigator, &Navigator::requested, page,
                [&](const Request& request) { opened = std::get<request::OpenGame>(request).game; });
        auto* table = window.find<lab::SectionTable>("matchups");
        table->setFocus();
        QTest::keyClick(table, Qt::Key_Down);
        const std::string opponent = table->currentIndex().siblingAtColumn(0).data().toString().toStdString();
        QTest::keyClick(table, Qt::Key_Return);
        QTRY_VERIFY(opened);
        QVERIFY(opened->cards->decks[0].name == opponent || opened->cards->decks[1].name == opponent);
        QVERIFY(opened->moves.size() > 20);
    }

    void adviceIsAppliedByOneClickAndUndone() {
        const test::Window window;
        LibrarySession& session = window.session();
        Deck begun = session.decks().front().deck;
        begun.name = "Begun";
        begun.main.resize(10);
        const DeckId id = test::must(session.library().decks().add(begun));
        session.refresh();
        window.go(request::AnalyseDeck{id});
        window.find<QAction>("labCancel")->trigger();
        lab::AnswerPage* page = ask(window, "advice");
        run(window, 100);
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        auto* apply = page->findChild<QPushButton*>("applyProposal");
        QTest::mouseClick(apply, Qt::LeftButton);
        QVERIFY(checkDeck(session.findDeck(id)->deck, session.format("standard"), *session.catalogue()).legal());
        QVERIFY(!apply->isEnabled());
        QTRY_VERIFY(page->findChild<Banner*>()->text().contains("as they are now"));

        const lab::AnswerPage* compared = ask(window, "compare");
        QCOMPARE(window.find<QComboBox>("comparedDeck")->currentText(), "Version: Before advice 1");
        run(window, 4);
        QTRY_VERIFY_WITH_TIMEOUT(compared->report() && !compared->running(), patience);
        QVERIFY(compared->report()->find("cards") != nullptr);
        ask(window, "advice");
        window->showPage(Page::Lab)->undoStack()->undo();
        QCOMPARE(session.findDeck(id)->deck.main, begun.main);
        QVERIFY(apply->isEnabled());

        QTest::mouseClick(apply, Qt::LeftButton);
        test::must(session.library().decks().save(id, begun)); // Taken back in the builder, and then here too.
        window->showPage(Page::Lab)->undoStack()->undo();
        QCOMPARE(session.findDeck(id)->deck.main, begun.main);

        const std::vector<DeckVersion> versions = test::must(session.library().decks().versions(id));
        QVERIFY(versions.size() == 1 && versions.front().deck.main == begun.main);

        begun.main.pop_back();
        test::must(session.library().decks().save(id, begun));
        session.refresh();
        QCOMPARE(apply->text(), "The deck has changed");
    }

    void aReportSaysThatItsDeckIsIllegalOrHasChanged() {
        const test::Window window;
        LibrarySession& session = window.session();
        StoredDeck stored = session.decks().front();
        stored.deck.main.pop_back();
        test::must(session.library().decks().save(stored.id, stored.deck));
        session.refresh();
        lab::AnswerPage* page = ask(window, "compare");
        run(window, 4);
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        QVERIFY(page->findChild<Banner*>()->text().contains("is not legal"));
        stored.deck.main.pop_back();
        test::must(session.library().decks().save(stored.id, stored.deck));
        session.refresh();
        QTRY_VERIFY(page->findChild<Banner*>()->text().contains("as they are now"));
    }

    void anEditDuringARunIsFlaggedWhenItEnds() {
        const test::Window window;
        lab::AnswerPage* page = ask(window, "compare");
        run(window, 50'000'000);
        QTRY_VERIFY_WITH_TIMEOUT(page->report().has_value(), patience);
        QVERIFY(page->findChild<QLabel*>("method")->text().contains("asked for: 50000000 for each pairing"));
        StoredDeck opponent = window.session().decks().back();
        opponent.deck.main.pop_back();
        test::must(window.session().library().decks().save(opponent.id, opponent.deck));
        window.session().refresh();
        QTest::qWait(300); // Past the lab's own pause after a change.
        page->cancel();
        QTRY_VERIFY(page->findChild<Banner*>()->text().contains("as they are now"));
    }

    void theLabAndPlaytestTakeTheOpenDeckAfterARestart() {
        test::Window window;
        const StoredDeck open = window.session().decks()[3];
        window.go(request::EditDeck{open.id});
        window->showPage(Page::Table);
        window.find<QAbstractButton>("against-expert")->click();
        QTest::keyClick(window.find<QComboBox>("bot"), Qt::Key_Down);
        QTest::keyClick(window.find<QComboBox>("other-deck"), Qt::Key_Up);
        const QString bot = window.find<QComboBox>("bot")->currentText();
        const QString otherDeck = window.find<QComboBox>("other-deck")->currentText();

        window.restart();
        window->showPage(Page::Lab);
        QCOMPARE(window.find<QComboBox>("labDeck")->currentText().toStdString(), open.deck.name);
        window->showPage(Page::Table);
        QCOMPARE(window.find<QComboBox>("own-deck")->currentText().toStdString(), open.deck.name);
        QVERIFY(window.find<QAbstractButton>("against-expert")->isChecked());
        QCOMPARE(window.find<QComboBox>("bot")->currentText(), bot);
        QCOMPARE(window.find<QComboBox>("other-deck")->currentText(), otherDeck);
    }

    void anEditedCardOpensBeforeAndAfter() {
        const test::Window window;
        Card card = window.session().catalogue()->named("Tiger I").front()->card;
        card.cost.factory = 1;
        test::must(window.session().library().cards().apply({.cards = {card}}));
        card.flavor = "Cheap"; // Changes no game, so it is no version to compare.
        test::must(window.session().library().cards().apply({.cards = {card}}));
        window.session().refresh();
        lab::AnswerPage* page = ask(window, "edit");
        window.find<QSpinBox>("labGames")->setValue(10);
        window.go(request::AnalyseCard{card.ref()});
        QTRY_VERIFY_WITH_TIMEOUT(page->report() && !page->running(), patience);
        QCOMPARE(page->report()->title.english(), "Tiger I before and after its edit");
        QCOMPARE(window.find<QComboBox>("earlierVersion")->count(), 1);
        QVERIFY(window.find<QComboBox>("earlierVersion")->currentText().startsWith("Factory"));
        QVERIFY(window.find<lab::SectionTable>("decks")->model()->index(0, 0).data() == "Panzer Spearhead");
    }

    void theHeadlineFollowsTheDeck() {
        const test::Window window;
        GoldfishSummary summary(window->desk());
        summary.show();
        const auto* headline = summary.findChild<QLabel*>("goldfishHeadline");
        Deck deck = window.session().decks().front().deck;
        summary.setDeck(1, deck);
        QTRY_VERIFY_WITH_TIMEOUT(headline->text().contains("V-Day in round"), patience);
        deck.main.push_back({"Nobody"});
        summary.setDeck(1, deck);
        QTRY_VERIFY(headline->text().contains("no result"));
    }
};

ORBAT_TEST(LabWorkspaceTest)
#include "lab_workspace_test.moc"
