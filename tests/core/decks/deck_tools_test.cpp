#include "core/decks/card_lookup.h"
#include "core/decks/deck_diff.h"
#include "core/decks/overview/deck_groups.h"
#include "core/decks/sample_hand.h"
#include "core/search/deck_statistics.h"
#include "tests/support/deck_samples.h"
#include "tests/support/test.h"

using namespace orbat;

class DeckToolsTest : public QObject {
    Q_OBJECT

    CataloguePtr m_catalogue = test::sampleCatalogue();

    Deck deck(std::initializer_list<std::pair<int, const char*>> lines) const {
        return test::sampleDeck(*m_catalogue, lines);
    }

private Q_SLOTS:
    void namesResolveByPriorityWithAWarning() {
        const ResolvedDeck resolved =
            resolveDeck({.main = {{"rifles"}, {"RIFLES"}, {"Rifles", {"base"}}, {"konigstiger"}}}, *m_catalogue);
        const Pile expected{{"Rifles", {"mine", "rifles"}, 2},
                            {"Rifles", {"base", "rifles"}},
                            {"Königstiger", {"base", "konigstiger"}}};
        QCOMPARE(resolved.deck.main, expected);
        QCOMPARE(resolved.warnings.size(), 1U);
        QVERIFY(resolveDeck(resolved.deck, *m_catalogue).warnings.empty());
    }

    void aWrongSetIsSaidAndAnUnknownNameIsKept() {
        const ResolvedDeck resolved =
            resolveDeck({.main = {{"Flak", {"other"}}, {"Zeppelin"}, {"zeppelin"}}}, *m_catalogue);
        QCOMPARE(resolved.deck.main, (Pile{{"Flak", {"base", "flak"}}, {"Zeppelin", {}, 2}}));
        QCOMPARE(resolved.warnings.at(0).english(), "The set “other” has no “Flak”, so the one from “base” is used.");
    }

    void aDeletedCardIsNotReplacedByAnotherSetsNamesake() {
        const Deck deck{.main = {{"Flak", {"mine", "flak"}}}};
        QCOMPARE(resolveDeck(deck, *m_catalogue).deck.main, deck.main);
        QCOMPARE(describeUnknown(deck.main[0]).english(), "The library has no card “Flak” of the set “mine”.");
        const ResolvedDeck fromFile = resolveDeck(deck, *m_catalogue, DeckSource::File);
        QCOMPARE(fromFile.deck.main[0].card.set, "base");
        QCOMPARE(fromFile.warnings.size(), 1U);
    }

    void cardsThatArriveLaterAreLinked() {
        const Deck deck{.main = {{"Rifles (BASE) 7 *F*"}, {"Sky", {"Hunter"}}, {"T34 1943"}, {"Flak (late)"}}};
        QCOMPARE(resolveDeck(deck, *m_catalogue).deck.main, (Pile{{"Rifles", {"base", "rifles"}},
                                                                  {"Sky \"Hunter\"", {"base", "sky-hunter"}},
                                                                  {"T-34 (1943)", {"base", "t-34-1943"}},
                                                                  {"Flak (late)"}}));
    }

    void aCardIsFoundByNameOrId() {
        QCOMPARE(lookUpCard(*m_catalogue, "t-34 (1943)")->card->id, "t-34-1943");
        QCOMPARE(lookUpCard(*m_catalogue, "lodz-militia")->card->name, "Łódź Militia");
        QCOMPARE(lookUpCard(*m_catalogue, "Rifles (base)")->card->set, "base");
        QCOMPARE(lookUpCard(*m_catalogue, "base/rifles")->card->set, "base");
        QVERIFY(!lookUpCard(*m_catalogue, "Rifles")->warning.empty());
        VERIFY_FAILS(lookUpCard(*m_catalogue, "Motrar"), "Did you mean “Mortar”?");
    }

    void editsKeepOrderAndUnknownCards() {
        const Deck before = deck({{2, "Flak"}, {3, "Zeppelin"}, {1, "Wire"}});
        const Deck moved = applyEdits(before, moveEdits(before.main[1], PileKind::Main));
        QCOMPARE(moved.main, (Pile{before.main[0], before.main[2]}));
        QCOMPARE(moved.maybe, Pile{before.main[1]});
        QCOMPARE(applyEdits(before, DeckEdits{{before.main[0], 1}}).main[0].count, 3);
        QCOMPARE(applyEdits(before, DeckEdits{{before.main[0], -9}}).main.size(), 2U);
        QCOMPARE(applyEdits(before, DeckEdits{{before.main[0], -1, PileKind::Maybe}}), before);
        QCOMPARE(applyEdits(before, DeckEdits{{before.main[0], INT_MAX}}).main[0].count, mostCopiesInDeck);
    }

