#pragma once

#include "core/engine/game.h"
#include "core/games/blitzkrieg/layout.h"

#include <array>
#include <cassert>
#include <cstdint>

namespace orbat::blitzkrieg {

inline constexpr Seat axis = 0;
inline constexpr Seat allies = 1;
inline constexpr Kind noKind = 0xFF;

/// Tokens in no order: a bag, a reserve or the research pile.
class Pool {
public:
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int count(Kind kind) const { return m_counts[kind]; }
    [[nodiscard]] bool holds(Kind kind) const { return hasBit(m_kinds, kind); }
    [[nodiscard]] BitsOf kinds() const { return BitsOf(m_kinds); }

    void add(Kind kind, int copies = 1) {
        m_counts[kind] = static_cast<std::uint8_t>(m_counts[kind] + copies);
        m_size += copies;
        m_kinds |= bitAt(kind);
    }
    void remove(Kind kind) {
        assert(holds(kind));
        --m_size;
        if (--m_counts[kind] == 0)
            m_kinds &= ~bitAt(kind);
    }
    Kind takeAny(Random& random) {
        assert(m_size > 0);
        BitsOf kind = kinds();
        for (std::size_t rank = random.below(static_cast<std::size_t>(m_size)); rank >= m_counts[*kind]; ++kind)
            rank -= m_counts[*kind];
        remove(*kind);
        return *kind;
    }

    bool operator==(const Pool&) const = default;

private:
    std::uint64_t m_kinds = 0;
    std::array<std::uint8_t, most::kinds> m_counts{};
    int m_size = 0;
};

enum class Phase : std::uint8_t {
    Place,
    Blitz,     // 3.1: another token in the same theatre, or pass.
    Strategic, // 2: which other marker moves.
    Spoils,    // 4.2: which free space of the won theatre is resolved next, or pass.
    Over
};

/// A token on the board.
struct Piece {
    Kind kind = noKind;
    Kind actsAs = noKind; // Differs for a spy.
    Seat owner = axis;
    std::uint8_t value = 0; // What it was worth when placed.

    bool operator==(const Piece&) const = default;
};

/// What both players can see.
struct Position {
    SpaceSet free = 0;   // The empty spaces of open theatres.
    SpaceSet spoils = 0; // Those of a theatre just won that may still be resolved.
    std::array<Piece, most::spaces> pieces{};
    std::array<std::int8_t, most::theatres> markers{}; // Positive towards the Axis end.
    std::array<int, 2> score{};
    std::array<Kind, 2> lastPlaced{noKind, noKind}; // What a spy would copy.
    Phase phase = Phase::Place;
    Seat active = axis;
    Seat winner = allies;
    std::uint8_t round = 1;
    std::uint8_t lastSpace = 0;
    std::uint8_t strategicAmount = 0;
    bool tokenPending = false; // The last token has yet to move its marker.
    bool finalTurn = false;
    bool alliesFirst = false; // 4.3: they reached the goal before the Axis did.
    bool stuck = false;       // 1.4: the game ended because the loser could not place a token.

    [[nodiscard]] int lead(Seat seat, std::size_t theatre) const {
        return seat == axis ? markers[theatre] : -markers[theatre];
    }
    bool operator==(const Position&) const = default;
};

struct Supply {
    Pool reserve;
    Pool bag;
    /// Special weapons put into the bag face down. They stay in `State::research` until drawn, which gives the same
    /// odds and leaves nothing for a view to hide.
    int unseen = 0;

    [[nodiscard]] int bagSize() const { return bag.size() + unseen; }
    bool operator==(const Supply&) const = default;
};

struct State {
    Position position;
    std::array<Supply, 2> supplies;
    Pool research;
    Random random;

    [[nodiscard]] int researchLeft() const { return research.size() - supplies[axis].unseen - supplies[allies].unseen; }
    /// Moves a token from a bag that is not empty to its reserve.
    Kind draw(Seat seat) {
        Supply& supply = supplies[seat];
        const bool special = supply.unseen > 0 &&
                             static_cast<int>(random.below(static_cast<std::size_t>(supply.bagSize()))) < supply.unseen;
        supply.unseen -= special ? 1 : 0;
        const Kind kind = (special ? research : supply.bag).takeAny(random);
        supply.reserve.add(kind);
        return kind;
    }

    bool operator==(const State&) const = default;
};

enum class Verb : std::uint8_t { Place, Advance, Resolve, Pass };

struct Action {
    Verb verb;
    Kind kind;
    std::uint8_t target; // A space, or for `Advance` a theatre.

    static constexpr Action place(Kind token, std::uint8_t space) { return {Verb::Place, token, space}; }
    static constexpr Action advance(std::uint8_t theatre) { return {Verb::Advance, 0, theatre}; }
    static constexpr Action resolve(std::uint8_t space) { return {Verb::Resolve, 0, space}; }
    static constexpr Action pass() { return {Verb::Pass, 0, 0}; }

    bool operator==(const Action&) const = default;
};

} // namespace orbat::blitzkrieg
