#include "database/store/upkeep/built_ins.h"
#include "tests/support/random_cards.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>

using namespace orbat;
using test::must;

class CardRepositoryTest : public QObject {
    Q_OBJECT

    static Card unit(const std::string& id, const std::string& name, int armor = 1) {
        return {.set = "mine", .id = id, .name = name, .armor = armor, .types = {UnitType::Tank}};
    }

    static std::vector<Card> cardsOf(const test::ScratchLibrary& scratch, std::string_view set = "mine") {
        const CataloguePtr catalogue = scratch.catalogue();
        std::vector<Card> cards;
        for (const Card* card : catalogue->cardsOf(set))
            cards.push_back(*card);
        return cards;
    }

    /// Ships a set of four tanks with that armor, and two decks.
    static void ship(const test::ScratchLibrary& scratch, int armor) {
        for (const char* folder : {"shipped/sets", "shipped/decks", "shipped/formats"})
            QDir().mkpath(scratch.path(folder));
        QString set = "format: 1\nset: {id: shipped, name: Shipped}\ncards:\n";
        for (const char* id : {"a", "b", "c", "d"})
            set += QString("  - {id: %1, name: Tank %1, kind: unit, types: [tank], armor: %2}\n").arg(id).arg(armor);
        scratch.write("shipped/sets/shipped.yaml", set.toUtf8());
        for (const QString name : {"kept", "edited"})
            scratch.write("shipped/decks/" + name + ".txt",
                          QString("# name: %1\n%2 Tank a\n").arg(name).arg(armor).toUtf8());
        must(updateBuiltIns(scratch.library, scratch.path("shipped")));
    }

    const CardSet m_mine{.id = "mine", .name = "Mine"};

private Q_SLOTS:
    void keepsEveryFieldOfRandomCards() {
        const test::ScratchLibrary scratch;
        test::RandomCards random(7);
        CardChanges changes{.sets = {m_mine}};
        changes.sets[0].factions = {{"finland", "Finland", "Northern.", "#2255aa"}};
        changes.sets[0].traits = {{"ski", "Ski'); DROP TABLE cards; --", "", ""}};
        for (int i = 0; i < 600; ++i) {
            changes.cards.push_back(random.next());
            changes.cards.back().set = "mine";
            changes.cards.back().id = std::to_string(1000 + i);
            changes.cards.back().art = i % 7 == 0 ? must(scratch.library.pictures().add("picture")) : "";
            changes.cards.back().face.clear();
        }
        changes.cards[0].tabletop = {"face", "back", 10, 7, 33};
        VERIFY_OK(scratch.library.cards().apply(changes));
        QVERIFY(cardsOf(scratch) == changes.cards);
        QVERIFY(scratch.catalogue()->sets().front() == changes.sets[0]);
    }

    void repeatingChangesNothing() {
        const test::ScratchLibrary scratch;
        const CardChanges changes{.sets = {m_mine}, .cards = {unit("a", "A")}};
        must(scratch.library.cards().apply(changes));
        const std::int64_t count = must(scratch.library.changeCounts()).cards;
        QVERIFY(must(scratch.library.cards().apply(changes)).empty());
        QCOMPARE(must(scratch.library.changeCounts()).cards, count);
        QCOMPARE(must(scratch.library.cards().history({"mine", "a"})).size(), 1U);
    }

    void returnsWhatUndoesAndRedoes() {
        const test::ScratchLibrary scratch;
        const CardRepository cards = scratch.library.cards();
        const CardChanges undoAll = must(cards.apply({.sets = {m_mine}, .cards = {unit("a", "A"), unit("b", "B")}}));
        const std::vector<Card> before = cardsOf(scratch);
        const CardChanges undo =
            must(cards.apply({.cards = {unit("a", "A", 5), unit("c", "C")}, .removedCards = {{"mine", "b"}}}));
        const std::vector<Card> after = cardsOf(scratch);
        QVERIFY(after == std::vector({unit("a", "A", 5), unit("c", "C")}));

        const CardChanges redo = must(cards.apply(undo));
        QVERIFY(cardsOf(scratch) == before);
        const CardChanges undoAgain = must(cards.apply(redo));
        QVERIFY(cardsOf(scratch) == after);
        must(cards.apply(undoAgain));
        const CardChanges redoAll = must(cards.apply(undoAll));
        QVERIFY(scratch.catalogue()->findSet("mine") == nullptr);
        must(cards.apply(redoAll));
        QVERIFY(cardsOf(scratch) == before);
    }