    void aDiffTurnsOneDeckIntoTheOther() {
        const Deck before = deck({{2, "Wire"}, {3, "Zeppelin"}, {1, "Flak"}});
        Deck after = deck({{5, "Wire"}, {1, "Flak"}, {1, "Assault"}});
        after.maybe = deck({{1, "Flak"}}).main;
        DeckEdits edits;
        for (const DeckDifference& difference : diffDecks(before, after))
            edits.push_back({difference.card, difference.after - difference.before, difference.pile});
        QCOMPARE(edits.size(), 4U);
        QCOMPARE(applyEdits(before, edits), after);
        QCOMPARE(cardsAdded(before, after), deck({{1, "Assault"}, {3, "Wire"}}).main);
    }

    void twoEditorsKeepBothTheirChanges() {
        const Deck base = deck({{2, "Wire"}, {1, "Flak"}});
        Deck ours = deck({{3, "Wire"}, {1, "Flak"}});
        ours.notes = "Ours";
        Deck theirs = deck({{5, "Wire"}, {1, "Mortar"}});
        theirs.name = "Theirs";
        const Deck merged = mergeDecks(base, ours, theirs);
        QCOMPARE(merged.main, deck({{3, "Wire"}, {1, "Mortar"}}).main);
        QCOMPARE(merged.name + merged.notes, "TheirsOurs");
    }

    void groupsHoldEveryCardOnce() {
        const Deck list = deck({{2, "Königstiger"}, {3, "Rifles"}, {1, "Zeppelin"}, {1, "Assault"}, {1, "Scan 1"}});
        const auto headings = [&](Grouping grouping) {
            std::string text;
            for (const DeckGroup& group : groupCards(list.main, *m_catalogue, grouping))
                text += group.title.english() + ' ' + std::to_string(countCards(group.cards)) + ';';
            return text;
        };
        QCOMPARE(headings(Grouping::Kind), "Unknown cards 1;Doctrines 1;Units 5;Drafts 1;");
        QCOMPARE(headings(Grouping::Type), "Unknown cards 1;Infantry 3;Tank 2;Doctrines 1;Drafts 1;");
        QCOMPARE(headings(Grouping::Cost), "Unknown cards 1;Cost 0 1;Cost 1 3;Cost 5 2;Drafts 1;");
        QCOMPARE(headings(Grouping::Faction), "Unknown cards 1;Axis 2;Neutral 4;Drafts 1;");
    }

    void histogramsCountCopies() {
        const std::vector<DeckHistogram> charts =
            deckHistograms(deck({{2, "Königstiger"}, {3, "Rifles"}, {4, "Factory"}}), *m_catalogue);
        const auto bars = [&charts](std::size_t chart, std::size_t series) {
            std::string heights;
            for (const DeckBar& bar : charts.at(chart).series.at(series).bars)
                heights += std::to_string(bar.cards);
            return heights;
        };
        QCOMPARE(charts.size(), deckHistogramCount);
        QCOMPARE(bars(0, 0), "030002");
        QCOMPARE(bars(0, 1), "400000");
        QCOMPARE(bars(1, 0), "30200");
        QCOMPARE(bars(2, 0), "025");
        QCOMPARE(bars(3, 0), "030020");
        QCOMPARE(bars(3, 1), "030002");
    }

    void theOpeningFollowsTheRules() {
        const Deck list = deck({{1, "Assault"}, {1, "Air Watch"}, {30, "Rifles"}, {28, "Factory"}});
        SampleHand sample(list, *m_catalogue, {"base", "air-watch"}, 1);
        QCOMPARE(sample.doctrine()->name, "Air Watch");
        QCOMPARE(sample.hand().size(), 10U);
        QCOMPARE(sample.cardsInDeck(), 49U);
        QVERIFY(sample.hand() != SampleHand(list, *m_catalogue, {"base", "air-watch"}, 2).hand());
        QVERIFY(!sample.draw());
        const Pile kept(sample.hand().begin() + 4, sample.hand().end());
        QVERIFY(!sample.returnCards(std::vector<std::size_t>{0, 1, 2, 2}));
        QVERIFY(sample.returnCards(std::vector<std::size_t>{3, 0, 1, 2}));
        QCOMPARE(sample.hand(), kept);
        QCOMPARE(sample.cardsInDeck(), 53U);
        while (sample.draw()) {
        }
        QCOMPARE(sample.hand().size(), 10U);
    }

    void aTinyDeckStillDeals() {
        const SampleHand sample(deck({{3, "Rifles"}}), *m_catalogue, {}, 1);
        QVERIFY(!sample.doctrine());
        QCOMPARE(sample.hand().size(), 3U);
        QCOMPARE(sample.cardsToReturn(), 0U);
    }
};

ORBAT_TEST(DeckToolsTest)
#include "deck_tools_test.moc"
