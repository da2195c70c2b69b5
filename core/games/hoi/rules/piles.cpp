#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/referee.h"

// Effects that take cards from one place to another.

namespace orbat::hoi {
namespace {

constexpr Zone zoneOf(Where where) {
    return where == Where::Play       ? Zone::InPlay
           : where == Where::Hand     ? Zone::Hand
           : where == Where::Discards ? Zone::Discards
                                      : Zone::Deck;
}

constexpr bool sendsCards(Operation operation) {
    using enum Operation;
    return operation == Discard || operation == Search || operation == Return || operation == Destroy ||
           operation == ShuffleIn || operation == PutOnTop || operation == PutOnBottom || operation == Deploy;
}

template <class Cards>
std::optional<std::size_t> indexOfSerial(const Cards& cards, Serial serial) {
    for (std::size_t index = 0; index < cards.size(); ++index)
        if (cards.copyAt(index).serial == serial)
            return index;
    return std::nullopt;
}

} // namespace

/// Asks only where there is a choice to make.
bool Referee::startOnPile(const EffectFacts& effect, Seat seat) {
    const Where where = effect.cards.where;
    const Seat picker = effect.picker(occasion().owner());
    if (where == Where::Deck || where == Where::DeckTop)
        returnLookedAt();
    if (where == Where::DeckTop) {
        takeFromTop(effect, seat);
        return false;
    }
    FixedVector<CardId, capacity::deck> cards;
    reckoner().forEachOnOffer(effect, [&cards](CardId card) { cards.push_back(card); });
    const auto there = static_cast<int>(cards.size());
    const int count = std::min(effect.picking == Picking::All ? there : reckoner().countOf(effect),
                               effect.operation == Operation::Search ? int{capacity::deck} : there);
    if (where == Where::Hand && picker != seat && effect.picks() && effect.operation != Operation::Look)
        for (const CardId card : player(seat).hand)
            show(picker, seat, card, Zone::Hand);
    const bool ordering = where == Where::LookedAt && effect.operation == Operation::PutOnTop && there > 1;
    const bool choosing =
        effect.picks() && effect.operation != Operation::Look && there > (effect.picking == Picking::UpTo ? 0 : count);
    if ((choosing || ordering) && count > 0 && !m_game.isGoldfish(picker)) {
        const bool ownHand = effect.operation == Operation::Discard && where == Where::Hand && picker == seat;
        return askToPick(count, ownHand ? Step::Discard : Step::Search, picker);
    }
    const bool blindly = effect.picking == Picking::Random || (effect.operation == Operation::Look && effect.picks());
    for (int left = std::min(count, there); left > 0; --left) {
        const std::size_t index = blindly ? m_state.coins.below(cards.size()) : 0;
        if (reckoner().canGo(effect, seat, cards[index]))
            affectCard(effect, seat, cards[index]);
        cards.eraseAt(index);
    }
    return false;
}

void Referee::takeFromTop(const EffectFacts& effect, Seat seat) {
    Resolution& now = m_state.resolution;
    DrawPile& deck = player(seat).deck;
    now.looker = effect.picker(occasion().owner());
    now.lookedAtDeck = seat;
    for (int left = reckoner().countOf(effect); left > 0 && !deck.empty() && !now.lookedAt.full(); --left) {
        const CardId card = deck.draw();
        if (!reckoner().canGo(effect, seat, card))
            return deck.stack(card);
        countReached(1);
        if (effect.operation == Operation::Look) {
            now.lookedAt.push_back(card);
            show(now.looker, seat, card, Zone::Deck);
        } else {
            send(effect, seat, player(seat).issue(card), Zone::Deck);
        }
    }
}

void Referee::returnLookedAt() {
    Resolution& now = m_state.resolution;
    for (; !now.lookedAt.empty(); now.lookedAt.pop_back())
        player(now.lookedAtDeck).deck.stack(now.lookedAt.back());
}

void Referee::show(Seat looker, Seat owner, CardId card, Zone zone) {
    tell(looker, [&] { return event::Saw{mention(looker, Copy{card}, Sight::Hidden), zone, owner == looker}; });
}

void Referee::affectCard(const EffectFacts& effect, Seat seat, CardId card) {
    Player& owner = player(seat);
    Resolution& now = m_state.resolution;
    const Where where = effect.cards.where;
    countReached(1);
    if (effect.operation == Operation::Look)
        return show(effect.picker(occasion().owner()), seat, card, zoneOf(where));
    if (effect.operation == Operation::AttackAgain) {
        --findStack(owner.assets.doctrines, card)->used;
        return tell(seat, [&] {
            return event::Affected{mention(seat, Copy{card}), mention(occasion().source), effect.operation};
        });
    }
    if (!sendsCards(effect.operation))
        return;
    switch (where) {
    case Where::Hand:
        if (effect.operation == Operation::Discard)
            return discard(seat, card, DiscardCause::Effect);
        return send(effect, seat, owner.hand.take(card), Zone::Hand);
    case Where::Discards:
        return send(effect, seat, owner.assets.discards.take(card), Zone::Discards);
    case Where::Play:
        return affectCardOffTheLines(effect, {card, seat, noPlace, owner.assets.inPlay.copyOf(card).serial});
    case Where::LookedAt:
        now.lookedAt.eraseAt(static_cast<std::size_t>(std::ranges::find(now.lookedAt, card) - now.lookedAt.begin()));
        return send(effect, seat, owner.issue(card), Zone::Deck);
    case Where::Deck:
    case Where::DeckTop:
        break;
    }
    owner.deck.take(card);
    if (effect.operation != Operation::PutOnTop || now.lookedAt.full())
        return send(effect, seat, owner.issue(card), Zone::Deck);
    now.looker = effect.picker(occasion().owner()); // It waits until the rest has been shuffled.
    now.lookedAtDeck = seat;
    now.lookedAt.push_back(card);
}

/// For one particular card: a doctrine, an economy card, an active HQ, or any card that has gone to the discards.
void Referee::affectCardOffTheLines(const EffectFacts& effect, Ref card) {
    Assets& held = assets(card.seat);
    if (Stack* stack = findStack(held.doctrines, card.card); stack && effect.operation == Operation::AttackAgain)
        stack->used = static_cast<std::uint8_t>(std::max(0, stack->used - 1));
    if (!sendsCards(effect.operation) || !reckoner().canGo(effect, card.seat, card.card))
        return;
    const bool discards = effect.operation == Operation::Discard || effect.operation == Operation::Destroy;
    if (const auto index = indexOfSerial(held.discards, card.serial); index && !discards) {
        send(effect, card.seat, held.discards.takeAt(*index), Zone::Discards);
    } else if (const auto active = indexOfSerial(held.activeHqs, card.serial)) {
        send(effect, card.seat, held.activeHqs.takeAt(*active), Zone::InPlay);
    } else if (const auto inPlay = indexOfSerial(held.inPlay, card.serial)) {
        if (effect.operation == Operation::Destroy)
            setOff({Trigger::IsDestroyed, card.seat, card});
        const Copy copy = takeOutOfPlay(card.seat, *inPlay);
        takeBackProvisions(card.seat, card.card);
        send(effect, card.seat, copy, Zone::InPlay);
    }
}

Copy Referee::takeOutOfPlay(Seat seat, std::size_t index) {
    Assets& held = assets(seat);
    const Copy copy = held.inPlay.takeAt(index);
    if (Stack* stack = findStack(held.doctrines, copy.card)) {
        stack->used = std::min(stack->used, --stack->copies);
        if (stack->copies == 0)
            held.doctrines.eraseAt(static_cast<std::size_t>(stack - held.doctrines.begin()));
    }
    endStandingEffects({copy.card, seat, noPlace, copy.serial});
    return copy;
}

/// 12.10
void Referee::takeBackProvisions(Seat seat, CardId card) {
    const Stock provides = m_game.facts(card).provides;
    for (const Resource resource : allOf<Resource>())
        if (provides[resource] > 0)
            changeResource(seat, resource, -provides[resource]);
}

/// 6.8. A side card goes back to the side.
void Referee::scrap(Seat seat, Place place) {
    const Copy copy = army(seat).copyAt(place);
    const Zone from = army(seat).front.has(place) ? Zone::Front : Zone::Reserve;
    if (!player(seat).bought.has(place))
        assets(seat).discards.add(copy);
    tell(seat, [&] { return event::Sent{mention(seat, copy), from, Zone::Discards}; });
    lift(seat, place);
    takeBackProvisions(seat, copy.card);
}

void Referee::sendFromField(const EffectFacts& effect, Seat seat, Place place) {
    const Copy copy = army(seat).copyAt(place);
    if (player(seat).bought.has(place))
        return scrap(seat, place);
    if (!reckoner().canGo(effect, seat, copy.card))
        return;
    const Zone from = army(seat).front.has(place) ? Zone::Front : Zone::Reserve;
    const Sight sight = army(seat).faceDown.has(place) ? Sight::FaceDown : Sight::Open;
    lift(seat, place);
    takeBackProvisions(seat, copy.card);
    send(effect, seat, copy, from, sight);
}

/// Puts a card that has left its zone where the effect sends it.
void Referee::send(const EffectFacts& effect, Seat seat, Copy copy, Zone from, Sight sight) {
    Player& owner = player(seat);
    const Operation operation = effect.operation;
    if (operation == Operation::Deploy)
        return bringIntoPlay(seat, copy, reckoner().rowFor(effect, seat, copy.card).value_or(Row::Reserve), {}, from);
    Zone to = Zone::Deck;
    if (operation == Operation::ShuffleIn) {
        owner.deck.putBack(copy.card, m_game.deckList(seat));
        owner.deck.shuffle();
    } else if (operation == Operation::PutOnTop) {
        owner.deck.stack(copy.card);
    } else if (operation == Operation::PutOnBottom) {
        owner.deck.putUnder(copy.card);
    } else if ((operation == Operation::Search || operation == Operation::Return) && !owner.hand.full()) {
        owner.hand.add(copy);
        to = Zone::Hand;
    } else {
        owner.assets.discards.add(copy);
        to = Zone::Discards;
    }
    if (from == Zone::Hand || from == Zone::Deck || to == Zone::Discards)
        sight = to == Zone::Discards ? Sight::Open : Sight::Hidden;
    // Not even its owner need have seen a card that never leaves the deck.
    const Mention card = mention(seat, from == Zone::Deck && to == Zone::Deck ? Copy() : copy, sight);
    if (from == Zone::Deck && to == Zone::Hand)
        tell(seat, [&] { return event::Found{card}; });
    else
        tell(seat, [&] { return event::Sent{card, from, to}; });
}

} // namespace orbat::hoi
