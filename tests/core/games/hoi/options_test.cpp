#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

/// Each option of a format that turns a ruling the other way.
class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule3_2_theInitiativeCanStay() {
        QCOMPARE(Scenario({.game = {.initiativeAlternates = false}}).endRound().state.initiative, 0);
    }

    void rule6_3_resourcesCanArriveAndGoUnspent() {
        Scenario early({.game = {.resourcesArriveSpent = false}});
        QCOMPARE(early.add(1, "hand", "factory").passTo(Step::Armament).play("play @factory").resources(),
                 "6/6 2/3 0/0");
        Scenario dear({.game = {.spentRemovedFirst = false}});
        QCOMPARE(dear.add(1, "hand", "rifles").passTo(Step::Armament).play("play @rifles, buy @rails").resources(),
                 "3/4 3/4 0/0");
    }

    void rule6_8_aCardCanBeDiscardedFromALine() {
        QCOMPARE(Scenario().add(1, "front", "rifles").passTo(Step::Armament).ruling("scrap 1"), "6.8");
        Scenario game({.game = {.scrapping = true}});
        QCOMPARE(game.add(1, "front", "rifles").passTo(Step::Armament).play("scrap 1").discards(), "rifles");
    }

    void rule7_1_doctrinesAndUnitsCanAttackAgain() {
        const auto again = [](GameOptions options, const QString& units) {
            Scenario game({.game = options});
            return game.field(units, "")
                .passTo(Step::Battle)
                .play("attack @melee, commit 1 1, done")
                .ruling("attack @melee");
        };
        QCOMPARE(again({.doctrinesOnceARound = false}, "rifles rifles"), "legal");
        QCOMPARE(again({.doctrinesOnceARound = false}, "rifles"), "7.1");
        QCOMPARE(again({.unitsAttackOnceARound = false}, "rifles"), "7.1");
        QCOMPARE(again({.doctrinesOnceARound = false, .unitsAttackOnceARound = false}, "rifles"), "legal");
    }

    void rule7_7_aBreakthroughCanPin() {
        Scenario game({.game = {.breakthroughPins = true}});
        game.field("rifles rifles", "").passTo(Step::Battle).play("attack @melee, commit 1 1, done");
        QCOMPARE(game.conditions(1), "pinned ready");
    }

    void rule9_10_anAttackerCanAmbush() {
        Scenario game({.game = {.attackersTurnUp = false}});
        QVERIFY(game.clash("ambusher", "dummy dummy").army(1).faceDown.any());
        QCOMPARE(game.play("fire 1, done").asked(), "place-token 1");
    }
};

ORBAT_TEST(OptionsTest)

} // namespace orbat::test

#include "options_test.moc"
