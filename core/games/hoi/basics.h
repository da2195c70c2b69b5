#pragma once

#include "core/cards/ability.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/cards/vocabulary.h"
#include "core/decks/engine_limits.h"
#include "core/text/spelling.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace orbat::hoi {

/// An index into one game's cards. Copies of a card share it.
using CardId = std::uint8_t;
/// No card, or one that the viewer may not see.
inline constexpr CardId noCard = 255;

/// Where a card stands on its owner's field. It keeps the number, on either line, until it leaves.
using Place = std::uint8_t;
inline constexpr Place noPlace = 255;

inline constexpr int lineLength = 8;   // 6.2
inline constexpr int handLimit = 10;   // 5.2
inline constexpr int openingDraw = 10; // 2.3
inline constexpr int openingHand = 6;

/// What a state has room for. `Game::create` refuses decks that could need more.
namespace capacity {
inline constexpr std::size_t cards = engineLimits::cards;
inline constexpr std::size_t deck = 250;
inline constexpr std::size_t chain = 300; // Abilities, before it counts as endless (12.8).
inline constexpr std::size_t lookedAt = 10;
inline constexpr std::size_t attacks = 6;
inline constexpr std::size_t places = 32;
inline constexpr std::size_t slots = 12; // Of a force, with those that effects add.
inline constexpr std::size_t hand = 24;  // Reserves that return can pass the hand limit.
inline constexpr std::size_t activeHqs = 16;
inline constexpr int resource = 999;
inline constexpr int purchases = 99; // In a round: a side card that costs nothing would have no end.
inline constexpr int uses = 99;      // Likewise of abilities, and of one doctrine.
} // namespace capacity

using orbat::Condition;
/// The line that a card stands in. An effect's `Line` is wider: it can also mean both lines, or a battle.
enum class Row : std::uint8_t { Front, Reserve };

template <class Enum>
constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

/// A set of places, to loop over in rising order.
class Places {
public:
    constexpr Places() = default;
    constexpr explicit Places(std::uint32_t bits) : m_bits(bits) {}
    static constexpr Places only(Place place) { return Places(1U << place); }
    static constexpr Places all() { return Places(~0U); }

    [[nodiscard]] constexpr bool has(Place place) const {
        return place < capacity::places && ((m_bits >> place) & 1U) != 0;
    }
    [[nodiscard]] constexpr std::uint32_t bits() const { return m_bits; }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    [[nodiscard]] constexpr bool any() const { return m_bits != 0; }
    [[nodiscard]] constexpr Place first() const { return static_cast<Place>(std::countr_zero(m_bits)); }
    /// A set with only the lowest place of this one.
    [[nodiscard]] constexpr Places lowest() const { return Places(m_bits & (0U - m_bits)); }
    /// This set if the condition holds, and else the empty one. It spares the bots a branch.
    [[nodiscard]] constexpr Places onlyIf(bool condition) const {
        return Places(m_bits & (0U - std::uint32_t{condition}));
    }
    /// Counts the bits by hand: on baseline x86-64, `std::popcount` is a slow library call.
    [[nodiscard]] constexpr int size() const {
        std::uint32_t sums = m_bits - ((m_bits >> 1U) & 0x55555555U);
        sums = (sums & 0x33333333U) + ((sums >> 2U) & 0x33333333U);
        return static_cast<int>((((sums + (sums >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U);
    }

    constexpr void add(Place place) { m_bits |= 1U << place; }
    constexpr void remove(Place place) { m_bits &= ~(1U << place); }
    constexpr void set(Place place, bool in) { m_bits = (m_bits & ~(1U << place)) | (std::uint32_t{in} << place); }

    constexpr Places operator&(Places other) const { return Places(m_bits & other.m_bits); }
    constexpr Places operator|(Places other) const { return Places(m_bits | other.m_bits); }
    constexpr Places operator-(Places other) const { return Places(m_bits & ~other.m_bits); }
    constexpr Places& operator&=(Places other) { return *this = *this & other; }
    constexpr Places& operator|=(Places other) { return *this = *this | other; }
    constexpr Places& operator-=(Places other) { return *this = *this - other; }
    bool operator==(const Places&) const = default;

    // The set is its own iterator.
    [[nodiscard]] constexpr Places begin() const { return *this; }
    [[nodiscard]] static constexpr Places end() { return {}; }
    constexpr Place operator*() const { return first(); }
    constexpr void operator++() { m_bits &= m_bits - 1U; }

private:
    std::uint32_t m_bits = 0;
};

/// One bit for each `Trait`, then one for each declared trait that an ability gives or takes away.
using TraitMask = std::uint32_t;
inline constexpr std::size_t traitCount = Spellings<Trait>::words.size();

constexpr TraitMask bitOf(Trait trait) {
    return 1U << static_cast<unsigned>(trait);
}

constexpr std::uint16_t bitOf(Ban ban) {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(ban));
}

/// So many of each resource.
struct Stock {
    std::int16_t factory = 0;
    std::int16_t infrastructure = 0;
    std::int16_t supply = 0;
    std::int16_t tech = 0;

    constexpr std::int16_t& operator[](Resource resource) { return this->*member(resource); }
    constexpr std::int16_t operator[](Resource resource) const { return this->*member(resource); }
    bool operator==(const Stock&) const = default;

    static constexpr Stock of(int factory, int infrastructure, int supply, int tech = 0) {
        return {static_cast<std::int16_t>(factory), static_cast<std::int16_t>(infrastructure),
                static_cast<std::int16_t>(supply), static_cast<std::int16_t>(tech)};
    }

private:
    static constexpr std::int16_t Stock::*member(Resource resource) {
        switch (resource) {
        case Resource::Factory:
            return &Stock::factory;
        case Resource::Infrastructure:
            return &Stock::infrastructure;
        case Resource::Supply:
            return &Stock::supply;
        case Resource::Tech:
            break;
        }
        return &Stock::tech;
    }
};

/// A factory can stand in for a supply (3.3).
constexpr bool covers(Stock available, Stock price) {
    const int factories = available.factory - price.factory;
    return std::min({available.infrastructure - price.infrastructure, factories,
                     factories + available.supply - price.supply}) >= 0;
}

/// What is left after a price that is covered. Supply goes before factories stand in for it.
constexpr Stock afterPaying(Stock available, Stock price) {
    const int supply = available.supply - price.supply;
    return Stock::of(available.factory - price.factory + (supply < 0 ? supply : 0),
                     available.infrastructure - price.infrastructure, supply < 0 ? 0 : supply, available.tech);
}

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Condition> {
    static constexpr auto words = spellings("ready", "pinned", "suppressed", "damaged", "killed");
};
template <>
struct orbat::Spellings<orbat::hoi::Row> {
    static constexpr auto words = spellings("front", "reserve");
};
