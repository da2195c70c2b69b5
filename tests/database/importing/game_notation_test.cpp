#include "core/cards/fields/cells.h"
#include "tests/database/importing/importer.h"
#include "tests/support/test.h"

using namespace orbat;

/// Files that copy the plus and minus signs which the game prints on its cards.
class GameNotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSheetIsReadAsTheCardsArePrinted() {
        test::Importer importer;
        VERIFY_OK(importer.importText("works.csv", "name,factory,infrastructure,supply,attacker,defender,kind\n"
                                                   "Railhead,-1,+2,3,,,economy\n"
                                                   "Hedgehog,,,1,Tank,3 Ground + 2 Air,doctrine\n"));
        const Card railhead = importer.card({"works", "railhead"});
        QVERIFY(railhead.cost == (Resources{0, 0, 3}) && railhead.provides == (Resources{-1, 2, 0}));
        QCOMPARE(cellText(importer.card({"works", "hedgehog"}), Field::Defender),
                 "ground, ground, ground; extra: air, air");

        // The kind is now known only from the stored card.
        VERIFY_OK(importer.importText("works.csv", "name,factory,infrastructure,supply\nRailhead,,1,+1\n"));
        const Card changed = importer.card({"works", "railhead"});
        QVERIFY(changed.cost == (Resources{0, 1, 0}) && changed.provides == (Resources{0, 0, 1}));
    }

    void aSignThatContradictsProvidesIsRefused() {
        test::Importer importer;
        VERIFY_FAILS(importer.importText("works.csv", "name,kind,supply,provides\nDump,economy,+1,supply 2\n"),
                     "without a sign");
    }

    void yamlTakesTheSameSigns() {
        test::Importer importer;
        VERIFY_OK(
            importer.importText("works.yaml", "cards:\n- {name: Lab, kind: economy, cost: {supply: 2}, tech: +1}\n"));
        const Card lab = importer.card({"works", "lab"});
        QVERIFY(lab.cost.supply == 2 && lab.tech == 0 && lab.provides == (Resources{0, 0, 0, 1}));
    }
};

ORBAT_TEST(GameNotationTest)
#include "game_notation_test.moc"
