#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::chooseDoctrine(CardId doctrine) {
    Player& chooser = player(m_state.turn);
    chooser.deck.take(doctrine);
    chooser.secretDoctrine = doctrine;
    report(News::ChoseDoctrine, m_state.turn, doctrine, true);
    dealOpeningHand();
}

void Referee::dealOpeningHand() {
    const Seat seat = m_state.turn;
    Player& dealt = player(seat);
    dealt.deck.shuffle();
    while (dealt.hand.size() < openingDraw && !dealt.deck.empty())
        dealt.hand.push_back(dealt.deck.draw());
    m_state.choicesLeft = static_cast<std::uint8_t>(std::max(0, static_cast<int>(dealt.hand.size()) - openingHand));
    if (!dealt.hand.empty())
        report(News::DrewOpening, seat);
    enter(Stage::ReturnCards, seat);
}

void Referee::putBack(CardId card) {
    const Seat seat = m_state.turn;
    removeCopy(player(seat).hand, card);
    player(seat).deck.putBack(card, m_game.deckList(seat));
    report(News::PutBack, seat, card, true);
    if (--m_state.choicesLeft == 0)
        endOpening();
}

void Referee::mulligan() {
    const Seat seat = m_state.turn;
    for (const CardId card : player(seat).hand)
        player(seat).deck.putBack(card, m_game.deckList(seat));
    player(seat).hand.clear();
    assets(seat).mulliganed = true;
    report(News::Mulligan, seat);
    dealOpeningHand();
}

void Referee::endOpening() {
    player(m_state.turn).deck.shuffle();
    passTurn(0, Stage::ChooseDoctrine, Stage::Reveal);
}

void Referee::revealDoctrines() {
    m_state.initiative = m_state.coins.coin() ? 1 : 0;
    for (const Seat seat : {m_state.initiative, opponentOf(m_state.initiative)}) {
        const CardId doctrine = std::exchange(player(seat).secretDoctrine, noCard);
        if (doctrine == noCard)
            continue;
        addCopy(assets(seat).doctrines, doctrine);
        report(News::StartsWith, seat, doctrine);
        const CardFacts& facts = m_game.facts(doctrine);
        enqueue(seat, facts.firstEffect, facts.firstBreakthrough, Trigger::Play);
    }
    enter(Stage::RoundStart, m_state.initiative);
}

} // namespace orbat::hoi
