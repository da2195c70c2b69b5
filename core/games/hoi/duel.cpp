#include "core/games/hoi/duel.h"

#include "core/games/hoi/game.h"

#include <algorithm>
#include <tuple>

namespace orbat::hoi {
namespace {

// The duel is fought by the engine itself. Its cards are the two units, by seat, and then a doctrine made for them.
constexpr CardId duelDoctrine = 2;

CardSetup duelSetup(const Card& attacker, const Card& defender, RuleSet rules, std::span<const CardSet> sets) {
    Card doctrine{.id = "duel", .name = "Duel", .kind = Kind::Doctrine};
    doctrine.attacker.front = {static_cast<UnitClass>(attacker.types.front())};
    doctrine.defender.front = {static_cast<UnitClass>(defender.types.front())};
    CardSetup setup{
        .format = {.rules = rules}, .sets = {sets.begin(), sets.end()}, .cards = {attacker, defender, doctrine}};
    std::erase(setup.cards[0].traits, spell(Trait::Obstacle));
    return setup;
}

/// A generator whose next two coins fall as the bits of `pattern`.
Random coinsFalling(unsigned pattern) {
    for (std::uint64_t seed = 0;; ++seed)
        if (Random coins(seed); coins.coin() == ((pattern & 1U) != 0) && coins.coin() == ((pattern & 2U) != 0))
            return Random(seed);
}

bool hasShotAt(const CardFacts& unit, Range range, const CardFacts& enemy) {
    return std::any_of(unit.attacks.begin(), unit.attacks.end(), [&](const AttackFacts& attack) {
        return attack.range == range && isHarmful(attack.token) && (attack.targets & enemy.types) != 0;
    });
}

DuelOutcome fight(const Game& game, Random coins) {
    State state = game.start(0);
    for (const Edit& edit :
         {Edit::add(0, Zone::Front, 0), Edit::add(1, Zone::Front, 1), Edit::add(0, Zone::InPlay, duelDoctrine)})
        game.applyEdit(state, edit);
    state.coins = coins;
    // If there can be no attack, the empty decks end the game with this round.
    for (bool attacked = false; !state.outcome && (!attacked || state.battle.underway);) {
        const Seat seat = state.toAct;
        const bool acts = hasShotAt(game.facts(seat), state.battle.range, game.facts(opponentOf(seat)));
        const std::array wishes{Action::attack(duelDoctrine),
                                Action::defend(),
                                Action::commit(0, 0),
                                acts ? Action::fire(0) : Action::done(),
                                Action::target(0),
                                Action::done()};
        ActionList legal;
        game.legalActions(state, legal);
        const Action* wish = std::find_first_of(wishes.begin(), wishes.end(), legal.begin(), legal.end());
        game.apply(state, wish == wishes.end() ? legal[0] : *wish);
        attacked = attacked || state.battle.underway;
    }
    const auto conditionOf = [&](Seat seat) {
        const Army& army = state.players[seat].army;
        const bool inHand = state.players[seat].hand.contains(seat);
        return army.units.any() ? army[army.units.first()].condition : inHand ? Condition::Ready : Condition::Killed;
    };
    return {conditionOf(0), conditionOf(1), 0};
}

} // namespace

Result<std::vector<DuelOutcome>> duel(const Card& attacker, const Card& defender, RuleSet rules,
                                      std::span<const CardSet> sets) {
    for (const Card* card : {&attacker, &defender})
        if (card->kind != Kind::Unit || card->types.empty())
            return fail(msg("Game", "“%1” is not a unit.").arg(card->name),
                        msg("Game", "Only units can fight a duel."));
    const Result<Game> game = Game::create(duelSetup(attacker, defender, rules, sets));
    if (!game)
        return fail(game.error());
    // Each unit acts at most once, so two coins settle everything.
    constexpr unsigned patterns = 4;
    std::vector<DuelOutcome> outcomes;
    for (unsigned pattern = 0; pattern < patterns; ++pattern) {
        const DuelOutcome outcome = fight(*game, coinsFalling(pattern));
        const auto same = std::find_if(outcomes.begin(), outcomes.end(), [&](const DuelOutcome& other) {
            return other.attacker == outcome.attacker && other.defender == outcome.defender;
        });
        (same == outcomes.end() ? outcomes.emplace_back(outcome) : *same).probability += 1.0 / patterns;
    }
    std::sort(outcomes.begin(), outcomes.end(), [](const DuelOutcome& left, const DuelOutcome& right) {
        return std::tie(right.probability, left.attacker, left.defender) <
               std::tie(left.probability, right.attacker, right.defender);
    });
    return outcomes;
}

} // namespace orbat::hoi
