#include "core/games/hoi/statistics.h"

#include <algorithm>

namespace orbat::hoi {

template <class What, class... Kinds>
constexpr bool isOneOf = (std::is_same_v<What, Kinds> || ...);

Statistics::Statistics(const Game& game) {
    for (SeatStatistics& seat : m_seats)
        seat.cards.resize(game.cardCount());
}

void Statistics::add(std::span<const Event> events) {
    for (const Event& event : events)
        std::visit([&](const auto& what) { count(event.seat, what); }, event.what);
}

void Statistics::finish(const View& last) {
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Assets& assets = last.assets(seat);
        if (std::ssize(m_seats[seat].rounds) < last.round())
            count(seat, event::RoundEnded{{assets.owned, assets.available, assets.victoryPoints}});
    }
}

CardUse& Statistics::use(const Mention& mention) {
    return mention.card == noCard ? m_unseen : m_seats[mention.owner].cards[mention.card];
}

void Statistics::takeIntoHand(const Mention& card) {
    ++use(card).drawn;
    ++use(card).inHand;
}

void Statistics::playFromHand(const Mention& card) {
    ++use(card).played;
    --use(card).inHand;
}

template <class What>
void Statistics::count(Seat seat, const What& what) {
    using namespace event;
    SeatStatistics& own = m_seats[seat];
    if constexpr (isOneOf<What, ChoseDoctrine>) {
        own.startingDoctrine = what.card.card;
        takeIntoHand(what.card);
        playFromHand(what.card);
    } else if constexpr (isOneOf<What, Drew>) {
        takeIntoHand(what.card);
        use(what.card).dealt |= !m_dealt[seat];
    } else if constexpr (isOneOf<What, WasDealt>) {
        m_dealt[seat] = true;
    } else if constexpr (isOneOf<What, Found>) {
        takeIntoHand(what.card);
    } else if constexpr (isOneOf<What, Returned>) {
        --use(what.card).drawn;
        --use(what.card).inHand;
    } else if constexpr (isOneOf<What, Discarded>) {
        use(what.card).drawn += int{what.cause == DiscardCause::Idle};
        use(what.card).inHand -= int{what.cause == DiscardCause::Chosen || what.cause == DiscardCause::Effect};
    } else if constexpr (isOneOf<What, Deployed, Played>) {
        ++use(what.card).played;
        use(what.card).drawn += int{what.from == Zone::Deck};
        use(what.card).inHand -= int{what.from == Zone::Hand};
    } else if constexpr (isOneOf<What, Sent>) {
        use(what.card).drawn += int{what.from == Zone::Deck} - int{what.to == Zone::Deck};
        use(what.card).inHand += int{what.to == Zone::Hand} - int{what.from == Zone::Hand};
    } else if constexpr (isOneOf<What, Bought>) {
        ++use(what.card).played;
    } else if constexpr (isOneOf<What, Joined>) {
        if (what.how == Joining::FromHand)
            playFromHand(what.unit);
    } else if constexpr (isOneOf<What, Swapped>) {
        if (what.fromHand)
            playFromHand(what.incoming);
    } else if constexpr (isOneOf<What, TookBack>) {
        ++use(what.unit).inHand;
    } else if constexpr (isOneOf<What, Edited>) {
        if (what.edit.kind == Edit::Kind::Draw)
            takeIntoHand(what.card);
        else if (what.edit.zone == Zone::Hand)
            use(what.card).inHand += int{what.edit.kind == Edit::Kind::Add} - int{what.edit.kind == Edit::Kind::Remove};
    } else if constexpr (isOneOf<What, RoundBegan>) {
        m_wentFirst = what.round == 1 ? seat : m_wentFirst;
    } else if constexpr (isOneOf<What, RoundEnded>) {
        own.rounds.push_back(what.summary);
        for (CardUse& card : own.cards)
            card.idleRounds += int{card.inHand > 0};
    } else if constexpr (isOneOf<What, Attacked>) {
        if (own.attacks++ == 0)
            own.firstAttack = static_cast<int>(own.rounds.size()) + 1;
    } else if constexpr (isOneOf<What, BrokeThrough>) {
        ++own.breakthroughs;
    }
}

std::vector<CardId> SeatStatistics::idleCards() const {
    std::vector<CardId> idle;
    for (std::size_t card = 0; card < cards.size(); ++card)
        if (cards[card].idleRounds > 0)
            idle.push_back(static_cast<CardId>(card));
    std::stable_sort(idle.begin(), idle.end(),
                     [this](CardId left, CardId right) { return cards[left].idleRounds > cards[right].idleRounds; });
    return idle;
}

} // namespace orbat::hoi
