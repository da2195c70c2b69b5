#pragma once

#include "core/games/hoi/basics.h"
#include "core/support/fixed_vector.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace orbat::hoi {

/// Tells a player's cards apart, copies of one card too. A card gets the next number when it leaves the deck or comes
/// from the side, and keeps it for the game. Cards in a deck have neither an order nor numbers (see `DrawPile`), so
/// numbering never touches the draws.
using Serial = std::uint16_t;
inline constexpr Serial noSerial = 0;

/// One physical card.
struct Copy {
    CardId card = noCard;
    Serial serial = noSerial;
    bool operator==(const Copy&) const = default;
};

/// The cards in a hand or a pile. Looping gives their `CardId`s, which is all that most rules and bots ask.
template <std::size_t Capacity>
class Copies {
public:
    [[nodiscard]] std::size_t size() const { return m_cards.size(); }
    [[nodiscard]] bool empty() const { return m_cards.empty(); }
    [[nodiscard]] bool full() const { return m_cards.full(); }
    [[nodiscard]] bool contains(CardId card) const { return m_cards.contains(card); }
    [[nodiscard]] const CardId* begin() const { return m_cards.begin(); }
    [[nodiscard]] const CardId* end() const { return m_cards.end(); }
    CardId operator[](std::size_t index) const { return m_cards[index]; }
    [[nodiscard]] Copy copyAt(std::size_t index) const { return {m_cards[index], m_serials[index]}; }

    /// The copy of a card that comes after `skipped` others of it. There must be one.
    [[nodiscard]] Copy copyOf(CardId card, int skipped = 0) const {
        std::size_t index = 0;
        while (m_cards[index] != card || skipped-- > 0)
            ++index;
        return copyAt(index);
    }

    void add(Copy copy) {
        m_cards.push_back(copy.card);
        m_serials.push_back(copy.serial);
    }
    void set(std::size_t index, Copy copy) {
        m_cards[index] = copy.card;
        m_serials[index] = copy.serial;
    }
    Copy takeAt(std::size_t index) {
        const Copy copy = copyAt(index);
        m_cards.eraseAt(index);
        m_serials.eraseAt(index);
        return copy;
    }
    /// Takes out the first copy of a card. There must be one.
    Copy take(CardId card) { return takeAt(static_cast<std::size_t>(std::find(begin(), end(), card) - begin())); }
    void clear() {
        m_cards.clear();
        m_serials.clear();
    }

    bool operator==(const Copies&) const = default;

private:
    FixedVector<CardId, Capacity> m_cards;
    FixedVector<Serial, Capacity> m_serials;
};

} // namespace orbat::hoi
