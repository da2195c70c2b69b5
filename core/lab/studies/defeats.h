#pragma once

#include "core/lab/studies/series.h"

#include <map>
#include <string>

namespace orbat::lab {

/// The main reason why a deck did not win one game.
enum class Failing : std::uint8_t {
    NoDoctrine,
    Unfilled,
    Unaffordable,
    Unpaid,
    Stalled,
    OutOfCards,
    NoAirDefence,
    Unrestored,
    KnockedOut,
    Outgunned,
    Outfought,
    Outnumbered,
    Outraced,
    Abilities,
};

/// How the first side of some pairings fails to win. They add up exactly, in any order.
class Defeats {
public:
    /// `number` counts through the games of all pairings: game 0 of each, then game 1 of each.
    void add(const Watched& game, std::int64_t number);
    Defeats& operator+=(const Defeats& other);

    /// Such as "it cannot defend against air"; empty if it won every game.
    [[nodiscard]] Message commonest() const;
    /// A row for each failing, the commonest first, with a game that shows it.
    [[nodiscard]] Section section(std::span<const Pairing> pairings, std::int64_t games) const;

private:
    /// The card that had most to do with a failing, and for a doctrine the slot that stayed empty.
    using Culprit = std::pair<std::string, UnitClass>;
    using Cases = std::map<Culprit, GamesByLength>;

    [[nodiscard]] std::vector<std::pair<Failing, std::int64_t>> ranked() const;

    std::map<Failing, Cases> m_cases;
};

} // namespace orbat::lab
