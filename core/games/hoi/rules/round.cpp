#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::startRound() {
    if (++m_state.round > 1 && m_game.options().initiativeAlternates)
        m_state.initiative = opponentOf(m_state.initiative); // 3.2
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        if (std::exchange(assets(seat).seizesInitiative, false))
            m_state.initiative = seat;
        startComingEffects(seat);
    }
    forget(Period::ThisRound);
    m_state.actionsInRound = 0;
    m_state.changed |= aspect::board;
    for (Player& each : m_state.players) {
        Assets& held = each.assets;
        held.available = Stock::of(std::max(0, held.owned.factory - held.owed.factory),
                                   std::max(0, held.owned.infrastructure - held.owed.infrastructure),
                                   std::max(0, held.owned.supply - held.owed.supply), held.owned.tech); // 4.1
        held.owed = held.lent = {};
        held.stirred = false;
        held.purchases = held.uses = 0;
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
        if (own[unit].isBanned(Ban::BeingResupplied))
            continue;
        tell(seat, [&] { return event::Restored{mention(seat, unit), Remedy::FreeSupply, {}}; });
        makeReady(seat, unit);
    }
    setOff({Trigger::RoundStart, seat});
    setOff({Trigger::PhaseStart, seat, noRef, noRef, Phase::Repair});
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
    const Stock price = priceToRestore(m_game, m_state, seat, unit);
    const Remedy remedy = own[unit].condition == Condition::Damaged ? Remedy::Repair : Remedy::Resupply;
    tell(seat, [&] { return event::Restored{mention(seat, unit), remedy, price}; });
    pay(seat, price);
    useUpDiscounts(seat, remedy == Remedy::Repair ? PriceOf::Repairing : PriceOf::Resupplying, own[unit].card);
    makeReady(seat, unit);
}

void Referee::draw(Seat seat, DrawCause cause) {
    Player& drawer = player(seat);
    const Copy copy = drawer.issue(drawer.deck.draw());
    drawer.hand.add(copy);
    drawer.assets.stirred = true;
    tell(seat, [&] { return event::Drew{mention(seat, copy, Sight::Hidden), cause}; });
    if (cause != DrawCause::Opening)
        setOff({Trigger::Draws, seat});
}

void Referee::discard(Seat seat, CardId card, DiscardCause cause) {
    auto& spent = player(seat).attackedInHand;
    if (const CardId* found = std::find(spent.begin(), spent.end(), card); found != spent.end())
        spent.eraseAt(static_cast<std::size_t>(found - spent.begin()));
    const Copy copy = player(seat).hand.take(card);
    bury(seat, copy, cause);
    setOff({Trigger::Discarded, seat, {card, seat, noPlace, copy.serial}});
}

/// Puts a card that has left its zone on the discards.
void Referee::bury(Seat seat, Copy copy, DiscardCause cause) {
    assets(seat).discards.add(copy);
    tell(seat, [&] { return event::Discarded{mention(seat, copy), cause}; });
}

void Referee::play(CardId card, Row row) {
    const Seat seat = m_state.turn;
    const Stock price = priceToPlay(m_game, m_state, seat, card);
    pay(seat, price);
    useUpDiscounts(seat, PriceOf::Playing, card);
    assets(seat).stirred = true;
    bringIntoPlay(seat, player(seat).hand.take(card), row, price, Zone::Hand);
}

void Referee::bringIntoPlay(Seat seat, Copy copy, Row row, Stock price, Zone from) {
    const CardFacts& facts = m_game.facts(copy.card);
    Assets& own = assets(seat);
    const Place place = facts.takesPlace ? field(seat, copy, facts.choosesRow() ? row : Row::Reserve) : noPlace;
    if (facts.kind == Kind::Doctrine)
        own.addDoctrine(copy);
    else if (facts.kind == Kind::Economy && place == noPlace)
        own.inPlay.add(copy);
    else if (facts.isActiveHq() && facts.lasts == Duration::Instant)
        own.discards.add(copy);
    else if (facts.isActiveHq())
        own.activeHqs.add(copy);
    if (facts.choosesRow())
        tell(seat, [&] { return event::Deployed{mention(seat, place), price, row, from}; });
    else
        tell(seat, [&] { return event::Played{mention(seat, copy), price, from}; });
    if (m_state.resolution.begun && place != noPlace)
        m_state.resolution.chosen[seat].add(place);
    announce({copy.card, seat, place, copy.serial});
}

void Referee::buy(CardId card, Row row) {
    const Seat seat = m_state.turn;
    const Stock price = priceToPlay(m_game, m_state, seat, card);
    pay(seat, price);
    useUpDiscounts(seat, PriceOf::Playing, card);
    ++assets(seat).purchases;
    const Copy copy = player(seat).issue(card);
    const Place place = m_game.facts(card).takesPlace ? field(seat, copy, row) : noPlace;
    if (place != noPlace)
        player(seat).bought.add(place);
    tell(seat, [&] { return event::Bought{mention(seat, copy), price}; });
    announce({card, seat, place, copy.serial});
}

/// What follows once a card has been played or bought.
void Referee::announce(Ref card) {
    m_state.changed |= aspect::board;
    if (const CardFacts& facts = m_game.facts(card.card); facts.kind == Kind::Economy)
        provide(card.seat, facts.provides);
    if (army(card.seat).faceDown.has(card.place))
        player(card.seat).unannounced.add(card.place);
    else
        beginAbilities(card, true);
    setOff({Trigger::Played, card.seat, card});
}

void Referee::move(Seat seat, Place place) {
    shift(seat, place);
    tell(seat, [&] {
        return event::Moved{mention(seat, place), army(seat).front.has(place) ? Row::Front : Row::Reserve};
    });
    setOffFor(Trigger::Moves, seat, place);
}

void Referee::provide(Seat seat, Stock provides) {
    for (const Resource resource : allOf<Resource>())
        if (provides[resource] != 0)
            changeResource(seat, resource, provides[resource]);
}

/// Unless the format says otherwise, what is added arrives spent, and a spent one is removed first (6.3). Tech is never
/// spent (6.4).
void Referee::changeResource(Seat seat, Resource resource, int amount) {
    Assets& held = assets(seat);
    const int before = held.owned[resource];
    const auto after = static_cast<std::int16_t>(std::clamp(before + amount, 0, capacity::resource));
    held.owned[resource] = after;
    m_state.changed |= aspect::board;
    const bool inStep = after > before ? !m_game.options().resourcesArriveSpent : !m_game.options().spentRemovedFirst;
    const int unspent = held.available[resource] + (inStep ? after - before : 0);
    held.available[resource] = resource == Resource::Tech
                                   ? after
                                   : static_cast<std::int16_t>(std::clamp(
                                         unspent, 0, std::min(after + held.lent[resource], capacity::resource)));
    if (after != before)
        tell(seat, [&] { return event::ResourceChanged{ResourceChange::Gained, resource, after - before}; });
}

} // namespace orbat::hoi
