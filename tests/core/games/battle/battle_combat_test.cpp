#include "tests/core/games/battle/skirmish.h"

using namespace orbat;
using namespace orbat::battle;

/// Sections 2 to 4. Unit 1 is Blue's, on e3 and facing north; unit 2 is Red's, on e4.
class BattleCombatTest : public QObject {
    Q_OBJECT

    static Scenario pair(UnitKind attacker, int strength, UnitKind target, int targetStrength, std::optional<Suit> coin,
                         Facing facing = Facing::South, Ground ground = {}) {
        return openField({recruit(attacker, strength, Suit::Hearts, "e3")},
                         {recruit(target, targetStrength, coin, "e4", facing), recruit(UnitKind::Company, 1, {}, "j8")},
                         ground);
    }
    static Scenario battalions(Facing facing = Facing::South, Ground ground = {}) {
        return pair(UnitKind::Battalion, 6, UnitKind::Battalion, 8, Suit::Diamonds, facing, ground);
    }

    static Scenario withBluesOn(std::initializer_list<const char*> squares, Scenario scenario = battalions()) {
        for (const char* square : squares)
            scenario.armies[blue].units.push_back(recruit(UnitKind::Battalion, 5, Suit::Hearts, square));
        return scenario;
    }
    /// Red's unit on e4, after a shot has broken it.
    static Unit broken(Scenario scenario, OldRulings rulings = {}) {
        Skirmish table(std::move(scenario), rulings);
        const std::size_t number = table.position.unitAt(at("e4")) + 1U;
        table.unit(number).status = Status::Demoralized;
        table.command("9S");
        table.attack("fire 1 " + std::to_string(number), {"5C", "9H"});
        return table.unit(number);
    }

private Q_SLOTS:
    void rule2_1_noPipsNoUnit() {
        Skirmish table(pair(UnitKind::Battalion, 9, UnitKind::Company, 3, Suit::Spades));
        table.command("5S");
        table.attack("fire 1 2", {"2C"});
        QCOMPARE(table.unit(2).status, Status::Gone);
        QCOMPARE(table.refusal("move 1 e4"), "");
    }

    void rule2_2_onlyTheInvigoratedAttack() {
        Skirmish table(battalions());
        table.command("5S");
        for (const Status status : {Status::Static, Status::Demoralized, Status::Broken}) {
            table.unit(1).status = status;
            QCOMPARE(table.refusal("fire 1 2"), "2.2");
            QCOMPARE(table.refusal("charge 1 2"), "2.2");
            QCOMPARE(table.refusal("move 1 e2"), status == Status::Demoralized ? "" : "2.2");
        }
    }

    void rule2_3_moraleFallsStepByStep() {
        Skirmish table(battalions());
        table.unit(2).coins = 2;
        for (const Status status : {Status::Invigorated, Status::Demoralized, Status::Broken}) {
            table.unit(1).attacked = false;
            table.command("9S");
            table.attack("fire 1 2", {"5C", "9H"});
            QCOMPARE(table.unit(2).status, status);
        }
        QCOMPARE(table.unit(2).square, at("e6"));
        QCOMPARE(table.unit(2).facing, Facing::North);
    }

    void rule2_3_aTrappedDominoStands() {
        Skirmish table(
            battalions(Facing::South,
                       {{"e5", Terrain::Lake}, {"d4", Terrain::Lake}, {"f5", Terrain::Lake}, {"g4", Terrain::Lake}}));
        table.unit(2).status = Status::Demoralized;
        table.command("9S");
        table.attack("fire 1 2", {"5C", "9H"});
        QCOMPARE(table.unit(2).status, Status::Static);
        QCOMPARE(table.unit(2).coins, 0);
        QCOMPARE(table.unit(2).square, at("e4"));
    }

    void rule2_3_aFlightLeadsAwayFromEveryEnemy() {
        QCOMPARE(broken(withBluesOn({"e7"})).square, at("g4"));
        QCOMPARE(broken(withBluesOn({"e7", "j1"})).square, at("c4"));
        QCOMPARE(broken(withBluesOn({"e7", "j1", "a2"})).status, Status::Static);
        QCOMPARE(broken(withBluesOn({"e7"}), {.heedlessFlight = true}).square, at("e6"));
    }

    void rule2_3_aFlightPaysForTerrain() {
        const Scenario woods = battalions(Facing::South, {{"e5", Terrain::Woods}});
        QCOMPARE(broken(woods).square, at("e5"));
        QCOMPARE(broken(woods).status, Status::Broken);
        QCOMPARE(broken(woods, {.heedlessFlight = true}).square, at("e6"));
        QCOMPARE(broken(battalions(Facing::South, {{"e6", Terrain::Wetland}})).square, at("f5"));
        QCOMPARE(broken(pair(UnitKind::Battalion, 6, UnitKind::Battery, 8, Suit::Diamonds, Facing::South,
                             {{"e5", Terrain::Woods}, {"d4", Terrain::Woods}, {"f4", Terrain::Wetland}}))
                     .status,
                 Status::Static);
    }

