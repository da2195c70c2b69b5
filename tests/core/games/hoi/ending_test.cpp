#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class EndingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule10_1_vDayWinsAtOnce() {
        Scenario game({.game = {.victoryPoints = 4}});
        game.field("rifles rifles", "", "melee melee")
            .edit("vp 1 3")
            .passTo(Step::Battle)
            .play("attack @melee, commit 1 1, done");
        QCOMPARE(game.state.outcome, (Outcome{0, false, 1}));
        QCOMPARE(game.ruling("attack @melee"), "10.1");
    }

    void rule10_2_twoEmptyDecksDraw() {
        Scenario game({.decks = {"1 rifles", "1 rifles"}});
        QVERIFY(!game.play("draw").endRound().state.outcome);
        QVERIFY(!game.play("draw").state.outcome);
        QCOMPARE(game.endRound().state.outcome, (Outcome{std::nullopt, false, 2}));
        QCOMPARE(hoi::suddenDeath(game.game.setup()).format.options.victoryPoints, 1);
    }

    void rule10_3_anEmptyDeckMayLose() {
        const Scenario::Options options{.game = {.emptyDeckLoses = true}, .decks = {"1 rifles", "1 rifles"}};
        QCOMPARE(Scenario(options).play("draw").endRound().state.outcome->winner, Seat{1});
        QCOMPARE(Scenario(options).play("draw, done, draw").endRound().state.outcome,
                 (Outcome{std::nullopt, false, 1}));
    }

    void rule10_4_idlenessMayCostACard() {
        QCOMPARE(Scenario().endRound().discards(), "");
        Scenario game({.game = {.resourceDecay = true}});
        game.add(2, "hand", "rifles").play("draw").passTo(Step::Armament, 2).play("buy @rails").endRound();
        QCOMPARE(game.discards(1) + "|" + game.discards(2), "|factory");
        game.passTo(Step::Armament, 2).play("play @rifles").endRound();
        QCOMPARE(game.discards(1) + "|" + game.discards(2), "factory|factory");
    }

    void rule10_5_onlySimulatedGamesAreCapped() {
        QCOMPARE(Scenario({.game = {.roundCap = 2}}).endRound().endRound().state.outcome,
                 (Outcome{std::nullopt, true, 2}));
        QVERIFY(!Scenario({.game = {.roundCap = 2}, .seating = {.capped = false}}).endRound().endRound().state.outcome);
    }

    void aGoldfishIsNeverAskedAndNeverRunsOut() {
        Scenario game({.game = {.emptyDeckLoses = true}, .seating = {.goldfish = 1}});
        game.field("rifles", "rifles").passTo(Step::Battle).play("attack @melee, commit 1 1, done");
        QCOMPARE(game.assets(1).victoryPoints, 1);
        for (; game.state.round < 4; game.play("done"))
            QCOMPARE(game.state.toAct, 0);
        QVERIFY(
            !Scenario({.decks = {"1 rifles", ""}, .seating = {.goldfish = 1}}).play("draw").endRound().state.outcome);
    }
};

ORBAT_TEST(EndingTest)

} // namespace orbat::test

#include "ending_test.moc"
