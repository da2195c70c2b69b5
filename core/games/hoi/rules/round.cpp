#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::startRound() {
    if (++m_state.round > 1)
        m_state.initiative = opponentOf(m_state.initiative); // 3.2
    for (Player& each : m_state.players) {
        Assets& held = each.assets;
        held.available = Stock::of(std::max(0, held.owned.factory - held.owed.factory),
                                   std::max(0, held.owned.infrastructure - held.owed.infrastructure),
                                   std::max(0, held.owned.supply - held.owed.supply), held.owned.tech); // 4.1
        held.owed = {};
        held.stirred = false;
        held.purchases = 0;
        each.attackedInHand.clear();
        each.army.attacked = {};
        for (Stack& doctrine : held.doctrines)
            doctrine.used = 0;
    }
    enter(Stage::RepairStart, m_state.initiative);
    tell(m_state.initiative, [&] { return event::RoundBegan{m_state.round}; });
    if (m_game.options().emptyDeckLoses) // 10.3; two empty decks are for 10.2.
        for (const Seat seat : {Seat{0}, Seat{1}})
            if (isOutOfCards(seat) && !isOutOfCards(opponentOf(seat)))
                finish(opponentOf(seat), Ending::OutOfCards);
}

void Referee::startRepair() {
    const Seat seat = m_state.turn;
    Army& own = army(seat);
    for (const Place unit : own.with(Trait::FreeSupply) & (own.in(Condition::Pinned) | own.in(Condition::Suppressed))) {
        own.setCondition(unit, Condition::Ready);
        tell(seat, [&] { return event::Restored{mention(seat, unit), Remedy::FreeSupply, {}}; });
    }
    trigger(seat, Trigger::RoundStart);
    enter(Stage::Repair, seat);
}

void Referee::endRound() {
    expire(Duration::Round);
    for (const Seat seat : {m_state.initiative, opponentOf(m_state.initiative)}) {
        const Assets& held = assets(seat);
        tell(seat, [&] { return event::RoundEnded{{held.owned, held.available, held.victoryPoints}}; });
        if (m_game.options().resourceDecay && !held.stirred && !player(seat).deck.empty()) // 10.4
            bury(seat, player(seat).issue(player(seat).deck.draw()), DiscardCause::Idle);
    }
    if (isOutOfCards(0) && isOutOfCards(1))
        finish(std::nullopt, Ending::DecksEmpty);
    else if (m_game.options().roundCap > 0 && m_state.round >= m_game.options().roundCap)
        finish(std::nullopt, Ending::RoundCap);
    else
        enter(Stage::RoundStart, m_state.initiative);
}

bool Referee::isOutOfCards(Seat seat) {
    return player(seat).deck.empty() && !m_game.isGoldfish(seat);
}

void Referee::pay(Seat seat, Stock price) {
    assets(seat).available = afterPaying(assets(seat).available, price);
}

void Referee::restore(Place unit) {
    const Seat seat = m_state.turn;
    Army& own = army(seat);
    const Stock price = priceToRestore(m_game, assets(seat), own[unit]);
    const Remedy remedy = own[unit].condition == Condition::Damaged ? Remedy::Repair : Remedy::Resupply;
    tell(seat, [&] { return event::Restored{mention(seat, unit), remedy, price}; });
    pay(seat, price);
    own.setCondition(unit, Condition::Ready);
}

void Referee::draw(Seat seat, DrawCause cause) {
    Player& drawer = player(seat);
    const Copy copy = drawer.issue(drawer.deck.draw());
    drawer.hand.add(copy);
    drawer.assets.stirred = true;
    tell(seat, [&] { return event::Drew{mention(seat, copy, Sight::Hidden), cause}; });
}

void Referee::discard(Seat seat, CardId card, DiscardCause cause) {
    auto& spent = player(seat).attackedInHand;
    if (const CardId* found = std::find(spent.begin(), spent.end(), card); found != spent.end())
        spent.eraseAt(static_cast<std::size_t>(found - spent.begin()));
    bury(seat, player(seat).hand.take(card), cause);
}

/// Puts a card that has left its zone on the discards.
void Referee::bury(Seat seat, Copy copy, DiscardCause cause) {
    assets(seat).discards.add(copy);
    tell(seat, [&] { return event::Discarded{mention(seat, copy), cause}; });
}

void Referee::play(CardId card, Row row) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(card);
    Assets& own = assets(seat);
    const Stock price = priceToPlay(m_game, own, assets(opponentOf(seat)), facts);
    pay(seat, price);
    const Copy copy = player(seat).hand.take(card);
    own.stirred = true;
    if (facts.choosesRow()) {
        const Place place = field(seat, copy, row);
        tell(seat, [&] { return event::Deployed{mention(seat, place), price, row}; });
    } else {
        if (facts.takesPlace)
            field(seat, copy, Row::Reserve);
        else if (facts.kind == Kind::Economy)
            own.inPlay.add(copy);
        else if (facts.kind == Kind::Doctrine)
            own.addDoctrine(copy);
        else if (facts.lasts == Duration::Instant)
            own.discards.add(copy);
        else
            own.activeHqs.add(copy);
        tell(seat, [&] { return event::Played{mention(seat, copy), price}; });
    }
    if (facts.kind == Kind::Economy)
        provide(seat, facts.provides);
    enqueue(seat, facts.firstEffect, facts.firstBreakthrough, Trigger::Play);
}

void Referee::buy(CardId card, Row row) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(card);
    const Stock price = priceToPlay(m_game, assets(seat), assets(opponentOf(seat)), facts);
    pay(seat, price);
    ++assets(seat).purchases;
    const Copy copy = player(seat).issue(card);
    if (facts.takesPlace)
        field(seat, copy, row);
    tell(seat, [&] { return event::Bought{mention(seat, copy), price}; });
    provide(seat, facts.provides);
    enqueue(seat, facts.firstEffect, facts.firstBreakthrough, Trigger::Play);
}

void Referee::move(Place place) {
    const Seat seat = m_state.turn;
    shift(seat, place);
    tell(seat, [&] {
        return event::Moved{mention(seat, place), army(seat).front.has(place) ? Row::Front : Row::Reserve};
    });
}

void Referee::provide(Seat seat, Stock provides) {
    for (const Resource resource : allOf<Resource>())
        if (provides[resource] != 0)
            changeResource(seat, resource, provides[resource]);
}

/// What is added arrives spent, and a spent one is removed first (6.3). Tech is never spent (6.4).
void Referee::changeResource(Seat seat, Resource resource, int amount) {
    Assets& held = assets(seat);
    const int before = held.owned[resource];
    const auto after = static_cast<std::int16_t>(std::clamp(before + amount, 0, capacity::resource));
    held.owned[resource] = after;
    held.available[resource] = resource == Resource::Tech ? after : std::min(held.available[resource], after);
    if (after != before)
        tell(seat, [&] { return event::ResourceChanged{ResourceChange::Gained, resource, after - before}; });
}

} // namespace orbat::hoi
