#include "core/cards/fields/cells.h"
#include "database/formats/io/pictures.h"
#include "database/formats/tabletop/sheet_url.h"
#include "database/formats/tabletop/tabletop_folder.h"
#include "tests/database/importing/importer.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

#include <QDir>

using namespace orbat;
using test::Importer;
using test::must;
using test::Sheet;
using test::tabletopSave;

namespace {

std::string idOn(const Sheet& sheet, int slot) {
    return designId({.faceUrl = sheet.url.toStdString(), .slot = slot});
}

/// Whether the card's picture has the slot's colour right into its corners.
bool showsSlot(const Importer& importer, const std::string& set, const Sheet& sheet, int slot) {
    const QByteArray bytes = must(importer.library.pictures().get(importer.card({set, idOn(sheet, slot)}).face));
    const QImage face = decodePicture(bytes).value_or(QImage());
    const auto matches = [&](QPoint point) {
        return std::abs(face.pixelColor(point).hue() - sheet.colorOf(slot).hue()) < 4;
    };
    return !face.isNull() && matches(face.rect().topLeft()) && matches(face.rect().bottomRight());
}

void transcribe(const Importer& importer, Card card, const std::string& name) {
    card.name = name;
    card.kind = Kind::Unit;
    card.types = {UnitType::Tank};
    must(importer.library.cards().apply({.cards = {card}}));
}

} // namespace

class TabletopImportTest : public QObject {
    Q_OBJECT

    const Sheet m_sheet{"https://sheets.invalid/red.png", 4};
    const QByteArray m_save = tabletopSave("Red Mod", {m_sheet.pile("Reds", {0, 0, 1, 5})});

private Q_SLOTS:
    void cutsEachDesignFromItsSheet() {
        Importer importer;
        m_sheet.cacheIn(importer.path(""));
        const ImportPlan plan = must(importer.importText("mod.json", "\xEF\xBB\xBF" + m_save));
        QCOMPARE(plan.added, 3);
        QCOMPARE(plan.drafts, 3);
        for (const int slot : {0, 1, 5})
            QVERIFY(showsSlot(importer, "red-mod", m_sheet, slot));
        QCOMPARE(countCards(importer.deck("Reds").deck.main), 4);
    }

    void changesNothingWhenRepeated() {
        Importer importer;
        m_sheet.cacheIn(importer.path(""));
        must(importer.importText("mod.json", m_save));
        transcribe(importer, importer.card({"red-mod", idOn(m_sheet, 0)}), "Tank");
        StoredDeck reds = importer.deck("Reds");
        reds.deck.main.pop_back();
        must(importer.library.decks().save(reds.id, reds.deck));
        QVERIFY(must(importer.importText("later.json", tabletopSave("Turn 3", {m_sheet.pile("Reds", {5, 0, 1, 0})})))
                    .changesNothing());
    }

    void copesWithWhatRealSavesDo() {
        const Sheet sameKey{"{en}https://sheets.invalid/blue.png{de}https://sheets.invalid/blau.png", 4};
        const Sheet otherKey{"https://sheets.invalid/green.png", 9};
        QJsonObject stray = otherKey.card(0, "[b][ff0000]Stray[-][/b]");
        stray["CardID"] = 702;
        QJsonObject twoFaced = sameKey.card(0, "Front");
        twoFaced["States"] = QJsonObject{{"2", sameKey.card(1, "Back")}};
        QJsonObject pile = m_sheet.pile("", {3, 3, 3});
        pile["ContainedObjects"] = QJsonArray{QJsonObject{{"CardID", 400}}, stray, twoFaced};
        const QJsonObject bag{{"ContainedObjects", QJsonArray{QJsonObject{{"ChildObjects", QJsonArray{pile}}},
                                                              QJsonObject{{"CardID", 7}}}}};

        Importer importer;
        const ImportPlan plan = must(importer.importText("odd.json", tabletopSave("Odd", {bag})));
        QCOMPARE(plan.added, 4);
        QCOMPARE(importer.card({"odd", idOn(otherKey, 2)}).name, "Stray");
        QCOMPARE(importer.card({"odd", idOn({"https://sheets.invalid/blue.png"}, 1)}).name, "Back");
        const Card nameless = importer.card({"odd", idOn(m_sheet, 0)});
        QCOMPARE(nameless.name, placeholderName(nameless.tabletop));
        QCOMPARE(countCards(importer.deck("Odd 1").deck.main), 3);
        QCOMPARE(plan.missingSheets.size(), 3U);
        QVERIFY(describe(plan.warnings).english().find("Skipped 1 card ") != std::string::npos);
    }