    void keepsHistoryOfDeletedCards() {
        const test::ScratchLibrary scratch;
        const CardRepository cards = scratch.library.cards();
        must(cards.apply({.sets = {m_mine}, .cards = {unit("a", "Old")}}, CardOrigin::Import));
        must(cards.apply({.cards = {unit("a", "New")}}));
        must(cards.apply({.removedCards = {{"mine", "a"}}}));
        const std::vector<CardRevision> past = must(cards.history({"mine", "a"}));
        QCOMPARE(past.size(), 2U);
        QCOMPARE(past[0].card.name, "New");
        QVERIFY(past[1].origin == CardOrigin::Import);
    }

    void aFailedOrCancelledChangeLeavesNothing() {
        const test::ScratchLibrary scratch;
        Card stray = unit("b", "B");
        stray.set = "nowhere";
        VERIFY_FAILS(scratch.library.cards().apply({.sets = {m_mine}, .cards = {unit("a", "A"), stray}}), "nowhere");
        Progress cancelled;
        cancelled.cancel();
        VERIFY_FAILS(scratch.library.cards().apply({.sets = {m_mine}, .cards = {unit("a", "A")}}, CardOrigin::Import,
                                                   &cancelled),
                     "Cancelled");
        QVERIFY(scratch.catalogue()->findSet("mine") == nullptr);
    }

    void usersSetsComeFirstUntilReordered() {
        const test::ScratchLibrary scratch;
        must(scratch.library.cards().apply({.sets = {m_mine}}));
        QCOMPARE(scratch.catalogue()->sets().front().id, "mine");
        must(scratch.library.cards().orderSets({"starter", "mine"}));
        QCOMPARE(scratch.catalogue()->sets().front().id, "starter");
    }

    void reloadingSharesUnchangedCards() {
        const test::ScratchLibrary scratch;
        must(scratch.library.cards().apply({.sets = {m_mine}, .cards = {unit("a", "A"), unit("b", "B")}}));
        const CataloguePtr before = scratch.catalogue();
        must(scratch.library.cards().apply({.cards = {unit("b", "B", 4)}}));
        const CataloguePtr after = must(scratch.library.cards().load(before.get()));
        QCOMPARE(after->size(), before->size());
        QCOMPARE(after->find({"mine", "a"}), before->find({"mine", "a"}));
        QCOMPARE(after->find({"mine", "b"})->armor, 4);
    }

    void aPartHoldsTheCardsOfEveryDeck() {
        const test::ScratchLibrary scratch;
        const CataloguePtr part = must(scratch.library.cards().loadPart(0));
        for (const StoredDeck& stored : must(scratch.library.decks().all())) {
            for (const DeckEntry& entry : stored.deck.main)
                QVERIFY(part->find(entry.card) != nullptr);
        }
    }

    void updatesOfBuiltInsSpareTheUsersEdits() {
        const test::ScratchLibrary scratch;
        ship(scratch, 1);
        std::vector<Card> cards = cardsOf(scratch, "shipped");
        cards[1].armor = cards[3].armor = 9;
        must(scratch.library.cards().apply({.cards = {cards[1]}, .removedCards = {cards[2].ref()}}));
        must(scratch.library.cards().apply(must(scratch.library.cards().apply({.cards = {cards[3]}}))));
        StoredDeck edited = scratch.deck("edited");
        edited.deck.notes = "Mine";
        must(scratch.library.decks().save(edited.id, edited.deck));

        ship(scratch, 2);
        const CataloguePtr catalogue = scratch.catalogue();
        QCOMPARE(catalogue->find({"shipped", "a"})->armor, 2);
        QCOMPARE(catalogue->find({"shipped", "b"})->armor, 9);
        QVERIFY(catalogue->find({"shipped", "c"}) == nullptr);
        QCOMPARE(catalogue->find({"shipped", "d"})->armor, 2); // Its edit was undone.
        QCOMPARE(countCards(scratch.deck("kept").deck.main), 2);
        QVERIFY(scratch.deck("edited").deck == edited.deck);
    }
};

ORBAT_TEST(CardRepositoryTest)
#include "card_repository_test.moc"
