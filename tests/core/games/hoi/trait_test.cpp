#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class TraitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule9_1_frail() {
        Scenario game(
            {.cards = {unitWith("frail", "traits: [frail]"), unitWith("plated", "traits: [frail], armor: 2")}});
        game.clash("rifles rifles", "frail plated").play("fire 1, fire 2, done, target 1, target 2");
        QCOMPARE(game.discards(2), "frail");
        QCOMPARE(game.conditions(2), "pinned");
    }

    void rule9_2_antiAir() {
        Scenario game({.cards = {unitWith("flak", "types: [support], traits: [anti-air]")}});
        game.field("flak plane", "flak", "sweep").passTo(Step::Battle).play("attack @sweep");
        QCOMPARE(game.ruling("commit 1 1"), "7.2");
        QCOMPARE(game.play("commit 2 1, done, defend, commit 1 1").ruling("done"), "legal");
    }

    void rule9_3_and_9_4_frontSlotsFromTheReserveLine() {
        for (const char* traits : {"traits: [artillery]", "traits: [rapid-reserves]"}) {
            Scenario game({.cards = {unitWith("far", traits)}});
            game.field("", "")
                .add(1, "reserve", "far")
                .add(2, "reserve", "far")
                .passTo(Step::Battle)
                .play("attack @melee");
            QCOMPARE(game.moves(), "commit 1 1");
            QCOMPARE(game.play("commit 1 1, done, defend").moves(), "commit 1 1");
        }
    }

    void rule9_5_freeSupply() {
        Scenario game({.cards = {unitWith("skis", "traits: [free-supply]")}});
        game.add(1, "front", "skis skis skis")
            .edit("condition 1 1 pinned, condition 1 2 suppressed, condition 1 3 damaged");
        QCOMPARE(game.endRound().passTo(Step::Repair).conditions(1), "ready ready damaged");
        QCOMPARE(game.resources(), "5/5 3/3 0/0");
    }

    void rule9_6_obstacle() {
        Scenario game({.cards = {unitWith("mines", "traits: [obstacle]", {"range: battle, token: damage"}),
                                 unitWith("scout", "", {"range: battle, token: swap"})}});
        game.field("scout mines", "mines").add(1, "reserve", "mines rifles").passTo(Step::Battle);
        QCOMPARE(game.play("attack @melee").ruling("commit 2 1"), "9.6");
        QCOMPARE(game.play("commit 1 1, done, defend, commit 1 1, done").ruling("commit 3 2"), "9.6");
        QCOMPARE(game.play("done, fire 1, done, fire 1, done").ruling("swap 2"), "9.6");
        QCOMPARE(game.play("done, target 1").conditions(1), "damaged ready ready ready");
    }

    void rule9_7_unreliableFlipsOneCoinForAllItsTokens() {
        Scenario start({.cards = {unitWith("dud", "traits: [unreliable]",
                                           {"range: close, token: damage", "range: close, token: pin"})}});
        start.clash("dud", "dummy dummy");
        std::map<QString, int> results;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Scenario game = start;
            game.state.coins = Random(seed);
            QCOMPARE(game.play("fire 1, done").endBattle().conditions(1), "pinned");
            ++results[game.conditions(2)];
        }
        QCOMPARE(results["ready ready"] + results["pinned damaged"], 200);
        QVERIFY(results["ready ready"] > 75 && results["ready ready"] < 125);
    }

    void rule9_8_victoryOrValhalla() {
        Scenario game({.cards = {unitWith("zealots", "traits: [victory-or-valhalla]"),
                                 unitWith("killer", "", {"range: close, token: kill"})}});
        game.clash("guards guards killer", "zealots").play("fire 1, fire 2, done, target 1");
        QCOMPARE(game.conditions(2), "damaged");
        QCOMPARE(game.play("fire 3, done, target 1").discards(2), "zealots");
    }

    void rule8_6_aUnitThatIgnoresDamageCannotSoakIt() {
        CardSetup setup = Scenario::setupOf({.cards = {unitWith("zealots", "traits: [victory-or-valhalla]")}});
        for (const bool released : {false, true}) {
            setup.rulings.valhallaSoaksDamage = released;
            Scenario game(setup, hoi::Seating());
            game.clash("guards guards", "zealots dummy").play("fire 1, fire 2, done, target 1");
            QCOMPARE(game.moves(), released ? "target 1, target 2" : "target 2");
        }
    }

    void rule9_9_untrainedIsDamagedBeforeTokensLand() {
        const QString levy = unitWith("levy", "traits: [untrained, frail]", {"range: close, token: damage"});
        QCOMPARE(Scenario({.cards = {levy}}).clash("levy", "dummy").play("fire 1, done, target 1").conditions(1),
                 "damaged");
        Scenario game({.cards = {unitWith("levy", "traits: [untrained]", {"range: close, token: damage"})}});
        QCOMPARE(game.clash("levy", "rifles").play("fire 1, done, fire 1, done, target 1, target 1").discards(1),
                 "levy");
    }

    void rule9_10_aHiddenDefenderAmbushes() {
        Scenario game;
        game.add(2, "hand", "ambusher").field("rifles dummy", "").passTo(Step::Armament, 2);
        game.log.clear();
        game.play("play front @ambusher").clash();
        QCOMPARE(game.view(1).army(1)[0].card, hoi::noCard);
        QCOMPARE(game.view(1).army(1).of(UnitClass::Infantry), hoi::Places());
        QVERIFY(!game.story(1).contains("ambusher") && game.story(2).contains("ambusher"));
        QCOMPARE(game.play("fire 1, done").asked(), "place-token 2");
        QCOMPARE(game.view(1).army(1)[0].card, game.id("ambusher"));
    }

    void rule9_10_attackingOrATokenReveals() {
        Scenario game;
        game.clash("ambusher", "ambusher ambusher");
        QVERIFY(game.army(1).faceDown.empty());
        QCOMPARE(game.play("fire 1, done, done").asked(), "place-token 2");
        QVERIFY(!game.view(1).preview(0));
        QCOMPARE(game.play("target 1").army(2).faceDown, hoi::Places::only(1));
    }
};

ORBAT_TEST(TraitTest)

} // namespace orbat::test

#include "trait_test.moc"
