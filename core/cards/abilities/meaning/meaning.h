#pragma once

#include "core/cards/abilities/grammar/syntax.h"
#include "core/cards/ability.h"
#include "core/text/message.h"

namespace orbat::grammar {

/// A designer's text, with all that its meaning depends on.
struct Source {
    std::string_view text;
    std::span<const Word> words;
    const Names& names;
    const Card& card;
};

struct Flaw {
    std::size_t begin = 0; // In words.
    std::size_t end = 0;
    Message cause{};
    bool leans = false; // An earlier sentence may have what it lacks.
};

struct Meaning {
    std::vector<Ability> abilities{}; // None if there is a flaw, or if the sentence repeats a field of the card.
    std::optional<Flaw> flaw{};
    bool opens = false;    // It says when it happens.
    bool standing = false; // It states what always holds, so it is no step of an ability before it.
    bool picks = false;    // It leaves cards other than this one for a later "it".
};

/// What a sentence does, with those that continue it. `afterPick` is the `picks` of the passage before.
Meaning meaningOf(std::span<const Node> sentences, const Source& source, bool afterPick);

} // namespace orbat::grammar
