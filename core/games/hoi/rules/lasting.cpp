#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {
namespace {

constexpr int mostStrength = 9999;

bool reachesNextRound(Duration duration) {
    return duration == Duration::UntilNextRound || duration == Duration::NextRound;
}

/// `Game::create` has made sure of room for one entry for each effect. Only a forged frame can lack it.
template <class Modifiers>
void strengthen(Modifiers& modifiers, EffectId effect, int strength) {
    auto* same = std::ranges::find(modifiers, effect, &Modifier::effect);
    if (same == modifiers.end() && modifiers.full())
        return;
    if (same == modifiers.end())
        modifiers.push_back({effect, 0, 0});
    same->copies = static_cast<std::uint8_t>(std::min(same->copies + 1, 255));
    same->strength = static_cast<std::int16_t>(std::min(same->strength + strength, mostStrength));
}

} // namespace

void Referee::modifierChanged(Seat owner, const EffectFacts& effect) {
    const Seat seat = effect.reaches(owner);
    Assets& held = assets(owner);
    held.influence = 0;
    for (const Modifier modifier : held.modifiers)
        held.influence |= modifier.strength > 0 ? m_game.effect(modifier.effect).influence : 0;
    m_state.changed |= effect.restless != 0 ? aspect::all : 0;
    if (effect.changesPieces)
        assess(seat, army(seat).ofTypes(effect.cards.filter.types));
    else if (effect.operation == Operation::AddSlot && !force(owner).slots.empty() && !m_state.battle.fighting)
        addExtraSlots(owner);
}

void Referee::addModifier(Seat owner, EffectId id, int strength) {
    const EffectFacts& effect = m_game.effect(id);
    if (reachesNextRound(effect.duration))
        strengthen(player(owner).comingModifiers, id, strength);
    if (effect.duration != Duration::NextRound)
        strengthen(assets(owner).modifiers, id, strength);
    modifierChanged(owner, effect);
}

void Referee::addMark(Seat seat, Place unit, EffectId id, int strength) {
    const Duration duration = m_game.effect(id).duration;
    auto& marks = player(seat).marks;
    for (const bool coming : {false, true}) {
        if (coming ? !reachesNextRound(duration) : duration == Duration::NextRound)
            continue;
        Mark* same =
            std::ranges::find_if(marks, [&](const Mark& mark) { return mark.effect == id && mark.coming == coming; });
        if (same == marks.end() && marks.full())
            break;
        if (same == marks.end())
            marks.push_back({id, coming, {}});
        same->strength[unit] = static_cast<std::uint8_t>(std::min(same->strength[unit] + strength, 255));
    }
    assess(seat, Places::only(unit));
}

/// For a card that is put into play without being played, or once a chain has ended.
void Referee::startStandingEffects(const AbilityFacts& ability, Seat owner) {
    for (EffectId id = ability.firstEffect; id < ability.endEffect; ++id)
        if (m_game.effect(id).scope == Scope::Modifier)
            addModifier(owner, id,
                        m_game.effect(id).restless && m_game.effect(id).duration == Duration::InPlay ? 0 : 1);
}

/// For a card that has left play or turned face down.
void Referee::endStandingEffects(Ref card) {
    const CardFacts& facts = m_game.facts(card.card);
    if (!facts.reactsTo(Trigger::InPlay) && !facts.isActiveHq())
        return;
    auto& pending = m_state.pending;
    auto& modifiers = assets(card.seat).modifiers;
    for (const AbilityId id : facts.abilities) {
        const AbilityFacts& ability = m_game.ability(id);
        if (ability.trigger != Trigger::InPlay && !facts.isActiveHq())
            continue;
        const auto* waiting = std::ranges::find_if(pending, [&](const PendingAbility& other) {
            return ability.trigger == Trigger::InPlay && other.ability == id && other.occasion.owner() == card.seat &&
                   other.occasion.source.serial == card.serial;
        });
        if (waiting != pending.end()) {
            pending.eraseAt(static_cast<std::size_t>(waiting - pending.begin()));
            continue;
        }
        for (EffectId effect = ability.firstEffect; effect < ability.endEffect; ++effect) {
            Modifier* modifier = std::ranges::find(modifiers, effect, &Modifier::effect);
            if (modifier == modifiers.end())
                continue;
            modifier->strength = static_cast<std::int16_t>(std::max(0, modifier->strength - 1));
            if (--modifier->copies == 0)
                modifiers.eraseAt(static_cast<std::size_t>(modifier - modifiers.begin()));
            modifierChanged(card.seat, m_game.effect(effect));
        }
    }
}

