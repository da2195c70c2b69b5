#pragma once

#include "core/cards/ability.h"
#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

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
    std::vector<Ability> abilities{}; // Empty if there is an objection, and for a reminder in brackets.
    std::optional<Objection> objection{};
};

/// Looking for the nearest sentence takes many times as long as reading.
enum class Suggest : std::uint8_t { No, Yes };

/// Reads a designer's words for a card: its own `ability`, or that of a trait which it has. `sets` declare the traits
/// and factions that the words may name.
std::vector<Passage> readAbilityText(std::string_view text, const Card& card, std::span<const CardSet> sets,
                                     Suggest suggest = Suggest::No);

/// The ability that a structured effect spells.
Ability abilityOf(const Effect& effect, const Card& card, bool onBreakthrough);

/// A trait as the card's own set declares it, or else the first set that does; null for a built-in or unknown one.
const Label* findDeclaredTrait(std::span<const CardSet> sets, std::string_view id, std::string_view ownSet);

/// The sentences that the engine does not play, from a card's `ability` and from those of its traits.
std::vector<std::string> unplayedSentences(const Card& card, std::span<const CardSet> sets);

/// The abilities of a card in the order in which they happen: its breakthrough, its effects, then its words, but for
/// what the first two already spell. Those of its traits are not among them. Passages in `leftOut` stay unplayed.
std::vector<Ability> abilitiesOf(const Card& card, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut = {});

/// What a declared trait gives to a card that has it.
std::vector<Ability> abilitiesOf(const Label& trait, const Card& bearer, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut = {});

} // namespace orbat
