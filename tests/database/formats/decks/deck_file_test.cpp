#include "core/decks/deck_edits.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace orbat;
using test::must;

namespace {

Catalogue trickyCatalogue() {
    std::vector<Card> cards;
    for (const char* name :
         {"75mm Gun", "17 Pounder", "Pounder", "Ju 87", "Sd.Kfz. 234/2", "KV-1 (1942)", "KV-1", "Łódź Militia",
          "King's Own", "X Corps", "Shared", "Supply, \"Mule\" <&>", "=Sum", "#1 Squadron", "Twin"})
        cards.push_back({.set = "mine", .id = std::to_string(cards.size()), .name = name});
    cards.push_back({.set = "mine", .id = "other-twin", .name = "Twin"});
    cards.push_back({.set = "theirs", .id = "shared", .name = "Shared"});
    return {{{.id = "mine"}, {.id = "theirs"}}, cards};
}

/// "2 Name; 1 Other?", with a question mark after unknown cards.
std::string summary(const Pile& pile) {
    std::string text;
    for (const DeckEntry& entry : pile)
        text += (text.empty() ? "" : "; ") + std::to_string(entry.count) + ' ' + entry.name +
                (entry.card.empty() ? "?" : "");
    return text;
}

} // namespace

class DeckFileTest : public QObject {
    Q_OBJECT

    const Catalogue m_catalogue = trickyCatalogue();
    test::ScratchFolder m_folder;

    Deck read(std::string_view text) { return must(readDeckText(text, m_catalogue, "list.txt")).deck; }

private Q_SLOTS:
    void readsEverySpellingOfACount() {
        for (const char* line :
             {"4 Ju 87",         "4x Ju 87",          "4 x Ju 87",           "4× Ju 87", "x4 Ju 87", "Ju 87 x4",
              "Ju 87 ×4",        "Ju 87 x 4",         "Ju 87 (x4)",          "Ju 87 4x", "4\tJu 87", "Ju 87\t4",
              "4\u00A0Ju 87",    "• 4 Ju 87",         "- 4x ju 87",          "4xJu 87",  "4,Ju 87",  "4 Ju 87 # dive",
              "4 Ju 87 // dive", "4 Ju 87 (mine) 12", "Ju 87\r\n3 JU 87\r\n"})
            QVERIFY2(summary(read(line).main) == "4 Ju 87", line);
    }

    void leavesNumbersInNamesAlone() {
        QCOMPARE(
            summary(read("75mm Gun\n17 Pounder\n2 17 pounder\n3 Pounder\nSd.Kfz. 234/2\n2 X Corps\n#1 Squadron").main),
            "1 75mm Gun; 3 17 Pounder; 3 Pounder; 1 Sd.Kfz. 234/2; 2 X Corps; 1 #1 Squadron");
        QCOMPARE(summary(read("2 KV–1 (1942)\n1 KV-1 (1939)\n105mm Gun").main),
                 "2 KV-1 (1942); 1 KV-1 (1939)?; 1 105mm Gun?");
    }

    void matchesNamesHoweverTyped() {
        QCOMPARE(summary(read("lodz militia\n2 King’s own").main), "1 Łódź Militia; 2 King's Own");
    }

    void skipsHeadingsAndFillsTheMaybePile() {
        const Deck deck = read("Deck\nUnits (24)\nHeavy guns:\n-----\n1 KV-1\n\nSB: 2 Ju 87\n2 Pounder\n3 cards\n"
                               "// Sideboard\nDoctrines:\n3 X Corps\nMain deck (1)\n1 75mm Gun");
        QCOMPARE(summary(deck.main), "1 KV-1; 2 Pounder; 1 75mm Gun");
        QCOMPARE(summary(deck.maybe), "2 Ju 87; 3 X Corps");
    }

    void tellsBracketedCountsFromHeadings() {
        QCOMPARE(summary(read("Ju 87 (3)\nPounder (2)\n2 KV-1\nKV-1 (85)").main),
                 "3 Ju 87; 2 Pounder; 2 KV-1; 1 KV-1 (85)?");
        QCOMPARE(summary(read("Tiger I (3)\n3 Ju 87").main), "3 Tiger I?; 3 Ju 87");
        QCOMPARE(summary(read("Heavy guns (4)\n3 Pounder\nKV-1 (1)\nLight tanks (70)\n70 Ju 87").main),
                 "3 Pounder; 1 KV-1; 70 Ju 87");
    }

