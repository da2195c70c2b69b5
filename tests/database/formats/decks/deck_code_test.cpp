#include "core/decks/deck_diff.h"
#include "core/decks/resolve.h"
#include "database/formats/decks/code_bits.h"
#include "database/formats/decks/code_content.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/io/limits.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace orbat;

namespace {

std::vector<Card> numberedCards(const std::string& set, int count, const std::string& name = "Squad ") {
    std::vector<Card> cards;
    for (int number = 1; number <= count; ++number)
        cards.push_back({set, std::to_string(number), name + std::to_string(number)});
    return cards;
}

Catalogue northWith(std::vector<Card> cards) {
    return {{{"north", "North Front"}}, std::move(cards)};
}

Deck deckOfFirst(const std::vector<Card>& cards, int count) {
    Deck deck;
    for (const Card& card : std::span(cards).first(static_cast<std::size_t>(count)))
        deck.main.push_back(entryFor(card, 1 + static_cast<int>(deck.main.size()) % 4));
    return deck;
}

QString refusalOf(const Result<DeckReading>& reading) {
    return reading ? QString() : QString::fromStdString(describe(reading.error()).english());
}

/// Every way to get one character wrong, to swap two neighbours, or to lose an end.
std::vector<std::string> slipsOf(const std::string& code) {
    std::vector<std::string> slips;
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char other : std::string(codeDigits) + "ILOU-_ ?") {
            if (other != code[at])
                slips.push_back(std::string(code).replace(at, 1, 1, other));
        }
        slips.push_back(std::string(code).erase(at, 1));
        slips.push_back(std::string(code).insert(at, 1, code[at]));
        slips.push_back(code.substr(0, at));
        slips.push_back(code.substr(at + 1));
        if (at > 0 && code[at - 1] != code[at]) {
            std::string& swapped = slips.emplace_back(code);
            std::swap(swapped[at - 1], swapped[at]);
        }
    }
    return slips;
}

} // namespace

class DeckCodeTest : public QObject {
    Q_OBJECT

    test::ScratchLibrary m_library;
    CataloguePtr m_starter = m_library.catalogue();
    Deck m_deck = m_library.deck("Red Steamroller").deck;
    std::string m_code = test::must(deckCodeOf(m_deck, *m_starter));

private Q_SLOTS:
    void everyStarterDeckHasAShortCode() {
        for (const StoredDeck& stored : test::must(m_library.library.decks().all())) {
            const std::string code = test::must(deckCodeOf(stored.deck, *m_starter));
            QVERIFY(code.size() <= 100);
            const DeckReading reading = test::must(readDeckText(code, *m_starter));
            QVERIFY(diffDecks(stored.deck, reading.deck).empty());
            QVERIFY(reading.warnings.empty());
            QVERIFY(!reading.deck.name.empty());
        }
    }

    void codesThatPeopleHoldStayTheSame() {
        const std::vector<Card> cards = numberedCards("north", 30);
        QCOMPARE(test::must(deckCodeOf(deckOfFirst(cards, 5), northWith(cards))),
                 "DECK1SKEDXS78T2AKC6JCJRAN4GB49CCXPNHBNNASR2040");
    }

    void randomDecksComeBackWhole() {
        std::vector<Card> cards = numberedCards("north", 400);
        std::ranges::move(numberedCards("süd", 3), std::back_inserter(cards));
        const Catalogue catalogue({{"north"}, {"süd"}}, cards);
        QRandomGenerator random(16);
        for (int round = 0; round < 60; ++round) {
            DeckEdits edits;
            for (int entries = 1 + random.bounded(round < 50 ? 30 : 400); entries > 0; --entries)
                edits.push_back(
                    {entryFor(cards[random.bounded(4) == 0 ? 400 + random.bounded(3U) : random.bounded(400U)]),
                     1 + random.bounded(30), random.bounded(5) == 0 ? PileKind::Maybe : PileKind::Main});
            Deck deck = applyEdits({.format = round % 2 == 0 ? "standard" : "winter-league"}, edits);
            const std::string code = test::must(deckCodeOf(deck, catalogue));
            QVERIFY(sameContent(test::must(readDeckCode(code, catalogue)).deck, deck));
            std::ranges::reverse(deck.main);
            deck.name = "Renamed";
            QCOMPARE(test::must(deckCodeOf(deck, catalogue)), code);
        }
    }

    void everySlipIsRefused() {
        for (const StoredDeck& stored : test::must(m_library.library.decks().all())) {
            for (const std::string& slip : slipsOf(test::must(deckCodeOf(stored.deck, *m_starter))))
                QVERIFY2(!parseCode(slip), slip.c_str());
        }
    }

    void noSlipPassesForAListOfOneUnknownCard() {
        for (const std::string& slip : slipsOf(m_code)) {
            if (slip.size() >= 40 || (slip.size() >= 9 && m_code.starts_with(slip)))
                QVERIFY2(refusalOf(readDeckText(slip, *m_starter)).contains("deck code"), slip.c_str());
        }
    }

