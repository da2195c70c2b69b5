#include "tests/core/games/hoi/ability_cards.h"

namespace orbat::test {

using hoi::Step;

/// When abilities happen, and in which order.
class TriggerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aUnitAnswersItsOwnDeathOnce() {
        Scenario game = playing({saying("martyr", "When this is destroyed, draw a card.")});
        game.clash("tank", "martyr martyr").play("fire 1, done, target 2").endBattle();
        QCOMPARE(game.hand(2), "factory");
        QCOMPARE(game.discards(2), "martyr");
    }

    void theKillerIsTheUnitThatFired() {
        const QString ace =
            saying("ace", "Whenever this destroys a tank, gain 2 VP.",
                   "kind: unit, types: [fighter], attacks: [{range: artillery, token: kill, piercing: 9}]");
        for (const auto& [victim, points] : {std::pair("tank", 2), {"rifles", 0}}) {
            Scenario game = playing({ace});
            game.clash("ace ace", victim).play("fire 2, done, target 1");
            QCOMPARE(game.assets(1).victoryPoints, points);
        }
    }

    void rule12_2_afterAnAttackFoughtOrNot() {
        const QString rocket = saying("rocket", "After this attacks, destroy it.");
        Scenario open = playing({rocket});
        open.field("rocket rocket", "").passTo(Step::Battle).play("attack @melee, commit 2 1, done");
        QCOMPARE(open.assets(1).victoryPoints, 1);
        QVERIFY(open.discards() == "rocket" && open.army(1).units == hoi::Places::only(0));
        QCOMPARE(playing({rocket}).clash("rocket", "rocket").endBattle().discards(1), "rocket");
        QCOMPARE(playing({rocket}).clash("rifles", "rocket").endBattle().discards(2), "");
    }

    void rule12_2_theForceWithFewerLossesWins() {
        Scenario game = playing({staff("When you win a battle, gain 3 VP. When you lose a battle, draw a card.")});
        game.add(1, "reserve", "staff").add(2, "reserve", "staff").add(1, "front", "tank").add(2, "front", "rifles");
        game.add(1, "in-play", "melee")
            .passTo(Step::Battle)
            .play("attack @melee, commit 2 1, done, defend, commit 2 1, done");
        game.play("fire 2, done, target 2");
        QVERIFY(game.assets(1).victoryPoints == 3 && game.hand(1).isEmpty());
        QVERIFY(game.assets(2).victoryPoints == 0 && game.hand(2) == "factory");
    }

    void aWatcherKnowsItsSubject() {
        Scenario game = playing({staff("Whenever your opponent deploys a tank, pin it.")});
        game.add(2, "reserve", "staff").add(1, "hand", "tank rifles").passTo(Step::Armament);
        QCOMPARE(game.play("play @rifles, play @tank").conditions(1), "ready pinned");
    }

    void rule12_3_thePlayerItHappenedToComesFirst() {
        Scenario game = playing({staff("Whenever a unit is deployed, gain 1 VP.")}, {.game = {.victoryPoints = 1}});
        game.add(2, "reserve", "staff").add(1, "reserve", "staff").add(2, "hand", "rifles");
        game.passTo(Step::Armament, 2).play("play @rifles");
        QCOMPARE(game.state.outcome.value().winner, Seat{1});
    }

    void rule12_4_aBonusForFiringReachesTheTokens() {
        Scenario game = playing({saying("sapper", "When this fires, it gets +2 piercing for this battle.")});
        game.clash("sapper", "tank").play("done, fire 1, done, target 1");
        QCOMPARE(game.conditions(2), "damaged");
        QCOMPARE(game.army(1)[0].piercingBonus, 0);
    }

    void rule12_4_tokensLandBeforeAnyoneAnswers() {
        Scenario game = playing({saying("mender", "When this is damaged, repair it.")});
        game.clash("guards guards", "mender").play("fire 1, fire 2, done, target 1, target 1");
        QCOMPARE(game.discards(2), "mender");
        Scenario once = playing({saying("mender", "When this is damaged, repair it.")});
        QCOMPARE(once.clash("guards", "mender").play("fire 1, done, target 1").conditions(2), "ready");
    }

    void phasesAndRoundsBeginAndEnd() {
        Scenario game =
            playing({staff("At the start of your battle phase, gain 1 VP. At the end of each round, draw a card.")});
        game.add(1, "reserve", "staff").passTo(Step::Armament);
        QCOMPARE(game.assets(1).victoryPoints, 0);
        game.endRound();
        QVERIFY(game.assets(1).victoryPoints == 1 && game.hand() == "factory");
    }

    void rule12_6_onceARoundCountsForEachCopy() {
        Scenario game = playing({staff("Once per round, when you draw a card, gain 1 VP.")});
        game.add(1, "reserve", "staff staff").play("draw, draw");
        QCOMPARE(game.assets(1).victoryPoints, 2);
        QCOMPARE(game.endRound().passTo(Step::Draw).play("draw").assets(1).victoryPoints, 4);
    }

