#pragma once

#include "core/games/hoi/basics.h"
#include "core/support/fixed_vector.h"
#include "core/support/random.h"

#include <array>
#include <span>

namespace orbat::hoi {

/// A shuffled deck, whose order is only settled card by card.
///
/// Each card keeps its position in the deck list, and a draw tries random positions until it finds one that is still
/// taken. So two lists that differ in one position deal the same cards from one seed until that position comes up,
/// whatever their sizes, and shuffling costs nothing.
class DrawPile {
public:
    DrawPile() { m_positions.fill(noCard); }
    DrawPile(std::span<const CardId> list, std::uint64_t seed);

    /// Stands for a deck of which only the size is known. It cannot be drawn from.
    static DrawPile unseen(int size);

    [[nodiscard]] int size() const { return m_size + static_cast<int>(m_stacked.size() + m_under.size()); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] bool contains(CardId card) const;
    /// Visits every card, in an order that says nothing of the draws to come.
    template <class Visitor>
    void forEach(Visitor visit) const {
        for (std::size_t position = 0; position < m_end; ++position)
            if (m_positions[position] != noCard)
                visit(m_positions[position]);
        for (const CardId card : m_stacked)
            visit(card);
        for (const CardId card : m_under)
            visit(card);
    }

    CardId draw();
    /// Takes out one copy, which must be there.
    void take(CardId card);
    /// Into a free position that `list` gives the card, or else any.
    void putBack(CardId card, std::span<const CardId> list);
    /// On top or at the bottom, until the next shuffle.
    void stack(CardId card) { m_stacked.push_back(card); }
    void putUnder(CardId card) { m_under.push_back(card); }
    void shuffle();

    bool operator==(const DrawPile&) const = default;

private:
    std::array<CardId, 256> m_positions;
    FixedVector<CardId, capacity::deck> m_stacked; // The top card last.
    FixedVector<CardId, capacity::deck> m_under;   // The bottom card last.
    std::uint16_t m_size = 0;
    std::uint16_t m_end = 0; // No card has ever been at this position or a later one.
    Random m_shuffles;
    Random m_draws;
};

} // namespace orbat::hoi