    void aCodeIsReadAsPeopleSendIt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("notes");
        const QString code = QString::fromStdString(m_code);
        QTest::newRow("small letters") << code.toLower() << 0;
        QTest::newRow("spaces") << "\u00A0 " + code + "\r\n\r\n" << 0;
        QTest::newRow("chat") << "```\n" + code + "\n```" << 0;
        QTest::newRow("quotes") << "“" + code + "”." << 0;
        QTest::newRow("wrapped mail") << "> " + code.left(40) + "\n> " + code.mid(40) << 0;
        QTest::newRow("soft hyphen") << code.left(40) + QChar(0xAD) + code.mid(40) << 0;
        QTest::newRow("comment") << "# For Friday\n" + code << 0;
        QTest::newRow("sentence") << "try this: " + code + " it wins" << 1;
        QTest::newRow("two codes") << code + '\n' + code << 1;
    }
    void aCodeIsReadAsPeopleSendIt() {
        QFETCH(QString, text);
        const DeckReading reading = test::must(readDeckText(text.toStdString(), *m_starter));
        QVERIFY(diffDecks(m_deck, reading.deck).empty());
        QTEST(static_cast<int>(reading.warnings.size()), "notes");
    }

    void aListThatMentionsACodeIsAList() {
        const Deck deck{.name = "Deck1 of the league", .notes = "After " + m_code, .main = {m_deck.main.front()}};
        for (const char* name : {"a.txt", "a.cod", "a.o8d", "a.csv", "a.tsv"}) {
            VERIFY_OK(writeDeckFile(m_library.path(name), deck, *m_starter));
            QVERIFY2(diffDecks(deck, test::must(readDeckFile(m_library.path(name), *m_starter)).deck).empty(), name);
        }
        QCOMPARE(
            countCards(test::must(readDeckText("4 Factory # as in " + m_code + "\n2 Factory", *m_starter)).deck.main),
            6);
    }

    void aSetMayGrow() {
        const std::vector<Card> cards = numberedCards("north", 100);
        const Deck deck = deckOfFirst(cards, 30);
        const std::string code = test::must(deckCodeOf(deck, northWith(cards)));
        // So many that some share a mark with a card of the deck.
        const DeckReading reading = test::must(readDeckCode(code, northWith(numberedCards("north", 2000))));
        QVERIFY(sameContent(reading.deck, deck));
        QVERIFY(reading.warnings.empty());
    }

    void otherCardsAreNeverTakenForTheDecks() {
        std::vector<Card> cards = numberedCards("north", 100);
        const std::string code = test::must(deckCodeOf(deckOfFirst(cards, 30), northWith(cards)));
        QVERIFY(refusalOf(readDeckCode(code, *m_starter)).contains("the set “north”, which the library lacks"));
        QVERIFY(refusalOf(readDeckCode(code, northWith(numberedCards("north", 100, "Tank ")))).contains("lacks"));
        cards[3].name = "Renamed";
        cards.erase(cards.begin());
        QVERIFY(refusalOf(readDeckCode(code, northWith(cards))).contains("“North Front” lacks 2 cards"));

        // A mark that happens to fit another card.
        CodeContent content = test::must(parseCode(m_code));
        content.groups.front().cards.front().count += 1;
        QVERIFY(refusalOf(readDeckCode(spellCode(content), *m_starter)).contains("lacks a card"));
    }

    void changedCardsAreNoted() {
        std::vector<Card> cards = numberedCards("north", 100);
        const std::string code = test::must(deckCodeOf(deckOfFirst(cards, 30), northWith(cards)));
        cards[0].flavor = "Only words.";
        cards[99].armor = 4;
        QVERIFY(test::must(readDeckCode(code, northWith(cards))).warnings.empty());
        cards[0].armor = 4;
        const DeckReading reading = test::must(readDeckCode(code, northWith(cards)));
        QVERIFY(describe(reading.warnings).english().starts_with("Some of the deck’s cards have changed"));
    }

    void someDecksHaveNoCode() {
        QVERIFY(!deckCodeOf({}, *m_starter));
        QVERIFY(describe(deckCodeOf({.main = {{"Zeppelin"}}}, *m_starter).error()).english().find("Zeppelin") !=
                std::string::npos);
        const std::vector<Card> cards = numberedCards("north", 3000);
        QVERIFY(!deckCodeOf(deckOfFirst(cards, 3000), northWith(cards)));
    }

    void sizeIsLimited() {
        QVERIFY(refusalOf(readDeckText(m_code + std::string(limits::deckCodeLetters, '7'), *m_starter))
                    .contains("at most"));
        CodeContent content = test::must(parseCode(m_code));
        for (CodedCard& card : content.groups.front().cards)
            card.count = limits::cardsInDeck;
        QVERIFY(refusalOf(readDeckCode(spellCode(content), *m_starter)).contains("10"));
    }
};

ORBAT_TEST(DeckCodeTest)
#include "deck_code_test.moc"
