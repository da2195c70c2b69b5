#include "core/decks/sample_hand.h"

#include <algorithm>
#include <set>

namespace orbat {

SampleHand::SampleHand(const Deck& deck, const Catalogue& catalogue, const CardRef& doctrine, std::uint64_t seed)
    : m_random(seed) {
    for (DeckEntry entry : deck.main) {
        const auto copies = static_cast<std::size_t>(std::exchange(entry.count, 1));
        m_deck.insert(m_deck.end(), copies, entry);
    }
    const auto isDoctrine = [&catalogue](const DeckEntry& entry) {
        const Card* card = catalogue.find(entry.card);
        return card != nullptr && card->kind == Kind::Doctrine;
    };
    auto starting = std::ranges::find(m_deck, doctrine, &DeckEntry::card);
    if (starting == m_deck.end() || !isDoctrine(*starting))
        starting = std::ranges::find_if(m_deck, isDoctrine);
    if (starting != m_deck.end()) {
        m_doctrine = *starting;
        m_deck.erase(starting);
    }
    m_random.shuffle(m_deck);
    while (m_hand.size() < cardsDrawn && !m_deck.empty())
        takeTopCard();
    m_toReturn = m_hand.size() - std::min(m_hand.size(), cardsKept);
}

bool SampleHand::canDraw() const {
    return m_toReturn == 0 && m_hand.size() < cardsDrawn && !m_deck.empty();
}

bool SampleHand::returnCards(std::span<const std::size_t> places) {
    const std::set<std::size_t, std::greater<>> lastFirst(places.begin(), places.end());
    if (lastFirst.empty() || lastFirst.size() != m_toReturn || *lastFirst.begin() >= m_hand.size())
        return false;
    for (const std::size_t place : lastFirst) {
        m_deck.push_back(std::move(m_hand[place]));
        m_hand.erase(m_hand.begin() + static_cast<std::ptrdiff_t>(place));
    }
    m_random.shuffle(m_deck);
    m_toReturn = 0;
    return true;
}

bool SampleHand::draw() {
    if (!canDraw())
        return false;
    takeTopCard();
    return true;
}

void SampleHand::takeTopCard() {
    m_hand.push_back(std::move(m_deck.back()));
    m_deck.pop_back();
}

} // namespace orbat
