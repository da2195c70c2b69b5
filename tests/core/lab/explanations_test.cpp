#include "core/lab/studies/comparison.h"
#include "core/lab/studies/matchups.h"
#include "database/formats/games/known_games.h"
#include "tests/core/lab/planted_cards.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::lab;

class ExplanationsTest : public QObject {
    Q_OBJECT

    test::PlantedCards m_lab;
    Progress m_progress;

    /// The first row of "How it loses", as "cause: culprit".
    QString mainFailing(const Study& study, const Deck& deck, const Deck& opponent) {
        const Report report = test::must(deckReport(study, deck, std::vector{opponent}, m_progress));
        const std::vector<Cell>& cells = report.find("losses")->rows.at(0).cells;
        const std::string cause = std::get<Message>(cells[0]).english();
        if (!report.answer.english().ends_with(cause + '.'))
            return "The answer names another cause.";
        const auto* culprit = std::get_if<Message>(&cells[1]);
        return QString::fromStdString(cause + (culprit ? ": " + culprit->english() : ""));
    }

private Q_SLOTS:
    void aDeckThatNeverAttacksIsToldWhy() {
        const Deck rush = m_lab.deckOf({{"Rush", 5}, {"Rifles", 55}});
        QCOMPARE(mainFailing(m_lab.study(20), m_lab.deckOf({{"March", 1}, {"Tiger I", 59}}), rush),
                 "it cannot fill its doctrines: March lacks: Infantry");
        QCOMPARE(mainFailing(m_lab.study(20), m_lab.deckOf({{"Rifles", 60}}), rush),
                 "it has no doctrine to attack with");
        QCOMPARE(
            mainFailing(m_lab.studyWith("March", 20, [](Card& card) { card.useCost.supply = 30; }), m_lab.plain, rush),
            "it runs out of supply to attack with: for March");
        QCOMPARE(mainFailing(m_lab.studyWith("Dud", 20, [](Card& card) { card.types = {UnitType::Infantry}; }),
                             m_lab.deckOf({{"March", 1}, {"Dud", 59}}), rush),
                 "it does not get its units out of the hand: Dud stays there");
    }

    void aDeckThatCannotDefendIsToldAgainstWhat() {
        QCOMPARE(mainFailing(m_lab.study(20), m_lab.plain, m_lab.deckOf({{"Rush", 5}, {"Rifles", 55}})),
                 "it cannot defend against air: against Rush");
        const Study tanksWanted =
            m_lab.studyWith("Rush", 20, [](Card& card) { card.defender.front = {UnitClass::Tank}; });
        QCOMPARE(mainFailing(tanksWanted, m_lab.plain, m_lab.deckOf({{"Rush", 5}, {"Rifles", 55}})),
                 "it fields too few units to defend: against Rush");
        QCOMPARE(mainFailing(m_lab.study(20), m_lab.plain, m_lab.deckOf({{"March", 1}, {"Coup", 59}})),
                 "the enemy scores without attacking: with Coup");
    }

    void eachFailingReplaysAGameThatWasNotWon() {
        const Deck& deck = m_lab.decks.front();
        const Report report =
            test::must(deckReport(m_lab.study(20), deck, std::span(m_lab.decks).subspan(1), m_progress));
        QVERIFY(report.find("losses")->rows.size() > 2);
        for (const Row& row : report.find("losses")->rows) {
            const Replays& replays = row.replays.at(0);
            const SavedGame game = test::must(replays.record(replays.examples.at(0).game, m_progress));
            const std::optional<Seat> winner = test::must(openMatch(game))->outcome().value().winner;
            QVERIFY(!winner || game.cards->decks[*winner].name != deck.name);
        }
    }

    void aDeckDoesNotDifferFromItselfInAnotherOrder() {
        Deck shuffled = m_lab.decks.front();
        std::ranges::reverse(shuffled.main);
        const Comparison same = test::must(
            compareDecks(m_lab.study(40), m_lab.decks.front(), shuffled, std::span(m_lab.decks).last(2), m_progress));
        QCOMPARE(same.all.gain, (Mean{80, 0, 0}));
        QVERIFY(same.report.answer.english().starts_with("These games do not tell"));
        QVERIFY(!same.report.find("play"));
    }

    void theReasonIsWhatTheGamesShowInEitherOrder() {
        Deck few = m_lab.deckOf({{"March", 1}, {"Rifles", 3}, {"Dud", 56}});
        few.name = "Few";
        const Deck many = m_lab.deckOf({{"March", 1}, {"Rifles", 4}, {"Dud", 55}});
        const std::vector opponents{m_lab.deckOf({{"March", 1}, {"Rifles", 4}, {"Dud", 55}})};
        Study study = m_lab.study(1000);
        const Comparison better = test::must(compareDecks(study, few, many, opponents, m_progress));
        QVERIFY(better.all.gain.estimate().clearlyAbove(0));
        QVERIFY2(better.why.english().ends_with("more VP a game with March."), better.why.english().c_str());
        const Row& slots = better.report.find("play")->rows.at(1);
        QCOMPARE(std::get<Message>(slots.cells[0]).english(), "Round that fills March’s infantry slots");
        QVERIFY(std::get<Estimate>(slots.cells[3]).clearlyBelow(0));

        study.threads = 3;
        const Comparison worse = test::must(compareDecks(study, many, few, opponents, m_progress));
        QVERIFY(worse.all.gain.estimate().clearlyBelow(0));
        QVERIFY(worse.report.answer.english().starts_with("Deck wins "));
        QVERIFY(worse.why.english().ends_with("more VP a game with March."));
    }
};

ORBAT_TEST(ExplanationsTest)
#include "explanations_test.moc"