    void aRemarkOpensNoPile() {
        for (const std::string remark : {"# maybe 2", "// maybe?", "# side 3"})
            QVERIFY2(read(remark + "\n2 Ju 87").maybe.empty(), remark.c_str());
        for (const std::string heading : {"# Maybe", "// Maybe (2)", "# Sideboard 2", "# Side: 2 cards"})
            QVERIFY2(read(heading + "\n2 Ju 87").main.empty(), heading.c_str());
    }

    void findsTheColumnOfCounts() {
        for (const char* text :
             {"Card,Number\nJu 87,3", "Name,#\nJu 87,3", "#,Name\n3,Ju 87", "No.,Name,Qty\n7,Ju 87,3"})
            QVERIFY2(summary(read(text).main) == "3 Ju 87", text);
        for (const char* text : {"Name,Stack\nJu 87,5", "#,Name\n1,Ju 87\n2,Ju 87\n3,Ju 87\n4,Ju 87\n5,Ju 87"}) {
            const DeckReading reading = must(readDeckFile(m_folder.write("odd.csv", text), m_catalogue));
            QVERIFY2(reading.warnings.size() == 1 && countCards(reading.deck.main) <= 5, text);
        }
    }

    void tellsHeadingsAndSumsFromRowsOfCards() {
        QCOMPARE(summary(read("count,name\n3,Ju 87\n2,Sum\n5,Total").main), "3 Ju 87; 2 =Sum");
        for (const char* text : {"Name,Count\nUnits,\nKV-1,2\nSideboard,\nJu 87,1\nTotal,1",
                                 "Count,Name\nUnits,\n2,KV-1\nSideboard,\n1,Ju 87\n3,"}) {
            const Deck deck = read(text);
            QCOMPARE(summary(deck.main), "2 KV-1");
            QCOMPARE(summary(deck.maybe), "1 Ju 87");
        }
    }

    void anUnknownCardKeepsItsSet() {
        for (const QString extension : {"txt", "cod", "o8d", "csv"}) {
            const Deck deck{.name = "Early", .main = {{"Sledge", {"theirs", ""}, 2}, {"Ski", {"mine", "s1"}, 1}}};
            VERIFY_OK(writeDeckFile(m_folder.path("early." + extension), deck, m_catalogue));
            QVERIFY2(must(readDeckFile(m_folder.path("early." + extension), m_catalogue)).deck == deck,
                     qPrintable(extension));
        }
        const std::string list = deckListText({.main = {{"Sledge", {"winter", ""}, 2}}}, m_catalogue);
        QVERIFY(list.ends_with("\n2 Sledge (winter)\n"));
        QCOMPARE(deckListText(read(list), m_catalogue), list);
    }

    void keepsEveryGuidOfOneName() {
        Deck deck = read(R"(<deck><card qty="2" id="a">Ju 87</card><card qty="3" id="b">Ju 87</card></deck>)");
        QCOMPARE(summary(deck.main), "5 Ju 87");
        const QByteArray bytes = must(deckFileBytes("x.o8d", deck, m_catalogue));
        QVERIFY(bytes.contains(R"(qty="2" id="a")") && bytes.contains(R"(qty="3" id="b")"));
        QVERIFY(read(viewOf(must(deckFileBytes("x.csv", deck, m_catalogue)))).main == deck.main);
        deck.main[0].count = 2;
        QCOMPARE(must(deckFileBytes("x.o8d", deck, m_catalogue)).count(R"(qty="1")"), 2);
    }

    void warnsOfASharedNameUnlessTheSetIsGiven() {
        const DeckReading bare = must(readDeckText("1 Shared", m_catalogue));
        QCOMPARE(bare.deck.main[0].card.set, "mine");
        QCOMPARE(bare.warnings.size(), 1U);
        const DeckReading settled = must(readDeckText("1 Shared (theirs)", m_catalogue));
        QCOMPARE(settled.deck.main[0].card.set, "theirs");
        QVERIFY(settled.warnings.empty());
    }

