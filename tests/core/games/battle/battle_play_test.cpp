#include "core/bots/play_out.h"
#include "core/bots/random_bot.h"
#include "core/games/battle/odds.h"
#include "core/games/battle/standard_bot.h"
#include "core/games/battle/table/rulebook.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/boards/scenario_yaml.h"
#include "tests/core/games/battle/skirmish.h"
#include "tests/support/random_play.h"

#include <cmath>

using namespace orbat;
using namespace orbat::battle;

namespace {

Scenario builtInScenario(const QString& name) {
    return readScenario(loadBoardFile(battle::Game::id, name).value().text, {}).value();
}

std::string faultIn(const State& state) {
    const Position& position = state.position;
    std::vector<CardMask> piles{state.piles.deck, state.piles.hands[0], state.piles.hands[1], state.piles.routs[0],
                                state.piles.routs[1]};
    for (const CardId card : position.discards)
        piles.push_back(bitAt(card));
    for (const CardId card : position.commands)
        piles.push_back(card == noCard ? 0 : bitAt(card));
    CardMask all = 0;
    for (const CardMask pile : piles)
        if ((std::exchange(all, all | pile) & pile) != 0)
            return "a card is in two places";
    if (all != wholeDeck)
        return "a card is lost";
    if ((state.piles.deck & ~(state.unseen[blue] & state.unseen[red] & state.shuffled)) != 0)
        return "a card of the deck counts as seen";

    SquareSet occupied;
    for (const Unit& unit : position.units) {
        if (unit.status == Status::Gone)
            continue;
        if (occupied.contains(unit.square) || unit.strength == 0 ||
            (unit.status == Status::Broken && !isDomino(unit.kind)))
            return "a unit should not be there";
        if (unit.locked() && (distance(unit.square, position.units[unit.lockedWith].square) != 1 || !unit.unbroken()))
            return "a lock has outlived its fight";
        occupied.add(unit.square);
    }
    return occupied == position.occupied ? "" : "the occupied squares are wrong";
}

/// Plays an attack on freshly dealt worlds, and counts what happens to the target.
Toll sampledToll(const Skirmish& table, Action attack, int trials) {
    Toll toll;
    Random random(5);
    const Unit& before = table.position.units[attack.target];
    for (int trial = 0; trial < trials; ++trial) {
        State state = table.game.imagine(table.view(), random);
        table.game.apply(state, attack, nullptr);
        while (state.position.phase == battle::Phase::Repull)
            table.game.apply(state, Action::plain(Verb::Repull), nullptr);
        const Unit& after = state.position.units[attack.target];
        toll.losses[static_cast<std::size_t>(before.strength - after.strength)] += 1.0 / trials;
        toll.out += after.unbroken() ? 0 : 1.0 / trials;
    }
    return toll;
}

} // namespace

class BattlePlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gamesKeepTheContract() {
        const Rulebook rules = rulebook();
        std::vector<Scenario> scenarios;
        for (const QString& name : builtInBoards(battle::Game::id))
            scenarios.push_back(builtInScenario(name));
        scenarios.push_back(scenarios.front());
        scenarios.back().house.hand = most::hand; // So that the deck runs out often.

