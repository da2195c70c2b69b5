#pragma once

#include "core/cards/ability.h"
#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// Why a passage is not played.
struct Objection {
    std::size_t begin = 0; // The word at fault, in bytes of the whole text.
    std::size_t end = 0;
    Message cause{};
    std::string nearest{}; // A passage like it that would play; empty if there is none.
};

/// A sentence, with those that lean on it ("If you do", "instead", "it"). It plays whole or not at all.
struct Passage {
    std::size_t begin = 0; // In bytes of the whole text.
    std::size_t end = 0;
    std::vector<Ability> abilities{}; // Empty if there is an objection, or if it only repeats a field of the card.
    std::optional<Objection> objection{};
};

/// Looking for the nearest sentence takes many times as long as reading.
enum class Suggest : std::uint8_t { No, Yes };

/// Reads a designer's words for a card: its own `ability`, or that of a trait which it has. `sets` declare the traits
/// and factions that the words may name.
std::vector<Passage> readAbilityText(std::string_view text, const Card& card, std::span<const CardSet> sets,
                                     Suggest suggest = Suggest::No);

/// The words that may take the place of the one that is being typed.
struct AbilityCompletions {
    std::size_t begin = 0; // In bytes. They replace the text from here to the cursor.
    std::vector<std::string> words{};
};

/// Before a word is begun, it leaves out synonyms.
AbilityCompletions completionsAt(std::string_view text, std::size_t cursor, const Card& card,
                                 std::span<const CardSet> sets);

/// How many copies of the card a deck may have by its own abilities; 0 for any number, and none if they do not say.
std::optional<int> ownCopyLimit(const Card& card, std::span<const CardSet> sets);

/// The structured effects of one of a card's two lists that its words do not spell too.
std::vector<Effect> effectsNotInWords(const Card& card, bool onBreakthrough, std::span<const CardSet> sets);

/// The ability that a structured effect spells.
Ability abilityOf(const Effect& effect, const Card& card, bool onBreakthrough);

/// A trait as the card's own set declares it, or else the first set that does; null for a built-in or unknown one.
const Label* findDeclaredTrait(std::span<const CardSet> sets, std::string_view id, std::string_view ownSet);

/// The sentences that the engine does not play, from a card's `ability` and from those of its traits.
std::vector<std::string> unplayedSentences(const Card& card, std::span<const CardSet> sets);

/// The abilities of a card in the order in which they happen: its breakthrough, its effects, then its words. Words that
/// spell an effect take its place. Those of its traits are not among them. Passages in `leftOut` stay unplayed.
std::vector<Ability> abilitiesOf(const Card& card, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut = {});

/// What a declared trait gives to a card that has it.
std::vector<Ability> abilitiesOf(const Label& trait, const Card& bearer, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut = {});

} // namespace orbat
