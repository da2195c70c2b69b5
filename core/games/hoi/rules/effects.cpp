#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

/// Returns how much of the amount came about.
int Referee::affectPlayer(const EffectFacts& effect, Seat seat, int amount) {
    Assets& held = assets(seat);
    switch (effect.operation) {
    case Operation::Vp:
        return score(seat, amount);
    case Operation::Draw: {
        returnLookedAt();
        int drawn = 0;
        for (; drawn < amount && player(seat).hand.size() < handLimit && !player(seat).deck.empty() &&
               !isForbidden(m_game, m_state, seat, Ban::Drawing, noCard);
             ++drawn)
            draw(seat, DrawCause::Effect);
        return drawn;
    }
    case Operation::Shuffle:
        returnLookedAt();
        player(seat).deck.shuffle();
        tell(seat, [] { return event::Shuffled{}; });
        return 0;
    case Operation::TakeInitiative:
        held.seizesInitiative = true;
        assets(opponentOf(seat)).seizesInitiative = false;
        return 0;
    case Operation::Win:
        finish(seat, Ending::Ability);
        return 0;
    default:
        return affectResource(effect, seat, std::min(amount, capacity::resource));
    }
}

int Referee::score(Seat seat, int amount) {
    Assets& held = assets(seat);
    const int change = std::max(amount, -held.victoryPoints);
    held.victoryPoints += change;
    if (change != 0)
        tell(seat, [&] { return event::Scored{change, held.victoryPoints}; });
    if (change > 0)
        setOff({Trigger::Scores, seat});
    checkVictory(seat);
    return std::abs(change);
}

int Referee::affectResource(const EffectFacts& effect, Seat seat, int amount) {
    Assets& held = assets(seat);
    const Resource resource = effect.resource;
    const auto change = [&](Resource changed, ResourceChange how, int by) {
        const bool spends = how == ResourceChange::Exhausted || how == ResourceChange::Paid;
        held.available[changed] = static_cast<std::int16_t>(held.available[changed] + (spends ? -by : by));
        if (by != 0)
            tell(seat, [&] { return event::ResourceChanged{how, changed, by}; });
        return by;
    };
    const int unspent = held.available[resource];
    switch (effect.operation) {
    case Operation::Exhaust: {
        const int now = change(resource, ResourceChange::Exhausted, std::min(amount, unspent));
        const int later = std::min<int>(held.owed[resource] + amount - now, held.owned[resource]);
        if (later > held.owed[resource])
            tell(seat, [&] {
                return event::ResourceChanged{ResourceChange::ExhaustedAhead, resource, later - held.owed[resource]};
            });
        held.owed[resource] = static_cast<std::int16_t>(later);
        return now;
    }
    case Operation::Refresh:
        return change(resource, ResourceChange::Refreshed, std::clamp(held.owned[resource] - unspent, 0, amount));
    case Operation::Lend: {
        const int lent = change(resource, ResourceChange::Lent, std::min(amount, capacity::resource - unspent));
        held.lent[resource] = static_cast<std::int16_t>(std::min(held.lent[resource] + lent, capacity::resource));
        return lent;
    }
    case Operation::Pay: {
        const int paid = change(resource, ResourceChange::Paid, std::min(amount, unspent));
        const int lacking = resource == Resource::Supply ? amount - paid : 0; // 3.3
        return paid + change(Resource::Factory, ResourceChange::Paid, std::min<int>(lacking, held.available.factory));
    }
    default:
        changeResource(seat, resource, effect.operation == Operation::Remove ? -amount : amount);
        return amount;
    }
}

/// `amount` is the number of tokens, or the strength of a lasting effect.
void Referee::affectPiece(const EffectFacts& effect, Seat seat, Place place, int amount) {
    Army& reached = army(seat);
    const Ref source = occasion().source;
    const auto by = [&] { return mention(source); };
    if (effect.cards.pointer == Pointer::Matching)
        m_state.resolution.chosen[seat].add(place);
    countReached(1);
    switch (effect.operation) {
    case Operation::GiveToken: {
        Shot shot = effect.shot(source);
        shot.from = army(source.seat).units.has(placeOf(m_state, source)) ? source.place : noPlace;
        for (int left = amount; left > 0 && reached[place].condition != Condition::Killed; --left)
            hit(seat, place, shot, shot.piercing, Placement::Valid);
        return clearAwayIfKilled(seat, place);
    }
    case Operation::Destroy:
        return destroy(seat, place);
    case Operation::Repair:
    case Operation::Resupply:
    case Operation::Restore:
        if (reached[place].isBanned(banOnRestoring(reached[place])))
            return;
        tell(seat, [&] { return event::Readied{mention(seat, place), by()}; });
        return makeReady(seat, place);
    case Operation::Reveal:
        if (!reached[place].isBanned(Ban::BeingRevealed))
            reveal(seat, place);
        return;
    case Operation::Look:
        return show(effect.picker(source.seat), seat, reached[place].card,
                    reached.front.has(place) ? Zone::Front : Zone::Reserve);
    case Operation::Hide:
        tell(seat, [&] { return event::Affected{mention(seat, place), by(), effect.operation}; });
        return turnDown(seat, place);
    case Operation::Move:
        if (reached.row(reached.front.has(place) ? Row::Reserve : Row::Front).size() < m_game.rowCapacity() &&
            !reached[place].isBanned(Ban::Moving))
            move(seat, place);
        return;
    case Operation::Withdraw:
        tell(seat, [&] { return event::Affected{mention(seat, place), by(), effect.operation}; });
        leaveForce(seat, place);
        return reached.borrowed.has(place) ? sendHome(seat, place) : reassess(seat, Places::only(place));
    case Operation::AttackAgain:
        reached.attacked.remove(place);
        [[fallthrough]];
    case Operation::Select:
        return tell(seat, [&] { return event::Affected{mention(seat, place), by(), effect.operation}; });
    default:
        break;
    }
    if (!effect.lasting)
        return sendFromField(effect, seat, place);
    // That an effect on all of a type has reached a face-down unit would tell what it is.
    if (effect.picking != Picking::All || effect.cards.pointer != Pointer::Matching)
        tell(seat, [&] { return event::Affected{mention(seat, place), by(), effect.operation}; });
    addMark(seat, place, instructionNow(m_game, m_state).effect, amount);
}

void Referee::makeReady(Seat seat, Place unit) {
    const bool damaged = army(seat)[unit].condition == Condition::Damaged;
    army(seat).setCondition(unit, Condition::Ready);
    setOffFor(damaged ? Trigger::IsRepaired : Trigger::IsResupplied, seat, unit);
}

void Referee::destroy(Seat seat, Place place) {
    reveal(seat, place);
    if (army(seat)[place].isBanned(Ban::BeingKilled))
        return;
    const Ref source = occasion().source;
    tell(seat, [&] { return event::Affected{mention(seat, place), mention(source), Operation::Destroy}; });
    if (!army(seat).units.has(place)) {
        setOffFor(Trigger::IsDestroyed, seat, place);
        return scrap(seat, place);
    }
    army(seat).setCondition(place, Condition::Killed);
    noteHarm(refTo(m_state, seat, place), source, Condition::Killed);
    clearAwayIfKilled(seat, place);
}

/// The fallen of a battle stay in their slots until it ends (8.10).
void Referee::clearAwayIfKilled(Seat seat, Place unit) {
    if (army(seat)[unit].condition == Condition::Killed && !force(seat).members.has(unit))
        sendHome(seat, unit);
}

} // namespace orbat::hoi
