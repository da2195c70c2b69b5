#include "core/games/hoi/rules/field.h"

#include "core/games/hoi/rules/referee.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

bool mayDependOnTarget(const State& state, const Shot& shot, Places targets) {
    const Player& firer = state.players[shot.firer];
    const Player& enemy = state.players[opponentOf(shot.firer)];
    return isInfluenced(state, influence::byTarget) || firer.peculiar.has(shot.from) ||
           (enemy.peculiar & targets).any() || !firer.marks.empty() || !enemy.marks.empty();
}

} // namespace

int shareOf(const Game& game, const State& state, const EffectFacts& effect, Seat seat, Place place) {
    const Army& army = state.players[seat].army;
    if (effect.duration != Duration::InPlay || army.faceDown.has(place) ||
        !game.facts(army[place].card).hasAbility(effect.ability))
        return 0;
    const Occasion occasion = Occasion::of(refTo(state, seat, place));
    return Reckoner(game, state, occasion).strengthOf(effect);
}

Piece assessed(const Game& game, const State& state, Seat seat, CardId card, Place place) {
    Piece piece = printedPiece(game, card);
    if (piece.types == 0)
        return piece;
    if (place != noPlace)
        piece.condition = state.players[seat].army[place].condition;
    // Traits first, so that the other effects can name them. One that is taken away stays away (12.7).
    const auto isAboutTraits = [](const EffectFacts& effect) {
        return effect.operation == Operation::GrantTrait || effect.operation == Operation::LoseTrait;
    };
    TraitMask lost = 0;
    forEachEffectOn(game, state, seat, piece, place, isAboutTraits, [&](const EffectFacts& effect, int /*strength*/) {
        (effect.operation == Operation::GrantTrait ? piece.traits : lost) |= effect.trait;
    });
    piece.traits &= ~lost;
    int armor = piece.armor;
    int piercing = 0;
    const auto isAboutTheRest = [&](const EffectFacts& effect) {
        return effect.changesPieces && !isAboutTraits(effect);
    };
    forEachEffectOn(game, state, seat, piece, place, isAboutTheRest, [&](const EffectFacts& effect, int strength) {
        if (effect.operation == Operation::Forbid)
            piece.bans |= bitOf(effect.ban);
        else if (effect.operation == Operation::HandSwap)
            piece.swapsWithHand = true;
        else
            (effect.operation == Operation::Armor ? armor : piercing) += effect.amount * strength;
    });
    constexpr int most = 99;
    piece.armor = static_cast<std::int8_t>(std::clamp(armor, 0, most));
    piece.piercingBonus = static_cast<std::int8_t>(std::clamp(piercing, -most, most));
    return piece;
}

int piercingAgainst(const Game& game, const State& state, const Shot& shot, Place target) {
    const Seat seat = opponentOf(shot.firer);
    if (!game.tables().dependsOnTarget || shot.from == noPlace || shot.piercing == ignoresArmor ||
        !mayDependOnTarget(state, shot, Places::only(target)))
        return shot.piercing;
    const auto bonus = [&](Operation operation, Ref unit, Ref opponent) {
        const Occasion occasion = Occasion::of(unit);
        int total = 0;
        forEachEffectOn(
            game, state, unit.seat, state.players[unit.seat].army[unit.place], unit.place,
            [&](const EffectFacts& effect) {
                return effect.operation == operation && effect.against &&
                       Reckoner(game, state, occasion).passes(*effect.against, opponent);
            },
            [&total](const EffectFacts& effect, int strength) { total += effect.amount * strength; });
        return total;
    };
    const Ref firer = refTo(state, shot.firer, shot.from);
    const Ref hit = refTo(state, seat, target);
    // More armor and less piercing come to the same (8.3).
    return shot.piercing + bonus(Operation::Piercing, firer, hit) - bonus(Operation::Armor, hit, firer);
}

Aim aimNow(const Game& game, const State& state) {
    if (state.step != Step::Pick)
        return aimOfShot(game, state);
    return {Reckoner(game, state, state.pending[0].occasion).eligibleFor(effectNow(game, state)) -
            state.resolution.picked};
}