    void whatHappenedIsRememberedForTwoRounds() {
        Scenario game = playing({order("If you deployed a tank last round, gain 1 VP.")});
        game.add(1, "hand", "tank order order order").passTo(Step::Armament).play("play @tank, play @order");
        QCOMPARE(game.assets(1).victoryPoints, 0);
        QCOMPARE(game.endRound().passTo(Step::Draw).play("play @order").assets(1).victoryPoints, 1);
        QCOMPARE(game.endRound().passTo(Step::Draw).play("play @order").assets(1).victoryPoints, 1);
    }

    void rule12_8_anEndlessChainEndsWithALine() {
        Scenario game =
            playing({saying("phoenix", "When you deploy this, destroy it. When this is destroyed, deploy it.")});
        game.add(1, "hand", "phoenix").passTo(Step::Armament).play("play @phoenix");
        QCOMPARE(game.asked(), "armament 1");
        QCOMPARE(game.story().count("counts as endless"), 1);
    }

    void noAbilityOfALargeChainIsLost() {
        Scenario game = playing(
            {saying("mourner", "Whenever an enemy unit is destroyed, gain 1 VP."), order("Destroy all enemy units.")},
            {.game = {.victoryPoints = 999}});
        for (const char* row : {"front", "reserve"})
            game.add(1, row, QString("mourner ").repeated(8)).add(2, row, QString("rifles ").repeated(8));
        QCOMPARE(game.add(1, "hand", "order").play("play @order").assets(1).victoryPoints, 16 * 16);
    }

    void rule12_9_aFaceDownUnitWaitsOrTurnsUp() {
        const QString hidden = "kind: unit, types: [infantry], traits: [hidden]";
        Scenario game =
            playing({saying("spy", "When you deploy this, draw a card. Your other infantry get +1 armor.", hidden),
                     saying("mines", "Whenever your opponent deploys a tank, damage it.", hidden),
                     order("Reveal all enemy units.")});
        game.add(1, "front", "rifles").add(1, "hand", "spy mines").add(2, "hand", "rifles tank order");
        game.log.clear();
        game.passTo(Step::Armament).play("play @spy, play @mines, done, play @rifles");
        QVERIFY(game.hand().isEmpty() && game.army(1)[0].armor == 1 && game.army(1).faceDown.size() == 2);
        QVERIFY(!game.story(2).contains("spy") && !game.story(2).contains("mines"));
        QCOMPARE(game.play("play @tank").conditions(2), "ready damaged");
        QCOMPARE(game.army(1).faceDown, hoi::Places::only(1));
        game.play("play @order");
        QVERIFY(game.hand() == "factory" && game.army(1)[0].armor == 2);
    }

    void aDeclaredTraitGivesItsAbilityAlsoWhenGranted() {
        CardSetup setup = Scenario::setupOf({.cards = {order("Give one of your units Elite this round.")}});
        setup.sets[0].traits[0].ability = "This gets +1 armor. When this attacks, gain 1 VP.";
        Scenario game(setup, hoi::Seating());
        game.field("guards rifles rifles", "").add(1, "hand", "order").play("play @order, target 2");
        QVERIFY(game.army(1)[0].armor == 2 && game.army(1)[1].armor == 2 && game.army(1)[2].armor == 1);
        game.passTo(Step::Battle).play("attack @melee, commit 1 1, commit 2 2, commit 3 3, done");
        QCOMPARE(game.assets(1).victoryPoints, 2 + 1);
        QCOMPARE(game.endRound().army(1)[1].armor, 1);
    }

    void aTraitThatAnEconomyCardHasFirstIsStillNeededByUnits() {
        CardSetup setup = Scenario::setupOf({.cards = {order("Give one of your units Elite this round.")}});
        setup.sets[0].traits[0].ability = "At the start of each round, gain 1 VP.";
        setup.cards[0].traits = {"elite"};
        Scenario game(setup, hoi::Seating());
        game.field("guards rifles rifles", "").add(1, "in-play", "factory").endRound().passTo(Step::Draw);
        QCOMPARE(game.assets(1).victoryPoints, 2);
    }

    void aSentenceThatAnOlderOrbatLeftOutStaysOut() {
        CardSetup setup = Scenario::setupOf({.cards = {order("Gain 1 VP. Draw a card.")}});
        setup.unplayed = {"Gain 1 VP."};
        Scenario game(setup, hoi::Seating());
        game.add(1, "hand", "order").play("play @order");
        QVERIFY(game.assets(1).victoryPoints == 0 && game.hand() == "factory");
    }
};

ORBAT_TEST(TriggerTest)

} // namespace orbat::test

#include "trigger_test.moc"