    void addsPicturesThatAreLocatedLater() {
        Importer importer;
        m_sheet.cacheIn(importer.path(""), m_sheet.png().left(100));
        const ImportPlan first = must(importer.importText("mod.json", m_save));
        QCOMPARE(first.missingUrls(), QStringList{m_sheet.url});
        QCOMPARE(first.added, 3);
        const ImportPlan second = must(importer.import(
            {.path = importer.path("mod.json"), .sheets = {{m_sheet.url, importer.write("x.png", m_sheet.png())}}}));
        QCOMPARE(second.updated, 3);
        QVERIFY(second.decks.empty());
        QVERIFY(showsSlot(importer, "red-mod", m_sheet, 5));
    }

    void findsSheetsUnderEitherSteamHostOrALooseLocalPath() {
        const Sheet old{"http://cloud-3.steamusercontent.com/ugc/12/AB/"};
        const Sheet moved{"https://steamusercontent-a.akamaihd.net/ugc/12/AB/"};
        const Sheet local{"file:///D:\\art\\my deck.png", 2};
        QCOMPARE(idOn(old, 3), idOn(moved, 3));
        Importer importer;
        moved.cacheIn(importer.path("game"));
        importer.write("my deck.png", local.png());
        const QString save = importer.write("mod.json", tabletopSave("Mod", {old.card(3), local.card(2)}));
        must(importer.import({.path = save, .tabletopFolders = {importer.path("game")}}));
        QVERIFY(showsSlot(importer, "mod", old, 3));
        QVERIFY(showsSlot(importer, "mod", local, 2));
    }

    void listsTheModsAndSavesOfAFolder() {
        const test::ScratchFolder home;
        const QString game = ".local/share/Tabletop Simulator";
        must(makeFolder(home.path(game + "/Mods/Workshop")));
        must(makeFolder(home.path(game + "/Saves/Saved Objects")));
        home.write(game + "/Mods/Workshop/123.json", m_save);
        home.write(game + "/Mods/Workshop/WorkshopFileInfos.json", "[]");
        home.write(game + "/Saves/Saved Objects/Blues.json", tabletopSave("", {}));
        QCOMPARE(findTabletopFolders(QDir::cleanPath(home.path(""))), QStringList{home.path(game)});
        std::map<QString, TabletopFile::Kind> kinds;
        for (const TabletopFile& file : listTabletopFiles(home.path(game)))
            kinds[file.name] = file.kind;
        QVERIFY((kinds ==
                 decltype(kinds){{"Red Mod", TabletopFile::Kind::Mod}, {"Blues", TabletopFile::Kind::SavedObject}}));
    }

    void findsModsInEachSteamLibrary() {
        const test::ScratchFolder home;
        const QString data = "/steamapps/common/Tabletop Simulator/Tabletop Simulator_Data";
        const QStringList folders{home.path(".local/share/Steam" + data), home.path("second disk" + data)};
        for (const QString& folder : folders)
            must(makeFolder(folder + "/Mods/Workshop"));
        home.write(".local/share/Steam/steamapps/libraryfolders.vdf",
                   "\"libraryfolders\" {\n\"1\" {\n\t\"path\"\t\t\"" + home.path("second disk").toUtf8() + "\"\n}}");
        QCOMPARE(findTabletopFolders(QDir::cleanPath(home.path(""))), folders);
        m_sheet.cacheIn(folders[1]);
        QCOMPARE(
            must(Importer().plan({home.write("second disk" + data + "/Mods/Workshop/1.json", m_save)})).pictures.size(),
            3U);
    }

