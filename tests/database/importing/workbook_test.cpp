#include "core/cards/abilities/card_abilities.h"
#include "core/cards/fields/cells.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/pictures.h"
#include "database/formats/sets/picture_matching.h"
#include "tests/database/importing/importer.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"

#include <QDir>
#include <QImage>

using namespace orbat;
using test::must;

/// Workbooks as designers keep them, with nothing edited for Orbat.
class WorkbookTest : public QObject {
    Q_OBJECT

    static ImportRequest lenient(const QString& path) { return {.path = path, .leniency = Leniency::AllFixes}; }

    /// The cells that are not at their defaults, but for the id, the name and custom fields.
    static std::string valuesOf(const Card& card) {
        std::string text;
        for (const Field field : allOf<Field>()) {
            if (field == Field::Kind || (field > Field::Kind && !hasDefault(card, field)))
                text += (text.empty() ? "" : " | ") + std::string(spell(field)) + ' ' + cellText(card, field);
        }
        return text;
    }

    static QByteArray picture(QColor color) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(color);
        return encodePicture(image);
    }

    static const Finding* openFinding(const ImportPlan& plan) {
        const auto found = std::ranges::find_if(plan.findings, &Finding::isOpen);
        return found == plan.findings.end() ? nullptr : &*found;
    }

