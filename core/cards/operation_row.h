#pragma once

#include "core/cards/ability.h"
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

/// The cards that an operation works on, in a `Deed`.
struct Reach {
    std::uint8_t places = 0;  // One bit for each `Where`; 0 if it is for a player.
    bool unitsOnly = false;   // In play, it takes no other card.
    bool harms = false;       // Unless words name a side, the cards are the enemy's.
    bool countsCards = false; // The amount of an `Effect` is the number of cards.

    [[nodiscard]] constexpr bool takes(Where where) const { return (places >> static_cast<unsigned>(where) & 1U) != 0; }
};

constexpr std::uint8_t anyOfPlaces(std::same_as<Where> auto... places) {
    return static_cast<std::uint8_t>(((1U << static_cast<unsigned>(places)) | ...));
}

namespace reaches {

inline constexpr Reach player{};
inline constexpr Reach ownUnits{anyOfPlaces(Where::Play), true};
inline constexpr Reach enemyUnits{anyOfPlaces(Where::Play), true, true};
inline constexpr Reach forTheDeck{
    anyOfPlaces(Where::Play, Where::Hand, Where::DeckTop, Where::Discards, Where::LookedAt), false, true};

} // namespace reaches

/// What fills a gap in an operation's sentence.
enum class Gap : std::uint8_t {
    None,
    Number,    // "2", without its sign
    Change,    // "+2"
    Resources, // "2 factories"
    Price,     // "2", or "2 supply"
    Piercing,  // "1"
    Tokens,    // "2 Pin tokens (piercing 1)"
    Cards,     // "2 of your Tank units in the front line"
    Filter,    // "Artillery Tank"
    Trait,     // "Frail"
    Slot,      // "Tank"
    Ban,       // "attacking"
    Line,      // "the front line"
    Terms,     // "against Tank units this round"
};
using Gaps = std::array<Gap, 3>;

/// A sentence that is printed instead of the usual one, for the deeds that it fits.
struct Variant {
    bool (*fits)(const Deed&);
    FixedMessage sentence;
    std::optional<Gaps> gaps{}; // If they are not those of the row.
};
using Variants = std::array<std::optional<Variant>, 7>;

struct OperationRow {
    Operation key;
    std::string_view spelling;
    FixedMessage name;
    EffectShape shape;
    Reach reach;
    Gaps gaps;
    FixedMessage sentence; // The gaps fill %1, %2 and %3 in their order, and %n is the amount or the count of cards.
    Variants variants{};   // The first that fits counts.
};

constexpr Gaps fill(std::same_as<Gap> auto... gaps) {
    return {gaps...};
}
constexpr Variants unless(std::same_as<Variant> auto... variants) {
    return {variants...};
}

/// Whether each sentence has a placeholder for each of its gaps, and no other.
constexpr bool fillsItsSentences(const OperationRow& row) {
    const auto fills = [](const Gaps& gaps, const FixedMessage& sentence) {
        const auto has = [&](std::string_view mark) { return sentence.pattern().find(mark) != std::string_view::npos; };
        return has("%1") + has("%2") + has("%3") + std::ranges::count(gaps, Gap::None) == std::ssize(gaps);
    };
    return fills(row.gaps, row.sentence) && std::ranges::all_of(row.variants, [&](const auto& variant) {
               return !variant || fills(variant->gaps.value_or(row.gaps), variant->sentence);
           });
}

/// The conditions of the variants.
namespace when {

constexpr bool enemy(const Deed& deed) {
    return deed.player == Whose::Enemy;
}
constexpr bool negative(const Deed& deed) {
    return deed.amount < 0;
}
constexpr bool enemyAndNegative(const Deed& deed) {
    return enemy(deed) && negative(deed);
}
constexpr bool zero(const Deed& deed) {
    return deed.amount == 0;
}
constexpr bool several(const Deed& deed) {
    return deed.amount > 1;
}
constexpr bool gratis(const Deed& deed) {
    return deed.amount == wholePrice;
}
constexpr bool anySlot(const Deed& deed) {
    return deed.slot == UnitClass::Any;
}
constexpr bool anyLine(const Deed& deed) {
    return deed.line == Line::Any;
}
template <Token Given, bool Pierces>
constexpr bool token(const Deed& deed) {
    return deed.token == Given && Pierces == (deed.piercing != ignoresArmor);
}
inline bool anyCard(const Deed& deed) {
    return deed.cards.filter == CardFilter{} && deed.cards.pointer == Pointer::Matching;
}
/// Its filter fits before the word "cards".
inline bool plainFilter(const Deed& deed) {
    const CardFilter& filter = deed.cards.filter;
    return filter == CardFilter{.kind = filter.kind, .types = filter.types, .traits = filter.traits} &&
           std::ranges::count(filter.traits, "hidden") == 0;
}
template <Whose Player>
bool picksFromOwnHand(const Deed& deed) {
    return deed.player == Player &&
           deed.cards ==
               Selection{.whose = Player, .where = Where::Hand, .picking = Picking::Exactly, .count = deed.cards.count};
}
inline bool allOwnUnits(const Deed& deed) {
    return deed.cards == Selection{};
}

} // namespace when
} // namespace orbat