    void rule2_3_aStaticDieIsGoneAtOneHit() {
        Skirmish table(pair(UnitKind::Battalion, 6, UnitKind::Company, 4, {}));
        table.command("9S");
        table.attack("fire 1 2", {"5C", "9D"});
        QCOMPARE(table.unit(2).status, Status::Gone);
    }

    void rule2_4_restoring() {
        for (const auto& [code, rule] : {std::pair{"5H", "2.4"}, {"9S", "2.4"}, {"8H", ""}}) {
            Skirmish table(battalions());
            table.command(code);
            table.unit(1).status = Status::Broken;
            QCOMPARE(table.refusal("rally 1"), "2.4");
            table.unit(1).status = Status::Demoralized;
            QCOMPARE(table.refusal("rally 1"), rule);
            if (*rule == 0) {
                table.play("rally 1");
                QCOMPARE(table.unit(1).status, Status::Invigorated);
                QCOMPARE(table.position.points, 2);
            }
        }
    }

    void example_aNineIdentifiesTheGarrisonOfNine() {
        for (const auto& [code, coin] : {std::pair{"9C", "penny"}, {"9H", "dime"}}) {
            Skirmish table({recruit(UnitKind::Battalion, 4 + 5, {}, "c3")},
                           {recruit(UnitKind::Troop, 5, Suit::Clubs, "j7")}, {{"c3", Terrain::Village}});
            table.command(code);
            table.nextToss(true);
            table.play("rally 1");
            QCOMPARE(std::string(spell(table.unit(1).suit)), coin);
            QCOMPARE(table.unit(1).status, Status::Invigorated);
            QCOMPARE(table.position.round, 2); // It took all nine points.
        }
    }

    void rule2_5_onlyToTheFront() {
        Skirmish table(battalions());
        table.command("9S");
        table.play("turn 1 east");
        QCOMPARE(table.refusal("fire 1 2"), "2.5");
        QCOMPARE(table.refusal("charge 1 2"), "2.5");
        table.play("move 1 d3");
        QCOMPARE(table.refusal("fire 1 2"), "");
        QCOMPARE(table.refusal("charge 1 2"), "6.3");
    }

    void rule2_5_flankAndRearPullAgain() {
        const auto missesWith = [](Scenario scenario, Skirmish::Cards pulls) {
            Skirmish table(std::move(scenario));
            table.command("9S");
            table.attack("fire 1 2", pulls);
            return table.unit(2).strength == 8 && table.position.discards.size() == pulls.size();
        };
        QVERIFY(missesWith(battalions(Facing::South), {"6C"}));
        QVERIFY(missesWith(battalions(Facing::West), {"6C", "7C"}));
        QVERIFY(missesWith(battalions(Facing::North), {"6C", "7C", "8C"}));
        QVERIFY(missesWith(pair(UnitKind::Battalion, 6, UnitKind::Battalion, 8, {}), {"6C", "7C"}));
    }

    void rule2_5_aFailedChargeMayPullAgain() {
        Skirmish table(battalions(Facing::North));
        table.command("9S");
        table.stack({"2C", "10S", "5D", "QC"});
        for (const char* move : {"charge 1 2", "repull", "repull"})
            table.play(move);
        QCOMPARE(table.position.phase, battle::Phase::Orders);
        QCOMPARE(table.unit(1).strength, 5);
        QCOMPARE(table.unit(1).status, Status::Invigorated);
    }

    void rule3_1_and_3_2_fire() {
        for (const auto& [check, status] : {std::pair{"KD", Status::Invigorated}, {"2H", Status::Demoralized}}) {
            Skirmish table(battalions());
            table.command("9S");
            table.attack("fire 1 2", {"2S", check});
            QCOMPARE(table.unit(2).strength, 4);
            QCOMPARE(table.unit(2).status, status);
        }
    }

    void rule4_1_eachCardStrikesItsOwnSide() {
        Skirmish table(battalions());
        table.command("9S");
        table.attack("charge 1 2", {"8S", "5D"});
        QCOMPARE(table.unit(1).status, Status::Demoralized);
        QCOMPARE(table.unit(1).strength, 6);
        QCOMPARE(table.unit(2).status, Status::Invigorated);
        QCOMPARE(table.unit(2).strength, 7);
    }

    void rule4_1_itsOwnStrengthAddsACoin() {
        Skirmish table(battalions());
        table.command("9S");
        table.attack("charge 1 2", {"9C", "8C"});
        QCOMPARE(table.unit(2).coins, 2);
    }

    void example_theLastStandAtStrengthOne() {
        for (const char* code : {"AC", "HJ"}) {
            Skirmish table(pair(UnitKind::Company, 1, UnitKind::Company, 1, Suit::Clubs, Facing::South,
                                {{"e5", Terrain::Lake}, {"d4", Terrain::Lake}, {"f4", Terrain::Lake}}));
            table.unit(2).status = Status::Demoralized;
            table.command("9S");
            table.attack("charge 1 2", {"9C", code});
            QCOMPARE(table.unit(2).status, Status::Invigorated);
            QCOMPARE(table.unit(2).strength, 1);
        }
    }

