#include "core/games/hoi/bots/search.h"

#include "core/bots/make_bot.h"
#include "core/games/hoi/bots/roster.h"
#include "core/games/hoi/rules/prices.h"

#include <cmath>
#include <numeric>

namespace orbat::hoi {
namespace {

enum Figure : std::size_t {
    Score,
    ScoreSquared,
    Factories,
    Supply,
    Infrastructure,
    Tech,
    Initiative,
    Units,
    FrontUnits,
    ArmyWorth,
    Disabled,
    Bill,
    UnitsInHand,
    EconomyInHand,
    OtherCards,
    Doctrines,
    BestPayoff,
    OpenPayoff,
    Barrage,
    WinningPayoff,
    StandingEffects,
    Overdraft
};

/// Fitted to games between standard bots by `bot_tuning_benchmark`.
constexpr SearchPolicy::Features fittedCoefficients{0.415,  0.681, 0.771, 0.803,  0.559, 0.099, 0.142, -0.649,
                                                    0.625,  0.853, 0.017, -0.297, 0.104, 0.237, 0.127, 0.076,
                                                    -0.071, 0.304, 0.481, 0.483,  0.248, -0.693};

SearchPolicy::Features figuresOf(const Game& game, const Appraisal& appraisal, const State& state, Seat seat) {
    const Player& player = state.players[seat];
    const Army& army = player.army;
    const Assets& assets = player.assets;
    const double goal = game.options().victoryPoints;
    SearchPolicy::Features figures{};
    figures[Score] = 1 - (goal - assets.victoryPoints) / 10;
    figures[ScoreSquared] = std::max(0.0, figures[Score]) * figures[Score];
    figures[Factories] = assets.owned.factory / 4.0;
    figures[Supply] = std::min<int>(assets.owned.supply, 6) / 4.0;
    figures[Infrastructure] = std::min<int>(assets.owned.infrastructure, player.deck.size() / 3) / 2.0;
    figures[Tech] = std::min<int>(assets.owned.tech, 2) * appraisal.decks[seat].needsTech[0] / 64.0;
    figures[Initiative] = state.initiative == seat ? 0.5 : 0;
    figures[Units] = army.units.size() / 4.0;
    figures[FrontUnits] = std::min(army.units.size(), lineLength) / 4.0;
    int bill = 0;
    for (const Place unit : army.units) {
        figures[ArmyWorth] += appraisal.cards[army[unit].card].worth / 200.0;
        if (const Stock price = printedPriceToRestore(game, assets, army[unit]);
            army[unit].condition != Condition::Ready)
            bill += price.factory + price.supply;
    }
    figures[Disabled] = (army.in(Condition::Damaged) | army.in(Condition::Suppressed)).size() / 4.0;
    figures[Bill] = bill / 6.0;
    figures[Overdraft] = std::max(0, bill + 2 - assets.available.factory - assets.available.supply) / 6.0;
    for (const CardId card : player.hand) {
        const Kind kind = game.facts(card).kind;
        figures[kind == Kind::Unit ? UnitsInHand : (kind == Kind::Economy ? EconomyInHand : OtherCards)] += 0.25;
    }
    for (const Place place : army.occupied - army.units)
        figures[StandingEffects] += appraisal.cards[army[place].card].worth / 100.0;

    const Army& enemy = state.players[opponentOf(seat)].army;
    const Roster attackers(army, Role::Attacker);
    const Roster defenders(enemy, Role::Defender);
    for (const Stack& stack : assets.doctrines) {
        const CardAppraisal& doctrine = appraisal.cards[stack.card];
        figures[Doctrines] += stack.copies / 4.0;
        if (doctrine.attack.empty() || !attackers.fills(doctrine.attack, army.units - army.with(Trait::Obstacle)))
            continue;
        figures[BestPayoff] = std::max(figures[BestPayoff], doctrine.victoryPoints / 4.0);
        figures[Barrage] += std::min<int>(stack.copies, 2) * doctrine.barrage / 150.0;
        if (!defenders.fills(doctrine.defence, enemy.units))
            figures[OpenPayoff] += doctrine.victoryPoints / 4.0;
        if (assets.victoryPoints + doctrine.victoryPoints >= goal)
            figures[WinningPayoff] = 0.5;
    }
    return figures;
}

} // namespace

bool SearchPolicy::worthTrying(const View& view, Action action) {
    switch (action.verb) {
    case Verb::Move:
    case Verb::Trade:
    case Verb::Scrap:
        return false;
    case Verb::Play:
        return action.detail == 0 || !view.allows(Action::play(action.subject));
    case Verb::Discard:
        return view.step() != Step::Draw || view.hand().size() >= handLimit;
    case Verb::Commit: {
        const auto& slots = view.battle().forces[view.seat()].slots;
        const Slot* open =
            std::find_if(slots.begin(), slots.end(), [](const Slot& slot) { return slot.front && !slot.filled(); });
        return open == slots.end() || open == &slots[action.detail];
    }
    default:
        return true;
    }
}

bool SearchPolicy::settled(const State& start, const State& now) {
    // With fewer, the search learns to please the judge rather than to win.
    constexpr int roundsAhead = 3;
    return now.round >= start.round + roundsAhead + int{start.round == 0};
}

SearchPolicy::Features SearchPolicy::features(const Game& game, const State& state, Seat seat) const {
    Features own = figuresOf(game, appraisal(), state, seat);
    const Features other = figuresOf(game, appraisal(), state, opponentOf(seat));
    for (std::size_t index = 0; index < featureCount; ++index)
        own[index] -= other[index];
    return own;
}

double SearchPolicy::chance(const Features& features, const Features& coefficients) {
    const double lead = std::inner_product(features.begin(), features.end(), coefficients.begin(), 0.0);
    return 0.5 + 0.5 * lead / std::sqrt(1 + lead * lead);
}

double SearchPolicy::judge(const Game& game, const State& state, Seat seat) const {
    return chance(features(game, state, seat), fittedCoefficients);
}

Bot<Game> makeBot(const Game& game, PlayerKind kind, SearchLimits limits, CardId doctrine) {
    const SearchPolicy policy(StandardBot(game, doctrine));
    if (kind != PlayerKind::Expert)
        return orbat::makeBot(game, kind, policy, limits);
    return botThatChooses(game, [&game, policy](const View& view, auto legal, Random& random, const Progress&) {
        const Action usual = policy.choose(view, legal, random);
        if (view.phase() != Phase::Battle && view.phase() != Phase::Combat)
            return usual;
        const State world = game.imagine(view, random);
        const auto worth = [&](Action action) {
            State state = world;
            game.apply(state, action);
            while (!state.outcome && state.round == world.round)
                playTurn(game, state, policy, random);
            if (state.outcome)
                return state.outcome->winner ? double(state.outcome->winner == view.seat()) : 0.5;
            return policy.judge(game, state, view.seat());
        };
        Action best = usual;
        double bar = worth(usual) + 0.01;
        for (const Action action : legal)
            if (action != usual && SearchPolicy::worthTrying(view, action))
                if (const double value = worth(action); value > bar)
                    std::tie(best, bar) = std::pair(action, value);
        return best;
    });
}

} // namespace orbat::hoi
