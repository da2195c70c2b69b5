#include "core/games/hoi/rules/field.h"

#include "core/games/hoi/rules/referee.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

bool standsIn(const Game& game, const State& state, Seat seat, Place place, Line line) {
    return onLine(game, state.players[seat].army, state.battle.forces[seat], line).has(place);
}

/// Visits the lasting effects that reach a seat's side of the table.
template <class Visitor>
void forEachModifierOn(const Game& game, const State& state, Seat seat, Visitor visit) {
    for (const Seat owner : {seat, opponentOf(seat)})
        for (const Modifier modifier : state.players[owner].assets.modifiers)
            if (const EffectFacts& effect = game.effect(modifier.effect); effect.reaches(owner) == seat)
                visit(effect, modifier.times);
}

bool changesPieces(Operation operation) {
    return operation == Operation::Armor || operation == Operation::Piercing || operation == Operation::GrantTrait;
}

} // namespace

Places onLine(const Game& game, const Army& army, const Force& force, Line line) {
    switch (line) {
    case Line::Front:
        return game.classic() && game.options().frontReachesAll ? army.units : army.units & army.front;
    case Line::Reserve:
        return army.units & army.reserve();
    case Line::Battle:
        return force.members;
    case Line::Any:
        break;
    }
    return army.units;
}

Piece assessed(const Game& game, const State& state, Seat seat, CardId card, Place place) {
    Piece piece = printedPiece(game, card);
    if (piece.types == 0)
        return piece;
    const auto reaches = [&](const EffectFacts& effect) {
        return (piece.types & maskOf(effect.type)) != 0 && (piece.traits & effect.required) == effect.required &&
               (effect.line == Line::Any || standsIn(game, state, seat, place, effect.line));
    };
    // Traits first, so that the other effects can name them.
    forEachModifierOn(game, state, seat, [&](const EffectFacts& effect, int /*times*/) {
        if (effect.operation == Operation::GrantTrait && reaches(effect))
            piece.traits |= effect.granted;
    });
    int armor = piece.armor;
    int piercing = 0;
    forEachModifierOn(game, state, seat, [&](const EffectFacts& effect, int times) {
        if (effect.operation == Operation::Armor && reaches(effect))
            armor += effect.amount * times;
        else if (effect.operation == Operation::Piercing && reaches(effect))
            piercing += effect.amount * times;
    });
    constexpr int most = 99;
    piece.armor = static_cast<std::int8_t>(std::clamp(armor, 0, most));
    piece.piercingBonus = static_cast<std::int8_t>(std::clamp(piercing, -most, most));
    return piece;
}

Places eligibleFor(const Game& game, const EffectFacts& effect, const Army& army, const Force& force) {
    Places units = (onLine(game, army, force, effect.line) & army.of(effect.type)) - army.in(Condition::Killed);
    if (effect.required != 0)
        for (const Place unit : units)
            if ((army[unit].traits & effect.required) != effect.required)
                units.remove(unit);
    // A choice by type or trait would tell what an enemy's face-down unit is.
    const bool telling = effect.type != UnitClass::Any || (effect.required & ~bitOf(Trait::Hidden)) != 0;
    if (effect.side == Side::Enemy && effect.count > 0 && telling)
        units -= army.faceDown;
    switch (effect.operation) {
    case Operation::Repair:
        return units & army.in(Condition::Damaged);
    case Operation::Resupply:
        return units & (army.in(Condition::Pinned) | army.in(Condition::Suppressed));
    case Operation::Reveal:
        return units & army.faceDown;
    default:
        return units;
    }
}

Aim aimNow(const Game& game, const State& state) {
    if (state.step == Step::Pick)
        return {eligibleFor(game, state, game.effect(state.pending[0].effect), state.toAct) - state.picked};
    const Shot& shot = state.battle.shot();
    const Seat owner = opponentOf(shot.firer);
    return aimOf(shot, state.players[owner].army, state.battle.forces[owner], game.classic());
}

Place Referee::field(Seat seat, Copy copy, Row row) {
    Army& own = army(seat);
    const Place place = (Places::all() - own.occupied).first();
    const Piece piece = printedPiece(m_game, copy.card);
    own.put(place, piece, piece.types != 0, copy.serial);
    own.front.set(place, row == Row::Front);
    own.faceDown.set(place, piece.types != 0 && piece.has(Trait::Hidden));
    reassess(seat, Places::only(place));
    return place;
}

void Referee::shift(Seat seat, Place place) {
    army(seat).front.set(place, !army(seat).front.has(place));
    reassess(seat, Places::only(place));
}

void Referee::reassess(Seat seat, Places places) {
    if (!assets(0).modifiers.empty() || !assets(1).modifiers.empty())
        assess(seat, places);
}

void Referee::assess(Seat seat, Places places) {
    Army& own = army(seat);
    for (const Place place : places& own.units) {
        Piece piece = assessed(m_game, m_state, seat, own[place].card, place);
        piece.condition = own[place].condition;
        if (piece != own[place])
            own.replace(place, piece);
    }
}

void Referee::modifierChanged(Seat owner, const EffectFacts& effect) {
    const Seat seat = effect.reaches(owner);
    if (changesPieces(effect.operation))
        assess(seat, army(seat).of(effect.type));
    else if (effect.operation == Operation::AddSlot && !force(owner).slots.empty() && !m_state.battle.fighting)
        addExtraSlots(owner);
}

void Referee::addModifier(Seat owner, EffectId effect) {
    auto& modifiers = assets(owner).modifiers;
    Modifier* same =
        std::find_if(modifiers.begin(), modifiers.end(), [effect](Modifier other) { return other.effect == effect; });
    if (same != modifiers.end())
        same->times = static_cast<std::uint8_t>(std::min(same->times + 1, 255));
    else if (!modifiers.full())
        modifiers.push_back({effect, 1});
    modifierChanged(owner, m_game.effect(effect));
}

void Referee::removeModifier(Seat owner, EffectId effect) {
    auto& modifiers = assets(owner).modifiers;
    for (std::size_t index = 0; index < modifiers.size(); ++index)
        if (modifiers[index].effect == effect && --modifiers[index].times == 0)
            modifiers.eraseAt(index);
    modifierChanged(owner, m_game.effect(effect));
}

/// Ends what lasts no longer than `duration`, and discards the active HQs behind it (6.7).
void Referee::expire(Duration duration) {
    static_assert(Duration::Instant < Duration::Battle && Duration::Battle < Duration::Round &&
                  Duration::Round < Duration::InPlay);
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        Assets& held = assets(seat);
        for (std::size_t index = held.modifiers.size(); index-- > 0;) {
            const EffectFacts& effect = m_game.effect(held.modifiers[index].effect);
            if (effect.duration > duration)
                continue;
            held.modifiers.eraseAt(index);
            modifierChanged(seat, effect);
        }
        for (std::size_t index = held.activeHqs.size(); index-- > 0;) {
            if (m_game.facts(held.activeHqs[index]).lasts <= duration)
                bury(seat, held.activeHqs.takeAt(index), DiscardCause::Expired);
        }
    }
}

} // namespace orbat::hoi