    void everyFormatGivesBackTheSameDeck_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"txt", "cod", "o8d", "csv", "tsv"})
            QTest::newRow(extension) << extension;
    }

    void everyFormatGivesBackTheSameDeck() {
        QFETCH(QString, extension);
        Deck deck{"Plan <B> & \"co\", #2", "classic", "First line\n\n  # name: not the title\nSideboard\n=1+1\n"};
        deck.maybe = {{"No Such Gun x3", {}, 2}, entryFor(m_catalogue.at(0), 1)};
        for (std::size_t i = 0; i < m_catalogue.size(); ++i)
            deck.main.push_back(entryFor(m_catalogue.at(i), 17));
        deck.main.push_back({"Sideboard", {}, 1});
        for (const Deck& written : {deck, Deck{.name = "Only maybe", .maybe = deck.maybe}}) {
            const QString path = m_folder.path("deck." + extension);
            VERIFY_OK(writeDeckFile(path, written, m_catalogue));
            const DeckReading reading = must(readDeckFile(path, m_catalogue));
            QCOMPARE(summary(reading.deck.main), summary(written.main));
            QCOMPARE(reading.deck.notes, written.notes);
            QVERIFY(reading.deck == written);
            QVERIFY(reading.warnings.empty());
        }
    }

    void keepsOctgnGuids() {
        const Deck deck =
            read(R"(<deck game="g-1"><section name="Units"><card qty="2" id="c-1">Ju 87</card></section></deck>)");
        const QByteArray bytes = must(deckFileBytes("x.o8d", deck, m_catalogue));
        QVERIFY(bytes.contains(R"(game="g-1")"));
        QVERIFY(bytes.contains(R"(qty="2" id="c-1")"));
    }

    void addsUpRepeatedCockatriceCards() {
        const Deck deck = read(R"(<cockatrice_deck><bannerCard/><zone name="side"><card number="1" name="KV-1"/></zone>
            <zone name="main"><card number="2" name="Ju 87"/><card number="1" name="ju 87"/></zone>
            <sideboard_plan><card name="Pounder"/></sideboard_plan></cockatrice_deck>)");
        QCOMPARE(summary(deck.main), "3 Ju 87");
        QCOMPARE(summary(deck.maybe), "1 KV-1");
    }

    void readsSpreadsheetsWithOrWithoutAHeader() {
        QCOMPARE(summary(read("My deck\n\nCard;Notes;Qty\nJu 87;good, cheap;2,0\nTotal;;2").main), "2 Ju 87");
        const Deck bare = must(readDeckFile(m_folder.write("Bare list.csv", "2,Ju 87\n1,Mystery\n"), m_catalogue)).deck;
        QCOMPARE(summary(bare.main), "2 Ju 87; 1 Mystery?");
        QCOMPARE(bare.name, "Bare list");
    }

    void saysWhereBadInputIs() {
        VERIFY_FAILS(readDeckText("name,count\nJu 87,2\n,3", m_catalogue), "row 3, column A: The card has no name");
        VERIFY_FAILS(readDeckText("name,count\nJu 87,many", m_catalogue, "d.csv"), "d.csv, row 2, column B: “many”");
        VERIFY_FAILS(readDeckText("<deck>\n<section>\n</deck>", m_catalogue, "d.o8d"), "d.o8d, line 3");
        VERIFY_FAILS(readDeckText("1 KV-1\n99999999999999999999 Ju 87", m_catalogue, "d.txt"),
                     "d.txt, line 2: There are more than");
        VERIFY_FAILS(readDeckFile(m_folder.write("empty.cod", ""), m_catalogue), "not a Cockatrice");
        VERIFY_FAILS(readDeckFile(m_folder.write("empty.json", " "), m_catalogue), "The file is empty");
        VERIFY_FAILS(readDeckFile(m_folder.write("a.yaml", "name: Quick"), m_catalogue), "not a deck list");
        VERIFY_FAILS(readDeckText(std::string(limits::deckLineBytes + 1, 'a'), m_catalogue), "2000 bytes");
        VERIFY_FAILS(writeDeckFile(m_folder.path("deck.doc"), {}, m_catalogue), ".cod");
    }

    void refusesXmlThatExpandsOrNestsWithoutEnd() {
        VERIFY_FAILS(readDeckText(R"(<!DOCTYPE deck [<!ENTITY a "aaaa">]><deck>&a;</deck>)", m_catalogue), "ENTITY");
        VERIFY_FAILS(readDeckText(viewOf(QByteArray("<deck>").repeated(limits::nesting + 1)), m_catalogue), "nesting");
        VERIFY_FAILS(readDeckText(R"(<!DOCTYPE deck [<!ATTLIST card a CDATA "b">]><deck/>)", m_catalogue), "declares");
        QByteArray tag = "<deck";
        for (int i = 0; i < limits::xmlAttributes; ++i)
            tag += " a" + QByteArray::number(i) + " = ''";
        VERIFY_OK(readDeckText(viewOf(tag + "><card>Gun</card></deck>"), m_catalogue));
        VERIFY_FAILS(readDeckText(viewOf(tag + " b=''><card>Gun</card></deck>"), m_catalogue), "256 attributes");
    }
};

ORBAT_TEST(DeckFileTest)
#include "deck_file_test.moc"
