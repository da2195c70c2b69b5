#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class EffectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void victoryPoints() {
        QCOMPARE(holding("{vp: 2}").play("play @hq").assets(1).victoryPoints, 2);
        QCOMPARE(holding("{vp: -3, side: enemy}").edit("vp 2 1").play("play @hq").assets(2).victoryPoints, 0);
        QCOMPARE(holding("{vp: 1, side: enemy}, {vp: 9}").edit("vp 1 9, vp 2 9").play("play @hq").state.outcome->winner,
                 Seat{1});
    }

    void drawIsFreeAndStopsAtTheHandLimit() {
        Scenario game = holding("{draw: 4}");
        game.add(1, "hand", QString("rifles ").repeated(7)).play("play @hq");
        QCOMPARE(game.player(1).hand.size(), 10U);
        QCOMPARE(game.resources(), "5/5 3/3 0/0");
    }

    void discardIsTheVictimsChoice() {
        Scenario game = holding("{discard: 2, side: enemy}, {vp: 1}");
        game.add(2, "hand", "rifles tank gun").play("play @hq");
        QCOMPARE(game.asked(), "discard 2");
        QVERIFY(game.ruling("done") != "legal");
        QCOMPARE(game.play("discard @tank").assets(1).victoryPoints, 0);
        QCOMPARE(game.play("discard @gun").hand(2), "rifles");
        QCOMPARE(game.assets(1).victoryPoints, 1);
        QCOMPARE(game.asked(), "draw 1");
        QCOMPARE(holding("{discard: 2, side: enemy}").add(2, "hand", "tank").play("play @hq").discards(2), "tank");
    }

    void searchTakesWhatItSelects() {
        Scenario game = holding("{search: 2, kind: unit, type: tank}");
        game.add(1, "deck", "tank rifles heavy tank").play("play @hq");
        QCOMPARE(game.moves(), "take @tank, take @heavy, done");
        Scenario content = game;
        QCOMPARE(content.play("take @heavy, done").hand(), "heavy");
        QCOMPARE(game.play("take @tank, take @tank").asked(), "draw 1");
        QCOMPARE(holding("{search: 1, trait: elite}").add(1, "deck", "rifles guards").play("play @hq").moves(),
                 "take @guards, done");
        QCOMPARE(holding("{search: 1, kind: doctrine}").play("play @hq").asked(), "draw 1");
    }

    void resourcesAreAddedAndRemoved() {
        QCOMPARE(holding("{add: 2, resource: supply}").play("play @hq").resources(), "5/5 3/3 0/2");
        QCOMPARE(holding("{remove: 2, side: enemy}").edit("resource 2 factory 5 4").play("play @hq").resources(2),
                 "3/3 3/3 0/0");
        QCOMPARE(holding("{remove: 9, resource: infrastructure}").play("play @hq").resources(), "5/5 0/0 0/0");
        QCOMPARE(holding("{add: 1, resource: tech}").play("play @hq").assets(1).owned.tech, 1);
    }

    void exhaustReachesIntoTheNextRound() {
        Scenario game = holding("{exhaust: 3, side: enemy}");
        QCOMPARE(game.edit("resource 2 factory 5 1").play("play @hq").resources(2), "0/5 3/3 0/0");
        QCOMPARE(game.endRound().resources(2), "3/5 3/3 0/0");
        QCOMPARE(game.endRound().resources(2), "5/5 3/3 0/0");
    }

    void refreshReturnsOnlyWhatIsSpent() {
        QCOMPARE(holding("{refresh: 2, resource: infrastructure}").play("draw, play @hq").resources(), "5/5 3/3 0/0");
    }

    void tokensReachTheUnitsSelected() {
        const auto after = [](const QString& selector) {
            Scenario game = holding("{token: damage, piercing: 2, side: enemy, " + selector + "}");
            game.add(2, "front", "rifles tank")
                .add(2, "reserve", "guards plane")
                .add(1, "front", "rifles")
                .play("play @hq");
            return game.conditions(1) + ": " + game.conditions(2);
        };
        QCOMPARE(after("line: front"), "ready: damaged pinned ready ready");
        QCOMPARE(after("line: reserve, type: ground"), "ready: ready ready damaged ready");
        QCOMPARE(after("trait: elite"), "ready: ready ready damaged ready");
    }

    void theOwnerPicksAndTheKilledLeaveAtOnce() {
        Scenario game = holding("{token: kill, side: enemy, count: 2}");
        game.add(2, "front", "rifles tank gun").play("play @hq");
        QCOMPARE(game.asked(), "pick 1");
        QCOMPARE(game.view(1).preview(1)->result, hoi::Condition::Pinned);
        QCOMPARE(game.play("target 2").moves(), "target 1, target 3");
        QCOMPARE(game.play("target 3").discards(2), "gun");
    }

    void aPickByTypeTellsNothingOfFaceDownUnits() {
        Scenario game = holding("{token: pin, side: enemy, type: infantry, count: 1}");
        QCOMPARE(game.add(2, "front", "ambusher rifles rifles").play("play @hq").moves(), "target 2, target 3");
    }

    void repairResupplyAndReveal() {
        const auto after = [](const char* effect) {
            Scenario game = holding(effect);
            game.add(1, "front", "rifles rifles rifles")
                .edit("condition 1 1 pinned, condition 1 2 suppressed, condition 1 3 damaged");
            return game.play("play @hq").conditions(1);
        };
        QCOMPARE(after("{repair: 1}"), "pinned suppressed ready");
        QCOMPARE(after("{resupply: all}"), "ready ready damaged");
        QVERIFY(
            holding("{reveal: all}").add(2, "front", "ambusher ambusher").play("play @hq").army(2).faceDown.empty());
    }

    void costsChangeForTheRound() {
        Scenario game = holding("{cost: -2, kind: unit, type: ground}, {cost: 1, side: enemy, kind: doctrine}");
        game.play("play @hq");
        QCOMPARE(game.view(1).priceOf(game.id("tank")).factory, 1);
        QCOMPARE(game.view(1).priceOf(game.id("rifles")).factory, 0);
        QCOMPARE(game.view(1).priceOf(game.id("plane")).factory, 2);
        QCOMPARE(game.view(2).priceOf(game.id("assault")).supply, 2);
        QCOMPARE(game.endRound().view(1).priceOf(game.id("tank")).factory, 3);
    }

    void armorAndPiercingLastForOneBattle() {
        Scenario game = holding("{piercing: 2, duration: battle}, {armor: 1, line: battle, duration: battle}");
        game.add(1, "hand", "hq").field("guards", "tank").play("play @hq");
        QCOMPARE(game.army(1)[0].armor, 1);
        QCOMPARE(game.clash().army(1)[0].armor, 2);
        QCOMPARE(game.play("fire 1, done, done, target 1").conditions(2), "damaged");
        QCOMPARE(game.army(1)[0].armor + game.army(1)[0].piercingBonus, 1);
        QCOMPARE(game.discards(), "hq");
    }

    void lastingEffectsFollowUnitsThatArriveOrMove() {
        Scenario game = holding("{armor: 2, line: front}");
        game.add(1, "hand", "rifles").play("play @hq").passTo(Step::Armament);
        QCOMPARE(game.play("play front @rifles").army(1)[0].armor, 3);
        QCOMPARE(game.play("move 1").army(1)[0].armor, 1);
    }

    void grantedTraitsWorkAndCanBeNamed() {
        Scenario game = holding("{armor: 1, trait: elite}, {grant: elite, type: tank}, {grant: rapid-reserves}");
        game.field("", "").add(1, "reserve", "tank rifles").play("play @hq");
        QCOMPARE(game.army(1)[0].armor, 4);
        QCOMPARE(game.army(1)[1].armor, 1);
        QCOMPARE(game.passTo(Step::Battle).ruling("attack @melee"), "legal");
        QVERIFY(game.endRound().army(1).with(Trait::RapidReserves).empty());
    }

    void aSlotIsAddedEvenInMidBattle() {
        Scenario game = holding("{slot: tank, duration: battle}", "phases: [combat]");
        game.field("plane tank", "", "sweep").passTo(Step::Battle).play("attack @sweep, commit 1 1");
        QCOMPARE(game.play("play @hq").moves(), "commit 2 2, done");
    }

    void reservesFromTheHandAreCounted() {
        Scenario game = holding("{hand-reserves: 1}");
        game.add(1, "hand", "tank tank").play("play @hq").clash("rifles", "dummy");
        QCOMPARE(game.play("commit-from-hand 2 @tank").ruling("commit-from-hand 3 @tank"), "7.5");
        QCOMPARE(game.endBattle().hand(), "tank tank");
    }

    void aSwapWithTheHand() {
        Scenario game(
            {.cards = {hqWith("{hand-swap: true}"), unitWith("scout", "", {"range: artillery, token: swap"})}});
        game.add(1, "hand", "hq tank")
            .play("play @hq")
            .clash("scout", "dummy")
            .play("fire 1, done, swap-from-hand @tank");
        QCOMPARE(game.hand(), "scout");
        QCOMPARE(game.play("fire 1, done, target 1").army(1)[0].card, game.id("tank"));
    }

    void aPersistentHqReactsToEachTriggerForEachCopy() {
        Scenario game = holding(
            "{add: 1, resource: supply, when: round-start}, {draw: 1, when: attack}, {vp: 3, when: defend}, {vp: 1, when: breakthrough}",
            "phases: [armament], persistent: true");
        game.field("rifles", "rifles").add(1, "reserve", "hq hq").add(2, "in-play", "melee").passTo(Step::Battle);
        QCOMPARE(game.play("attack @melee, commit 1 1, done").hand(), "hq factory factory");
        QCOMPARE(game.play("done").assets(1).victoryPoints, 3);
        QCOMPARE(game.play("attack @melee, commit 1 1, done, defend, commit 1 1, done").assets(1).victoryPoints, 9);
        QCOMPARE(game.endBattle().passTo(Step::Draw).resources(), "5/5 3/3 0/2");
    }

    void aDoctrineReactsOnlyToItsOwnAttack() {
        Scenario game(
            {.cards = {
                 "name: raid, kind: doctrine, attacker: {front: [any]}, defender: {front: [any]}, effects: [{draw: 1, when: attack}], breakthrough: [{token: pin, type: air}]"}});
        game.field("rifles plane", "", "raid melee").passTo(Step::Battle);
        QCOMPARE(game.play("attack @melee, commit 1 1, done").hand(), "");
        QCOMPARE(game.play("attack @raid, commit 2 1, done").hand(), "factory");
        QCOMPARE(game.conditions(1), "ready pinned");
    }

    void theStartingDoctrineBringsItsEffects() {
        Scenario game(
            {.cards =
                 {"name: creed, kind: doctrine, defender: {front: [any]}, effects: [{armor: 1, duration: in-play}]"},
             .decks = {"1 creed, 20 factory", "20 factory"}});
        QCOMPARE(game.add(1, "front", "rifles").army(1)[0].armor, 2);
    }

    void aUnitsEffectHappensWhenItIsDeployed() {
        Scenario game({.cards = {unitWith("radio", "effects: [{draw: 1}]")}});
        QCOMPARE(game.add(1, "hand", "radio").passTo(Step::Armament).play("play @radio").hand(), "factory");
    }

private:
    /// The first player holds an HQ with these effects.
    static Scenario holding(const QString& effects, const QString& fields = "phases: [draw]") {
        return Scenario({.cards = {hqWith(effects, fields)}}).add(1, "hand", "hq");
    }
};

ORBAT_TEST(EffectTest)

} // namespace orbat::test

#include "effect_test.moc"
