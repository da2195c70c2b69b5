#include "core/decks/deck_edits.h"
#include "core/lab/odds/deck_odds.h"
#include "core/lab/studies/card_studies.h"
#include "core/lab/studies/goldfish.h"
#include "core/lab/studies/matchups.h"
#include "database/formats/games/known_games.h"
#include "database/formats/lab/report_file.h"
#include "tests/core/lab/planted_cards.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::lab;

class StudiesTest : public QObject {
    Q_OBJECT

    test::PlantedCards m_lab;
    Progress m_progress;

    static const Row& rowOf(const Report& report, std::string_view section, const std::string& name) {
        for (const Row& row : report.find(section)->rows)
            if (std::get<Message>(row.cells.front()).english() == name)
                return row;
        qFatal("There is no such row.");
    }
    static Estimate estimateIn(const Row& row, std::size_t column) { return std::get<Estimate>(row.cells[column]); }
    static std::string findingsOf(const Report& report) { return Message::joined(report.findings, " ").english(); }

private Q_SLOTS:
    void oddsCountACardForEachWantThatItMatches() {
        const Deck deck = m_lab.deckOf({{"Rifles", 4}, {"Dud", 56}});
        const auto both = deckOdds(deck, *m_lab.cards, std::vector<Want>{{1, "rifles"}, {1, "type:infantry"}}, 1);
        VERIFY_OK(both);
        QCOMPARE(*both, 4.0 / 60);
        QCOMPARE(deckOdds(deck, *m_lab.cards, std::vector<Want>{{5, "rifles"}}, 60).value(), 0.0);
        VERIFY_FAILS(deckOdds(deck, *m_lab.cards, std::vector<Want>{{1, "rifles"}}, 61), "61 cards of a deck of 60");
        VERIFY_FAILS(deckOdds(deck, *m_lab.cards, std::vector<Want>{{3, "rifles"}}, 2), "3 cards among 2");
    }

    void theOpeningTakesTheDoctrineOut() {
        const Deck deck = m_lab.deckOf({{"March", 2}, {"Dud", 58}});
        const auto report = oddsReport(deck, *m_lab.cards, std::vector<Want>{{2, "kind:doctrine"}});
        VERIFY_OK(report);
        QCOMPARE(numberIn(report->find("curve")->rows[0].cells[2]).value(), 10.0 / 59);
        // The four cards that went back can be drawn again.
        QCOMPARE(numberIn(report->find("curve")->rows[1].cells[2]).value(), 10.0 / 59 + 49.0 / 59 / 53);
    }

    void aGoldfishFallsWhenArithmeticSaysSo() {
        // One doctrine of 1 VP, used once a round from the first.
        const auto headline =
            goldfishHeadline(m_lab.study(20), m_lab.deckOf({{"March", 1}, {"Rifles", 59}}), m_progress);
        VERIFY_OK(headline);
        QCOMPARE(headline->finished, (Share{20, 20}));
        QCOMPARE(headline->firstAttack.value(), 1.0);
        QCOMPARE(headline->victoryRound.value(), 10.0);
    }

    void goingFirstIsWorthNothingToADeckThatNeverWins() {
        const Deck hopeless = m_lab.deckOf({{"March", 1}, {"Dud", 59}});
        const Report report = test::must(deckReport(m_lab.study(61), hopeless, std::vector{m_lab.plain}, m_progress));
        const Row& row = report.find("matchups")->rows.front();
        QCOMPARE(estimateIn(row, 1).value, 0.0);
        QCOMPARE(estimateIn(row, 5).value, 0.0);
    }

    void theGoldfishReportFindsTheFasterDoctrine() {
        const auto report =
            goldfishReport(m_lab.study(40), m_lab.deckOf({{"March", 1}, {"Rush", 1}, {"Rifles", 58}}), m_progress);
        VERIFY_OK(report);
        QCOMPARE(findingsOf(*report), "The fastest starting doctrine is Rush.");
        const Row& first = report->find("resources")->rows.front();
        QCOMPARE(estimateIn(first, 1).value + estimateIn(first, 2).value + estimateIn(first, 3).value +
                     estimateIn(first, 4).value,
                 8.0);
    }

    void matchupsTellOnlyClearDifferences() {
        Deck twin = m_lab.plain;
        twin.name = "Twin";
        const auto report = deckReport(m_lab.study(60), m_lab.plain,
                                       std::vector{m_lab.deckOf({{"March", 1}, {"Dud", 59}}), twin}, m_progress);
        VERIFY_OK(report);
        QCOMPARE(findingsOf(*report), "Ahead of: Deck. Too close to tell: Twin.");
    }

