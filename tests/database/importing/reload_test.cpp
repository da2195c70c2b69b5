#include "core/cards/fields/cells.h"
#include "database/importing/import_preview.h"
#include "tests/database/importing/importer.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

using namespace orbat;
using test::must;

namespace {

const QByteArray hillsHeader = "name,types,armor,flavor,Status\n";

/// A library with `hills.csv` linked.
struct Designer : test::Importer {
    const CardRef mule{"hills", "mule"};
    const CardRef guide{"hills", "guide"};

    Designer() { apply(save("Mule,support,1,Slow,draft\nGuide,infantry,1,Local,draft"), Linking::Link); }

    ImportPlan save(const QByteArray& rows, const std::set<std::string>& fileWins = {}) {
        return must(plan({.path = write("hills.csv", hillsHeader + rows), .fileWins = fileWins}));
    }
    void edit(const CardRef& ref, Field field, std::string_view text) const {
        Card edited = card(ref);
        must(setCell(edited, field, text));
        must(library.cards().apply({.cards = {edited}}));
    }
    void remove(const CardRef& ref) const { must(library.cards().apply({.removedCards = {ref}})); }
};

} // namespace

class ReloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesEachFieldFromTheSideThatChangedIt() {
        Designer designer;
        designer.edit(designer.mule, Field::Flavor, "Stubborn");
        designer.edit(designer.mule, Field::Name, "Pack Mule");
        for (const QByteArray armor : {"2", "3"}) {
            const ImportPlan plan =
                designer.save("Mule,support," + armor + ",Slow,final\nGuide,infantry,1,Local,draft");
            QCOMPARE(countsOf(plan).english(),
                     "Cards in “hills”: 0 added, 1 changed, 1 unchanged. Edits made in Orbat are kept on 1 card.");
            QVERIFY(plan.clashes.empty());
            designer.apply(plan);
            const Card mule = designer.card(designer.mule);
            QCOMPARE(mule.armor, armor.toInt());
            QCOMPARE(mule.name + ' ' + mule.flavor + ' ' + std::string(customValue(mule, "Status")),
                     "Pack Mule Stubborn final");
        }
    }

    void aDeletedCardStaysDeletedUnlessAskedFor() {
        Designer designer;
        designer.remove(designer.guide);
        for (int time = 0; time < 2; ++time) {
            const ImportPlan plan = designer.save("Mule,support,1,Slow,draft\nGuide,infantry,1,Local,draft");
            QVERIFY(plan.changesNothing() && plan.clashes.empty() && plan.deletionsKept == 1);
            designer.apply(plan);
        }
        const ImportPlan changed = designer.save("Guide,infantry,2,Local,draft");
        QVERIFY(changed.changesNothing() && changed.clashes.size() == 1);
        QCOMPARE(designer.save("Guide,infantry,2,Local,draft", {changed.clashes[0].key}).added, 1);
        QCOMPARE(must(designer.plan({.path = designer.path("hills.csv"), .overwrite = true})).added, 1);
    }

    void aClashIsShownAndCanGoEitherWay() {
        Designer designer;
        designer.edit(designer.mule, Field::Armor, "3");
        const QByteArray rows = "Mule,support,2,Sure-footed,draft";
        const ImportPlan plan = designer.save(rows);
        QCOMPARE(plan.clashes.size(), 1U);
        QCOMPARE(describeClash(plan.clashes[0]).english(),
                 "“Mule” (Armor) was changed on both sides. In Orbat: 3. In the file: 2.");
        QCOMPARE(plan.changes.cards.at(0).armor, 3);
        QCOMPARE(plan.changes.cards.at(0).flavor, "Sure-footed");
        QCOMPARE(designer.save(rows, {plan.clashes[0].key}).changes.cards.at(0).armor, 2);
        QVERIFY(designer.save("Mule,support,3,Slow,draft").clashes.empty());
    }

    void aCardMadeOnBothSidesClashesWhereItDiffers() {
        Designer designer;
        must(designer.library.cards().apply(
            {.cards = {{.set = "hills", .id = "sledge", .name = "Sledge", .armor = 2, .types = {UnitType::Support}}}}));
        const ImportPlan plan = designer.save("Sledge,support,1,,");
        QVERIFY(plan.changesNothing() && plan.clashes.size() == 1);
    }

    void anotherKindClashesAsAWhole() {
        Designer designer;
        must(designer.library.cards().apply(
            {.cards = {{.set = "hills", .id = "mule", .name = "Mule", .kind = Kind::Draft}}}));
        const ImportPlan plan = designer.save("Mule,support,2,Slow,draft");
        QVERIFY(plan.changesNothing());
        QCOMPARE(plan.clashes.at(0).part.english(), "The whole card");
    }

    void keepsEditsToTheSetItself() {
        test::Importer designer;
        const auto file = [&](const QByteArray& reminder) {
            return ImportRequest{designer.write(
                "alps.yaml",
                "set: {id: alps, name: Alps}\nfactions: [{id: swiss, name: Swiss, color: '#ff0000', reminder: " +
                    reminder + "}]\ncards: [{name: Mule, types: support, faction: swiss}]")};
        };
        designer.apply(must(designer.plan(file("Old"))), Linking::Link);
        CardSet set = *designer.catalogue()->findSet("alps");
        set.name = "High Alps";
        set.factions[0].color = "#00ff00";
        must(designer.library.cards().apply({{set}}));
        must(designer.import(file("New")));
        set.factions[0].reminder = "New";
        QVERIFY(*designer.catalogue()->findSet("alps") == set);
    }

    void aSetWithoutABaselineGoesByTheHistory() {
        Designer designer;
        must(swapBaseline(designer.library, "hills", {}));
        designer.edit(designer.mule, Field::Flavor, "Stubborn");
        designer.remove(designer.guide);
        designer.apply(designer.save("Mule,support,2,Slow,draft\nGuide,infantry,1,Local,draft"));
        QCOMPARE(designer.cardsOf("hills").size(), 1U);
        QCOMPARE(designer.card(designer.mule).armor, 2);
        QCOMPARE(designer.card(designer.mule).flavor, "Stubborn");
    }

    void aLinkRemembersItsEncodingAndPictureFolder() {
        test::Importer designer;
        const test::ScratchFolder pictures;
        const QString file = designer.write("pl.csv", "name,types\nU\xB3"
                                                      "an,infantry");
        VERIFY_FAILS(designer.plan({file}), "--encoding");
        designer.apply(must(designer.plan({.path = file, .encoding = "1250", .pictureFolders = {pictures.path("")}})),
                       Linking::Link);
        pictures.write("ulan.png", test::Sheet().png());
        const ImportPlan plan = must(designer.plan({file}));
        QCOMPARE(plan.changes.cards.at(0).name, "Ułan");
        QCOMPARE(plan.pictures.size(), 1U);
    }
};

ORBAT_TEST(ReloadTest)
#include "reload_test.moc"
