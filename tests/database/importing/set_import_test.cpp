#include "core/cards/fields/cells.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tabletop/sheet_url.h"
#include "database/importing/file_kind.h"
#include "database/importing/import_preview.h"
#include "tests/database/formats/tables/workbooks.h"
#include "tests/database/importing/importer.h"
#include "tests/support/random_cards.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

using namespace orbat;
using test::Importer;
using test::must;

class SetImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesBackTheSameSet() {
        Importer author;
        const CardSet set{"random",
                          "Random, \"odd\" set",
                          "Two\nlines",
                          "",
                          {{"finland", "Finland", "Skis; snow", "#112233"}},
                          {{"elite", "Élite"}}};
        CardChanges changes{{set}};
        test::RandomCards random(7);
        for (int i = 0; i < 80; ++i)
            changes.cards.push_back(random.next());
        for (Card& card : changes.cards)
            card.tabletop = withoutLocalPaths(card.tabletop);
        Card& special = *std::ranges::find(changes.cards, Kind::Unit, &Card::kind);
        special.faction = "finland";
        special.traits.emplace_back("elite");
        special.art = must(author.library.pictures().add(test::Sheet().png()));
        setCustomValue(special, "Armour", "=1+1");
        setCustomValue(special, "set", "007");
        must(author.library.cards().apply(changes));