        for (const Scenario& scenario : scenarios) {
            const battle::Game game(scenario);
            test::RandomPlay play(game);
            play.knowsRule = [&](std::string_view rule) { return rules.find(rule) != nullptr; };
            play.invariants = faultIn;
            // Random play alone seldom comes to blows.
            play.policy = [&](const State& state, std::span<const Action> legal, Random& random) {
                const auto charge =
                    std::find_if(legal.begin(), legal.end(), [](Action action) { return action.verb == Verb::Charge; });
                if (random.below(3) == 0)
                    return charge != legal.end() ? *charge : legal[random.below(legal.size())];
                return StandardBot(game).choose(game.view(state, game.toAct(state)), legal, random);
            };
            for (std::uint64_t seed = 0; seed < 10; ++seed)
                QCOMPARE(play.run(seed), "");
        }
    }

    void theStandardBotBeatsRandom() {
        for (const QString& name : builtInBoards(battle::Game::id)) {
            const battle::Game game(builtInScenario(name));
            StandardBot standard(game);
            RandomBot<battle::Game> other;
            int wins = 0;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Random random(~seed);
                State state = game.start(seed, nullptr);
                const Outcome outcome = seed % 2 == 0 ? playOut(game, state, standard, other, random)
                                                      : playOut(game, state, other, standard, random);
                wins += outcome.winner == seed % 2 ? 1 : 0;
            }
            QCOMPARE_GE(wins, 32);
        }
    }

    void theOddsOfAShotCountTheUnseenCards() {
        Skirmish table({recruit(UnitKind::Company, 3, Suit::Spades, "e3")},
                       {recruit(UnitKind::Battalion, 8, Suit::Hearts, "e4", Facing::South)});
        table.command("9S");
        // Of the 52 unseen cards, six count 1 and four count 2. Twelve are spades, and two of those can be the hit.
        const Toll toll = attackOdds(table.game, table.view(), Action::fire(0, 1)).target;
        QCOMPARE(toll.losses[2], 6.0 / 52);
        QCOMPARE(toll.losses[1], 4.0 / 52);
        QCOMPARE(toll.losses[0], 42.0 / 52);
        QCOMPARE(toll.moraleHit, (2.0 * 11 + 8.0 * 12) / 52 / 51);
    }

    void theOddsOfAChargeCountASecondPull() {
        Skirmish table({recruit(UnitKind::Battalion, 6, Suit::Spades, "e3")},
                       {recruit(UnitKind::Company, 3, {}, "e4")});
        table.command("9S");
        const AttackOdds odds = attackOdds(table.game, table.view(), Action::charge(0, 1));
        QCOMPARE(odds.aspect, Aspect::Flank);
        QCOMPARE(odds.attacker.losses[1], 10.0 / 52 * 9 / 51);
        QCOMPARE(odds.attacker.moraleHit, 0.0);
    }

    void theOddsMatchPlayAcrossAReshuffle() {
        for (const Action attack : {Action::fire(0, 1), Action::charge(0, 1)}) {
            Skirmish table({recruit(UnitKind::Battalion, 5, Suit::Hearts, "e3")},
                           {recruit(UnitKind::Battalion, 4, {}, "e4"), recruit(UnitKind::Troop, 1, {}, "j8")});
            table.command("9S");
            table.state.piles.deck = table.cards({"KC"});
            table.state.piles.routs[red] = table.cards({"2S", "AH"});
            table.state.unseen[blue] = table.cards({"KC", "2S", "AH", "4C"});
            for (const char* code : {"3D", "QS", "8C", "LJ"})
                table.position.discards.push_back(table.card(code));

            const Toll exact = attackOdds(table.game, table.view(), attack).target;
            const Toll sampled = sampledToll(table, attack, 10'000);
            QCOMPARE_LT(std::abs(exact.out - sampled.out), 0.02);
            for (std::size_t pips = 0; pips < exact.losses.size(); ++pips)
                QCOMPARE_LT(std::abs(exact.losses[pips] - sampled.losses[pips]), 0.02);
        }
    }

    void movesAreReadInAnyCase() {
        const battle::Game game(builtInScenario({}));
        QCOMPARE(game.spell(game.parse(" MOVE 3  C10").value()), "move 3 c10");
        QCOMPARE(game.spell(game.parse("play 10h").value()), "play 10H");
        for (const char* wrong :
             {"", "play 1H", "move 0 a1", "move 1 z1", "move 1", "turn 1 up", "fire 1 99", "pass 1"})
            QVERIFY2(!game.parse(wrong), wrong);
    }
};

ORBAT_TEST(BattlePlayTest)
#include "battle_play_test.moc"
