#include "core/decks/deck_edits.h"
#include "core/decks/resolve.h"
#include "core/support/random.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/cockatrice_names.h"
#include "database/formats/sets/set_writers.h"
#include "database/importing/file_kind.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <set>

using namespace orbat;
using test::must;

namespace {

Catalogue fjordCatalogue(const std::vector<std::string>& moreNames = {}) {
    std::vector<std::string> names{"Ski Troop", "He 111", "He 111 F", "Coast Gun", "Hit // Run", "25 Pounder"};
    names.insert(names.end(), moreNames.begin(), moreNames.end());
    std::vector<Card> cards{{.set = "old", .id = "gun", .name = "Coast Gun"}};
    for (const std::string& name : names)
        cards.push_back({.set = "fjord", .id = 'c' + std::to_string(cards.size()), .name = name});
    return {{{.id = "fjord", .name = "Fjord Front (2nd printing)"}, {.id = "old", .name = "Old Guard"}}, cards};
}

/// "2 Name; 1 Other@old?": the set unless it is "fjord", and a question mark after unknown cards.
QString listed(const Pile& pile) {
    QStringList parts;
    for (const DeckEntry& entry : pile) {
        const std::string set = entry.card.set.empty() || entry.card.set == "fjord" ? "" : '@' + entry.card.set;
        parts << QString::fromStdString(std::to_string(entry.count) + ' ' + entry.name + set +
                                        (entry.card.empty() ? "?" : ""));
    }
    return parts.join("; ");
}

} // namespace

class ForeignDecksTest : public QObject {
    Q_OBJECT

    const Catalogue m_catalogue = fjordCatalogue();
    test::ScratchFolder m_folder;