    void rule4_1_aLastStandKeepsTheLastPip() {
        for (const bool old : {false, true}) {
            Skirmish table(pair(UnitKind::Battalion, 9, UnitKind::Battalion, 1, Suit::Spades), {.noLastStand = old});
            table.command("9S");
            table.attack("charge 1 2", {"10C", "AC"});
            QCOMPARE(table.unit(2).strength, old ? 0 : 1);
            QCOMPARE(table.unit(2).status, old ? Status::Gone : Status::Invigorated);
        }
    }

    void rule4_1_noPullOfItsOwnStrengthBreaksOrDestroysAUnit() {
        const battle::Game game(battalions());
        for (const UnitKind kind : {UnitKind::Battalion, UnitKind::Company}) {
            for (const Status status : {Status::Static, Status::Demoralized, Status::Invigorated}) {
                for (CardId card = 0; card < cardCount; ++card) {
                    const auto strength = static_cast<std::uint8_t>(pullValue(card));
                    Unit unit{.kind = kind, .status = status, .strength = strength};
                    unit.suffer(game.blowOn(unit, card, strength, 20));
                    QCOMPARE(unit.status, Status::Invigorated);
                    QCOMPARE(unit.strength, std::max(1, strength - 1));
                }
            }
        }
    }

    void example_spadesNeverLoseMorale() {
        for (CardId card = 0; card < cardCount; ++card)
            QVERIFY(!blowOf(card, Suit::Spades, 5, 5).moraleHit);
    }

    void rule4_2_impetusLastsOneRound() {
        Skirmish table(pair(UnitKind::Troop, 4, UnitKind::Battalion, 8, Suit::Spades));
        table.command("9S");
        table.play("move 1 e2");
        table.play("move 1 e3");
        table.attack("charge 1 2", {"10C", "6C"});
        QCOMPARE(table.unit(2).strength, 7);
        table.play("pass");
        table.play("pass");
        for (const char* move : {"play 3C", "play 4C", "pass"})
            table.play(move);
        table.attack("pass", {"10D", "6D"});
        QCOMPARE(table.unit(2).strength, 7);
    }

    void rule4_3_lockedUntilOneBreaks() {
        Skirmish table(battalions());
        table.command("9S");
        table.attack("charge 1 2", {"9C", "9H"});
        QCOMPARE(table.refusal("move 1 e2"), "4.3");
        for (const char* move : {"pass", "play 3C", "play 4C", "pass"})
            table.play(move);
        table.attack("pass", {"10C", "10H"});
        QCOMPARE(table.unit(2).status, Status::Broken);
        QCOMPARE(table.unit(1).square, at("e4"));
        QVERIFY(!table.unit(1).locked() && !table.unit(2).locked());
    }

    void rule4_3_aTroopBreaksOffFromFootAlone() {
        for (const UnitKind enemy : {UnitKind::Troop, UnitKind::Company}) {
            Skirmish table(pair(UnitKind::Troop, 4, enemy, 4, Suit::Spades));
            table.command("9S");
            table.attack("charge 1 2", {"10C", "KC"});
            QCOMPARE(table.refusal("break-off").empty(), enemy == UnitKind::Company);
            if (enemy == UnitKind::Company) {
                table.play("break-off");
                QCOMPARE(table.unit(1).square, at("e1"));
                QVERIFY(!table.unit(2).locked());
            }
        }
    }

    void rule4_4_aRetreatPaysForTerrainAndAvoidsEnemiesIfItCan() {
        const auto retreatsTo = [](Scenario scenario) {
            Skirmish table(std::move(scenario));
            const std::size_t number = table.position.unitAt(at("e4")) + 1U;
            table.unit(number).status = Status::Demoralized;
            table.command("9S");
            table.play("charge 1 " + std::to_string(number));
            return table.unit(number).square;
        };
        QCOMPARE(retreatsTo(battalions(Facing::South, {{"e5", Terrain::Woods}})), at("e5"));
        QCOMPARE(retreatsTo(withBluesOn({"e7"})), at("g4"));
        QCOMPARE(retreatsTo(withBluesOn({"e7", "j1", "a2"})), at("e6"));
    }

    void rule4_4_theDemoralizedRetreatAndTheStaticStand() {
        Skirmish shaken(battalions());
        shaken.unit(2).status = Status::Demoralized;
        shaken.command("9S");
        shaken.play("charge 1 2");
        QCOMPARE(shaken.unit(2).square, at("e6"));
        QVERIFY(shaken.position.discards.empty());

        Skirmish garrison(pair(UnitKind::Battalion, 6, UnitKind::Battalion, 8, {}));
        garrison.command("9S");
        garrison.attack("charge 1 2", {"9C", "10C"});
        QVERIFY(garrison.unit(2).locked());
    }
};

ORBAT_TEST(BattleCombatTest)
#include "battle_combat_test.moc"
