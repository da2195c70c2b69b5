#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class ClassicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule11_1_thereIsNoTech() {
        Scenario game({.rules = RuleSet::Classic});
        game.add(1, "hand", "heavy").passTo(Step::Armament);
        QCOMPARE(game.ruling("buy @lab"), "11.1");
        QCOMPARE(game.play("play @heavy").resources(), "3/5 3/3 0/0");
        QCOMPARE(game.edit("condition 1 1 damaged").view(1).priceToRestore(0).factory, 2);
    }

    void rule11_2_anyUnitFillsAFrontSlot() {
        Scenario game({.rules = RuleSet::Classic});
        game.field("", "").add(1, "reserve", "rifles").add(2, "reserve", "rifles");
        QCOMPARE(game.passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend, commit 1 1, done").asked(),
                 "fire 1");
    }

    void rule11_2_theFieldLimitIsAnOption() {
        for (const bool limit : {true, false}) {
            Scenario game({.rules = RuleSet::Classic, .game = {.fieldLimit = limit}});
            game.add(1, "front", QString("dummy ").repeated(8))
                .add(1, "reserve", QString("dummy ").repeated(8))
                .add(1, "hand", "dummy");
            QCOMPARE(game.passTo(Step::Armament).ruling("play @dummy"), limit ? "11.2" : "legal");
        }
    }

    void rule11_2_frontLineEffectsMayReachAll() {
        for (const bool all : {false, true}) {
            Scenario game({.cards = {hqWith("{token: pin, side: enemy, line: front}")},
                           .rules = RuleSet::Classic,
                           .game = {.frontReachesAll = all}});
            game.add(2, "front", "dummy").add(2, "reserve", "dummy").add(1, "hand", "hq").play("play @hq");
            QCOMPARE(game.conditions(2), all ? "pinned pinned" : "pinned ready");
        }
    }

    void rule11_3_reservesComeFromTheHandAndGoBack() {
        Scenario game({.rules = RuleSet::Classic});
        game.field("guards", "dummy").add(2, "reserve", "tank").add(2, "hand", "heavy rifles");
        game.passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend, commit 1 1, done");
        QCOMPARE(game.ruling("commit 2 2"), "11.3");
        game.play("commit-from-hand 2 @heavy, commit-from-hand 3 @rifles, done");
        QCOMPARE(game.resources(2), "5/5 3/3 0/0");
        game.play("fire 1, done, done, target 4");
        QCOMPARE(game.hand(2), "heavy");
        QCOMPARE(game.discards(2), "rifles");
        QCOMPARE(game.army(2).occupied.size(), 2);
    }

    void rule11_3_aReserveFromTheHandAttacksOnceARound() {
        for (const bool twoCopies : {false, true}) {
            Scenario game({.rules = RuleSet::Classic});
            game.field("dummy dummy", "dummy", "melee melee").add(1, "hand", twoCopies ? "rifles rifles" : "rifles");
            game.passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend, commit 1 1, done");
            game.play("commit-from-hand 2 @rifles").passTo(Step::Battle);
            game.add(1, "hand", "tank").play("attack @melee, commit 2 1, done, defend, commit 1 1, done");
            QCOMPARE(game.ruling("commit-from-hand 2 @rifles"), twoCopies ? "legal" : "7.1");
            game.endRound().passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend, commit 1 1, done");
            QCOMPARE(game.ruling("commit-from-hand 2 @rifles"), "legal");
        }
    }

    /// The manual's examples: rifles damage a medium tank, and piercing 4 negates heavy armor.
    void rule11_4_onlyHeavyArmorCounts() {
        const auto after = [](const char* attacker, const char* defender) {
            Scenario game({.rules = RuleSet::Classic});
            return game.clash(attacker, defender).passTo(Step::Fire).play("fire 1, done").endBattle().conditions(2);
        };
        QCOMPARE(after("rifles", "tank"), "damaged");
        QCOMPARE(after("rifles", "heavy"), "pinned");
        QCOMPARE(after("tank", "heavy"), "damaged");
        QCOMPARE(after("heavy", "heavy"), "");
    }
};

ORBAT_TEST(ClassicTest)

} // namespace orbat::test

#include "classic_test.moc"
