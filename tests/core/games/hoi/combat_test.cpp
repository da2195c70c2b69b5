#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class CombatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule8_1_rangesCloseInAndEachUnitActsOnce() {
        Scenario game({.cards = {unitWith("both", "",
                                          {"range: artillery, token: pin", "range: artillery, token: suppression",
                                           "range: close, token: kill"})}});
        game.clash("both rifles", "both dummy dummy");
        QCOMPARE(game.asked(), "fire 1");
        QCOMPARE(game.ruling("fire 2"), "8.1");
        QCOMPARE(game.play("fire 1, done").asked(), "fire 2");
        game.play("done, target 2, target 3");
        QCOMPARE(game.conditions(1), "pinned ready");
        QCOMPARE(game.conditions(2), "ready suppressed pinned");
        QCOMPARE(game.state.battle.range, Range::Close);
        QCOMPARE(game.moves(), "fire 2, done");
    }

    void rule8_2_aKilledUnitHasStillFired() {
        Scenario game;
        game.clash("tank", "tank").play("fire 1, done, fire 1, done, target 1, target 1");
        QCOMPARE(game.discards(1) + game.discards(2), "tanktank");
    }

    void rule8_3_armorWeakensTokens_data() {
        QTest::addColumn<QString>("token");
        QTest::addColumn<int>("piercing");
        QTest::addColumn<int>("armor");
        QTest::addColumn<QString>("result");
        QTest::newRow("manual: kill 2 against 4") << "kill" << 2 << 4 << "pinned";
        QTest::newRow("manual: kill 1 against 2") << "kill" << 1 << 2 << "damaged";
        QTest::newRow("manual: damage 1 against 1") << "damage" << 1 << 1 << "damaged";
        QTest::newRow("manual: damage 1 against 2") << "damage" << 1 << 2 << "pinned";
        QTest::newRow("manual: spare piercing") << "damage" << 9 << 1 << "damaged";
        QTest::newRow("manual: not even a pin") << "kill" << 1 << 4 << "ready";
        QTest::newRow("suppression") << "suppression" << 1 << 2 << "ready";
        QTest::newRow("pin") << "pin" << 1 << 2 << "ready";
        QTest::newRow("far short") << "kill" << 0 << 9 << "ready";
    }
    void rule8_3_armorWeakensTokens() {
        QFETCH(QString, token);
        QFETCH(int, piercing);
        QFETCH(int, armor);
        QFETCH(QString, result);
        Scenario game({.cards = {unitWith("firer", "",
                                          {QString("range: close, token: %1, piercing: %2").arg(token).arg(piercing)}),
                                 unitWith("target", QString("armor: %1").arg(armor))}});
        game.clash("firer", "target").play("fire 1, done");
        QCOMPARE(spell(game.view(2).preview(0)->result).data(), result);
        QCOMPARE(game.play("target 1").conditions(2), result);
        QCOMPARE(game.story().contains("against piercing"), piercing < armor);
    }

    void rule3_4_and_8_4_conditionsOnlyWorsen() {
        Scenario game({.cards = {unitWith("weak", "", {"range: close, token: damage, piercing: 0"})}});
        game.clash("guards weak rifles", "dummy").play("fire 1, done, target 1");
        Scenario again = game;
        QCOMPARE(game.play("fire 2, done, target 1").conditions(2), "damaged");
        QCOMPARE(again.play("fire 3, done, target 1").discards(2), "dummy");
    }

    void rule8_5_tokensArePlacedInOrder() {
        Scenario game({.cards = {unitWith("mix", "armor: 9",
                                          {"range: close, token: pin", "range: close, token: kill",
                                           "range: close, token: suppression, target: infantry",
                                           "range: close, token: pin, inverse: true"}),
                                 unitWith("wall", "armor: 9")}});
        game.clash("mix wall wall wall wall", "mix wall wall wall wall").play("fire 1, done, fire 1, done");
        QStringList order;
        for (; game.state.step == Step::PlaceToken; game.game.apply(game.state, game.legal().back())) {
            const hoi::Shot shot = game.state.battle.shot();
            order
                << QString("%1's %2 by %3").arg(shot.firer + 1).arg(spell(shot.token).data()).arg(game.state.toAct + 1);
        }
        QCOMPARE(
            order.join(", "),
            "1's pin by 1, 2's pin by 2, 1's suppression by 2, 2's suppression by 1, 1's kill by 2, 1's pin by 2, 2's kill by 1, 2's pin by 1");
    }

    void rule8_6_aTankMaySoakOneToken() {
        Scenario game;
        game.clash("rifles rifles", "heavy dummy").passTo(Step::Fire).play("fire 1, fire 2, done");
        QCOMPARE(game.ruling("done"), "8.6");
        QCOMPARE(game.play("target 1").moves(), "target 2");
        QCOMPARE(game.ruling("target 1"), "8.6");
        QCOMPARE(game.play("target 2").conditions(2), "ready damaged");
    }

    /// The manual's example: two damage tokens on one unit kill it.
    void rule8_6_damageMayJoinOneDamage() {
        Scenario game;
        game.clash("rifles rifles rifles", "dummy dummy").play("fire 1, fire 2, fire 3, done, target 1");
        QCOMPARE(game.moves(), "target 1, target 2");
        QCOMPARE(game.play("target 1").moves(), "target 2");
        QCOMPARE(game.play("target 2").discards(2), "dummy");
    }

    void rule8_6_aTokenKeepsToItsTypesAndToUnitsThatItCouldHarm() {
        Scenario game({.cards = {unitWith("flak", "", {"range: close, token: pin, target: air"})}});
        game.field("flak", "dummy plane plane")
            .edit("condition 2 2 pinned")
            .clash()
            .passTo(Step::Fire)
            .play("fire 1, done");
        QCOMPARE(game.moves(), "target 3");
        QCOMPARE(game.ruling("target 1"), "8.6");
    }

    void rule8_7_suppressionReachesThePinnedOnlyAtLast() {
        Scenario game({.cards = {unitWith("mortar", "", {"range: close, token: suppression, count: 3"})}});
        game.field("mortar", "dummy dummy").edit("condition 2 1 pinned").clash().play("fire 1, done");
        QCOMPARE(game.moves(), "target 2");
        QCOMPARE(game.play("target 2").view(2).targets().rule, "8.7");
        QCOMPARE(game.play("target 1").conditions(2), "suppressed suppressed");
        QVERIFY(game.story().contains("finds no target"));
    }

    void rule8_7_aStrongerTokenReplacesTheWeakest() {
        Scenario game({.cards = {unitWith("mix", "",
                                          {"range: close, token: suppression, target: infantry",
                                           "range: close, token: pin, target: infantry",
                                           "range: close, token: damage, count: 2"})}});
        game.clash("mix", "dummy dummy").play("fire 1, done, target 1, target 2");
        QCOMPARE(game.moves(), "target 2");
        QCOMPARE(game.ruling("target 1"), "8.7");
        // The pin is gone, so the damage is its only token, and a second must join it.
        QCOMPARE(game.play("target 2").moves(), "target 2");
        QCOMPARE(game.view(2).targets().rule, "8.6");
    }

    void rule8_8_coverTakesEveryTokenThatMayHitIt() {
        Scenario game({.cards = {unitWith("bunker", "", {"range: close, token: cover"}),
                                 unitWith("mix", "",
                                          {"range: close, token: damage, count: 3",
                                           "range: close, token: pin, target: tank, piercing: 9"})}});
        game.clash("mix", "bunker bunker dummy heavy").passTo(Step::Fire).play("fire 1, done, fire 1, fire 2, done");
        QCOMPARE(game.moves(), "target 4");
        QCOMPARE(game.play("target 4").moves(), "target 1, target 2");
        QCOMPARE(game.ruling("target 3"), "8.8");
        game.play("target 1, target 1, target 1");
        QCOMPARE(game.conditions(2), "pinned ready pinned");
    }

    void rule8_9_swapTradesPlacesBeforeTokensLand() {
        Scenario game({.cards = {unitWith("scout", "", {"range: battle, token: swap", "range: battle, token: pin"})}});
        game.field("scout", "guards")
            .add(1, "reserve", "heavy gun rifles")
            .add(1, "hand", "tank")
            .edit("condition 1 4 pinned");
        game.clash().play("done, fire 1, done, fire 1, done");
        QCOMPARE(game.moves(), "swap 2, done");
        QCOMPARE(game.ruling("swap 3"), "7.3");
        QCOMPARE(game.ruling("swap-from-hand @tank"), "8.9");
        game.play("swap 2");
        QCOMPARE(game.play("target 2").conditions(1), "pinned ready ready pinned");
        QVERIFY(game.army(1).front.has(1) && !game.army(1).front.has(0));
    }

    void rule8_10_survivorsKeepTheirConditionAndPlace() {
        Scenario game;
        game.clash("tank guards rifles", "dummy dummy").play("fire 1, fire 2, done, target 1, target 2");
        QCOMPARE(game.conditions(2), "killed damaged");
        game.play("done");
        QCOMPARE(game.conditions(1), "pinned pinned ready");
        QCOMPARE(game.conditions(2), "damaged");
        QCOMPARE(game.army(2).front, hoi::Places::only(1));
    }
};

ORBAT_TEST(CombatTest)

} // namespace orbat::test

#include "combat_test.moc"
