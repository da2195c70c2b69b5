#include "core/games/hoi/rules/muster.h"
#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class AttackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule7_1_frontSlotsTakeReadyFrontUnits() {
        Scenario game;
        game.field("rifles rifles rifles rifles", "", "assault")
            .add(1, "reserve", "rifles")
            .edit("condition 1 4 pinned");
        game.passTo(Step::Battle).play("attack @assault");
        QCOMPARE(game.resources(), "4/5 3/3 0/0");
        QCOMPARE(game.ruling("commit 4 1"), "7.1");
        QCOMPARE(game.ruling("commit 5 1"), "7.1");
        QCOMPARE(game.play("commit 1 1, commit 2 3").ruling("done"), "7.1");
        QCOMPARE(game.ruling("commit 3 1"), "7.1");
        QCOMPARE(game.play("commit 3 2").ruling("done"), "legal");
    }

    void rule7_1_doctrinesAndUnitsServeOnceARound() {
        Scenario game;
        game.field("rifles rifles plane", "", "melee melee sweep").passTo(Step::Battle);
        game.play("attack @melee, commit 1 1, done, attack @melee");
        QCOMPARE(game.ruling("commit 1 1"), "7.1");
        QCOMPARE(game.play("commit 2 1, done").ruling("attack @melee"), "7.1");
        QCOMPARE(game.endRound().passTo(Step::Battle).play("attack @melee").ruling("commit 1 1"), "legal");
    }

    void rule7_1_aPlayerWhoCannotAttackIsToldWhy() {
        Scenario game;
        game.field("rifles rifles", "", "assault").endRound();
        QVERIFY(game.story().contains("Player 1 has no doctrine that can be paid for and filled."));
    }

    void theLogHidesWhetherAFaceDownUnitCouldHaveFought() {
        const auto story = [](const char* hidden, int reader) {
            Scenario game({.cards = {unitWith("lurker", "types: [fighter], traits: [hidden]")}});
            game.field("plane", hidden, "sweep").add(2, "in-play", "sweep");
            game.log.clear();
            game.passTo(Step::Battle).play("attack @sweep, commit 1 1, done").endRound();
            return game.story(reader).section("Round 2", 0, 0);
        };
        QCOMPARE(story("lurker", 1), story("ambusher", 1));
        QVERIFY(story("ambusher", 2).contains("Player 2 cannot fill the defender’s front slots."));
        QVERIFY(story("lurker", 2).contains("Player 2 lets the attack through."));
    }

    void rule6_7_anHqComesBeforeTheDefenceAndCanFillItsSlots() {
        Scenario game(
            {.cards = {hqWith("{grant: rapid-reserves, line: reserve, duration: battle}", "phases: [combat]")}});
        game.field("rifles rifles rifles", "", "assault").add(2, "reserve", "rifles rifles").add(2, "hand", "hq");
        game.passTo(Step::Battle).play("attack @assault, commit 1 1, commit 2 2, commit 3 3, done");
        QCOMPARE(game.moves(), "play @hq, done");
        QCOMPARE(game.play("play @hq, defend, commit 1 1, commit 2 2").ruling("done"), "legal");
    }

    void rule6_7_aForceThatCannotStandEndsTheBattle() {
        const auto withFlare = [](const QString& side) {
            Scenario game({.cards = {hqWith("{token: kill, side: " + side + '}', "phases: [combat]")}});
            game.field("rifles", "rifles").add(1, "hand", "hq").add(2, "hand", "hq").passTo(Step::Battle);
            return game;
        };
        const auto points = [](const Scenario& game) {
            return game.state.battle.underway ? -1 : game.assets(1).victoryPoints;
        };
        QCOMPARE(points(withFlare("own").play("attack @melee, play @hq")), 0);
        QCOMPARE(points(withFlare("enemy").play("attack @melee, commit 1 1, done, play @hq, done")), 0);
        QCOMPARE(points(withFlare("own").play("attack @melee, commit 1 1, done, defend, play @hq")), 1);
    }

    void rule7_2_anyTypeOfAUnitFits() {
        Scenario game(
            {.cards = {
                 unitWith("riders", "types: [infantry, tank]"),
                 "name: mixed, kind: doctrine, attacker: {front: [tank, ground, air]}, defender: {front: [any]}"}});
        game.field("riders rifles plane", "", "mixed").passTo(Step::Battle).play("attack @mixed");
        QCOMPARE(game.ruling("commit 2 1"), "7.2");
        QCOMPARE(game.ruling("commit 3 2"), "7.2");
        QCOMPARE(game.ruling("commit 1 2"), "7.1"); // It fits, but is the only tank.
        QCOMPARE(game.moves(), "commit 1 1, commit 2 2, commit 3 3");
    }

    /// The manual's example: a support unit in place of the third infantry.
    void rule7_3_eachSupportUnitNeedsItsOwnInfantry() {
        Scenario game;
        game.field("rifles gun gun rifles", "", "assault").passTo(Step::Battle).play("attack @assault, commit 2 1");
        QCOMPARE(game.ruling("commit 3 2"), "7.3");
        QCOMPARE(game.play("commit 1 2, commit 4 3, done").assets(1).victoryPoints, 2);

        Scenario lacking;
        lacking.field("rifles gun gun", "", "assault melee").passTo(Step::Battle);
        QCOMPARE(lacking.ruling("attack @assault"), "7.1");
        QCOMPARE(lacking.play("attack @melee, commit 2 1").ruling("done"), "7.3");
        QCOMPARE(lacking.play("commit 1 2").ruling("done"), "legal");
    }

    void rule7_3_someSupportNeedsNoInfantry() {
        Scenario game(
            {.cards = {
                 unitWith("stug", "types: [support, tank]"),
                 "name: barrage, kind: doctrine, attacker: {front: [support, infantry]}, defender: {front: [any]}"}});
        game.field("gun stug", "", "barrage").passTo(Step::Battle).play("attack @barrage, commit 1 1, commit 2 2");
        QCOMPARE(game.ruling("done"), "legal");
    }

    void rule7_4_readyAndPinnedUnitsDefend() {
        Scenario game;
        game.field("rifles", "rifles rifles rifles rifles").add(2, "reserve", "rifles");
        game.edit("condition 2 2 pinned, condition 2 3 suppressed, condition 2 4 damaged");
        QCOMPARE(game.passTo(Step::Battle).play("attack @melee, commit 1 1, done").moves(), "defend, done");
        game.play("defend");
        for (const int unit : {1, 2, 3, 4, 5})
            QCOMPARE(game.ruling(QString("commit %1 1").arg(unit)), unit <= 2 ? "legal" : "7.4");
    }

    /// The manual's example: two front-line defenders, and a third from either line, or none.
    void rule7_5_extraSlotsAreOptional() {
        for (const char* third : {"commit 3 3, done", "done, commit 4 3, done", "done, done"}) {
            Scenario game;
            game.field("rifles rifles rifles", "rifles rifles rifles", "assault")
                .add(1, "reserve", "rifles")
                .add(2, "reserve", "rifles");
            game.passTo(Step::Battle)
                .play("attack @assault, commit 1 1, commit 2 2, commit 3 3, done, defend, commit 1 1, commit 2 2");
            QCOMPARE(game.play(third).asked(), "fire 1");
        }
    }

    void rule7_5_reservesComeFromTheReserveLineAttackerFirst() {
        Scenario game;
        game.field("rifles rifles", "rifles")
            .add(1, "reserve", "tank gun gun")
            .add(2, "reserve", "tank")
            .add(1, "hand", "tank");
        game.passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend, commit 1 1, done");
        QCOMPARE(game.asked(), "reserves 1");
        QCOMPARE(game.ruling("commit 2 2"), "7.5");
        QCOMPARE(game.ruling("commit-from-hand 2 @tank"), "7.5");
        QCOMPARE(game.play("commit 3 2, commit 4 3").ruling("commit 5 4"), "7.3");
        QCOMPARE(game.play("done").asked(), "reserves 2");
    }

    /// The manual's example: the same types of front slot, in another number.
    void rule7_6_aDefenceDoctrineReplacesSlotsOfTheSameTypes() {
        Scenario game;
        game.field("rifles rifles rifles rifles", "rifles tank", "assault melee trenches")
            .add(2, "in-play", "trenches sweep")
            .passTo(Step::Battle);
        QCOMPARE(game.ruling("attack @trenches"), "7.6");
        QCOMPARE(game.play("attack @melee, commit 4 1, done").ruling("defend @trenches"), "7.6");
        QCOMPARE(game.ruling("defend @sweep"), "7.6");
        game.play("done, attack @assault, commit 1 1, commit 2 2, commit 3 3, done");
        QCOMPARE(game.ruling("defend"), "7.4");
        QCOMPARE(game.play("defend @trenches, commit 1 1, commit 2 2, done").resources(2), "4/5 3/3 0/0");
    }

    void rule7_7_onlyAnUndefendedAttackBreaksThrough() {
        Scenario through;
        through.field("tank", "rifles").passTo(Step::Battle).play("attack @melee, commit 1 1, done, done");
        QCOMPARE(through.assets(1).victoryPoints, 1);
        QCOMPARE(through.conditions(1), "ready");

        Scenario defended;
        defended.clash("tank", "rifles").play("fire 1, done, target 1");
        QCOMPARE(defended.discards(2), "rifles");
        QCOMPARE(defended.assets(1).victoryPoints, 0);
    }

    /// The search for a legal force against trying every assignment, on random armies and doctrines.
    void aForceIsFoundWheneverThereIsOne() {
        Random random(7);
        int possible = 0;
        constexpr int trials = 3000;
        for (int trial = 0; trial < trials; ++trial) {
            hoi::Army army;
            for (hoi::Place place = 0; place < 5; ++place) {
                const auto type = [&] {
                    return maskOf(static_cast<UnitType>(random.below(2) == 0 ? 1 : random.below(5)));
                };
                army.put(place,
                         {.card = 0, .types = static_cast<TypeMask>(type() | (random.below(4) == 0 ? type() : 0))},
                         true, hoi::noSerial);
            }
            hoi::SlotFacts slots;
            slots.frontCount = static_cast<std::uint8_t>(1 + random.below(4));
            for (std::size_t left = slots.frontCount + random.below(2); left > 0; --left)
                slots.wanted.push_back(std::array{UnitClass::Infantry, UnitClass::Support, UnitClass::Tank,
                                                  UnitClass::Ground, UnitClass::Any}[random.below(5)]);
            bool expected = false;
            std::array<hoi::Place, 5> order{0, 1, 2, 3, 4};
            do {
                int escorts = 0;
                for (std::size_t slot = 0;
                     slot < slots.wanted.size() &&
                     hoi::fitsSlot(army[order[slot]].types, 0, slots.wanted[slot], hoi::Role::Attacker);
                     ++slot) {
                    escorts += hoi::escortsFrom(army[order[slot]].types, slots.wanted[slot]);
                    expected = expected || (slot + 1 >= slots.frontCount && escorts >= 0);
                }
            } while (!expected && std::next_permutation(order.begin(), order.end()));
            QCOMPARE(hoi::Muster(army, army.units, {army, army.units, false}, slots, hoi::Role::Attacker).completable(),
                     expected);
            possible += int{expected};
        }
        QVERIFY(possible > trials / 4 && possible < trials * 9 / 10);
    }
};

ORBAT_TEST(AttackTest)

} // namespace orbat::test

#include "attack_test.moc"
