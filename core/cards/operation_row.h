#pragma once

#include "core/cards/effect.h"
#include "core/cards/table.h"

#include <concepts>
#include <optional>

// The columns of the table in `operations.h`.

namespace orbat {

/// What an operation's own key holds in a file.
enum class MainValue : std::uint8_t { Amount, Count, Token, Trait, Slot, Flag };

/// The parts of an `Effect` that an operation uses. Readers, writers, checks and the editor all go by it.
struct EffectShape {
    MainValue main = MainValue::Amount;
    bool negative = false; // The amount may be below zero.
    bool side = false;
    bool enemyOnly = false;
    bool resource = false;
    bool tech = false; // The resource may be tech, which is never spent (6.4).
    bool line = false;
    bool filter = false; // The selector's type and trait.
    bool kind = false;
    bool lasting = false; // It has a duration.

    /// Whether it does something to units on the field at once.
    [[nodiscard]] constexpr bool onUnits() const { return line && !lasting; }
};

/// What fills a gap in an operation's sentence.
enum class Gap : std::uint8_t {
    None,
    Number,    // "2", without its sign
    Change,    // "+2"
    Resources, // "2 factories"
    Piercing,  // "1"
    Units,     // "2 of your Tank units in the front line"
    Cards,     // "your Doctrine cards"
    Filter,    // "Artillery Tank"; passed over if the effect takes any card
    Trait,     // "Frail"
    Slot,      // "Tank"; passed over if the slot takes any unit
    Duration,  // "this round"
};

/// A sentence that is printed instead of the usual one, for the effects that it fits.
struct Variant {
    bool (*fits)(const Effect&);
    FixedMessage sentence;
};

struct OperationRow {
    Operation key;
    std::string_view spelling;
    FixedMessage name;
    EffectShape shape;
    std::array<Gap, 3> gaps;
    FixedMessage sentence; // The gaps fill %1, %2 and %3 in their order, and %n is the amount.
    std::array<std::optional<Variant>, 3> variants{}; // The first that fits counts.
};

constexpr std::array<Gap, 3> fill(std::same_as<Gap> auto... gaps) {
    return {gaps...};
}
constexpr std::array<std::optional<Variant>, 3> unless(std::same_as<Variant> auto... variants) {
    return {variants...};
}

/// Whether the usual sentence has a placeholder for each gap, and no other.
constexpr bool fillsItsSentence(const OperationRow& row) {
    const auto has = [&](std::string_view mark) { return row.sentence.pattern().find(mark) != std::string_view::npos; };
    return has("%1") + has("%2") + has("%3") + std::ranges::count(row.gaps, Gap::None) == std::ssize(row.gaps);
}

/// The conditions of the variants.
namespace when {

constexpr bool enemy(const Effect& effect) {
    return effect.selector.side == Side::Enemy;
}
constexpr bool negative(const Effect& effect) {
    return effect.amount < 0;
}
constexpr bool enemyAndNegative(const Effect& effect) {
    return enemy(effect) && negative(effect);
}
constexpr bool anySlot(const Effect& effect) {
    return effect.slot == UnitClass::Any;
}
inline bool anyCard(const Effect& effect) {
    return effect.selector.trait.empty() && effect.selector.type == UnitClass::Any && !effect.selector.kind;
}
template <Token Given>
constexpr bool token(const Effect& effect) {
    return effect.token == Given;
}

} // namespace when
} // namespace orbat
