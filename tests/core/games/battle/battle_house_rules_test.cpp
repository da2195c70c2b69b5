#include "database/formats/boards/board_files.h"
#include "database/formats/boards/scenario_yaml.h"
#include "tests/core/games/battle/skirmish.h"

using namespace orbat;
using namespace orbat::battle;

/// Section 6.
class BattleHouseRulesTest : public QObject {
    Q_OBJECT

    static Scenario against(UnitKind kind, const char* enemy, Ground ground = {}) {
        return openField({recruit(kind, 5, Suit::Hearts, "e2")},
                         {recruit(UnitKind::Battalion, 5, Suit::Spades, enemy, Facing::South)}, ground);
    }

private Q_SLOTS:
    void rule6_1_terrainAndSight() {
        for (const Terrain terrain : allOf<Terrain>()) {
            Skirmish table(against(UnitKind::Battery, "e6", {{"e4", terrain}, {"e6", Terrain::Woods}}));
            table.command("9S");
            const bool blocks = terrain == Terrain::Hill || terrain == Terrain::Woods || terrain == Terrain::Village;
            QCOMPARE(table.refusal("fire 1 2"), blocks ? "6.1" : "");
        }
        const battle::Field field(
            against(UnitKind::Battery, "e6", {{"b1", Terrain::Hill}, {"a2", Terrain::Hill}, {"f5", Terrain::Hill}}));
        QVERIFY(field.sees(at("a1"), at("c3")) && !field.sees(at("a1"), at("c2")));
        for (Square from = 0; from < squareCount; ++from)
            for (Square to = 0; to < from; ++to)
                QCOMPARE(field.sees(from, to), field.sees(to, from));
    }

    void rule6_1_terrainAndMovement() {
        Skirmish table(against(UnitKind::Company, "e1",
                               {{"e3", Terrain::Woods}, {"d2", Terrain::Wetland}, {"f2", Terrain::Lake}}));
        table.command("9S");
        for (const char* move : {"move 1 f2", "move 1 e1", "move 1 k2"})
            QCOMPARE(table.refusal(move), "6.1");
        QCOMPARE(table.refusal("move 1 e5"), "6.3");
        QCOMPARE(table.refusal("move 1 g2"), "6.3");
        QCOMPARE(table.refusal("move 1 c2"), "");
        table.play("move 1 e4");
        QCOMPARE(table.position.points, 6);
    }

    void rule6_1_stepsNeverWrapAroundAnEdge() {
        for (Square square = 0; square < squareCount; ++square)
            for (Square other = 0; other < squareCount; ++other)
                QCOMPARE(SquareSet(square).neighbours().contains(other), distance(square, other) == 1);
    }

    void rule6_2_theStandardArmies() {
        const Skirmish table(readScenario(loadBoardFile(battle::Game::id).value().text, {}).value());
        QCOMPARE(std::pair(table.game.scenario().columns, table.game.scenario().rows), std::pair(10, 8));
        for (const Seat seat : {blue, red}) {
            std::array<std::vector<int>, 4> strengths;
            std::array<int, 4> coins{};
            for (const Unit& unit : table.position.units) {
                if (unit.owner != seat)
                    continue;
                strengths[static_cast<std::size_t>(unit.kind)].push_back(unit.strength);
                coins[static_cast<std::size_t>(unit.suit)] += unit.coins;
                QVERIFY(seat == blue ? rowOf(unit.square) < 2 : rowOf(unit.square) >= 6);
            }
            QVERIFY((strengths == std::array<std::vector<int>, 4>{{{9, 8, 7, 6}, {6}, {5, 4}, {4, 3}}}));
            QVERIFY((coins == std::array{2, 2, 2, 1}));
            QCOMPARE(table.view().handSize(seat), 7);
        }
    }

    void rule6_3_allowancesAndRanges() {
        for (const auto& [kind, profile] : {std::pair{UnitKind::Battery, Profile{1, 5}},
                                            {UnitKind::Battalion, {2, 2}},
                                            {UnitKind::Company, {3, 2}},
                                            {UnitKind::Troop, {5, 0}}}) {
            for (int steps = 1; steps <= 6; ++steps) {
                const std::string ahead = squareCode(squareAt(4, 1 + steps));
                Skirmish shot(against(kind, ahead.c_str()));
                shot.command("9S");
                QCOMPARE(shot.refusal("fire 1 2"), steps <= profile.range ? "" : "6.3");
                Skirmish march(against(kind, "a7"));
                march.command("9S");
                QCOMPARE(march.refusal("move 1 " + ahead), steps <= profile.move ? "" : "6.3");
            }
        }
    }

    void rule6_3_pointsAndOneAttackARound() {
        Skirmish table(against(UnitKind::Company, "e4"));
        table.command("4S");
        table.attack("fire 1 2", {"KC"});
        QCOMPARE(table.refusal("fire 1 2"), "6.3");
        table.play("turn 1 south");
        QCOMPARE(table.refusal("move 1 b2"), "6.3");
        table.play("move 1 c2");
        QCOMPARE(table.position.round, 2);
        QVERIFY(!table.unit(1).attacked && table.unit(1).moved == 0);
    }

    void rule6_4_theDiscardsRefillTheDeck() {
        Skirmish table(against(UnitKind::Company, "e4"));
        table.command("4S");
        table.state.piles.deck = 0;
        for (const char* code : {"KC", "KD", "KH"})
            table.position.discards.push_back(table.card(code));
        table.play("fire 1 2");
        QCOMPARE(table.view().deckSize(), 2);
        QCOMPARE(table.view().possiblePulls(), table.state.piles.deck);
    }

    void rule6_5_scoring() {
        Skirmish table({recruit(UnitKind::Company, 3, {}, "a8"), recruit(UnitKind::Battalion, 9, Suit::Hearts, "e2")},
                       {recruit(UnitKind::Troop, 5, Suit::Clubs, "j7")});
        table.unit(2).status = Status::Broken;
        table.state.piles.routs[blue] = table.cards({"2C", "2D"});
        QCOMPARE(table.game.score(table.view(), blue), 3 + 5 + 2);
    }

    void rule6_5_theLastRound() {
        Skirmish table(against(UnitKind::Company, "e7"));
        table.position.round = 30;
        table.command("4S");
        table.play("pass");
        QCOMPARE(table.game.outcome(table.state), (Outcome{.capped = true, .rounds = 30}));
        QCOMPARE(table.refusal("pass"), "6.5");
    }

    void rule6_5_aBrokenArmy() {
        Skirmish table(against(UnitKind::Company, "e4"));
        table.unit(2).strength = 1;
        table.command("4S");
        table.attack("fire 1 2", {"2C"});
        QCOMPARE(table.position.ending, Ending::ArmyBroken);
        QCOMPARE(table.game.outcome(table.state).value().winner, blue);
    }
};

ORBAT_TEST(BattleHouseRulesTest)
#include "battle_house_rules_test.moc"
