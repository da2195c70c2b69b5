#include "core/games/hoi/draw_pile.h"

#include <algorithm>

namespace orbat::hoi {

DrawPile::DrawPile(std::span<const CardId> list, std::uint64_t seed)
    : m_size(static_cast<std::uint16_t>(list.size())), m_end(m_size), m_shuffles(seed) {
    std::fill(std::copy(list.begin(), list.end(), m_positions.begin()), m_positions.end(), noCard);
    shuffle();
}

DrawPile DrawPile::unseen(int size) {
    DrawPile pile;
    pile.m_size = static_cast<std::uint16_t>(size);
    return pile;
}

bool DrawPile::contains(CardId card) const {
    return std::find(m_positions.begin(), m_positions.begin() + m_end, card) != m_positions.begin() + m_end ||
           m_stacked.contains(card) || m_under.contains(card);
}

CardId DrawPile::draw() {
    if (!m_stacked.empty()) {
        const CardId top = m_stacked.back();
        m_stacked.pop_back();
        return top;
    }
    if (m_size == 0) {
        const CardId next = m_under[0];
        m_under.eraseAt(0);
        return next;
    }
    // Each random number gives eight positions to try. The generator moves on only when all eight are empty, so two
    // decks that differ in one card stay at the same point of the sequence, and go on to deal alike.
    for (;; m_draws.next()) {
        std::uint64_t tries = Random(m_draws).next();
        for (int left = 8; left > 0; --left, tries >>= 8U) {
            if (CardId& card = m_positions[tries & 0xFFU]; card != noCard) {
                --m_size;
                return std::exchange(card, noCard);
            }
        }
    }
}

void DrawPile::take(CardId card) {
    for (auto* cards : {&m_stacked, &m_under})
        if (const CardId* found = std::ranges::find(*cards, card); found != cards->end())
            return cards->eraseAt(static_cast<std::size_t>(found - cards->begin()));
    *std::find(m_positions.begin(), m_positions.end(), card) = noCard;
    --m_size;
}

void DrawPile::putBack(CardId card, std::span<const CardId> list) {
    std::size_t position = 0;
    while (position < list.size() && (list[position] != card || m_positions[position] != noCard))
        ++position;
    if (position == list.size())
        position =
            static_cast<std::size_t>(std::find(m_positions.begin(), m_positions.end(), noCard) - m_positions.begin());
    m_positions[position] = card;
    m_end = std::max(m_end, static_cast<std::uint16_t>(position + 1));
    ++m_size;
}

void DrawPile::shuffle() {
    for (auto* cards : {&m_stacked, &m_under}) {
        for (const CardId card : *cards)
            putBack(card, {});
        cards->clear();
    }
    m_draws = Random(m_shuffles.next());
}

} // namespace orbat::hoi
