#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class RoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule3_1_eachPhaseIsPlayedByOneAndThenTheOther() {
        Scenario game;
        game.field("rifles", "rifles").add(2, "in-play", "melee");
        QStringList order;
        for (; game.state.round == 1; game.play("done"))
            order << game.asked();
        QCOMPARE(order.join(", "),
                 "draw 1, draw 2, armament 1, armament 2, rearrange 1, rearrange 2, battle 1, battle 2");
    }

    void rule3_2_theInitiativeAlternates() {
        Scenario game;
        QCOMPARE(game.endRound().asked(), "draw 2");
        QCOMPARE(game.endRound().asked(), "draw 1");
    }

    void rule3_3_factoriesStandInForSupply() {
        Scenario game;
        game.edit("resource 1 supply 1 1, resource 1 factory 1 1").add(1, "hand", "assault assault assault rifles");
        QCOMPARE(game.passTo(Step::Armament).play("play @assault").resources(), "1/1 3/3 0/1");
        QCOMPARE(game.play("play @assault").resources(), "0/1 3/3 0/1");
        QCOMPARE(game.ruling("play @assault"), "6.6");
        QCOMPARE(game.edit("resource 1 supply 5 5").ruling("play @rifles"), "6.1");
    }

    void rule4_1_spentResourcesComeBack() {
        Scenario game;
        game.add(1, "hand", "tank").play("draw, draw").passTo(Step::Armament).play("play @tank");
        QCOMPARE(game.passTo(Step::Armament, 2).resources(), "2/5 1/3 0/0");
        QCOMPARE(game.endRound().resources(), "5/5 3/3 0/0");
    }

    void rule4_2_repairCostsTheUnitAndTheTechLacking() {
        Scenario game;
        game.add(1, "front", "heavy tank rifles")
            .edit("condition 1 1 damaged, condition 1 2 damaged, resource 1 tech 1 1");
        QCOMPARE(game.ruling("restore 1"), "4.2");
        game.endRound().passTo(Step::Repair).play("restore 1");
        QCOMPARE(game.resources(), "2/5 3/3 0/0");
        QCOMPARE(game.conditions(1), "ready damaged ready");
        QCOMPARE(game.ruling("restore 2"), "4.2");
        QCOMPARE(game.ruling("restore 3"), "4.2");
    }

    void rule4_3_resupplyCostsOneSupply() {
        Scenario game;
        game.add(1, "front", "tank tank tank")
            .edit("condition 1 1 pinned, condition 1 2 suppressed, condition 1 3 pinned");
        game.edit("resource 1 supply 1 1, resource 1 factory 1 1")
            .endRound()
            .passTo(Step::Repair)
            .play("restore 1, restore 2");
        QCOMPARE(game.conditions(1), "ready ready pinned");
        QCOMPARE(game.ruling("restore 3"), "4.3");
    }

    void rule5_1_aCardCostsOneInfrastructure() {
        Scenario game;
        QCOMPARE(game.add(1, "deck", "tank").play("draw, draw, draw").hand(), "tank factory factory");
        QCOMPARE(game.ruling("draw"), "5.1");
        QVERIFY(game.story(1).contains("Player 1 draws tank."));
        QVERIFY(!game.story(2).contains("draws tank"));
    }

    void rule5_2_aFullHandMustDiscardToDraw() {
        Scenario game;
        game.add(1, "hand", QString("rifles ").repeated(9)).play("draw");
        QCOMPARE(game.ruling("draw"), "5.2");
        QCOMPARE(game.play("discard @rifles, draw").discards(), "rifles");
        QCOMPARE(game.passTo(Step::Armament).ruling("discard @rifles"), "5.2");
    }

    void rule6_1_aUnitCostsMoreForTechLacking_data() {
        QTest::addColumn<int>("tech");
        QTest::addColumn<int>("left");
        QTest::newRow("none") << 0 << 1;
        QTest::newRow("one") << 1 << 2;
        QTest::newRow("two") << 2 << 3;
        QTest::newRow("spare") << 3 << 3;
    }
    void rule6_1_aUnitCostsMoreForTechLacking() {
        QFETCH(int, tech);
        QFETCH(int, left);
        Scenario game;
        game.edit(QString("resource 1 tech %1 0").arg(tech)).add(1, "hand", "heavy").add(1, "in-play", "melee");
        QCOMPARE(game.ruling("play @heavy"), "6.1");
        QCOMPARE(game.passTo(Step::Armament).play("play front @heavy").assets(1).available.factory, left);
        QCOMPARE(game.passTo(Step::Battle).ruling("attack @melee"), "legal");
    }

    void rule6_2_linesHoldEightAndCanTrade() {
        Scenario game;
        game.field(QString("rifles ").repeated(8), "rifles")
            .add(1, "reserve", QString("tank ").repeated(7))
            .add(1, "hand", "gun gun");
        QCOMPARE(game.ruling("move 1"), "6.2");
        QCOMPARE(game.passTo(Step::Armament).ruling("play front @gun"), "6.2");
        game.play("play reserve @gun");
        QCOMPARE(game.ruling("move 1"), "6.2");
        QCOMPARE(game.ruling("trade 1 2"), "6.2");
        game.passTo(Step::Rearrange).play("trade 1 9");
        QVERIFY(game.army(1).front.has(8) && !game.army(1).front.has(0));
        QCOMPARE(game.play("done, move 1, done").ruling("trade 2 10"), "6.2");
    }

    void rule6_3_economyArrivesSpentAndRemovesSpentFirst() {
        Scenario game(
            {.cards = {
                 "name: plant, kind: economy, tech: 1, cost: {infrastructure: 1}, provides: {supply: 2, factory: -2}"}});
        game.add(1, "hand", "factory plant plant rifles").passTo(Step::Armament);
        QCOMPARE(game.play("play @factory").resources(), "5/6 2/3 0/0");
        QCOMPARE(game.play("play @plant").resources(), "4/4 0/3 0/2");
        QCOMPARE(game.edit("resource 1 factory 1 1, resource 1 infrastructure 3 3").ruling("play @plant"), "6.3");
    }

    void rule6_4_sideCardsNeverRunOut() {
        Scenario game;
        game.add(1, "hand", "heavy").passTo(Step::Armament);
        QCOMPARE(game.play("buy @lab").view(1).priceOf(game.id("heavy")).factory, 3);
        QCOMPARE(game.ruling("buy @lab"), "6.4");
        QCOMPARE(game.ruling("buy @factory"), "6.4");
        QCOMPARE(game.play("buy @rails, buy @rails, buy @rails, buy @rails, buy @rails").resources(), "0/0 0/8 0/0");
        QCOMPARE(game.ruling("buy @rails"), "6.3");
    }

    void rule6_4_aFreeSideCardHasAnEnd() {
        CardSetup setup = Scenario::setupOf({.cards = {"name: gift, kind: economy, provides: {supply: 1}"}});
        setup.format.sideCards = {{"t", "gift"}};
        Scenario game({.cards = {"name: gift, kind: economy, provides: {supply: 1}"}});
        game.game = hoi::Game::create(setup).value();
        game.passTo(Step::Armament);
        for (int bought = 0; bought < hoi::capacity::purchases; ++bought)
            game.play("buy @gift");
        QCOMPARE(game.ruling("buy @gift"), "6.4");
        QCOMPARE(game.endRound().passTo(Step::Armament).ruling("buy @gift"), "legal");
    }

    void rule6_5_and_9_11_aFieldFactoryTakesAPlaceAndNeverFights() {
        Scenario game;
        game.field(QString("rifles ").repeated(7), "").add(1, "hand", "workshop workshop").passTo(Step::Armament);
        QCOMPARE(game.play("play front @workshop").ruling("play front @workshop"), "6.2");
        QCOMPARE(game.resources(), "5/6 3/3 0/0");
        QCOMPARE(game.passTo(Step::Battle).play("attack @melee").ruling("commit 8 1"), "6.5");
    }

    void rule6_6_aDoctrineStays() {
        Scenario game;
        game.add(1, "hand", "assault").passTo(Step::Armament).play("play @assault");
        QCOMPARE(game.resources(), "4/5 3/3 0/0");
        QCOMPARE(game.endRound().endRound().assets(1).doctrines.size(), 1U);
    }

    void rule6_7_anHqKeepsToItsPhases() {
        Scenario game({.cards = {hqWith("{vp: 1}", "phases: [repair, battle], cost: {supply: 2}")}});
        game.add(1, "hand", "hq hq");
        QCOMPARE(game.ruling("play @hq"), "6.7");
        QCOMPARE(game.passTo(Step::Armament).ruling("play @hq"), "6.7");
        QCOMPARE(game.passTo(Step::Battle).play("play @hq").resources(), "3/5 3/3 0/0");
        QCOMPARE(game.discards(), "hq");
        QCOMPARE(game.passTo(Step::Repair).play("play @hq").assets(1).victoryPoints, 2);
    }

    void rule6_7_aPersistentHqStaysInReserve() {
        Scenario game({.cards = {hqWith("{armor: 1, duration: in-play}", "phases: [armament], persistent: true")}});
        game.add(1, "reserve", QString("rifles ").repeated(7))
            .add(1, "hand", "hq hq")
            .passTo(Step::Armament)
            .play("play @hq");
        QCOMPARE(game.ruling("play @hq"), "6.2");
        QCOMPARE(game.ruling("move 8"), "6.7");
        QCOMPARE(game.endRound().army(1)[0].armor, 2);
    }

    void rule6_7_activeHqsAreLimitedAndExpire() {
        for (const int allowed : {1, 2}) {
            Scenario game({.cards = {hqWith("{armor: 1}")}, .game = {.activeHqs = allowed}});
            game.add(1, "hand", "hq hq").play("play @hq");
            QCOMPARE(game.ruling("play @hq"), allowed == 1 ? "6.7" : "legal");
            QCOMPARE(game.discards(), "");
            QCOMPARE(game.endRound().discards(), "hq");
        }
    }

    void rule6_7_aCombatHqIsOfferedThroughoutABattle() {
        Scenario game({.cards = {hqWith("{draw: 1}", "phases: [combat]")}});
        game.field("rifles", "rifles").add(1, "hand", "hq").add(2, "hand", "hq");
        QCOMPARE(game.passTo(Step::Battle).ruling("play @hq"), "6.7");
        QCOMPARE(game.play("attack @melee").ruling("play @hq"), "legal");
        QCOMPARE(game.play("commit 1 1").ruling("play @hq"), "legal");
        QCOMPARE(game.play("done").ruling("play @hq"), "legal");
        QStringList windows;
        for (game.play("defend, commit 1 1"); game.state.battle.underway; game.play("done"))
            if (game.ruling("play @hq") == "legal")
                windows << game.asked();
        QCOMPARE(windows.join(", "),
                 "commit 2, reserves 1, reserves 2" + QString(", prepare 1, prepare 2").repeated(3));
    }
};

ORBAT_TEST(RoundTest)

} // namespace orbat::test

#include "round_test.moc"
