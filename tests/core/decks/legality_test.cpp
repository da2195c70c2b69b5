#include "core/decks/legality.h"
#include "core/decks/warnings.h"
#include "tests/support/deck_samples.h"
#include "tests/support/test.h"

using namespace orbat;

class LegalityTest : public QObject {
    Q_OBJECT

    CataloguePtr m_catalogue = test::sampleCatalogue();
    Format m_format;

    Deck deck(std::initializer_list<std::pair<int, const char*>> lines) const {
        return test::sampleDeck(*m_catalogue, lines);
    }
    Legality check(const Deck& deck) const { return checkDeck(deck, m_format, *m_catalogue); }

    std::string broken(const Deck& deck) const {
        std::string rules;
        for (const DeckProblem& problem : check(deck).problems)
            rules.append(rules.empty() ? "" : " ").append(spell(problem.rule));
        return rules;
    }

    bool warns(const Deck& deck, Caution caution) const {
        const std::vector<DeckWarning> warnings = deckWarnings(deck, m_format, *m_catalogue);
        return std::ranges::count(warnings, caution, &DeckWarning::caution) > 0;
    }

private Q_SLOTS:
    void init() { m_format = {.id = "test", .name = "Test", .sideCards = {{"base", "laboratory"}}}; }

    void sizeRunsFrom60To120() {
        QCOMPARE(broken(deck({{1, "Assault"}, {58, "Factory"}})), "deck-size");
        QCOMPARE(broken(deck({{1, "Assault"}, {59, "Factory"}})), "");
        QCOMPARE(broken(deck({{1, "Assault"}, {119, "Factory"}})), "");
        QCOMPARE(broken(deck({{1, "Assault"}, {120, "Factory"}})), "deck-size");
    }

    void copiesAreCountedByNameAcrossSets() {
        Deck mixed = deck({{1, "Assault"}, {59, "Factory"}, {3, "Rifles"}});
        mixed.main.push_back(entryFor(*m_catalogue->find({"mine", "rifles"}), 2));
        QCOMPARE(broken(mixed), "");
        mixed.main.back().count = 3;
        QCOMPARE(broken(mixed), "copy-limit");
        QCOMPARE(check(mixed).problems[0].message.english(), "The deck has 6 copies of “Rifles”; the limit is 5.");
        QCOMPARE(check(mixed).problems[0].cards.size(), 2U);
    }

    void theMaybePileDoesNotCount() {
        Deck legal = deck({{1, "Assault"}, {59, "Factory"}});
        legal.maybe = deck({{9, "Laboratory"}, {70, "Nothing"}}).main;
        QCOMPARE(check(legal).verdict(), Verdict::Legal);
    }

    void theSmallerFactionIsTheIntruder() {
        const Deck mixed = deck({{1, "Assault"}, {59, "Factory"}, {1, "Königstiger"}, {2, "Lodz Militia"}});
        QCOMPARE(deckFaction(mixed, *m_catalogue), "allies");
        const DeckProblem problem = check(mixed).problems.at(0);
        QCOMPARE(problem.cards.at(0).name, "Königstiger");
        const Deck keptAxis = applyEdits(mixed, problem.fixes.at(1).edits);
        QCOMPARE(deckFaction(keptAxis, *m_catalogue), "axis");
        QCOMPARE(keptAxis.maybe.at(0).name, "Łódź Militia");
        m_format.singleFaction = false;
        QCOMPARE(broken(mixed), "");
    }

    void aFormatBansRestrictsAndChoosesSets() {
        const Deck list = deck({{1, "Assault"}, {59, "Factory"}, {2, "Königstiger"}});
        m_format.restrictions = {{"KONIGSTIGER", 0}};
        QCOMPARE(broken(list), "banned");
        m_format.restrictions = {{"Königstiger", 1}, {"Factory", 58}};
        QCOMPARE(broken(list), "copy-limit copy-limit");
        m_format.restrictions.clear();
        m_format.sets = {"mine"};
        QCOMPARE(broken(list), "banned banned banned");
    }

