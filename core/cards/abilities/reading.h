#pragma once

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/abilities/grammar/syntax.h"

// What the files of this folder share.

namespace orbat::grammar {

/// `readAbilityText`, without suggestions.
std::vector<Passage> readPassages(std::string_view text, const Card& card, const Names& names);

/// The index after the full stop of the sentence that was read so.
std::size_t endOfSentence(std::span<const Word> words, const Parse& parse);

/// A passage like this one that plays; empty if none is found.
std::string nearestPlayable(std::string_view passage, const Card& card, const Names& names);

} // namespace orbat::grammar
