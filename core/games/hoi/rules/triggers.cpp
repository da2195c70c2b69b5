#include "core/games/hoi/rules/reckoner.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {
namespace {

bool isSameCard(Ref left, Ref right) {
    return left.card == right.card && left.seat == right.seat && left.serial == right.serial;
}

/// Whether an ability of the card `occasion.source` answers to what has happened.
bool answers(const Game& game, const State& state, const AbilityFacts& ability, const Happening& what,
             const Occasion& occasion) {
    if ((ability.phase && ability.phase != what.phase) || (ability.range && ability.range != state.battle.range) ||
        (ability.needs != 0 && (game.traitsOf(state, occasion.source) & ability.needs) == 0))
        return false;
    const SelectionFacts& about = ability.about;
    const bool own = what.seat == occasion.owner();
    if (about.pointer == Pointer::This ? !isSameCard(occasion.source, what.subject)
                                       : about.whose == (own ? Whose::Enemy : Whose::Own))
        return false;
    const Reckoner reckoner(game, state, occasion);
    return (rowOf(what.trigger).about != About::Card || about.pointer == Pointer::This ||
            reckoner.passes(about.filter, what.subject)) &&
           (!ability.other || reckoner.passes(*ability.other, what.other));
}

} // namespace

/// The cards of the player whom it happened to answer first (12.3).
void Referee::spread(const Happening& what) {
    remember(what);
    // A doctrine in use comes before the others, and a card that is discarded answers from the discards.
    if (what.subject.place == noPlace && m_game.facts(what.subject.card).reactsTo(what.trigger))
        wake(what, what.subject, Answering::AboutItself);
    for (const Seat seat : {what.seat, opponentOf(what.seat)}) {
        if (seat != what.seat && (m_game.tables().enemyTriggers & bitOf(what.trigger)) == 0)
            return;
        if (((m_game.tables().doctrineWatches | m_game.tables().economyTriggers) & bitOf(what.trigger)) != 0)
            wakeOffTheLines(what, seat);
        if ((m_game.tables().placedTriggers & bitOf(what.trigger)) == 0)
            continue;
        const Army& own = army(seat);
        Places cards = player(seat).watching - own.in(Condition::Killed);
        if (what.subject.seat == seat && what.subject.place != noPlace)
            cards.add(what.subject.place);
        wakeOnTheLines(what, seat, cards - own.units);
        wakeOnTheLines(what, seat, cards & own.units);
    }
}

void Referee::remember(const Happening& what) {
    const auto& memories = m_game.tables().memories;
    for (std::size_t index = 0; index < memories.size(); ++index) {
        if (memories[index].trigger != what.trigger)
            continue;
        const Occasion occasion = Occasion::of({noCard, what.seat, noPlace, noSerial});
        if (rowOf(what.trigger).about == About::Card &&
            !Reckoner(m_game, m_state, occasion).passes(memories[index].filter, what.subject))
            continue;
        Memory& memory = assets(what.seat).memories[index];
        for (const Period period : {Period::ThisRound, Period::ThisBattle}) {
            if (period == Period::ThisBattle && !m_state.battle.underway)
                continue;
            std::uint8_t& times = memory.times[indexOf(period)];
            times = static_cast<std::uint8_t>(std::min(times + 1, 255));
            if (what.subject.place != noPlace)
                memory.places[indexOf(period)] |= Places::only(what.subject.place).bits();
        }
    }
}

/// A new battle or round begins. What may be done once in it can be done again.
void Referee::forget(Period period) {
    for (Player& each : m_state.players) {
        for (Memory& memory : each.assets.memories) {
            if (period == Period::ThisRound) {
                memory.times[indexOf(Period::LastRound)] = memory.times[indexOf(period)];
                memory.places[indexOf(Period::LastRound)] = memory.places[indexOf(period)];
            }
            for (const Period over : {period, Period::ThisBattle})
                memory.places[indexOf(over)] = memory.times[indexOf(over)] = 0;
        }
        for (std::size_t index = each.usages.size(); index-- > 0;) {
            const Often often = m_game.ability(each.usages[index].ability).often;
            if (often == Often::OncePerBattle || (often == Often::OncePerRound && period == Period::ThisRound))
                each.usages.eraseAt(index);
        }
    }
}