/// The sum of what each card that has a restless in-play effect makes of it now.
int Referee::strengthNow(Seat owner, Modifier modifier) {
    const EffectFacts& effect = m_game.effect(modifier.effect);
    int strength = 0;
    int left = modifier.copies;
    const auto add = [&](Ref card) {
        if (const CardFacts& facts = m_game.facts(card.card);
            facts.reactsTo(Trigger::InPlay) && facts.hasAbility(effect.ability)) {
            const Occasion occasion = Occasion::of(card);
            strength += Reckoner(m_game, m_state, occasion).strengthOf(effect);
            --left;
        }
    };
    for (const Place place : army(owner).occupied - army(owner).faceDown)
        if (left > 0)
            add(refTo(m_state, owner, place));
    const auto& inPlay = assets(owner).inPlay;
    for (std::size_t index = 0; left > 0 && index < inPlay.size(); ++index)
        add({inPlay[index], owner, noPlace, inPlay.copyAt(index).serial});
    return std::min(strength, mostStrength);
}

/// Judges anew each "while" and "for each" (12.7).
void Referee::refresh() {
    constexpr int mostPasses = 4; // One effect can bring on another, but two may also undo each other for ever.
    refresh(std::exchange(m_state.changed, 0) | aspect::anything);
    for (int pass = 1; pass < mostPasses && m_state.changed != 0; ++pass)
        refresh(std::exchange(m_state.changed, 0));
    m_state.changed = 0;
}

void Referee::refresh(std::uint8_t changed) {
    for (const Seat owner : {Seat{0}, Seat{1}}) {
        for (Modifier& modifier : assets(owner).modifiers) {
            const EffectFacts& effect = m_game.effect(modifier.effect);
            if ((effect.restless & changed) == 0)
                continue;
            const int before = modifier.strength;
            if (effect.duration == Duration::InPlay)
                modifier.strength = static_cast<std::int16_t>(strengthNow(owner, modifier));
            const FilterFacts& filter = effect.cards.filter;
            const Seat seat = effect.reaches(owner);
            if (modifier.strength != before)
                modifierChanged(owner, effect);
            else if (effect.changesPieces && before > 0 && (!filter.byTypeAlone || filter.others))
                assess(seat, army(seat).ofTypes(filter.types));
        }
    }
    for (const Seat seat : {Seat{0}, Seat{1}})
        for (const Place place : player(seat).peculiar)
            if ((m_game.facts(army(seat)[place].card).restless & changed) != 0)
                assess(seat, Places::only(place));
}

/// Ends what lasts for a battle or for the round, and discards the active HQs behind it (6.7).
void Referee::expire(Duration duration) {
    const auto ends = [duration](Duration own) {
        return own == Duration::Battle ||
               (duration == Duration::Round && (own == Duration::Round || reachesNextRound(own)));
    };
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        Assets& held = assets(seat);
        for (std::size_t index = held.modifiers.size(); index-- > 0;) {
            const EffectFacts& effect = m_game.effect(held.modifiers[index].effect);
            if (!ends(effect.duration))
                continue;
            held.modifiers.eraseAt(index);
            modifierChanged(seat, effect);
        }
        auto& marks = player(seat).marks;
        const std::size_t marksBefore = marks.size();
        for (std::size_t index = marksBefore; index-- > 0;)
            if (!marks[index].coming && ends(m_game.effect(marks[index].effect).duration))
                marks.eraseAt(index);
        if (marks.size() != marksBefore)
            assess(seat, Places::all());
        for (std::size_t index = held.activeHqs.size(); index-- > 0;) {
            const Duration lasts = m_game.facts(held.activeHqs[index]).lasts;
            if (lasts == Duration::Instant || ends(lasts)) {
                bury(seat, held.activeHqs.takeAt(index), DiscardCause::Expired);
                m_state.changed |= aspect::board;
            }
        }
    }
}

/// Brings in what was made for this round in the last one.
void Referee::startComingEffects(Seat seat) {
    Player& own = player(seat);
    for (const Modifier modifier : own.comingModifiers) {
        strengthen(own.assets.modifiers, modifier.effect, modifier.strength);
        modifierChanged(seat, m_game.effect(modifier.effect));
    }
    own.comingModifiers.clear();
    bool any = false;
    for (Mark& mark : own.marks)
        any |= std::exchange(mark.coming, false);
    if (any)
        assess(seat, Places::all());
}

/// Ends the effects on "the next" price of a kind.
void Referee::useUpDiscounts(Seat seat, PriceOf price, CardId card) {
    for (const Seat owner : {Seat{0}, Seat{1}}) {
        auto& modifiers = assets(owner).modifiers;
        for (std::size_t index =
                 m_game.isSurprising() && (assets(owner).influence & influence::prices) != 0 ? modifiers.size() : 0;
             index-- > 0;) {
            const EffectFacts& effect = m_game.effect(modifiers[index].effect);
            if (effect.nextOnly && effect.duration != Duration::InPlay && effect.price == price &&
                effect.reaches(owner) == seat &&
                (card == noCard || m_game.facts(card).passes(effect.cards.filter, card)))
                modifiers.eraseAt(index);
        }
    }
}

} // namespace orbat::hoi