Aim aimOfShot(const Game& game, const State& state) {
    const Shot& shot = state.battle.shot();
    const Seat owner = opponentOf(shot.firer);
    const Army& army = state.players[owner].army;
    const Force& force = state.battle.forces[owner];
    const bool soaks = game.rulings().valhallaSoaksDamage;
    if ((!game.tables().dependsOnTarget || !mayDependOnTarget(state, shot, force.members)) &&
        (force.members & army.shielded).empty()) [[likely]]
        return aimOf(shot, army, force, [&](Place unit) {
            Impact impact = impactOf(shot.token, shot.piercing, army[unit], force.hits[unit], game.classic());
            impact.valid |= soaks & impact.ignored;
            return impact;
        });
    return aimOf(shot, army, force, [&](Place unit) {
        const Condition landed =
            landsAs(shot.token, piercingAgainst(game, state, shot, unit), army[unit], game.classic());
        return impactOfLanding(shot.token, landed, army[unit], force.hits[unit]);
    });
}

Place Referee::field(Seat seat, Copy copy, Row row) {
    Army& own = army(seat);
    const Place place = (Places::all() - own.occupied).first();
    const Piece piece = printedPiece(m_game, copy.card);
    own.put(place, piece, piece.types != 0, copy.serial);
    own.front.set(place, row == Row::Front);
    own.faceDown.set(place, piece.types != 0 && piece.has(Trait::Hidden));
    player(seat).index(place, m_game.facts(copy.card));
    m_state.changed |= aspect::board;
    if (isInfluenced(m_state, influence::pieces) || player(seat).peculiar.has(place))
        assess(seat, Places::only(place));
    return place;
}

/// Takes a card off the field, and out of everything that names its place.
void Referee::lift(Seat seat, Place place) {
    Player& owner = player(seat);
    const Ref card = refTo(m_state, seat, place);
    const bool stood = !owner.army.faceDown.has(place);
    leaveForce(seat, place);
    for (Shot& shot : m_state.battle.shots)
        if (shot.firer == seat && shot.from == place)
            shot.from = noPlace;
    for (Mark& mark : owner.marks)
        mark.strength[place] = 0;
    const std::uint32_t others = ~Places::only(place).bits();
    for (Usage& usage : owner.usages)
        usage.places &= others;
    for (Memory& memory : owner.assets.memories)
        for (std::uint32_t& places : memory.places)
            places &= others;
    for (Places* places :
         {&owner.peculiar, &owner.watching, &owner.unannounced, &owner.bought, &m_state.resolution.chosen[seat]})
        places->remove(place);
    owner.army.remove(place);
    m_state.changed |= aspect::board;
    if (stood)
        endStandingEffects(card);
}

void Referee::leaveForce(Seat seat, Place unit) {
    Force& own = force(seat);
    if (!own.members.has(unit))
        return;
    own.slots[slotOf(own, unit)].unit = noPlace;
    for (Places* places : {&own.members, &own.acting, &own.covering, &own.swapping})
        places->remove(unit);
    own.hits[unit] = {};
    m_state.changed |= aspect::battle;
}

void Referee::shift(Seat seat, Place place) {
    army(seat).front.set(place, !army(seat).front.has(place));
    m_state.changed |= aspect::board;
    reassess(seat, Places::only(place));
}

void Referee::turnUp(Seat seat, Place unit) {
    army(seat).faceDown.remove(unit);
    m_state.changed |= aspect::board;
    const bool deployed = player(seat).unannounced.has(unit);
    player(seat).unannounced.remove(unit);
    beginAbilities(refTo(m_state, seat, unit), deployed);
}

void Referee::turnDown(Seat seat, Place unit) {
    army(seat).faceDown.add(unit);
    m_state.changed |= aspect::board;
    endStandingEffects(refTo(m_state, seat, unit));
}

void Referee::reassess(Seat seat, Places places) {
    m_state.changed |= aspect::battle;
    if (!isInfluenced(m_state, influence::byPosition))
        for (const Place place : places &= player(seat).peculiar)
            places.set(place, (m_game.facts(army(seat)[place].card).influence & influence::byPosition) != 0);
    if (places.any())
        assess(seat, places);
}

void Referee::assess(Seat seat, Places places) {
    Army& own = army(seat);
    for (const Place place : places& own.units) {
        const Piece piece = assessed(m_game, m_state, seat, own[place].card, place);
        if (piece == own[place])
            continue;
        // An ability that answers a unit's firing still reaches its tokens (12.4).
        for (Shot& shot : m_state.battle.shots)
            if (shot.firer == seat && shot.from == place && m_state.resolution.begun)
                shot.piercing = static_cast<std::uint8_t>(
                    std::clamp(shot.piercing + piece.piercingBonus - own[place].piercingBonus, 0, ignoresArmor - 1));
        if (m_game.tables().restless != 0) {
            m_state.upset |= piece.traits != own[place].traits || piece.bans != own[place].bans;
            m_state.changed |= aspect::board;
        }
        own.replace(place, piece);
    }
}

} // namespace orbat::hoi
