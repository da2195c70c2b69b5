#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::chooseDoctrine(CardId doctrine) {
    Player& chooser = player(m_state.turn);
    chooser.deck.take(doctrine);
    chooser.secretDoctrine = chooser.issue(doctrine);
    tell(m_state.turn,
         [&] { return event::ChoseDoctrine{mention(m_state.turn, chooser.secretDoctrine, Sight::Hidden)}; });
    dealOpeningHand();
}

void Referee::dealOpeningHand() {
    const Seat seat = m_state.turn;
    Player& dealt = player(seat);
    dealt.deck.shuffle();
    while (dealt.hand.size() < openingDraw && !dealt.deck.empty())
        draw(seat, DrawCause::Opening);
    m_state.choicesLeft = static_cast<std::uint8_t>(std::max(0, static_cast<int>(dealt.hand.size()) - openingHand));
    if (!dealt.hand.empty())
        tell(seat, [&] { return event::WasDealt{static_cast<int>(dealt.hand.size())}; });
    enter(Stage::ReturnCards, seat);
}

void Referee::returnToDeck(Copy copy, bool inMulligan) {
    const Seat seat = m_state.turn;
    player(seat).deck.putBack(copy.card, m_game.deckList(seat));
    tell(seat, [&] { return event::Returned{mention(seat, copy, Sight::Hidden), inMulligan}; });
}

void Referee::putBack(CardId card) {
    returnToDeck(player(m_state.turn).hand.take(card), false);
    if (--m_state.choicesLeft == 0)
        endOpening();
}

void Referee::mulligan() {
    const Seat seat = m_state.turn;
    while (!player(seat).hand.empty())
        returnToDeck(player(seat).hand.takeAt(0), true);
    assets(seat).mulliganed = true;
    tell(seat, [&] { return event::TookMulligan{}; });
    dealOpeningHand();
}

void Referee::endOpening() {
    player(m_state.turn).deck.shuffle();
    passTurn(0, Stage::ChooseDoctrine, Stage::Reveal);
}

void Referee::revealDoctrines() {
    m_state.initiative = m_state.coins.coin() ? 1 : 0;
    for (const Seat seat : {m_state.initiative, opponentOf(m_state.initiative)}) {
        const Copy doctrine = std::exchange(player(seat).secretDoctrine, {});
        if (doctrine.card == noCard)
            continue;
        assets(seat).addDoctrine(doctrine);
        tell(seat, [&] { return event::StartedWith{mention(seat, doctrine)}; });
        beginAbilities({doctrine.card, seat, noPlace, doctrine.serial}, true);
    }
    enter(Stage::RoundStart, m_state.initiative);
}

} // namespace orbat::hoi
