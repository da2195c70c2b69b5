#include "core/games/battle/game.h"
#include "core/games/battle/names.h"

namespace orbat::battle {
namespace {

using Objection = std::optional<Refusal>;

Objection whyNotRally(const Position& position, const Unit& unit) {
    if (unit.status == Status::Broken)
        return Refusal{"2.4", msg("Battle", "Only a card's bonus restores a broken unit.")};
    if (unit.status == Status::Invigorated)
        return Refusal{"2.4", msg("Battle", "That unit is invigorated already.")};
    if (!canRally(unit, position.command()))
        return Refusal{"2.4", msg("Battle", "Only a card of its own suit restores a demoralized unit.")};
    if (unit.strength > position.points)
        return Refusal{"2.4", msgPlural("Battle", "That takes %n point(s).").count(unit.strength)};
    return std::nullopt;
}

Objection whyNotMove(const Game& game, const Position& position, const Unit& unit, Square to) {
    if (!game.field().passable(to))
        return Refusal{"6.1", msg("Battle", "No unit can enter that square.")};
    if (position.occupied.contains(to))
        return Refusal{"6.1", msg("Battle", "That square is taken.")};
    const int cost = game.reach(position, unit, most::move).cost(to);
    if (cost < 0)
        return Refusal{"6.3", msg("Battle", "That is too far: the unit has %1 of its move of %2 left.")
                                  .arg(game.allowance(unit) - unit.moved)
                                  .arg(game.allowance(unit))};
    if (cost > position.points)
        return Refusal{"6.3", msgPlural("Battle", "That takes %n point(s).").count(cost)};
    return std::nullopt;
}

Objection whyNotAttack(const Game& game, const Position& position, Action action) {
    const Unit& unit = position.units[action.unit];
    if (unit.status != Status::Invigorated)
        return Refusal{"2.2", msg("Battle", "Only an invigorated unit attacks.")};
    if (unit.attacked)
        return Refusal{"6.3", msg("Battle", "That unit has attacked in this round.")};
    if (action.target >= position.units.size() || position.units[action.target].owner == unit.owner ||
        position.units[action.target].status == Status::Gone)
        return Refusal{"6.3", msg("Battle", "Choose an enemy unit.")};
    const Unit& target = position.units[action.target];
    if (target.locked())
        return Refusal{"4.3", msg("Battle", "That unit is locked in close combat.")};
    if (!inFront(unit.square, unit.facing, target.square))
        return Refusal{"2.5", msg("Battle", "A unit attacks only to its front.")};
    const int steps = distance(unit.square, target.square);
    if (action.verb == Verb::Charge)
        return steps == 1 ? Objection()
                          : Refusal{"6.3", msg("Battle", "A charge goes into the square straight ahead.")};
    const int range = game.scenario().house.of(unit.kind).range;
    if (range == 0)
        return Refusal{"6.3", msg("Battle", "That unit does not fire.")};
    if (steps > range)
        return Refusal{"6.3", msg("Battle", "The target is %1 steps away, and the range is %2.").arg(steps).arg(range)};
    if (!game.field().sees(unit.square, target.square))
        return Refusal{"6.1", msg("Battle", "The target is out of sight.")};
    return std::nullopt;
}

Objection whyNotOrder(const Game& game, const Position& position, Action action) {
    if (action.unit >= position.units.size() || position.units[action.unit].owner != position.active ||
        position.units[action.unit].status == Status::Gone)
        return Refusal{"1.2", msg("Battle", "Choose one of your units.")};
    const Unit& unit = position.units[action.unit];
    if (action.verb == Verb::Rally)
        return whyNotRally(position, unit);
    if (unit.status == Status::Static || unit.status == Status::Broken)
        return Refusal{"2.2", msg("Battle", "A static or broken unit takes no orders.")};
    if (!activates(position.command(), unit.suit))
        return Refusal{"1.2", msg("Battle", "%1 does not activate a unit with this coin: %2.")
                                  .arg(cardName(position.command()))
                                  .arg(coinName(unit.suit))};
    if (unit.locked())
        return Refusal{"4.3", msg("Battle", "That unit is locked in close combat.")};
    if (action.verb == Verb::Move)
        return whyNotMove(game, position, unit, action.target);
    if (action.verb != Verb::Turn)
        return whyNotAttack(game, position, action);
    if (action.target >= facings.size() || facings[action.target] == unit.facing)
        return Refusal{"6.3", msg("Battle", "Choose another facing.")};
    return std::nullopt;
}

} // namespace

std::optional<Refusal> Game::whyNot(const State& state, Action action) const {
    const Position& position = state.position;
    const bool passes = action == Action::pass();
    const bool plays =
        action == Action::play(action.target) && hasBit(state.piles.hands[position.active], action.target);
    const auto unless = [&](bool legal, std::string_view rule) {
        return legal ? Objection() : Refusal{rule, prompt(view(state, position.active))};
    };
    switch (position.phase) {
    case Phase::Command:
        return unless(plays, "5.1");
    case Phase::Drawn:
        return unless(plays || passes, "5.2");
    case Phase::Answer:
        return unless(plays || action == Action::plain(Verb::Rout), "5.2");
    case Phase::Bonus:
        return unless(passes || (action == Action::bonus(action.unit) && action.unit < position.units.size() &&
                                 takesBonus(position, position.units[action.unit])),
                      "1.3");
    case Phase::AceCard:
        return unless(passes || action == Action::plain(Verb::Rout), "1.3");
    case Phase::Salvage:
        return unless(passes || (action == Action::take(action.target) && position.discards.contains(action.target)),
                      "1.3");
    case Phase::Orders:
        if ((action.verb >= Verb::Move && action.verb <= Verb::Charge) || action == Action::rally(action.unit))
            return whyNotOrder(*this, position, action);
        return unless(passes, "6.3");
    case Phase::Repull:
        return unless(passes || action == Action::plain(Verb::Repull), "2.5");
    case Phase::BreakOff:
        return unless(passes || action == Action::plain(Verb::BreakOff), "4.3");
    case Phase::Over:
        break;
    }
    return Refusal{"6.5", msg("Battle", "The game is over.")};
}

} // namespace orbat::battle
