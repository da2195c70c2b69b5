#include "core/bots/play_out.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/game.h"
#include "core/games/hoi/rulebook.h"
#include "core/games/hoi/rules/field.h"
#include "tests/core/games/hoi/random_game.h"
#include "tests/support/random_play.h"
#include "tests/support/test.h"

#include <numeric>
#include <set>

namespace orbat::test {
namespace {

std::vector<hoi::CardId> cardsOwned(const hoi::Player& player) {
    std::vector<hoi::CardId> cards(player.hand.begin(), player.hand.end());
    const hoi::Assets& assets = player.assets;
    player.deck.forEach([&](hoi::CardId card) { cards.push_back(card); });
    cards.insert(cards.end(), assets.discards.begin(), assets.discards.end());
    cards.insert(cards.end(), assets.activeHqs.begin(), assets.activeHqs.end());
    cards.insert(cards.end(), assets.inPlay.begin(), assets.inPlay.end());
    for (const hoi::Place place : player.army.occupied)
        cards.push_back(player.army[place].card);
    if (player.secretDoctrine.card != hoi::noCard)
        cards.push_back(player.secretDoctrine.card);
    return cards;
}

std::string faultOfPosition(const hoi::Game& game, const hoi::State& state, Seat seat) {
    const hoi::Army& army = state.players[seat].army;
    const hoi::Assets& assets = state.players[seat].assets;
    for (const Resource resource : allOf<Resource>())
        if (assets.available[resource] < 0 ||
            assets.available[resource] > assets.owned[resource] + assets.lent[resource])
            return "a resource is out of bounds";
    if (assets.victoryPoints < 0 || (assets.victoryPoints >= game.options().victoryPoints && !state.outcome))
        return "the VP are out of bounds";
    if (army.front.size() > game.rowCapacity() || army.reserve().size() > game.rowCapacity())
        return "a line is overfull";
    if (!state.battle.underway && (army.in(hoi::Condition::Killed) | army.borrowed).any())
        return "a killed or borrowed unit outlasts its battle";
    for (const hoi::Place unit : army.units) {
        hoi::Piece expected = assessed(game, state, seat, army[unit].card, unit);
        expected.condition = army[unit].condition;
        const bool judged = !state.outcome && state.step != hoi::Step::PlaceToken; // 12.7
        if ((expected != army[unit] && judged) || !army.in(expected.condition).has(unit))
            return "a unit is out of step with the lasting effects: " + game.card(expected.card).ability;
    }
    const hoi::View view = game.view(state, opponentOf(seat));
    for (const hoi::Place unit : army.faceDown)
        if (view.army(seat)[unit].card != hoi::noCard || view.army(seat).of(UnitClass::Any).has(unit))
            return "a face-down unit shows";
    return {};
}

std::string faultOfState(const hoi::Game& game, const hoi::State& state) {
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        std::array<int, 256> surplus{};
        for (const hoi::CardId card : cardsOwned(state.players[seat]))
            ++surplus[card];
        for (const hoi::CardId card : game.deckList(seat))
            --surplus[card];
        for (const hoi::CardId card : state.resolution.lookedAt)
            surplus[card] += int{state.resolution.lookedAtDeck == seat};
        if (surplus != std::array<int, 256>{})
            return "a card was made or lost";
        if (std::string fault = faultOfPosition(game, state, seat); !fault.empty())
            return fault;
    }
    if (namesTargets(state.step) && state.aim != aimNow(game, state))
        return "the targets are out of date";
    return !state.outcome && game.isGoldfish(state.toAct) ? "the goldfish is asked" : "";
}

} // namespace

class RandomGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRulesHoldWithAnyCards() {
        const Rulebook rules = hoi::rulebook();
        std::set<hoi::Verb> verbs;
        std::set<hoi::Step> steps;
        std::vector<int> seeds(static_cast<std::size_t>(gamesToPlay(150)));
        std::iota(seeds.begin(), seeds.end(), 0);
        seeds.push_back(495); // The enemy is asked for a card that few of its possible hands hold.
        for (const int seed : seeds) {
            const hoi::Game game = randomGame(static_cast<std::uint64_t>(seed));
            const hoi::StandardBot bot(game);
            RandomPlay<hoi::Game> play(game);
            play.thoroughEvery = 6;
            play.invariants = [&](const hoi::State& state) { return faultOfState(game, state); };
            play.knowsRule = [&](std::string_view number) { return rules.find(number) != nullptr; };
            play.policy = [&](const hoi::State& state, std::span<const hoi::Action> legal, Random& random) {
                const hoi::View view = game.view(state, state.toAct);
                const hoi::Action advised = bot.choose(view, legal, random);
                if (!game.isLegal(state, advised) || game.prompt(view).text.empty())
                    qFatal("Seed %d: the bot wants to %s.", seed, game.spell(advised).c_str());
                const hoi::Action action = random.below(3) == 0 ? advised : purposefulMove(legal, random);
                verbs.insert(action.verb);
                steps.insert(state.step);
                return action;
            };
            QCOMPARE(play.run(static_cast<std::uint64_t>(seed)), "");
        }
        QCOMPARE(verbs.size(), allOf<hoi::Verb>().size());
        QCOMPARE(steps.size(), allOf<hoi::Step>().size() - 1);
    }

    void theBotsPlansAreLegalWithAnyCards() {
        for (int seed = 0; seed < gamesToPlay(300); ++seed) {
            const hoi::Game game = randomGame(static_cast<std::uint64_t>(seed));
            const hoi::StandardBot bot(game);
            hoi::State state = game.start(1);
            for (int plans = 0; !state.outcome; ++plans) {
                QVERIFY2(plans < 6000, qPrintable(QString("Seed %1 does not end.").arg(seed)));
                hoi::Plan plan;
                const Seat planner = state.toAct;
                bot.plan(game.view(state, planner), plan);
                for (const hoi::Action& action : plan) {
                    if (&action != plan.begin() && !game.planHolds(state, action))
                        break;
                    const bool overruns = &action != plan.begin() && hoi::Game::endsStep((&action)[-1]);
                    if (state.toAct != planner || overruns || !game.isLegal(state, action))
                        QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(game.spell(action).c_str())));
                    game.apply(state, action);
                }
            }
        }
    }

    void anyEditLeavesAPositionThatPlaysOn() {
        int made = 0;
        for (int seed = 0; seed < gamesToPlay(40); ++seed) {
            const hoi::Game game = randomGame(static_cast<std::uint64_t>(seed));
            const hoi::StandardBot bot(game);
            Random random(static_cast<std::uint64_t>(seed));
            const auto upTo = [&](std::size_t bound) { return static_cast<std::uint8_t>(random.below(bound)); };
            for (hoi::State state = game.start(1); !state.outcome;) {
                const hoi::Edit edit{static_cast<hoi::Edit::Kind>(random.coin() ? 0 : upTo(9)),
                                     upTo(2),
                                     static_cast<hoi::Zone>(upTo(6)),
                                     upTo(game.cardCount()),
                                     upTo(8),
                                     static_cast<hoi::Condition>(upTo(5)),
                                     static_cast<Resource>(upTo(4)),
                                     upTo(9),
                                     upTo(9)};
                made += int{!game.applyEdit(state, edit)};
                QCOMPARE(faultOfPosition(game, state, edit.seat), "");
                if (random.coin())
                    playTurn(game, state, bot, random, [&](const hoi::State& now, hoi::Action action) {
                        if (!game.isLegal(now, action))
                            qFatal("Seed %d: the bot wants to %s.", seed, game.spell(action).c_str());
                    });
            }
        }
        QVERIFY(made > 1000);
    }
};

ORBAT_TEST(RandomGamesTest)

} // namespace orbat::test

#include "random_games_test.moc"
