#include "core/decks/legality.h"
#include "core/lab/advice/advisor.h"
#include "core/lab/advice/card_pool.h"
#include "core/lab/advice/race.h"
#include "tests/core/lab/planted_cards.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::lab;

class AdvisorTest : public QObject {
    Q_OBJECT

    test::PlantedCards m_lab;
    Progress m_progress;

    [[nodiscard]] Study plantedOnly(std::int64_t games) const {
        Study study = m_lab.study(games);
        study.format.sets = {"planted"};
        return study;
    }
    [[nodiscard]] bool isLegal(const Deck& deck, const Study& study) const {
        return checkDeck(deck, study.format, *m_lab.cards).legal();
    }

private Q_SLOTS:
    void findsThePlantedWinnerOnAnyNumberOfThreads() {
        const Deck deck = m_lab.deckOf({{"March", 5}, {"Rifles", 50}, {"Dud", 5}});
        Study study = plantedOnly(2000);
        study.threads = 1;
        const Counsel counsel = test::must(advise(study, deck, std::vector{m_lab.plain}, {}, m_progress));
        QVERIFY(!counsel.swaps.empty());
        QVERIFY(counsel.swaps.front().gain.clearlyAbove(0.1));
        QVERIFY(copiesIn(counsel.improved().main, m_lab.entry("Coup")) > 0);
        QVERIFY(isLegal(counsel.improved(), study));
        QVERIFY(counsel.method.games <= 2000);

        study.threads = 3;
        const Counsel again = test::must(advise(study, deck, std::vector{m_lab.plain}, {}, m_progress));
        QCOMPARE(again.improved(), counsel.improved());
        QCOMPARE(again.swaps.front().gain, counsel.swaps.front().gain);
    }

    void theStandardBotOnlySiftsAndFirstAdviceChangesNothing() {
        const Deck deck = m_lab.deckOf({{"March", 5}, {"Rifles", 50}, {"Dud", 5}});
        Study study = plantedOnly(1500);
        study.bot = PlayerKind::Expert;
        const Counsel quiet = test::must(advise(study, deck, std::vector{m_lab.plain}, {}, m_progress));
        QVERIFY(quiet.method.bot == PlayerKind::Expert && quiet.method.games <= 1500 && quiet.method.sifted > 1500);
        QVERIFY(!quiet.report().provisional && quiet.swaps.front().why.english().starts_with("It "));

        std::vector<Report> streamed;
        study.stream = [&](const Report& report) { streamed.push_back(report); };
        const Counsel told = test::must(advise(study, deck, std::vector{m_lab.plain}, {}, m_progress));
        QCOMPARE(told.swaps.front().gain, quiet.swaps.front().gain);
        QVERIFY(std::ranges::all_of(streamed, &Report::provisional));
        QVERIFY(streamed.front().answer.english().starts_with("First advice, not yet confirmed"));
        QVERIFY(streamed.front().method->games < told.method.games / 10);
    }

    void leavesLockedAndBannedCardsAlone() {
        Study study = plantedOnly(2000);
        study.format.restrictions = {{"Coup", 0}, {"Rush", 2}};
        const std::set locked{m_lab.entry("March").card, m_lab.entry("Rifles").card};
        const Counsel counsel = test::must(advise(study, m_lab.plain, {}, locked, m_progress));
        QCOMPARE(counsel.swaps.size(), 1U);
        QCOMPARE(counsel.swaps.front().describe().english(), "Add 2 × Rush");
    }

    void luckIsNotReportedAsGain() {
        // Every candidate is the same deck under other names, so whichever wins the heats does so by luck.
        std::vector<Card> cards{*m_lab.cards->find(m_lab.entry("March").card)};
        for (int twin = 0; twin < 12; ++twin) {
            Card& card = cards.emplace_back(*m_lab.cards->find(m_lab.entry("Rifles").card));
            card.name += twin == 0 ? "" : std::to_string(twin);
            card.id += twin == 0 ? "" : std::to_string(twin);
        }
        Study study = plantedOnly(2000);
        study.format.sideCards.clear();
        study.catalogue = std::make_shared<const Catalogue>(m_lab.cards->sets(), cards);
        study.bot = PlayerKind::Random;
        study.format.options.victoryPoints = 2;
        int fooled = 0;
        for (study.seed = 1; study.seed <= 5; ++study.seed) {
            const Counsel counsel = test::must(advise(study, m_lab.plain, {}, {m_lab.entry("March").card}, m_progress));
            fooled += counsel.swaps.empty() ? 0 : 1;
            QCOMPARE(counsel.swaps.empty(), counsel.report().answer.english().starts_with("No swap was found"));
        }
        QVERIFY(fooled <= 1);
    }

    void everyCompletionIsLegalAndKeepsTheCards() {
        const Study study = m_lab.study(0);
        for (const Deck& begun : {m_lab.deckOf({}), m_lab.deckOf({{"Tiger I", 5}, {"Factory", 20}}),
                                  m_lab.deckOf({{"Katyusha", 1}, {"Factory", 58}})}) {
            for (const std::span<const Deck> field : {std::span<const Deck>(m_lab.decks), std::span<const Deck>()}) {
                const std::vector<Deck> ways = completions(study, begun, field);
                QVERIFY(!ways.empty());
                for (const Deck& way : ways) {
                    QVERIFY(isLegal(way, study));
                    QCOMPARE(countCards(way.main), 60);
                    for (const DeckEntry& entry : begun.main)
                        QVERIFY(copiesIn(way.main, entry) >= entry.count);
                }
            }
        }
    }

    void completesAnUnfinishedDeck() {
        const Study study = plantedOnly(600);
        const Counsel counsel =
            test::must(advise(study, m_lab.deckOf({{"Rifles", 20}}), std::vector{m_lab.plain}, {}, m_progress));
        QCOMPARE(countCards(counsel.completion), 40);
        QVERIFY(isLegal(counsel.improved(), study));
    }

    void saysWhyItPlaysMoreGamesThanAsked() {
        const Counsel hurried = test::must(advise(plantedOnly(4), m_lab.plain, {}, {}, m_progress));
        QVERIFY(hurried.method.games > 4);
        QVERIFY(Message::joined(hurried.report().findings).english().find("games, not 4: ") != std::string::npos);
        QVERIFY(describe(hurried.method).english().find("(asked for: at most 4)") != std::string::npos);
        QVERIFY(overrunOf(test::must(advise(plantedOnly(600), m_lab.plain, {}, {}, m_progress)).method).empty());
    }

    void saysWhenThereAreTooFewCards() {
        Study study = plantedOnly(100);
        study.format.restrictions = {{"Rifles", 1}};
        VERIFY_FAILS(advise(study, m_lab.deckOf({{"March", 1}}), {}, {}, m_progress), "too few cards");
    }
};

ORBAT_TEST(AdvisorTest)
#include "advisor_test.moc"
