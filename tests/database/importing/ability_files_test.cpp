#include "core/cards/fields/cells.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "database/store/merging.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/schema.h"
#include "tests/database/importing/importer.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

using namespace orbat;
using test::Importer;
using test::must;

class AbilityFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto winter =
        "set: {id: winter}\n"
        "traits: [{id: ski, ability: \"When this attacks, draw a card.\\nSki: it, \\\"fast\\\".\"}]\n"
        "cards:\n"
        "  - {name: Patrol, types: [infantry], traits: [ski], ability: \"Gain 1 VP.\\nPay 1 supply: Unpin this.\"}\n";

private Q_SLOTS:
    void abilitiesTravelInEveryFormat() {
        Importer source;
        VERIFY_OK(source.importText("winter.yaml", winter));
        const Card patrol = source.card({"winter", "patrol"});
        const CardSet set = *source.catalogue()->findSet("winter");
        QCOMPARE(patrol.ability, "Gain 1 VP.\nPay 1 supply: Unpin this.");
        QCOMPARE(set.traits.at(0).ability, "When this attacks, draw a card.\nSki: it, \"fast\".");
        for (const char* name : {"out.yaml", "out.csv", "out.xlsx", "out.zip"}) {
            Importer target;
            VERIFY_OK(target.import({source.exportSet("winter", name)}));
            QVERIFY2(target.card(patrol.ref()) == patrol && *target.catalogue()->findSet("winter") == set, name);
        }
    }

    void theLibraryKeepsEveryTriggerOperationAndDuration() {
        const Importer library;
        Card card{.set = "winter", .id = "all", .name = "All"};
        for (const Trigger trigger : allOf<Trigger>())
            card.effects.push_back({.trigger = trigger});
        for (const Operation operation : allOf<Operation>())
            card.effects.push_back({.operation = operation});
        for (const Duration duration : allOf<Duration>())
            card.effects.push_back({.duration = duration});
        VERIFY_OK(library.library.cards().apply({{{"winter", "Winter"}}, {card}}));
        QVERIFY(library.card(card.ref()) == card);
    }

    void aTraitsAbilityIsMergedAndNeverDroppedByAFile() {
        Importer library;
        VERIFY_OK(library.importText("winter.yaml", winter));
        VERIFY_OK(library.importText("again.yaml", "set: {id: winter}\ntraits: [Ski]\ncards: []"));
        const CardSet base = *library.catalogue()->findSet("winter");
        QVERIFY(base.traits.at(0).ability.starts_with("When this attacks"));

        CardSet ours = base;
        CardSet theirs = base;
        ours.traits[0].reminder = "At home in snow.";
        theirs.traits[0].ability = "Gain 2 VP.";
        const Label merged = mergeSets(base, ours, theirs).traits.at(0);
        QCOMPARE(merged.reminder + merged.ability, "At home in snow.Gain 2 VP.");
    }

    void aLinkedFileBringsItsTraitsNewAbility() {
        Importer library;
        library.apply(must(library.plan({library.write("winter.yaml", winter)})), Linking::Link);
        VERIFY_OK(library.importText("winter.yaml", QByteArray(winter).replace("attacks", "defends")));
        QVERIFY(library.catalogue()->findTrait("ski")->ability.starts_with("When this defends"));
    }

    void misplacedAndOverlongAbilitiesAreRefused() {
        Importer library;
        const QByteArray tooLong(2001, 'a');
        VERIFY_FAILS(library.importText("a.yaml", "factions: [{id: finland, ability: Gain 1 VP.}]"),
                     "cannot have an ability");
        VERIFY_FAILS(library.importText("b.yaml", "traits: [{id: ski, ability: " + tooLong + "}]"), "longer than 2000");
        VERIFY_FAILS(library.importText("c.yaml", "cards: [{name: A, types: tank, ability: " + tooLong + "}]"),
                     "longer than 2000");
        VERIFY_FAILS(library.importText("d.csv", "name,types,ability\nA,tank," + tooLong.repeated(5)),
                     "longer than 2000");
    }

    void aCustomFieldOfVersion1StaysBesideTheAbility() {
        const test::ScratchFolder folder;
        test::runSql(
            folder.libraryPath(),
            schemaScripts().front() +
                QString(
                    "PRAGMA application_id = %1;\n"
                    "PRAGMA user_version = 1;\n"
                    "INSERT INTO sets (id, name, rank, deleted) VALUES ('old', 'Old', -1, 0);\n"
                    "INSERT INTO factions VALUES ('neutral');\n"
                    "INSERT INTO traits VALUES ('ski');\n"
                    "INSERT INTO set_traits VALUES ('old', 0, 'ski', 'Ski', 'At home in snow.', '');\n"
                    "INSERT INTO cards VALUES (1, 'old', 'wave');\n"
                    "INSERT INTO card_revisions VALUES (1, 1, 1, 0, 'import', 'Wave', 'unit', 'limited', 0, 0, 'neutral', 1, 0, 0, 0, 1, '', '', NULL, NULL, '');\n"
                    "INSERT INTO card_types VALUES (1, 0, 'infantry');\n"
                    "INSERT INTO custom_fields VALUES (1, 0, 'Ability', 'When this is destroyed, draw a card.');\n")
                    .arg(libraryApplicationId));
        const CataloguePtr old = must(must(Library::open(folder.libraryPath())).cards().load());
        Card wave = *old->find({"old", "wave"});
        QCOMPARE(wave.ability, "");
        QVERIFY(customValue(wave, "Ability") == "When this is destroyed, draw a card.");
        QCOMPARE(old->findTrait("ski")->reminder, "At home in snow.");

        Importer library;
        wave.ability = "Gain 1 VP.";
        VERIFY_OK(library.library.cards().apply({{*old->findSet("old")}, {wave}}));
        for (const char* name : {"out.yaml", "out.csv", "out.xlsx"})
            QVERIFY2(must(library.plan({library.exportSet("old", name)})).changesNothing(), name);

        // The designer's own sheet now fills the ability, and leaves no stale copy.
        VERIFY_OK(library.importText("old.csv", "Name,Ability\nWave,Draw a card."));
        QCOMPARE(library.card(wave.ref()).ability, "Draw a card.");
        QVERIFY(library.card(wave.ref()).custom.empty());
    }

    void aSheetOfVersion1OpensWhole() {
        Importer library;
        const QByteArray essay(3000, 'a');
        const ImportPlan plan = must(library.importText(
            "old.csv", "name,kind,types,Ability,Abilities\nSketch,draft,,Flies.,\nLong,unit,tank," + essay + ",Fast"));
        QVERIFY(customValue(library.card({"old", "sketch"}), "Ability") == "Flies.");
        QVERIFY(customValue(library.card({"old", "long"}), "Ability") == essay.toStdString() + "\nFast");
        QVERIFY(test::notesOf(plan).contains("kept as a custom field"));
    }
};

ORBAT_TEST(AbilityFilesTest)
#include "ability_files_test.moc"
