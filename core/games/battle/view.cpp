#include "core/games/battle/view.h"

namespace orbat::battle {
namespace {

CardId anyOf(CardMask cards, Random& random) {
    return nthBit(cards, random.below(static_cast<std::size_t>(std::popcount(cards))));
}

} // namespace

State View::redealt(Random& random) const {
    State state = *m_state;
    const Seat enemy = opponentOf(m_seat);
    const CardMask unseen = state.unseen[m_seat];
    Piles& piles = state.piles;

    // Cards dealt before the last shuffle cannot be in the deck, so they change places only among themselves.
    // Of the true state, only how many cards of each lot lie in each pile is kept, and that is public.
    CardMask seenByEnemy = 0;
    for (const CardMask lot : {unseen & state.shuffled, unseen & ~state.shuffled}) {
        CardMask left = lot;
        const auto deal = [&](int count) {
            CardMask dealt = 0;
            for (; count > 0; --count) {
                const CardMask card = bitAt(anyOf(left, random));
                dealt |= card;
                left &= ~card;
            }
            return dealt;
        };
        for (CardMask* pile : {&piles.hands[enemy], &piles.routs[blue], &piles.routs[red]}) {
            const CardMask hidden = *pile & lot;
            const CardMask known = deal(std::popcount(hidden & ~state.unseen[enemy]));
            *pile = (*pile & ~lot) | known | deal(std::popcount(hidden & state.unseen[enemy]));
            seenByEnemy |= known;
        }
        piles.deck = (piles.deck & ~lot) | left;
    }
    state.unseen[enemy] = (state.unseen[enemy] | unseen) & ~seenByEnemy;

    if (state.held != noCard && held() == noCard)
        state.held =
            anyOf(piles.hands[enemy] & (position().phase == Phase::AceCard ? possiblePulls() : wholeDeck), random);
    state.random = Random(random.next());
    return state;
}

} // namespace orbat::battle