    void keepsBacksTurningAndShape() {
        QJsonObject sheet = m_sheet.customDeck()["4"].toObject();
        sheet["UniqueBack"] = true;
        sheet["Type"] = 3;
        QJsonObject upright = m_sheet.card(1);
        upright["SidewaysCard"] = false;
        QJsonObject pile = m_sheet.pile("Reds", {0, 1});
        pile["CustomDeck"] = QJsonObject{{"4", sheet}};
        pile["SidewaysCard"] = true;
        pile["ContainedObjects"] = QJsonArray{QJsonObject{{"CardID", 400}}, upright};

        Importer importer;
        must(importer.importText("mod.json", m_save));
        QCOMPARE(must(importer.importText("mod.json", tabletopSave("Red Mod", {pile}))).updated, 1);
        const SheetCell cell = importer.card({"red-mod", idOn(m_sheet, 0)}).tabletop;
        QVERIFY(cell.uniqueBack && cell.sideways && cell.shape == 3);
        for (const QString name : {"out.yaml", "out.csv"}) {
            Importer other;
            must(other.import({importer.exportSet("red-mod", name)}));
            QVERIFY2(other.cardsOf("red-mod") == importer.cardsOf("red-mod"), qPrintable(name));
        }
    }

    void transcriptionsMergeIntoAnotherPlayersImport() {
        Importer author;
        m_sheet.cacheIn(author.path(""));
        must(author.importText("mod.json", m_save));
        Card kept = author.card({"red-mod", idOn(m_sheet, 0)});
        setCustomValue(kept, duplicateDesignsField, idOn(m_sheet, 1));
        transcribe(author, kept, "Tank");
        must(author.library.cards().apply({.removedCards = {{"red-mod", idOn(m_sheet, 1)}}}));
        QVERIFY(must(author.plan({author.path("mod.json")})).changesNothing());
        const QString shared = author.exportSet("red-mod", "shared.yaml", true);
        QVERIFY(!QDir(author.path("art")).exists());

        Importer importedFirst;
        must(importedFirst.import({author.path("mod.json"), "mine"}));
        const ImportPlan merge = must(importedFirst.import({shared}));
        QCOMPARE(merge.set.id, "mine");
        QCOMPARE(merge.updated, 2);
        QCOMPARE(importedFirst.card({"mine", idOn(m_sheet, 1)}).name, "Tank");
        QVERIFY(showsSlot(importedFirst, "mine", m_sheet, 0));
        QVERIFY(must(importedFirst.plan({shared})).changesNothing());

        Importer mergedFirst;
        must(mergedFirst.import({shared}));
        QCOMPARE(must(mergedFirst.import({author.path("mod.json")})).drafts, 1);
        QVERIFY(showsSlot(mergedFirst, "red-mod", m_sheet, 0));
        QCOMPARE(mergedFirst.deck("Reds").deck.main.front().count, 3);
    }

    void transcriptionsReplaceOnlyDraftsOfAnotherSet() {
        Importer author;
        must(author.importText("mod.json", m_save));
        for (const int slot : {0, 1})
            transcribe(author, author.card({"red-mod", idOn(m_sheet, slot)}), "Theirs");
        const QString shared = author.exportSet("red-mod", "shared.yaml", true);
        must(author.import({author.path("mod.json"), "copy"}));
        QVERIFY(must(author.plan({shared})).changesNothing());

        Importer player;
        must(player.import({author.path("mod.json"), "mine"}));
        transcribe(player, player.card({"mine", idOn(m_sheet, 0)}), "Mine");
        const ImportPlan plan = must(player.import({shared}));
        QVERIFY(plan.updated == 1 && plan.warnings.size() == 1);
        QCOMPARE(player.card({"mine", idOn(m_sheet, 0)}).name, "Mine");
        QVERIFY(must(player.plan({shared})).changesNothing());
        QVERIFY(!must(player.plan({shared, "mine"})).clashes.empty());
        QCOMPARE(must(player.plan({.path = shared, .setId = "mine", .overwrite = true})).updated, 1);
        QCOMPARE(must(player.plan({author.exportSet("red-mod", "whole.yaml")})).set.id, "red-mod");
    }

    void refusesOtherJson() {
        Importer importer;
        VERIFY_FAILS(importer.importText("a.json", "{\"cards\": []}"), "ObjectStates");
        VERIFY_FAILS(importer.importText("a.json", ""), "The file is empty");
        VERIFY_FAILS(importer.importText("a.json", m_save.chopped(20)), "not valid JSON");
    }
};

ORBAT_TEST(TabletopImportTest)
#include "tabletop_import_test.moc"
