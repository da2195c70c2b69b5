#include "core/games/hoi/statistics.h"

#include <algorithm>

namespace orbat::hoi {

Statistics::Statistics(const Game& game) : m_game(&game) {
    for (SeatStatistics& seat : m_seats)
        seat.cards.resize(game.cardCount());
}

void Statistics::reset() {
    for (SeatStatistics& seat : m_seats) {
        seat.startingDoctrine = noCard;
        seat.firstAttack = seat.attacks = seat.breakthroughs = 0;
        seat.rounds.clear();
        std::fill(seat.cards.begin(), seat.cards.end(), CardUse());
    }
    m_wentFirst = 0;
    m_round = 0;
}

void Statistics::operator()(const State& state, Action action) {
    if (state.round != m_round)
        catchUp(state);
    SeatStatistics& actor = m_seats[state.toAct];
    switch (action.verb) {
    case Verb::Choose:
        actor.startingDoctrine = action.subject;
        [[fallthrough]];
    case Verb::Play:
    case Verb::Buy:
    case Verb::CommitFromHand:
    case Verb::SwapFromHand:
        ++actor.cards[action.subject].played;
        break;
    case Verb::Attack:
        if (actor.attacks++ == 0)
            actor.firstAttack = state.round;
        ++actor.breakthroughs; // Unless it is defended.
        break;
    case Verb::Defend:
        --m_seats[opponentOf(state.toAct)].breakthroughs;
        break;
    default:
        break;
    }
}

/// Every round has a decision, so at most one has ended since the last action.
void Statistics::catchUp(const State& state) {
    if (m_round == 0)
        m_wentFirst = state.round % 2 == 1 ? state.initiative : opponentOf(state.initiative);
    else
        for (const Seat seat : {Seat{0}, Seat{1}})
            m_seats[seat].rounds.push_back(state.players[seat].assets.lastRound);
    m_round = state.round;
}

void Statistics::finish(const State& state) {
    if (state.round != m_round)
        catchUp(state);
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Player& player = state.players[seat];
        SeatStatistics& own = m_seats[seat];
        if (state.round > 0)
            own.rounds.push_back({player.assets.owned, player.assets.available, player.assets.victoryPoints});
        for (const CardId card : m_game->deckList(seat))
            ++own.cards[card].drawn;
        // A sandbox can add to a deck.
        player.deck.forEach([&](CardId card) { own.cards[card].drawn -= int{own.cards[card].drawn > 0}; });
        for (const CardId card : player.hand)
            ++own.cards[card].stranded;
    }
}

} // namespace orbat::hoi
