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
        held.attackedInHand.clear();
        each.army.attacked = {};
        for (Stack& doctrine : held.doctrines)
            doctrine.used = 0;
    }
    enter(Stage::RepairStart, m_state.initiative);
    report(News::RoundBegins, m_state.initiative);
    if (m_game.options().emptyDeckLoses) // 10.3; two empty decks are for 10.2.
        for (const Seat seat : {Seat{0}, Seat{1}})
            if (isOutOfCards(seat) && !isOutOfCards(opponentOf(seat)))
                finish(opponentOf(seat), News::OutOfCards);
}

void Referee::startRepair() {
    const Seat seat = m_state.turn;
    Army& own = army(seat);
    for (const Place unit : own.with(Trait::FreeSupply) & (own.in(Condition::Pinned) | own.in(Condition::Suppressed))) {
        own.setCondition(unit, Condition::Ready);
        report(News::FreeSupply, seat, own[unit].card, own.faceDown.has(unit));
    }
    trigger(seat, Trigger::RoundStart);
    enter(Stage::Repair, seat);
}

void Referee::endRound() {
    expire(Duration::Round);
    for (const Seat seat : {m_state.initiative, opponentOf(m_state.initiative)}) {
        Assets& held = assets(seat);
        held.lastRound = {held.owned, held.available, held.victoryPoints};
        if (m_game.options().resourceDecay && !held.stirred && !player(seat).deck.empty()) { // 10.4
            held.discards.push_back(player(seat).deck.draw());
            report(News::Decayed, seat, held.discards.back());
        }
    }
    if (isOutOfCards(0) && isOutOfCards(1))
        finish(std::nullopt, News::DecksEmpty);
    else if (m_game.options().roundCap > 0 && m_state.round >= m_game.options().roundCap)
        finish(std::nullopt, News::RoundCap);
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
    report([&] {
        const News news = own[unit].condition == Condition::Damaged ? News::Repaired : News::Resupplied;
        return Report{
            .news = news, .seat = seat, .card = own[unit].card, .secret = own.faceDown.has(unit), .price = price};
    });
    pay(seat, price);
    own.setCondition(unit, Condition::Ready);
}

void Referee::draw(Seat seat) {
    Player& drawer = player(seat);
    drawer.hand.push_back(drawer.deck.draw());
    drawer.assets.stirred = true;
    report(News::Drew, seat, drawer.hand.back(), true);
}

void Referee::discard(Seat seat, CardId card) {
    removeCopy(player(seat).hand, card);
    if (Hand& spent = assets(seat).attackedInHand; spent.contains(card))
        removeCopy(spent, card);
    assets(seat).discards.push_back(card);
    report(News::Discarded, seat, card);
}

void Referee::play(CardId card, Row row) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(card);
    Assets& own = assets(seat);
    const Stock price = priceToPlay(m_game, own, assets(opponentOf(seat)), facts);
    pay(seat, price);
    removeCopy(player(seat).hand, card);
    own.stirred = true;
    if (facts.takesPlace)
        field(seat, card, facts.choosesRow() ? row : Row::Reserve);
    else if (facts.kind == Kind::Economy)
        addCopy(own.economy, card);
    else if (facts.kind == Kind::Doctrine)
        addCopy(own.doctrines, card);
    else if (facts.lasts == Duration::Instant)
        own.discards.push_back(card);
    else
        own.activeHqs.push_back(card);
    report([&] {
        const News news = facts.choosesRow() ? News::Deployed : News::Played;
        return Report{
            .news = news, .seat = seat, .card = card, .secret = facts.has(Trait::Hidden), .price = price, .row = row};
    });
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
    if (facts.takesPlace)
        field(seat, card, row);
    report([&] { return Report{.news = News::Bought, .seat = seat, .card = card, .price = price}; });
    provide(seat, facts.provides);
    enqueue(seat, facts.firstEffect, facts.firstBreakthrough, Trigger::Play);
}

void Referee::move(Place place) {
    const Seat seat = m_state.turn;
    shift(seat, place);
    report([&] {
        const Army& own = army(seat);
        return Report{.news = News::Moved,
                      .seat = seat,
                      .card = own[place].card,
                      .secret = own.faceDown.has(place),
                      .row = own.front.has(place) ? Row::Front : Row::Reserve};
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
        report(
            [&] { return Report{.news = News::Gained, .seat = seat, .amount = after - before, .resource = resource}; });
}

} // namespace orbat::hoi
