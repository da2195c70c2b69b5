#pragma once

#include "core/games/battle/unit.h"
#include "core/support/fixed_vector.h"

#include <array>
#include <cstdint>

namespace orbat::battle {

inline constexpr Seat blue = 0;
inline constexpr Seat red = 1;
inline constexpr Seat nobody = 0xFF;

enum class Phase : std::uint8_t {
    Command,  // 5.1: choose a card in secret.
    Drawn,    // 5.2: play the drawn card, or pass to keep it.
    Answer,   // 5.2: play a card, or add one to the rout deck.
    Bonus,    // 1.3: a unit to restore or identify, or pass.
    AceCard,  // 1.3: the drawn card to the rout deck, or pass to keep it.
    Salvage,  // 1.3: a discard for the high joker, or pass.
    Orders,   // 6.3: spend points, or pass to end the command.
    Repull,   // 2.5: pull again, or pass to accept the card.
    BreakOff, // 4.3: break off, or pass to stay.
    Over
};

enum class Ending : std::uint8_t { Panic, RoundLimit, ArmyBroken };

/// The round of close combat under way.
struct Fight {
    UnitId attacker = noUnit;
    UnitId defender = noUnit;
    std::uint8_t impetus = 0; // 4.2
    std::uint8_t pullsLeft = 0;
    CardId pull = noCard; // The attacker's.

    bool operator==(const Fight&) const = default;
};

/// What both players can see.
struct Position {
    SquareSet occupied;
    FixedVector<Unit, most::units> units{};
    FixedVector<CardId, cardCount> discards{};      // The top one last.
    std::array<CardId, 2> commands{noCard, noCard}; // Face up until carried out.
    Fight fight;
    Phase phase = Phase::Command;
    Ending ending = Ending::Panic;
    Seat active = blue;
    Seat commander = nobody; // Whose command is being carried out.
    std::uint8_t points = 0;
    std::uint8_t round = 0;

    [[nodiscard]] CardId command() const { return commands[commander]; }
    [[nodiscard]] UnitId unitAt(Square square) const {
        for (UnitId id = 0; id < units.size(); ++id)
            if (units[id].square == square && square != noSquare)
                return id;
        return noUnit;
    }
    bool operator==(const Position&) const = default;
};

/// The cards that lie face down. The deck has no order: each draw picks at random.
struct Piles {
    CardMask deck = 0;
    std::array<CardMask, 2> hands{};
    std::array<CardMask, 2> routs{};

    bool operator==(const Piles&) const = default;
};

struct State {
    Position position;
    Piles piles;
    std::array<CardMask, 2> unseen{wholeDeck, wholeDeck}; // By seat: the cards whose place it does not know.
    CardMask shuffled = wholeDeck;                        // The deck as it was last shuffled.
    CardId held = noCard; // Still in its hand: Blue's secret command, or the card just drawn for an ace.
    Random random;

    bool operator==(const State&) const = default;
};

enum class Verb : std::uint8_t { Play, Rout, Bonus, Take, Move, Turn, Fire, Charge, Rally, Repull, BreakOff, Pass };

constexpr bool namesUnit(Verb verb) {
    return verb == Verb::Bonus || (verb >= Verb::Move && verb <= Verb::Rally);
}

struct Action {
    Verb verb;
    UnitId unit;
    std::uint8_t target; // A card, a square, a facing or another unit, by the verb.

    static constexpr Action plain(Verb what) { return {what, 0, 0}; }
    static constexpr Action pass() { return plain(Verb::Pass); }
    static constexpr Action play(CardId card) { return {Verb::Play, 0, card}; }
    static constexpr Action take(CardId card) { return {Verb::Take, 0, card}; }
    static constexpr Action bonus(UnitId id) { return {Verb::Bonus, id, 0}; }
    static constexpr Action rally(UnitId id) { return {Verb::Rally, id, 0}; }
    static constexpr Action move(UnitId id, Square to) { return {Verb::Move, id, to}; }
    static constexpr Action turn(UnitId id, Facing to) { return {Verb::Turn, id, static_cast<std::uint8_t>(to)}; }
    static constexpr Action fire(UnitId id, UnitId at) { return {Verb::Fire, id, at}; }
    static constexpr Action charge(UnitId id, UnitId at) { return {Verb::Charge, id, at}; }

    bool operator==(const Action&) const = default;
};

} // namespace orbat::battle

namespace orbat {

template <>
struct Spellings<battle::Verb> {
    static constexpr auto words = spellings("play", "rout", "bonus", "take", "move", "turn", "fire", "charge", "rally",
                                            "repull", "break-off", "pass");
};

} // namespace orbat