    void everyProblemShowsAtOnceAndItsFixEndsIt() {
        m_format.restrictions = {{"Wire", 0}};
        Deck wreck = deck(
            {{7, "Rifles"}, {1, "Königstiger"}, {2, "Lodz Militia"}, {1, "Laboratory"}, {1, "Wire"}, {2, "Motrar"}});
        QCOMPARE(broken(wreck),
                 "deck-size copy-limit single-faction doctrine-required not-deckable banned unknown-card");
        for (const DeckProblem& problem : check(wreck).problems)
            QVERIFY(broken(applyEdits(wreck, problem.fixes.at(0).edits)).find(spell(problem.rule)) ==
                    std::string::npos);
        for (int step = 0; step < 7; ++step)
            wreck = applyEdits(wreck, check(wreck).problems.back().fixes.at(0).edits);
        QCOMPARE(broken(wreck), "");
        QCOMPARE(copiesIn(wreck.main, deck({{1, "Mortar"}}).main[0]), 2);
        QCOMPARE(copiesIn(wreck.main, deck({{1, "Assault"}}).main[0]), 1);
    }

    void aLargeDeckIsTrimmedOfUnlimitedCards() {
        const Deck large = deck({{1, "Assault"}, {130, "Factory"}});
        QCOMPARE(countCards(applyEdits(large, check(large).problems.at(0).fixes.at(0).edits).main), 120);
    }

    void draftsAreNeitherLegalNorIllegal() {
        const Legality drafts = check(deck({{60, "Scan 1"}}));
        QCOMPARE(drafts.verdict(), Verdict::Unknown);
        QVERIFY(!drafts.legal());
        QVERIFY(drafts.problems.at(0).message.english().find("doctrines") != std::string::npos);
        QCOMPARE(check(deck({{59, "Scan 1"}})).verdict(), Verdict::Illegal);
        QVERIFY(deckWarnings(deck({{60, "Scan 1"}, {1, "Assault"}}), m_format, *m_catalogue).empty());
    }

    void warnsOfSlotsThatCannotBeFilled() {
        const auto unfillable = [this](std::initializer_list<std::pair<int, const char*>> lines) {
            return warns(deck(lines), Caution::UnfillableDoctrine);
        };
        QVERIFY(unfillable({{1, "Assault"}, {1, "Rifles"}}));
        QVERIFY(!unfillable({{1, "Assault"}, {2, "Rifles"}}));
        QVERIFY(!unfillable({{1, "Assault"}, {1, "Rifles"}, {1, "Mortar"}})); // 7.3
        QVERIFY(unfillable({{1, "Assault"}, {5, "Mortar"}}));
        QVERIFY(unfillable({{1, "Assault"}, {5, "Wire"}})); // 9.6
        QVERIFY(unfillable({{1, "Air Watch"}, {5, "Mortar"}}));
        QVERIFY(!unfillable({{1, "Air Watch"}, {1, "Flak"}})); // 9.2
    }

    void warnsOfSupportTechAndEconomy() {
        QVERIFY(warns(deck({{3, "Mortar"}, {2, "Rifles"}}), Caution::SupportWithoutInfantry));
        QVERIFY(!warns(deck({{2, "Mortar"}, {2, "Rifles"}}), Caution::SupportWithoutInfantry));
        QVERIFY(warns(deck({{55, "Rifles"}, {5, "Factory"}}), Caution::LowEconomy));
        QVERIFY(!warns(deck({{54, "Rifles"}, {6, "Factory"}}), Caution::LowEconomy));
        QCOMPARE(deckWarnings(deck({{2, "Königstiger"}}), m_format, *m_catalogue).at(0).message.english(),
                 "2 cards need tech, and cost up to 2 more without it. Tech from the side starts at a cost of 3.");
        m_format.rules = RuleSet::Classic;
        QVERIFY(!warns(deck({{2, "Königstiger"}}), Caution::TechCost));
        m_format.sideCards = {{"base", "gone"}};
        QVERIFY(warns({}, Caution::MissingSideCard));
    }
};

ORBAT_TEST(LegalityTest)
#include "legality_test.moc"