void Referee::wakeOffTheLines(const Happening& what, Seat seat) {
    const Assets& held = assets(seat);
    for (const Stack& stack : held.doctrines) {
        if ((m_game.facts(stack.card).watches & bitOf(what.trigger)) == 0)
            continue;
        for (int copy = 0; copy < stack.copies; ++copy)
            wake(what, {stack.card, seat, noPlace, held.inPlay.copyOf(stack.card, copy).serial}, Answering::AboutOthers,
                 copy == 0 ? stack.copies : 0);
    }
    if ((m_game.tables().economyTriggers & bitOf(what.trigger)) == 0)
        return;
    for (std::size_t index = 0; index < held.inPlay.size(); ++index)
        if (const Copy copy = held.inPlay.copyAt(index);
            m_game.facts(copy.card).kind == Kind::Economy && m_game.facts(copy.card).reactsTo(what.trigger))
            wake(what, {copy.card, seat, noPlace, copy.serial}, Answering::AboutOthers);
}

/// Copies of a card that is no unit answer together, at the place of the first.
void Referee::wakeOnTheLines(const Happening& what, Seat seat, Places cards) {
    const Army& own = army(seat);
    for (const Place place : cards) {
        const CardId card = own[place].card;
        if (!m_game.facts(card).reactsTo(what.trigger))
            continue;
        Places copies = Places::only(place);
        for (const Place other : cards - own.units)
            copies.set(other, own[other].card == card);
        wake(what, refTo(m_state, seat, place), Answering::AboutAnything, place == copies.first() ? copies.size() : 0);
    }
}

/// `speaksFor` is the number of copies for which this one answers, with the abilities that cannot tell them apart.
void Referee::wake(const Happening& what, Ref card, Answering answering, int speaksFor) {
    const Occasion occasion{card, what.subject, what.other};
    for (const AbilityId id : m_game.facts(card.card).abilities) {
        const AbilityFacts& ability = m_game.ability(id);
        const int times = ability.tellsCopiesApart ? 1 : speaksFor;
        const bool aboutItself = ability.about.pointer == Pointer::This;
        if (ability.trigger == what.trigger && times > 0 &&
            answering != (aboutItself ? Answering::AboutOthers : Answering::AboutItself) &&
            answers(m_game, m_state, ability, what, occasion))
            enqueue(id, occasion, times);
    }
}

/// For a card that has come into play face up, or has turned up (12.9).
void Referee::beginAbilities(Ref card, bool played) {
    const CardFacts& facts = m_game.facts(card.card);
    if ((facts.triggers & (bitOf(Trigger::InPlay) | bitOf(Trigger::Play))) == 0)
        return;
    for (const AbilityId id : facts.abilities) {
        const AbilityFacts& ability = m_game.ability(id);
        const bool isOwn = ability.needs == 0 || (m_game.traitsOf(m_state, card) & ability.needs) != 0;
        if (ability.begin != ability.end &&
            (ability.trigger == Trigger::InPlay || (ability.trigger == Trigger::Play && played && isOwn)))
            enqueue(id, Occasion::of(card), 1);
    }
}

/// The queue is as long as a chain may be, so nothing is lost but by rule 12.8.
void Referee::enqueue(AbilityId id, const Occasion& occasion, int times) {
    if (m_state.chain < capacity::chain) {
        ++m_state.chain;
        return m_state.pending.push_back({id, static_cast<std::uint8_t>(times), occasion});
    }
    if (m_state.chain == capacity::chain) {
        ++m_state.chain;
        tell(occasion.owner(), [] { return event::ChainEnded{}; });
    }
    if (m_game.ability(id).trigger == Trigger::InPlay)
        startStandingEffects(m_game.ability(id), occasion.owner());
}

} // namespace orbat::hoi