        Importer reader;
        for (const QString extension : {"yaml", "csv", "tsv", "xlsx", "zip"}) {
            const QString file = author.exportSet("random", "out." + extension);
            QVERIFY2(must(author.plan({file})).changesNothing(), qPrintable(extension));
            must(reader.library.cards().apply({.removedSets = {"random"}}));
            QCOMPARE(must(reader.import({file})).added, 80);
            QVERIFY2(reader.cardsOf("random") == author.cardsOf("random"), qPrintable(extension));
            QVERIFY2(*reader.catalogue()->findSet("random") == set, qPrintable(extension));
            reader.exportSet("random", "again." + extension);
            QVERIFY2(reader.read("again." + extension) == author.read("out." + extension), qPrintable(extension));
        }
        QCOMPARE(must(reader.library.pictures().get(special.art)), test::Sheet().png());
    }

    void readsASheetAsExcelSavesIt() {
        Importer importer;
        const ImportPlan plan = must(importer.import(
            {.path = importer.write("Winter War.csv",
                                    "Draft 3;;;;;\r\n;;;;;\r\n NAME ;Kind;Type;Factory;Armour;Play notes\r\n"
                                    "Skij\xE4ger ;Unit;INFANTRY;3,0;2;\"fast\nfragile\"\r\n;;;;;\r\n"),
             .encoding = "windows-1252"}));
        QCOMPARE(plan.set.name, "Winter War");
        const Card expected{.set = "winter-war",
                            .id = "skijager",
                            .name = "Skijäger",
                            .cost = {3},
                            .armor = 2,
                            .types = {UnitType::Infantry},
                            .custom = {{"Play notes", "fast\nfragile"}}};
        QVERIFY(importer.cardsOf("winter-war") == std::vector{expected});
    }

    void forgivesWrappedNamesScientificNumbersAndSums() {
        Importer importer;
        QCOMPARE(
            must(importer.importText("a.csv", "name;types;factory\n\"Heavy\nGun\";support;2,00E+00\nTotal:;;2")).added,
            1);
        QCOMPARE(importer.card({"a", "heavy-gun"}).cost.factory, 2);
    }

    void reportsEveryProblemAndChangesNothing() {
        Importer importer;
        const Result<ImportPlan> result = importer.importText(
            "bad.csv", "name,kind,types,armor,traits\nGood,unit,tank,1,\nOne,unti,tank,10,\n"
                       "Two,unit,tnak,12,\nThree,unit,tank,x,frial\ngood,unit,tank,1,\nGun, light,unit,tank,1,frail");
        for (const char* words :
             {"row 3, column B", "row 3, column D", "“unit”", "row 4, column C", "row 4, column D", "row 5, column D",
              "“frail”", "row 6, column A: The card in row 2", "row 7, column F"})
            VERIFY_FAILS(result, words);
        QVERIFY(!importer.catalogue()->findSet("bad"));
    }

    void updatesOnlyTheColumnsThatAreThere() {
        Importer importer;
        importer.write("gun.png", test::Sheet().png());
        must(importer.importText("mine.csv",
                                 "id,name,types,armor,art,mood\ng1,Gun,support,1,gun.png,calm\ng2,Tank,tank,2,,"));
        Card expected = importer.card({"mine", "g1"});
        QVERIFY(!expected.art.empty());
        const CataloguePtr before = importer.catalogue();
        const ImportPlan plan = must(importer.importText("mine.csv", "name,armor\ngun,4\nTank,2"));
        QCOMPARE(countsOf(plan).english(), "Cards in “mine”: 0 added, 1 changed, 1 unchanged.");
        QCOMPARE(previewRows(plan, *before).front().details().english(), "Name: Gun → gun; Armor: 1 → 4");
        expected.name = "gun";
        expected.armor = 4;
        QVERIFY(importer.card({"mine", "g1"}) == expected);
    }

    void remembersHowHeadingsAreMapped() {
        Importer importer;
        const QString file = importer.write("de.csv", "Karte;Gattung;Intern\nPanzer;tank;x");
        VERIFY_FAILS(importer.plan({file}), "row 2: A unit needs a type");
        QCOMPARE(importer.columns.size(), 3U);
        QCOMPARE(importer.columns[1].sample, "tank");
        must(importer.import({file, {}, {{"karte", {Field::Name}}, {"gattung", {Field::Types}}, {"intern", {}}}}));
        must(importer.importText("de.csv", "KARTE;Gattung;Intern\nFlak;support;y"));
        QVERIFY((importer.card({"de", "flak"}) ==
                 Card{.set = "de", .id = "flak", .name = "Flak", .types = {UnitType::Support}}));
        must(importer.importText("de.csv", "Name;Karte;Gattung\nPak;7;support"));
        QCOMPARE(customValue(importer.card({"de", "pak"}), "Karte"), "7");
    }

    void canBeUndoneOrCancelled() {
        Importer importer;
        must(importer.importText("mine.csv", "name,types\nGun,support"));
        const std::vector<Card> before = importer.cardsOf("mine");
        const ImportPlan plan = must(importer.plan({importer.write("mine.csv", "name,types\nGun,tank\nNew,tank")}));
        Progress cancelled;
        cancelled.cancel();
        VERIFY_FAILS(applyImport(importer.library, plan, cancelled), "Cancelled");
        QVERIFY(importer.cardsOf("mine") == before);
        Progress progress;
        const ImportOutcome outcome = must(applyImport(importer.library, plan, progress));
        QCOMPARE(importer.cardsOf("mine").size(), 2U);
        must(importer.library.cards().apply(outcome.undoing));
        QVERIFY(importer.cardsOf("mine") == before);
    }

    void aMissingPictureIsOnlyAWarning() {
        Importer importer;
        const ImportPlan plan = must(importer.importText("mine.csv", "name,types,art\nGun,support,art\\gone.png"));
        QCOMPARE(plan.added, 1);
        QVERIFY(describe(plan.warnings).english().find("row 2, column C: The picture") != std::string::npos);
        VERIFY_FAILS(importer.importText("mine.csv", "name,types,art\nGun,support,mine.csv"), "not a PNG");
    }

    void anArchiveReachesNoFileOutsideItself() {
        Importer importer;
        importer.write("outside.png", test::Sheet().png());
        const QByteArray cards = "name,types,art\nIn,tank,in.png\nOut,tank,../outside.png\nFar,tank," +
                                 importer.path("outside.png").toUtf8();
        const ImportPlan plan =
            must(importer.importText("a.zip", must(zipFiles({{"Pack/mine.csv", cards},
                                                             {"Pack/in.png", test::Sheet{.url = {}, .key = 2}.png()},
                                                             {"__MACOSX/x.csv", "x"}}))));
        QCOMPARE(plan.pictures.size(), 1U);
        QCOMPARE(plan.warnings.size(), 2U);
    }

    void asksWhichSetWhenASheetNamesTwo() {
        Importer importer;
        const QString file = importer.write("x.csv", "name,types,set\nA,tank,Alpha\nB,tank,Beta");
        VERIFY_FAILS(importer.plan({file}), "two sets");
        QCOMPARE(must(importer.plan({file, "both"})).set.id, "both");
    }

    void aCardWithoutAnIdUpdatesItsNamesake() {
        Importer importer;
        must(importer.importText("red.csv", "id,name,types\nr7,KV-1,tank"));
        QCOMPARE(must(importer.importText("red.yaml", "cards: [{name: KV-1, types: tank, armor: 4}]")).added, 0);
        QCOMPARE(importer.card({"red", "r7"}).armor, 4);
    }

    void aNewNameReplacesNoOtherCard() {
        for (const auto& [file, start, end] :
             {std::tuple("red.csv", "types,name\ntank,", ""), {"red.yaml", "cards: [{types: tank, name: ", "}]"}}) {
            Importer importer;
            for (const QByteArray name : {"T-34", "T-34+", "T-34++"})
                QCOMPARE(must(importer.importText(file, start + name + end)).added, 1);
            QVERIFY(must(importer.importText(file, start + QByteArray("T-34+") + end)).changesNothing());
            QCOMPARE(importer.card({"red", "t-34"}).name, "T-34");
        }
        Importer importer;
        QCOMPARE(must(importer.importText("a.csv", "id,name,types\n,T-34+,tank\nt-34,T-34,tank\n,T-34*,tank")).added,
                 3);
    }

    void anotherSetsFileDoesNotRenameTheChosenOne() {
        Importer importer;
        const CardSet starter = *importer.catalogue()->findSet("starter");
        for (const QString& file :
             {importer.write("a.yaml", "set: {id: a, name: A, description: B}\ncards: [{name: X, types: tank}]"),
              importer.write("a.csv", "name,types,set_name\nY,tank,A")})
            QCOMPARE(must(importer.import({file, "STARTER"})).set.id, "starter");
        must(importer.importText("b.yaml", "set: {id: Starter}\ncards: [{name: Z, types: tank}]"));
        QVERIFY(importer.catalogue()->sets() == std::vector{starter});
        must(importer.import({importer.write("c.yaml", "set: {id: starter, name: New}\ncards: []"), "starter"}));
        QCOMPARE(importer.catalogue()->findSet("starter")->name, "New");
        VERIFY_FAILS(importer.plan({importer.path("a.csv"), "a/b"}), "“a/b” cannot be an id");
    }

    void aMissingPictureLeavesTheStoredOne() {
        Importer importer;
        importer.write("a.png", test::Sheet().png());
        must(importer.importText("mine.csv", "name,types,art,face\nGun,support,a.png,a.png"));
        QVERIFY(must(importer.importText("mine.csv", "name,art,face\nGun,gone.png,a.png")).changesNothing());
        QVERIFY(must(importer.importText("mine.csv", "name,art,face\nGun,a.png,gone.png")).changesNothing());
    }

    void warnsOfColumnsThatAreNotReadAsTheySeem() {
        Importer importer;
        QCOMPARE(must(importer.importText("a.csv", "name,types,Cost,Piercing,range,Rarity\nA,tank,1,2,close,rare"))
                     .warnings.size(),
                 2U);
        QCOMPARE(customValue(importer.card({"a", "a"}), "Piercing"), "2");
        const QString file = importer.write("b.csv", "name,types,armor\nA,tank,3");
        QVERIFY(must(importer.import({file, {}, {{"armor", {}}}})).warnings.empty());
        QVERIFY(describe(must(importer.plan({file})).warnings).english().find("“armor” is mapped to “ignore”") !=
                std::string::npos);
    }

    void aCustomFieldMayHaveAFieldsName() {
        Importer importer;
        QVERIFY(must(importer.importText("a.csv", "name,types,custom:Armor\nA,tank,thick")).warnings.empty());
        QCOMPARE(customValue(importer.card({"a", "a"}), "Armor"), "thick");
        for (const QString name : {"out.csv", "out.yaml"})
            QVERIFY(must(importer.plan({importer.exportSet("a", name)})).changesNothing());
        VERIFY_FAILS(importer.importText("a.csv", "name,types,Notes,By\nA,tank," + QByteArray(10'001, 'x') + ",me"),
                     "row 2, column C: “Notes” is longer");
    }

    void exportsNothingThatItWouldRefuse() {
        const test::ScratchFolder folder;
        std::vector<Card> cards;
        for (int number = 0; number < limits::tableColumns; ++number)
            cards.push_back({.set = "wide", .id = std::to_string(number), .custom = {{std::to_string(number), "x"}}});
        const Catalogue catalogue({{.id = "wide"}}, cards);
        Progress progress;
        for (const QString name : {"a.csv", "a.xlsx"}) {
            VERIFY_FAILS(writeSetFile(folder.path(name), catalogue, {"wide"}, progress), "1024 columns");
            QVERIFY(!QFile::exists(folder.path(name)));
        }
        VERIFY_OK(writeSetFile(folder.path("a.yaml"), catalogue, {"Wide"}, progress));
    }

    void aFactionNamedAgainKeepsItsColourAndReminder() {
        Importer importer;
        must(importer.importText("a.yaml",
                                 "set: {id: alps}\nfactions: [{id: old-swiss, name: Old Swiss, color: '#aa0000', "
                                 "reminder: Yodel}]\ncards: [{name: Mule, types: support, faction: old-swiss}]"));
        const Label declared = *importer.catalogue()->findFaction("old-swiss");
        for (const QByteArray name : {"Old Swiss", "old-swiss"})
            QVERIFY(must(importer.importText("b.csv", "name,set,set_factions\nMule,alps," + name)).changesNothing());
        must(importer.importText("c.csv", "name,types,set_factions\nGoat,support,Old Swiss"));
        QVERIFY(importer.catalogue()->findSet("c")->factions == std::vector{declared});
    }

    void warnsWhenNamesMoveBetweenIds() {
        Importer importer;
        const auto warningsOf = [&](const QByteArray& rows) {
            return must(importer.plan({importer.write("a.csv", "id,name,types\n" + rows)})).warnings;
        };
        must(importer.importText("a.csv", "id,name,types\n1,Mule,support\n2,Guide,infantry"));
        const Problems inserted = warningsOf("1,Goat,support\n2,Mule,support\n3,Guide,infantry");
        QCOMPARE(inserted.size(), 2U);
        QVERIFY(inserted[0].cause.english().starts_with("The name “Mule” moves from the id “1” to “2”."));
        QCOMPARE(warningsOf("1,Guide,infantry").size(), 1U);
        QVERIFY(warningsOf("1,Pack Mule,support\n2,guide,infantry\n3,Goat,support").empty());
    }

    void skipsOnlyADeckThatWasImportedBefore() {
        Importer importer;
        const auto newDecks = [&](const QString& file, const QByteArray& list) {
            return must(importer.importText(file, list)).decks.size();
        };
        QCOMPARE(newDecks("Panzer 1943.txt", "3 Factory"), 1U);
        QCOMPARE(newDecks("Panzer.txt", "3 Factory"), 1U);
        QCOMPARE(newDecks("Panzer.txt", "4 Factory\n1 Sledge (starter)"), 1U);
        QCOMPARE(newDecks("Panzer.txt", "4 Factory\n1 Sledge (starter)"), 0U);
        VERIFY_FAILS(importer.importText("a.txt", "2 Sledge"), "none of its cards, such as “Sledge”");
        VERIFY_FAILS(importer.plan({importer.write("a.cod", ""), "mine"}), "This is a deck list");
    }

    void tellsDecksFromCards() {
        const test::ScratchFolder folder;
        for (const char* text : {"Qty;Name\n2;Gun", "Name,Count,Type\nGun,2,Armor", "Qty;Name;Kind\n2;Gun;unit",
                                 "Name,#\nGun,2", "2,Gun\n1,Attack"})
            QVERIFY2(kindOfFile(folder.write("a.csv", text)) == FileKind::Deck, text);
        for (const char* text : {"Name,Factory,Text,Copies\nGun,1,,2", "Name,Kind,Types,Copies\nGun,unit,tank,2",
                                 "#,Name,Type\n1,Gun,tank", "Name,Armor\nAmount,2", "Karte;Panzerung\nA;1\nB;2"})
            QVERIFY2(kindOfFile(folder.write("b.csv", text)) == FileKind::Cards, text);
        const auto workbook = [&folder](std::int64_t padding) {
            return folder.write(
                "a.ods",
                test::odsWorkbook(
                    "<table-row><table-cell><p>Qty</p></table-cell><table-cell><p>Name</p></table-cell></table-row>" +
                    QByteArray("<a/>").repeated(padding / 4)));
        };
        QVERIFY(kindOfFile(workbook(0)) == FileKind::Deck);
        QVERIFY(kindOfFile(workbook(limits::documentBytes)) == FileKind::Cards);
        QVERIFY(kindOfFile(folder.write("c.txt", "Attacks\n2 Gun")) == FileKind::Deck);
        QVERIFY(kindOfFile(folder.write("d.txt", "Name\tKind\nGun\tunit")) == FileKind::Cards);
    }
};

ORBAT_TEST(SetImportTest)
#include "set_import_test.moc"