    DeckReading read(std::string_view text) { return must(readDeckText(text, m_catalogue, "list")); }
    QString notesOn(std::string_view text) { return QString::fromStdString(describe(read(text).warnings).english()); }

private Q_SLOTS:
    void eachProgramsFileGivesTheSameDeck_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* program, const char* extension, const char* name, const char* text) {
            QTest::newRow(program) << extension << name << QByteArray(text);
        };
        row("MTGO", "dek", "file", R"(<?xml version="1.0" encoding="utf-8"?>
            <Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema"><NetDeckID>0</NetDeckID>
            <Cards CatID="7" Quantity="4" Sideboard="false" Name="Ski Troop" Annotation="0"/>
            <Cards CatID="9" Quantity="2" Sideboard="true" Name="Hit/Run"/>
            <Cards CatID="8" Quantity="3" Sideboard="false" Name="He 111"/></Deck>)");
        row("Apprentice", "dek", "Narvik", "// NAME: Narvik\n        4 Ski Troop\n        3 He 111\nSB:  2 Hit // Run");
        row("Forge", "dck", "Narvik",
            "[metadata]\nName=Narvik\nDeck Type=constructed\nTags=a,b\n[Avatar]\n\n[Main]\n"
            "4 Ski Troop+|FJORD|2\n3 He 111|fjord|[17]\n[Sideboard]\n2 Hit // Run|fjord\n[Planes]\n");
        row("XMage", "dck", "Narvik",
            "NAME:Narvik\n4 [FJORD:1] Ski Troop\n3 [FJORD:2a] He 111\nSB: 2 [FJORD:3] Hit // Run\n"
            "LAYOUT MAIN:(1,1)(NONE,false,50)|([FJORD:1],[FJORD:2a])\nLAYOUT SIDEBOARD:(0,0)(NONE,false,50)|");
        row("Workstation", "mwDeck", "Narvik",
            "// Deck file for Magic Workstation (http://example.org)\n// NAME : Narvik\n"
            "// FORMAT : Standard\n\n// Creatures\n    4 [FJORD] Ski Troop (2)\n// Spells\n    3 [] He 111\n\n"
            "// Sideboard\nSB: 2 [FJORD] Hit // Run");
        row("Arena", "txt", "Narvik",
            "About\nName Narvik\n\nCommander\n1 He 111 (FJORD) 2\n\nDeck\n4 Ski Troop (FJORD) 1\n"
            "2 He 111 (FJORD) 2\n\nSideboard\n2 Hit /// Run (FJORD) 3");
        row("Arena in French", "txt", "file", "Deck\n4 Ski Troop\n3 He 111\n\nRéserve\n2 Hit // Run");
        row("Arena in Spanish", "txt", "file", "Mazo\n4 Ski Troop\n3 He 111\n\nBanquillo\n2 Hit // Run");
        row("Arena in Russian", "txt", "file", "Колода\n4 Ski Troop\n3 He 111\n\nДополнительная колода\n2 Hit // Run");
        row("costs before names", "txt", "file",
            "Reserve:\n4x (2K) Ski Troop\n3x (10) He 111\nSideboard:\n2x (0K) Hit // Run");
        row("Moxfield", "txt", "file",
            "4 Ski Troop (FJORD) 12★ *E* #Core #!Snow line\n3 He 111 *F*\n\nSIDEBOARD:\n"
            "2 Hit / Run (FJORD) FJ-3 *F*");
        row("Archidekt", "txt", "file",
            "Bombers\n3x He 111 (fjord) 2 *F* [Bombers{top}] ^Have,#37d67a^\n\nMaybeboard\n"
            "1x Hit // Run (fjord) 3 [Maybeboard{noDeck}{noPrice},Tricks]\n\nInfantry\n4x Ski Troop (fjord) 1 [Infantry]\n"
            "1x Hit // Run [Ideas{noDeck}]");
        row("Deckstats", "txt", "Narvik",
            "//NAME: Narvik from deckstats.net\n\n//Main\n4 [FJORD#1] Ski Troop #!Commander\n"
            "3 He 111 # cheap (for now)\n\n//Sideboard\n2 Hit // Run");
        row("TappedOut", "txt", "file",
            "4x Ski Troop (FJORD:1) *CMDR*\n3x He 111 *f-etch* #air\n\nSideboard:\n2x Hit / Run");
        row("Goldfish", "txt", "file",
            "4 Ski Troop <winter> [FJORD] (F)\n3 He 111 [FJORD]\nSideboard\n2 Hit/Run <7> [FJORD]");
        row("Markdown", "txt", "Narvik",
            "# Narvik\n\n## Main\n* 4x [Ski Troop](https://example.org/a)\n* 3x [[He 111]]\n"
            "## Sideboard (2)\n* 2x [card]Hit // Run[/card]");
        row("Cockatrice", "txt", "Narvik",
            "// Narvik\n\n// 7 Maindeck\n// 7 Unit\n4 Ski Troop\n3 He 111\n\n\n// 2 Sideboard\n"
            "// 2 HQ\nSB: 2 Hit // Run");
        row("sized groups", "txt", "Narvik",
            "Deck: Narvik\nSnow (4)\n4x Ski Troop (Fjord Front #1) ••\nSky (3)\n2 he111\n"
            "HE-111 (Fjord Front (2nd printing)) x1\n2 SIDEBOARD\n2 Hit // Run");
        row("MTGO CSV", "csv", "file",
            "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,\n"
            "Ski Troop,4,7,Rare,FJORD,1/9,No,No\nHe 111,3,8,Rare,FJORD,2/9,Yes,No\nHit/Run,2,9,Rare,FJORD,3/9,No,Yes");
        row("TappedOut CSV", "csv", "file",
            "Board,Qty,Name,Printing,Foil,Alter\nmain,4,Ski Troop,FJORD,,\nmain,3,He 111,,f,\n"
            "side,1,Hit / Run,,,\nmaybe,1,Hit / Run,,,");
        row("Scryfall CSV", "csv", "file",
            "section,count,name,mana_cost,type,set,set_code,collector_number,scryfall_id\n"
            "nonlands,4,Ski Troop,{1},Unit,Fjord Front,fjord,1,a\ncommanders,3,He 111,{2},Unit,Fjord Front,fjord,2,b\n"
            "outside,2,Hit // Run,,HQ,Fjord Front,fjord,3,c");
        row("Deckbox CSV", "csv", "file",
            "Count,Tradelist Count,Name,Edition,Card Number,Type,Cost,Section\n"
            "4,0,Ski Troop,Fjord Front,1,Unit,{1},main\n3,1,He 111,Fjord Front,2,Unit,{2},main\n2,0,Hit // Run,,3,HQ,,sideboard");
        row("Archidekt CSV", "csv", "file",
            "Quantity,Name,Edition Name,Edition Code,Category,Collector Number\n"
            "4,Ski Troop,Elsewhere,fjord,Snow,1\n3,He 111,,,\"Air,Core\",2\n2,Hit // Run,,,Maybeboard,3");
        row("Archidekt CSV without a header", "csv", "file",
            "4,Ski Troop,Fjord Front,fjord,Snow\n3,He 111,Fjord Front,fjord,Air\n"
            "2,Hit // Run,Fjord Front,fjord,Sideboard");
        row("Deckstats CSV", "csv", "file",
            "amount,card_name,is_foil,is_sideboard,set_id,set_code\n4,Ski Troop,1,0,77,FJORD\n"
            "3,He 111,,,77,\n2,Hit // Run,0,1,77,FJORD");
        row("ManaBox CSV", "csv", "file",
            "Name,Set code,Set name,Collector number,Foil,Quantity,ManaBox ID,Board\n"
            "Ski Troop,FJORD,Fjord Front,1,normal,4,70,mainboard\nHe 111,FJORD,,2,foil,3,71,mainboard\nHit // Run,,,3,,2,72,sideboard");
        row("a column for each pile", "csv", "file", "Card;Main;Sideboard\nSki Troop;4;\nHe 111;3;0\nHit // Run;;2");
        row("Main and Side", "csv", "file", "Name,Main,Side\nSki Troop,4,0\nHe 111,3,0\nHit // Run,0,2");
        row("a scratchpad", "csv", "file",
            "Count,Name,Section\n4,Ski Troop,main\n3,He 111,main\n2,Hit // Run,scratchpad");
    }

    void eachProgramsFileGivesTheSameDeck() {
        QFETCH(QString, extension);
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const QString path = m_folder.write("file." + extension, text.replace('\n', "\r\n"));
        QCOMPARE(kindOfFile(path), FileKind::Deck);
        DeckReading reading = must(readDeckFile(path, m_catalogue));
        std::ranges::sort(reading.deck.main, {}, &DeckEntry::count);
        QCOMPARE(listed(reading.deck.main), "3 He 111; 4 Ski Troop");
        QCOMPARE(listed(reading.deck.maybe), "2 Hit // Run");
        QCOMPARE(QString::fromStdString(reading.deck.name), name);
        QCOMPARE(reading.deck.notes + reading.deck.format, "standard");
        QCOMPARE(QString::fromStdString(describe(reading.warnings).english()), "");
        if (extension != "csv")
            QCOMPARE(listed(read(viewOf(text)).deck.maybe), "2 Hit // Run"); // Pasted, without an extension.
    }

    void aSetIsNamedByItsIdOrItsName() {
        for (const char* text :
             {"2 Coast Gun (OLD) 5", "2 [OLD:5] Coast Gun", "2 Coast Gun|old|1", "2x Coast Gun (Old Guard #5)",
              "2 Coast Gun [old]", "2 coastgun (old) [Guns]", "Name,Qty,Edition\nCoast Gun,2,Old Guard"})
            QVERIFY2(listed(read(text).deck.main) == "2 Coast Gun@old" && notesOn(text).isEmpty(), text);
        QVERIFY(notesOn("2 Ski Troop (M21) 7").contains("The set “M21” has no “Ski Troop”"));
    }

    void anUnknownCardLosesItsMarksAndIsLinkedWhenItArrives() {
        const Deck deck =
            read("2 Sledge (tundra) 4 *F* #Core\n1 Pz 38 (t)\n1 Wing #303\n1 Dig // In\n1 Mortar (late)").deck;
        QCOMPARE(listed(deck.main), "2 Sledge@tundra?; 1 Pz 38 (t)?; 1 Wing #303?; 1 Dig // In?; 1 Mortar@late?");
        QCOMPARE(
            listed(resolveDeck(deck, fjordCatalogue({"Sledge", "Pz 38(t)", "Wing 303", "Dig // In", "Mortar (late)"}))
                       .deck.main),
            "2 Sledge; 1 Pz 38(t); 1 Wing 303; 1 Dig // In; 1 Mortar (late)");
    }

    void looseSpellingNeverEatsACount() {
        QCOMPARE(
            listed(
                read("2 5 Pounder\n25pounder\n3 25-pounder\nhe111 x2\nhe111\t2\tcheap\nSki Troop x4 # good").deck.main),
            "2 5 Pounder?; 4 25 Pounder; 4 He 111; 4 Ski Troop");
        const DeckReading twins = must(readDeckText("2 BT7", fjordCatalogue({"BT-7", "BT 7"})));
        QVERIFY(describe(twins.warnings).english().find("could mean several cards") != std::string::npos);
    }

    void titlesHeadingsAndRemarksAreNoCards() {
        const char* page =
            "Narvik\n\nNorway\nSets: Fjord Front\n\nSNOW\n────\n4x Ski Troop\n\nIn the air\n3x He 111\n\n"
            "Built at https://example.org/decks/7\n";
        const Deck deck = read(page).deck;
        QCOMPARE(listed(deck.main), "4 Ski Troop; 3 He 111");
        QCOMPARE(deck.name, "Narvik");
        QCOMPARE(deck.notes, "Norway\nSets: Fjord Front\nBuilt at https://example.org/decks/7");
        QVERIFY(notesOn(page).contains("line 1: “Narvik” is taken as the deck’s name"));
        QVERIFY(notesOn(page).contains("“In the air” and lines like it are taken as headings"));
        QCOMPARE(read("// Narvik\n// Hold the\n// harbour.\n\n// 4 Unit\n4 Ski Troop").deck.notes,
                 "Hold the\nharbour.");
        QCOMPARE(read("Narvik\n4 Ski Troop\n3 He 111").deck.name, "Narvik");
    }

    void aBareUnknownNameStaysACard() {
        QCOMPARE(listed(read("Sledge\n\nSki Troop\n3 He 111").deck.main), "1 Sledge?; 1 Ski Troop; 3 He 111");
        QCOMPARE(listed(read("Ski Trop\n2 Ski Troop\nSledge\n3 He 111").deck.main),
                 "1 Ski Trop?; 2 Ski Troop; 1 Sledge?; 3 He 111");
    }

    void everyGuessIsNoted() {
        QVERIFY(
            notesOn("20 Ski Troop\n\n2 He 111").contains("line 3: The 2 cards after the blank line are taken as part"));
        QCOMPARE(notesOn("20 Ski Troop\n\n2 He 111\n\n1 He 111 F"), "");
        QVERIFY(notesOn("No.,Card\n2,Ski Troop\n14,He 111").contains("“No.” is taken as the number of copies"));
        const char* blanks = "Card,Qty\nSki Troop,\nHe 111,0\nHe 111 F,2";
        QCOMPARE(listed(read(blanks).deck.main), "1 Ski Troop; 2 He 111 F");
        QVERIFY(notesOn(blanks).contains("row 2, column B: “Ski Troop”") &&
                notesOn(blanks).contains("row 3: “He 111”"));
        QVERIFY(notesOn("7\tSki Troop\t4").contains("7 is taken as its count"));
    }

    void aFileWithoutCardsNamesItsCause() {
        for (const char* text :
             {"", "# name: Narvik", "<Deck><NetDeckID>0</NetDeckID></Deck>", "[metadata]\nName=Narvik\n[Main]",
              "Count,Name\n", "https://example.org/decks/7", "<cockatrice_deck/>", "0 Ski Troop"})
            VERIFY_FAILS(readDeckText(text, m_catalogue), "no cards");
        VERIFY_FAILS(readDeckFile(m_folder.write("a.txt", "{\\rtf1\\ansi 4 Ski Troop\\par}"), m_catalogue),
                     "rich text");
        VERIFY_FAILS(readDeckText("<html><p>4 Ski Troop</p></html>", m_catalogue), "not a Cockatrice");
        VERIFY_FAILS(readDeckText(viewOf(QByteArray("-\n").repeated(100'001)), m_catalogue), "100000 lines");
    }

    void aCodePageIsNamedOrDeclared() {
        const Catalogue polish = fjordCatalogue({"Łoś"});
        for (const QString file : {"a.txt", "a.csv"}) {
            const QString path = m_folder.write(file, "Qty,Name\n2,\xA3o\x9C");
            QVERIFY(needsEncoding(readDeckFile(path, polish).error()));
            QCOMPARE(listed(must(readDeckFile(path, polish, "1250")).deck.main), "2 Łoś");
        }
        const QString declared = m_folder.write(
            "a.dek", "<?xml version='1.0' encoding='windows-1250'?><Deck><Cards Name='\xA3o\x9C'/></Deck>");
        QCOMPARE(listed(must(readDeckFile(declared, polish)).deck.main), "1 Łoś");
    }

    void anyNameReadsBackFromAList() {
        constexpr auto pieces =
            spellings("Maybeboard", "Sideboard", "Deck", "Units", "cards", "Gun", "2", "x3", "(4)", "(old)", "[Tag]",
                      "*F*", "#1", "#", "//", "|", "SB:", "name:", "-", "\"", "About", "^a^", "<b>", ",", "count");
        Random random(11);
        for (int round = 0; round < 600; ++round) {
            std::set<std::string> names;
            while (names.size() < 4) {
                std::string name(pieces[random.below(pieces.size())]);
                for (auto more = random.below(3); more > 0; --more)
                    name.append(" ").append(pieces[random.below(pieces.size())]);
                names.insert(name);
            }
            const bool known = round % 2 == 0;
            const Catalogue catalogue = known ? fjordCatalogue({names.begin(), names.end()}) : m_catalogue;
            Deck deck{"Odd names"};
            for (const std::string& name : names)
                (random.coin() ? deck.main : deck.maybe)
                    .push_back({.name = name, .count = 1 + static_cast<int>(random.below(3))});
            deck = resolveDeck(deck, catalogue).deck;
            const std::string list = deckListText(deck, catalogue);
            const Result<DeckReading> again = readDeckText(list, catalogue);
            QVERIFY2(again && again->deck == deck,
                     (list + (again ? deckListText(again->deck, catalogue) : "")).c_str());
        }
    }

    void octgnSectionsSurviveAnEdit() {
        Deck deck =
            read(R"(<deck game="g"><section name="Army" shared="False"><card qty="2" id="a">Ski Troop</card></section>
            <section name="Spare" shared="False"/><section name="Sky" shared="True"><card qty="1" id="a">Ski Troop</card>
            <card qty="3" id="b">He 111</card></section><notes><![CDATA[a < b]]></notes></deck>)")
                .deck;
        deck.main.push_back(entryFor(*findNamedCard(m_catalogue, "He 111 F")));
        const QByteArray bytes = must(deckFileBytes("x.o8d", deck, m_catalogue)).simplified();
        QVERIFY2(bytes.contains(
                     R"(<section name="Army" shared="False"> <card qty="2" id="a">Ski Troop</card> <card qty="1")"),
                 bytes);
        QVERIFY2(
            bytes.contains(R"(<section name="Spare" shared="False"/> <section name="Sky" shared="True"> )"
                           R"(<card qty="1" id="a">Ski Troop</card> <card qty="3" id="b">He 111</card> </section>)"),
            bytes);
        QVERIFY2(bytes.contains("<notes><![CDATA[a < b]]></notes>") && !bytes.contains("Sideboard"), bytes);
    }

    void aCockatriceDeckAndItsDatabaseAgree() {
        const Catalogue catalogue = fjordCatalogue({"Ski Troop", "HitRun", "Land|Sea", "CON", "Aux. Cruiser", "Nul?"});
        const CockatriceNames names(catalogue);
        QByteArray databases;
        for (const CardSet& set : catalogue.sets())
            databases += cockatriceDatabase(set, catalogue.cardsOf(set.id), catalogue);
        QCOMPARE(databases.count("<format-standard>legal<"), std::ssize(catalogue.cards()));
        std::set<QString> pictures;
        for (const CatalogueCardPtr& entry : catalogue.cards()) {
            const Deck deck{.format = "quick", .main = {entryFor(entry->card, 2)}};
            const QByteArray name = QByteArray::fromStdString(names.of(entry->card));
            const QByteArray cod = must(deckFileBytes("x.cod", deck, catalogue));
            QVERIFY2(cod.contains("name=\"" + name + '"') && !cod.contains("</format>"), cod);
            QCOMPARE(databases.count("<name>" + name + "</name>"), 1);
            QVERIFY(must(readDeckText(viewOf(cod), catalogue)).deck == deck);
            // Cockatrice writes back the name alone.
            const DeckReading typed = must(readDeckText(viewOf("2 " + name), catalogue));
            QVERIFY2(typed.deck.main == deck.main || !typed.warnings.empty(), name);
            pictures.insert(cockatricePicturePath(names.of(entry->card)));
        }
        QCOMPARE(pictures.size(), catalogue.size());
        for (const QString file : {"HitRun", "Land Sea", "_CON", "_Aux. Cruiser", "_Nul"})
            QVERIFY2(pictures.contains("pics/CUSTOM/" + file + ".png"), qPrintable(file));
    }
};

ORBAT_TEST(ForeignDecksTest)
#include "foreign_decks_test.moc"
