#include "core/cards/abilities/card_abilities.h"
#include "core/cards/fields/cells.h"
#include "core/cards/triggers.h"
#include "database/importing/import_preview.h"
#include "tests/database/importing/importer.h"
#include "tests/support/test.h"

using namespace orbat;
using test::Importer;
using test::must;

class WordedImportTest : public QObject {
    Q_OBJECT

    static bool says(const Problems& problems, std::string_view words) {
        return describe(problems).english().find(words) != std::string::npos;
    }

private Q_SLOTS:
    void cellsInPlainWordsBecomeTheAbility() {
        Importer library;
        const QByteArray sheet = "name,kind,attacker,defender,breakthrough,phases,effect\n"
                                 "Raid,doctrine,tank,tank,Gain 1 VP. Draw a card.,,\n"
                                 "Push,doctrine,tank,tank,vp: 2,,\n"
                                 "Spy,hq,,,,draw,Draw a card.\n";
        const ImportPlan plan = must(library.importText("set.csv", sheet));
        QVERIFY(test::notesOf(plan).contains("Plain words"));
        const std::vector<Ability> raid = abilitiesOf(library.card({"set", "raid"}), {});
        QVERIFY(!raid.empty() &&
                std::ranges::count(raid, Trigger::Breakthrough, &Ability::trigger) == std::ssize(raid));
        QCOMPARE(library.card({"set", "push"}).ability, "");
        QCOMPARE(library.card({"set", "spy"}).ability, "Draw a card.");

        QVERIFY(must(library.importText("set.csv", sheet)).changesNothing());
        VERIFY_OK(library.importText("set.csv", QByteArray(sheet).replace("draw,Draw a card", "draw,Draw 2 cards")));
        QCOMPARE(library.card({"set", "spy"}).ability, "Draw 2 cards.");
    }

    void aCellThatDoesNotPlayIsRefusedAtItsPlace() {
        Importer library;
        const QByteArray header = "name,kind,phases,effects\nSpy,hq,draw,";
        VERIFY_FAILS(library.importText("set.csv", header + "drw: 1"), "Did you mean “draw”");
        const Result<ImportPlan> words = library.importText("set.csv", header + "Draw a card on Tuesdays.");
        VERIFY_FAILS(words, "move it to a column “ability”");
        QCOMPARE(words.error().front().where.column, 4);
        VERIFY_FAILS(library.importText("set.csv", "name,types,breakthrough\nGun,tank,Gain 1 VP."), "have no field");
    }

    void thePreviewMarksWhatIsNotPlayed() {
        Importer library;
        const ImportPlan plan = must(
            library.plan({library.write("set.csv", "name,types,ability,text\n"
                                                   "Plain,tank,,Built in Kharkov.\n"
                                                   "Ghost,tank,Your other tanks get +1 armor. Teleport to the moon.,\n"
                                                   "Noted,tank,,You may teleport this.\n")}));
        const CataloguePtr cards = library.catalogue();
        const std::vector<PreviewRow> rows = previewRows(plan, *cards);
        QVERIFY(rows.at(0).unplayed.empty());
        QCOMPARE(rows.at(1).unplayed.english(), "Not played: “Teleport to the moon.”");
        QVERIFY(!rows.at(2).unplayed.empty());
        QVERIFY(says(plan.warnings, "Not played on “Ghost”"));
        QCOMPARE(plan.abilityOffers, 0);
    }

    void textStaysTextUnlessAsked() {
        Importer library;
        const auto sheet = [&](const QByteArray& text) {
            return library.write("set.csv", "name,kind,phases,text\nSpy,hq,draw," + text +
                                                "\nHalf,hq,draw,Draw a card. Only on Tuesdays.\n");
        };
        QCOMPARE(must(library.import({sheet("Draw a card.")})).abilityOffers, 1);
        QCOMPARE(library.card({"set", "spy"}).ability, "");

        library.apply(must(library.plan({.path = sheet("Draw a card."), .textAsAbility = true})), Linking::Link);
        QCOMPARE(library.card({"set", "spy"}).ability, "Draw a card.");
        QCOMPARE(library.card({"set", "spy"}).text, "");
        QCOMPARE(library.card({"set", "half"}).ability, "");

        // The link remembers the choice, and the new words replace the old.
        VERIFY_OK(library.import({sheet("Draw 2 cards.")}));
        QCOMPARE(library.card({"set", "spy"}).ability, "Draw 2 cards.");
    }

    void aTextThatRepeatsTheCardIsNoGapAndNeverDoubles() {
        Importer library;
        const QString file = library.write("set.csv", "name,kind,phases,effects,ability,text\n"
                                                      "Spelt,hq,draw,draw: 1; vp: 1,,Draw a card. Gain 1 VP.\n"
                                                      "Worded,hq,draw,,Draw a card.,Draw 1 card.\n");
        const ImportPlan plan = must(library.plan({file}));
        QVERIFY(plan.printOnly.empty() && plan.abilityOffers == 1);
        VERIFY_OK(library.import({.path = file, .textAsAbility = true}));
        QCOMPARE(library.card({"set", "worded"}).ability, "Draw a card.");
    }

    void aCustomFieldOfVersion1IsOffered() {
        Importer library;
        const QString file =
            library.write("old.yaml", "cards: [{name: Spy, kind: hq, phases: draw, custom: {Ability: Draw a card.}}]");
        QCOMPARE(must(library.import({file})).abilityOffers, 1);
        VERIFY_OK(library.import({.path = file, .textAsAbility = true}));
        QCOMPARE(library.card({"old", "spy"}).ability, "Draw a card.");
        QVERIFY(library.card({"old", "spy"}).custom.empty());
    }

    void anExportTakesAlongTheTraitsThatItsWordsName() {
        Importer library;
        VERIFY_OK(library.importText(
            "lender.yaml", "traits: [Elite, Unused, {name: Officer, ability: Your Elite units get +1 armor.}]"));
        VERIFY_OK(library.importText(
            "set.yaml", "cards: [{name: Staff, types: tank, ability: Your Officer units get +1 piercing.}]"));
        Importer other;
        QVERIFY(must(other.import({library.exportSet("set", "out.yaml")})).unplayed.empty());
        const CataloguePtr cards = other.catalogue();
        QVERIFY(cards->findTrait("officer") && cards->findTrait("elite") && !cards->findTrait("unused"));
    }

    void rewordingAnAbilityIsNoChangeOfPlay() {
        Importer library;
        const auto write = [&](const QByteArray& ability) {
            must(library.importText("set.csv", "name,kind,phases,ability\nSpy,hq,draw," + ability));
            return library.library.cards().earlierPlayingVersions(library.card({"set", "spy"}));
        };
        std::ignore = write("Draw two cards.");
        VERIFY_FAILS(write("Draw 2 cards"), "never been edited");
        QCOMPARE(must(write("Draw 3 cards.")).size(), 1U);
    }
};

ORBAT_TEST(WordedImportTest)
#include "worded_import_test.moc"