private Q_SLOTS:
    void aTabForEachKindBecomesCardsAFactionAndADeck() {
        test::Importer designer;
        const QString file = designer.write("Talvi.xlsx", test::talviWorkbook());
        VERIFY_FAILS(designer.plan({file}), "Unknown trait “sisu”");
        const ImportPlan plan = must(designer.import(lenient(file)));
        QVERIFY2(!openFinding(plan), openFinding(plan) ? openFinding(plan)->problem.describe().english().c_str() : "");

        QCOMPARE(
            valuesOf(designer.card({"talvi", "ski-patrol"})),
            "kind unit | faction finland | types infantry | factory 1 | traits hidden | attacks close 2x damage p1 | ability When this is destroyed, draw a card.");
        QCOMPARE(
            valuesOf(designer.card({"talvi", "pak-36"})),
            "kind unit | faction finland | types support | factory 2 | tech 1 | traits anti-air, sisu | attacks artillery suppression p2; battle kill p3 vs tank");
        QCOMPARE(
            valuesOf(designer.card({"talvi", "motti"})),
            "kind doctrine | faction finland | supply 2 | use_cost supply 1 | attacker infantry, infantry, infantry | defender infantry, infantry; extra: any | breakthrough vp: 2 | ability Breakthrough: Gain 2 VP.");
        QCOMPARE(
            valuesOf(designer.card({"talvi", "lotta-svard"})),
            "kind hq | faction finland | supply 1 | phases repair, draw | persistent true | ability At the start of each round, gain 1 supply.");
        QCOMPARE(valuesOf(designer.card({"talvi", "paper-mill"})),
                 "kind economy | faction finland | infrastructure 3 | provides factory 2");
        QCOMPARE(designer.catalogue()->findFaction("finland")->name, "Finland");
        QCOMPARE(countCards(designer.deck("Talvi").deck.main), 9);
        QVERIFY(must(designer.plan(lenient(file))).changesNothing());
    }

    void aLayoutIsUnderstood_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("values");
        QTest::newRow("kind and type in one cell") << "Name|Card Type|Cost|Close\nX|Unit – Heavy Tank|3|Kill P2"
                                                   << "kind unit | types tank | factory 3 | attacks close kill p2";
        QTest::newRow("“Type” for the kind") << "Name|Type|Cost|When\nX|Headquarters|2S|Any"
                                             << "kind hq | supply 2 | phases repair, draw, armament, battle, combat";
        QTest::newRow("“Side” for the faction") << "Name|Side|Type\nX|Allied|Fighter-Bomber"
                                                << "kind unit | faction allies | types fighter, bomber";
        QTest::newRow("the kind by its columns")
            << "Name|Attack|Defense|VP\nX|2 Tanks|1 Tank, 1 Aircraft|3 VP"
            << "kind doctrine | attacker tank, tank | defender tank, air | breakthrough vp: 3";
        QTest::newRow("a header of two rows") << "|Cost||Provides|\nName|Factory|Supply|Factory|Supply\nX|1||-1|3"
                                              << "kind economy | factory 1 | provides factory -1, supply 3";
        QTest::newRow("one table above another")
            << "Name|Type|Armor\nY|Tank|2\n\nDOCTRINES\nName|Cost|Defenders\nX|1|2 Infantry"
            << "kind doctrine | supply 1 | defender infantry, infantry";
        QTest::newRow("headings among the rows") << "Name|Cost|Text\nHQs\nX|1|Draw a card."
                                                 << "kind hq | supply 1 | text Draw a card.";
        QTest::newRow("a column of piercing")
            << "Name|Type|Battle|Close|Piercing\nX|Tank|Pin|Damage 2 + Cover|3"
            << "kind unit | types tank | attacks battle pin p3; close 2x damage p3; close cover";
        QTest::newRow("piercing for each range") << "Name|Type|Battle|Battle P|Close|Close P\nX|Tank|Pin|1|Kill|4"
                                                 << "kind unit | types tank | attacks battle pin p1; close kill p4";
        QTest::newRow("range, token and target") << "Name|Type|Range|Token|Target\nX|Gun|Long|Kill|Air"
                                                 << "kind unit | types support | attacks artillery kill p1 vs air";
        QTest::newRow("ticks") << "Name|Type|Frail|Artillery|Hidden\nX|Support|x|yes|no"
                               << "kind unit | types support | traits frail, artillery";
        QTest::newRow("traits before rules")
            << "Name|Type|Special\nX|Tank|Frail. When this is destroyed, draw a card."
            << "kind unit | types tank | traits frail | ability When this is destroyed, draw a card.";
        const QString gun = "kind unit | types tank | attacks battle 2x damage p3 vs tank";
        QTest::newRow("a count that touches its token") << "Name|Type|Mid\nX|Tank|2xDMG ap3 [tank only]" << gun;
        QTest::newRow("initials of ranges") << "Name|Type|Weapons\nX|Tank|B: dmg p3 x2 (tank)" << gun;
        QTest::newRow("headings cut short") << "name|type|bat\nX|tnk|2xD3(tank)" << gun;
        QTest::newRow("a column for each part of an attack")
            << "Name|Type|Atk1 Rng|Atk1 Token|Atk1 Qty|Atk1 Pierce|Atk1 Target\nX|Tank|Btl|DMG|2|3|Tank" << gun;
        QTest::newRow("parts under their range")
            << "||Battle||||Close\nName|Type|Shots|Result|Pen|Target|Result\nX|Tank|2|Damage|3|Tank" << gun;
        QTest::newRow("a column for each card")
            << "Name|X|Y\nUnit type|Tank|Tank\nArmor|1|1\nBattle range|2x Damage/3 vs tank|-" << gun;
        QTest::newRow("a card on two rows") << "Name|Type|Attacks\nX|Tank|battle pin p1\n||close kill p2"
                                            << "kind unit | types tank | attacks battle pin p1; close kill p2";
        QTest::newRow("ticks for types, stars for tech, a dash for no armor")
            << "Name|INF|TNK|Research|Armor\nX||x|★★|-"
            << "kind unit | types tank | tech 2 | armor 0";
        QTest::newRow("a note names the faction") << "All cards are Axis.\nName|Type|Armor\nX|Tank|2"
                                                  << "kind unit | faction axis | types tank | armor 2";
        QTest::newRow("a note names the enemy") << "For use against the Axis\nName|Type|Armor\nX|Tank|2"
                                                << "kind unit | types tank | armor 2";
        QTest::newRow("tables side by side") << "Name|Type|Armor||Name|Supply|Phase\nY|Tank|2||X|3|Draw, ongoing"
                                             << "kind hq | supply 3 | phases draw | persistent true";
        QTest::newRow("an economy card's effect") << "Name|Kind|Effect\nX|Economy|+2 supply"
                                                  << "kind economy | provides supply 2";
        for (const char* slots :
             {"2 inf (tank)", "Infantry, Infantry (optional: Tank)", "II+T", "Infantry/Infantry + Tank",
              "two infantry, plus up to one tank", "infantry, infantry [tank]"})
            QTest::newRow(slots)
                << "Name|Cost|Defender needs|Kind\nX|4/2|" + QString(slots) + "|Doctrine"
                << "kind doctrine | supply 4 | use_cost supply 2 | defender infantry, infantry; extra: tank";
        QTest::newRow("a plus beside a column of extra slots")
            << "Name|Price|Defender|Defender extra\nX|4 supply (2 to use)|Infantry + Infantry|Tank"
            << "kind doctrine | supply 4 | use_cost supply 2 | defender infantry, infantry; extra: tank";
        QTest::newRow("slips") << "Name|Faction|Type|Traits|Armor\nX|Comintren|Infantyr|Fraill|2?"
                               << "kind unit | faction comintern | types infantry | armor 2 | traits frail";
        QTest::newRow("a value that its kind lacks") << "Name|Kind|Armor|Phase\nX|HQ|3|Draw"
                                                     << "kind hq | phases draw";
        QTest::newRow("headings in another language")
            << "Einheit|Gattung|Angriff\nX|Tank|close kill p2\nY|Infantry|close pin p1"
            << "kind unit | types tank | attacks close kill p2";
    }

    void aLayoutIsUnderstood() {
        QFETCH(QString, rows);
        QFETCH(QString, values);
        test::Importer designer;
        must(designer.import(lenient(designer.write("cards.xlsx", test::workbook({{"Sheet1", rows}})))));
        QCOMPARE(valuesOf(designer.card({"cards", "x"})), values.toStdString());
    }

    void aColumnOfVpIsNotDoubledByTheWords() {
        test::Importer designer;
        must(designer.import(
            lenient(designer.write("plans.csv", "Name;Attacker;Defender;VP;Rules\n"
                                                "Same;tank;tank;2;Gain 2 VP and draw a card.\n"
                                                "Choice;tank;tank;2;Choose one: gain 2 VP, or draw 2 cards.\n"
                                                "More;tank;tank;2;Breakthrough: Draw a card."))));
        const auto stepsOf = [&](const char* id) {
            std::size_t steps = 0;
            for (const Ability& ability : abilitiesOf(designer.card({"plans", id}), {}))
                steps += ability.clauses.size();
            return steps;
        };
        QCOMPARE(stepsOf("same"), 2U);
        QCOMPARE(stepsOf("choice"), 1U);
        QCOMPARE(stepsOf("more"), 2U);
    }

    void aBadRowBecomesADraftUntilItIsMended() {
        test::Importer designer;
        const auto save = [&](const QByteArray& armor) {
            return lenient(
                designer.write("few.csv", "Name,Type,Armor,Rules\nGood,Tank,2,\nBad,Tank," + armor + ",Draw a card."));
        };
        const ImportPlan plan = must(designer.import(save("TBD")));
        QCOMPARE(plan.drafts, 1);
        QCOMPARE(designer.card({"few", "good"}).armor, 2);
        const Card draft = designer.card({"few", "bad"});
        QCOMPARE(valuesOf(draft), "kind draft | text Draw a card.");
        QVERIFY((draft.custom == std::vector<CustomField>{{"Armor", "TBD"}, {"Type", "Tank"}}));

        must(designer.import(save("3")));
        QCOMPARE(valuesOf(designer.card({"few", "bad"})), "kind unit | types tank | armor 3 | ability Draw a card.");
        QVERIFY(designer.card({"few", "bad"}).custom.empty());
        QVERIFY(must(designer.import(save("TBD"))).changesNothing()); // A finished card never falls back.
    }

    void oneChoiceMendsEveryCellAndIsRemembered() {
        test::Importer designer;
        ImportRequest request{.path = designer.write("riders.csv", "Name,Type\nA,Cavalry\nB,cavalry\nC,Tank"),
                              .leniency = Leniency::NewLabels};
        const ImportPlan first = must(designer.plan(request));
        QCOMPARE(first.drafts, 2);
        QCOMPARE(openFinding(first)->cells, 2);
        request.choices[openFinding(first)->key] = "infantry";
        QCOMPARE(must(designer.import(request)).drafts, 0);
        must(designer.importText("more.csv", "Name,Type\nD,Cavalry"));
        QCOMPARE(valuesOf(designer.card({"more", "d"})), "kind unit | types infantry");
    }

    void anotherGamesSheetGoesInAsDrafts_data() {
        QTest::addColumn<QByteArray>("sheet");
        QTest::newRow("creatures") << QByteArray(
            "Name,Type,Cost,Attack,Rules Text\nImp,Creature,2B,3,Flying\nBolt,Spell,R,,Deal 3.\nBog,Swamp,,,");
        QTest::newRow("no heading for names") << QByteArray("Monster,Hit points\nImp,3\nBolt,1\nBog,9");
        QTest::newRow("names alone") << QByteArray("Imp\nBolt\nBog");
        QTest::newRow("names and counts") << QByteArray("Name,Count\nImp,2\nBolt,1\nBog,4");
    }

    void anotherGamesSheetGoesInAsDrafts() {
        QFETCH(QByteArray, sheet);
        test::Importer designer;
        const ImportRequest request = lenient(designer.write("other.csv", sheet));
        QCOMPARE(must(designer.import(request)).drafts, 3);
        QCOMPARE(designer.card({"other", "imp"}).name, "Imp");
        QVERIFY(must(designer.plan(request)).changesNothing());
    }

    void tabsOfLabelsDecksAndNotesAreNoCards() {
        test::Importer designer;
        must(designer.import(
            {designer.write("alps.xlsx", test::workbook({{"Cards", "Name|Type|Traits\nMule|Support|Sure-footed"},
                                                         {"Keywords", "Name|Description\nSure-footed|Never slips."},
                                                         {"Log", "Card|Change\nMule|Made it stubborn"},
                                                         {"Test list", "Card|Copies\nMule|3"}}))}));
        QCOMPARE(designer.cardsOf("alps").size(), 1U);
        QCOMPARE(designer.catalogue()->findTrait("sure-footed")->reminder, "Never slips.");
        QCOMPARE(countCards(designer.deck("alps – Test list").deck.main), 3);
    }

    void aPictureIsMatched_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("separators") << QStringList{"JAEGER_type-95.PNG"} << "JAEGER_type-95.PNG";
        QTest::newRow("no separators") << QStringList{"JägerType95.jpg"} << "JägerType95.jpg";
        QTest::newRow("a suffix") << QStringList{"jager type 95_final (2).png"} << "jager type 95_final (2).png";
        QTest::newRow("the plain one wins")
            << QStringList{"jager type 95 old.png", "jager type 95.png"} << "jager type 95.png";
        QTest::newRow("its code") << QStringList{"t7.png"} << "t7.png";
        QTest::newRow("its number") << QStringList{"card_007.png", "card_070.png"} << "card_007.png";
        QTest::newRow("a part of its name") << QStringList{"type95.png"} << "type95.png";
        QTest::newRow("another card's") << QStringList{"Jäger.png", "Jäger Type 96.png"} << "";
    }

    void aPictureIsMatched() {
        QFETCH(QStringList, files);
        QFETCH(QString, chosen);
        const std::vector<Card> cards{
            {.name = "Jäger Type 95", .custom = {{"#", "T-07"}}}, {.name = "Jäger"}, {.name = "Jäger Type 96"}};
        QCOMPARE(matchPictures(cards, files)[0].files.join(','), chosen);
    }

    void picturesComeFromTheFolderOfArtAndNoOther() {
        test::Importer designer;
        for (const char* folder : {"Artwork/units", "holiday", "faces"})
            QDir(designer.path("")).mkpath(folder);
        designer.write("Artwork/units/ski_patrol.jpg", picture(Qt::red));
        designer.write("holiday/003.jpg", picture(Qt::green));
        for (const char* face : {"faces/Motti.png", "faces/Pak 36.png"})
            designer.write(face, encodeMarkedPicture(QImage::fromData(picture(Qt::blue))));
        const ImportPlan plan = must(designer.import(lenient(designer.write("Talvi.xlsx", test::talviWorkbook()))));
        QCOMPARE(plan.pictures.size(), 1U);
        QCOMPARE(designer.card({"talvi", "ski-patrol"}).art, pictureKey(picture(Qt::red)));
    }

    void aNewEditionIsOfferedAndKeepsEditsMadeInOrbat() {
        test::Importer designer;
        must(designer.import(lenient(designer.write("Talvi.xlsx", test::talviWorkbook()))));
        Card edited = designer.card({"talvi", "pak-36"});
        edited.armor = 4;
        must(designer.library.cards().apply({.cards = {edited}}));

        ImportRequest second{
            designer.write("Talvi v2.xlsx", test::talviWorkbook("T-06|Sled|Finland|Support|1|1||||||||3\n"))};
        const ImportPlan offered = must(designer.plan(second));
        QCOMPARE(offered.resembles, "talvi");
        QCOMPARE(offered.set.id, "talvi-v2");
        QCOMPARE(must(designer.plan(lenient(second.path))).set.id, "talvi");
        second.setId = "talvi";
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(must(designer.import(second)).editsKept, 1);
            QCOMPARE(designer.card(edited.ref()).armor, 4);
        }
        QCOMPARE(countCards(designer.deck("Talvi").deck.main), 12);
    }

    void aStrangerWithTheSameFileNameReplacesNothing() {
        test::Importer designer;
        QDir(designer.path("")).mkdir("friend");
        must(designer.importText("cards.csv", "id,name,types\n1,Gun,support\n2,Sled,support"));
        const std::vector<Card> own = designer.cardsOf("cards");
        const QString other = designer.write("friend/cards.csv", "id,name,types\n1,Lancer,infantry\n2,Gun,tank");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(must(designer.import(lenient(other))).set.id, "cards-2");
        QVERIFY(designer.cardsOf("cards") == own);
    }

    void cardsThatLeftAreNamedAndRemovedOnRequest() {
        test::Importer designer;
        must(designer.importText("two.csv", "name,types\nGun,support\nSled,support"));
        ImportRequest request{designer.write("two.csv", "name,types\nGun,support")};
        const ImportPlan plan = must(designer.import(request));
        QCOMPARE(plan.missing.at(0).name, "Sled");
        QCOMPARE(designer.cardsOf("two").size(), 2U);
        request.removeMissing = true;
        must(designer.import(request));
        QCOMPARE(designer.cardsOf("two").size(), 1U);
        QCOMPARE(must(designer.importText("two.csv", "name,types\nGun,support\nSled,support")).added, 1);
    }

    void aRenamedRowKeepsItsCardByItsNumber() {
        test::Importer designer;
        must(designer.importText("n.csv", "#,name,types\n1,Gun,support\n2,Sled,support\n3,Mule,support"));
        must(designer.importText("n.csv", "#,name,types\n1,Gun,support\n2,Sleigh,support\n3,Mule,support"));
        QCOMPARE(designer.card({"n", "sled"}).name, "Sleigh");
        // Once the rows are numbered afresh, a number says nothing.
        must(designer.importText("n.csv", "#,name,types\n1,Sleigh,support\n2,Gun,support\n3,Horse,support"));
        QCOMPARE(designer.card({"n", "mule"}).name, "Mule");
    }

    void aFileOfAFewColumnsDoesNotUndoAnEditElsewhere() {
        test::Importer designer;
        const QString file = designer.write("hills.csv", "name,types,armor\nGun,support,1\nSled,support,1");
        must(designer.import({file}));
        Card edited = designer.card({"hills", "gun"});
        edited.armor = 5;
        must(designer.library.cards().apply({.cards = {edited}}));
        must(designer.import({designer.write("flavor.csv", "name,flavor\nSled,Swift"), "hills"}));
        must(designer.import({file}));
        QCOMPARE(designer.card(edited.ref()).armor, 5);
        QCOMPARE(designer.card({"hills", "sled"}).flavor, "Swift");
    }
};

ORBAT_TEST(WorkbookTest)

#include "workbook_test.moc"
