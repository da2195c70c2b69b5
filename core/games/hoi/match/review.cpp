#include "core/games/hoi/match/review.h"

#include <algorithm>

namespace orbat::hoi {

Statistics statisticsOf(const CardMatch& match) {
    Statistics statistics(match.game());
    for (std::size_t move = 0; move < match.position(); ++move)
        if (const std::optional<Action> action = match.game().parse(match.record().moves[move])) // Not for an edit.
            statistics(match.stateAt(move), *action);
    statistics.finish(match.stateAt(match.position()));
    return statistics;
}

std::vector<IdleCard> idleCardsOf(const CardMatch& match, Seat seat) {
    std::vector<IdleCard> cards;
    for (std::size_t id = 0; id < match.game().cardCount(); ++id)
        cards.push_back({static_cast<CardId>(id)});
    for (std::size_t move = 1; move <= match.position(); ++move) {
        const State& before = match.stateAt(move - 1);
        const State& after = match.stateAt(move);
        const int ended = after.round - std::max(before.round, 1) + (move == match.position() ? 1 : 0);
        for (IdleCard& card : cards)
            if (ended > 0 && before.players[seat].hand.contains(card.card) &&
                after.players[seat].hand.contains(card.card))
                card.rounds += ended;
    }
    std::erase_if(cards, [](const IdleCard& card) { return card.rounds == 0; });
    std::stable_sort(cards.begin(), cards.end(),
                     [](const IdleCard& left, const IdleCard& right) { return left.rounds > right.rounds; });
    return cards;
}

} // namespace orbat::hoi
