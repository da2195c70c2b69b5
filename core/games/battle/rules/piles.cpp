#include "core/games/battle/names.h"
#include "core/games/battle/rules/referee.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace orbat::battle {

CardId Referee::takeFromDeck() {
    CardMask& deck = m_state.piles.deck;
    if (deck == 0) {
        if (m_position.discards.empty())
            return noCard;
        for (const CardId card : m_position.discards)
            deck |= bitAt(card);
        m_position.discards.clear();
        m_state.shuffled = deck;
        for (CardMask& unseen : m_state.unseen)
            unseen |= deck;
        if (m_log)
            m_log->push_back({msg("Battle", "The discards are shuffled into a new deck."), "6.4"});
    }
    const CardId card = nthBit(deck, m_state.random.below(static_cast<std::size_t>(std::popcount(deck))));
    deck &= ~bitAt(card);
    return card;
}

CardId Referee::drawToHand(Seat seat, int cards, std::string_view rule) {
    CardId last = noCard;
    std::vector<Message> names;
    for (; cards > 0; --cards) {
        const CardId card = takeFromDeck();
        if (card == noCard)
            break;
        last = card;
        m_state.piles.hands[seat] |= bitAt(card);
        m_state.unseen[seat] &= ~bitAt(card);
        if (m_log)
            names.push_back(cardName(card));
    }
    if (!names.empty()) {
        Message text = msgPlural("Battle", "%1 draws %n card(s).").count(std::ssize(names)).arg(sideName(seat));
        m_log->push_back({std::move(text), rule, seat,
                          msg("Battle", "%1 draws %2.").arg(sideName(seat)).arg(Message::joined(std::move(names)))});
    }
    return last;
}

void Referee::routUnseen(Seat seat, std::string_view rule) {
    const CardId card = takeFromDeck();
    if (card == noCard)
        return;
    m_state.piles.routs[seat] |= bitAt(card);
    note(seat, rule, [&] { return msg("Battle", "%1 adds a card to the rout deck.").arg(sideName(seat)); });
}

void Referee::routTopDiscard(Seat seat) {
    if (m_position.discards.empty())
        return;
    const CardId card = m_position.discards.back();
    m_position.discards.pop_back();
    m_state.piles.routs[seat] |= bitAt(card);
    note(seat, "1.3",
         [&] { return msg("Battle", "%1 adds %2 to the rout deck.").arg(sideName(seat)).arg(cardName(card)); });
}

void Referee::routHeld() {
    const Seat seat = m_position.active;
    const CardMask card = bitAt(std::exchange(m_state.held, noCard));
    m_state.piles.hands[seat] &= ~card;
    m_state.piles.routs[seat] |= card;
    note(seat, "1.3", [&] { return msg("Battle", "%1 adds a card to the rout deck.").arg(sideName(seat)); });
    resume();
}

void Referee::salvage(CardId card) {
    const Seat seat = m_position.commander;
    if (card != noCard) {
        auto& discards = m_position.discards;
        discards.eraseAt(
            static_cast<std::size_t>(std::find(discards.begin(), discards.end(), card) - discards.begin()));
        m_state.piles.hands[seat] |= bitAt(card);
        note(seat, "1.3",
             [&] { return msg("Battle", "%1 takes %2 from the discards.").arg(sideName(seat)).arg(cardName(card)); });
    }
    routUnseen(seat, "1.3");
    resume();
}

CardId Referee::pull(UnitId id, std::string_view rule) {
    const CardId card = takeFromDeck();
    if (card == noCard)
        return card;
    m_position.discards.push_back(card);
    for (CardMask& unseen : m_state.unseen)
        unseen &= ~bitAt(card);
    note(m_position.units[id].owner, rule,
         [&] { return msg("Battle", "%1 pulls %2.").arg(unitName(m_position, id)).arg(cardName(card)); });
    return card;
}

} // namespace orbat::battle