    void threadsAndStreamingChangeNothing() {
        const std::span<const Deck> decks = std::span(m_lab.decks).first(3);
        Study study = m_lab.study(60);
        study.threads = 1;
        const QJsonObject alone = reportJson(test::must(fieldReport(study, decks, m_progress)));
        std::vector<std::int64_t> streamed;
        study.threads = 3;
        study.stream = [&](const Report& report) { streamed.push_back(report.method->games); };
        QCOMPARE(reportJson(test::must(fieldReport(study, decks, m_progress))), alone);
        QCOMPARE(streamed, (std::vector<std::int64_t>{20 * 6, 40 * 6}));
    }

    void aTypicalLossReplaysAsALossFromEitherSide() {
        const Report report = test::must(fieldReport(m_lab.study(30), std::span(m_lab.decks).first(2), m_progress));
        for (std::size_t own = 0; own < 2; ++own) {
            const Replays& replays = report.find("heat_map")->rows[own].replays[2 - own];
            QCOMPARE(replays.examples.front().title.english(), "A typical loss");
            const SavedGame game = test::must(replays.record(replays.examples.front().game, m_progress));
            const auto match = openMatch(game);
            VERIFY_OK(match);
            QCOMPARE(game.cards->decks[(*match)->outcome().value().winner.value()].name, m_lab.decks[1 - own].name);
        }
    }

    void theCardReportTellsAWinnerFromADud() {
        const Deck deck = applyEdits(m_lab.plain, DeckEdits{{m_lab.entry("Coup"), 2}, {m_lab.entry("Dud"), 5}});
        const auto report = cardReport(m_lab.study(300), deck, std::vector{m_lab.plain}, m_progress);
        VERIFY_OK(report);
        QVERIFY(estimateIn(rowOf(*report, "cards", "Coup"), 5).clearlyAbove(0));
        const auto dud = [&](std::size_t column) { return estimateIn(rowOf(*report, "cards", "Dud"), column); };
        QVERIFY(dud(2).value > 0.3);
        QCOMPARE(dud(3).value, 0.0);
        QVERIFY(dud(4).value > 0);
        QVERIFY(!dud(5).clearlyAbove(0));
    }

    void theSetReportTriesCardsThatAreInNoDeck() {
        const Deck strong = applyEdits(m_lab.plain, DeckEdits{{m_lab.entry("Rush"), 3}});
        const auto report = setReport(m_lab.study(300), "planted", std::vector{strong}, m_progress);
        VERIFY_OK(report);
        QVERIFY2(findingsOf(*report).starts_with("Their decks win clearly more when these are dealt: Coup"),
                 findingsOf(*report).c_str());
        QCOMPARE(report->sections.front().rows.size(), 5U);
    }

    void anEditIsMeasuredOnTheSameSeeds() {
        Card before = *m_lab.cards->find(m_lab.entry("Coup").card);
        const auto unchanged = editReport(m_lab.study(30), before, std::vector{m_lab.plain}, m_progress);
        VERIFY_OK(unchanged);
        QCOMPARE(estimateIn(unchanged->sections[0].rows[0], 3), Estimate{});
        before.cost.supply = 30;
        QCOMPARE(
            test::must(editReport(m_lab.study(100), before, std::vector{m_lab.plain}, m_progress)).answer.english(),
            "The edit made the card stronger.");
    }

    void unknownCardsAndDraftsAreRefusedByName() {
        Deck deck = m_lab.deckOf({{"Rifles", 50}, {"Sketch", 5}});
        deck.main.push_back({"Nobody"});
        for (const char* name : {"Sketch", "Nobody"}) {
            VERIFY_FAILS(goldfishReport(m_lab.study(2), deck, m_progress), name);
            VERIFY_FAILS(deckReport(m_lab.study(2), m_lab.plain, std::vector{deck}, m_progress), name);
            VERIFY_FAILS(deckOdds(deck, *m_lab.cards, std::vector<Want>{{1, "rifles"}}, 5), name);
        }
    }

    void aCancelledStudyStops() {
        Progress progress;
        Study study = m_lab.study(mostStudyGames);
        study.stream = [&](const Report& /*report*/) { progress.cancel(); };
        VERIFY_FAILS(goldfishReport(study, m_lab.plain, progress), "Cancelled");
    }
};

ORBAT_TEST(StudiesTest)
#include "studies_test.moc"
