#pragma once

#include "core/decks/deck.h"

#include <span>
#include <string>
#include <vector>

namespace orbat {

/// Far above any format's limit, and low enough that no sum of counts overflows.
inline constexpr int mostCopiesInDeck = 9999;

enum class PileKind : std::uint8_t { Main, Maybe };

template <>
struct Spellings<PileKind> {
    static constexpr auto words = spellings("deck", "maybe");
};

inline Pile& pileOf(Deck& deck, PileKind kind) {
    return kind == PileKind::Main ? deck.main : deck.maybe;
}

inline const Pile& pileOf(const Deck& deck, PileKind kind) {
    return kind == PileKind::Main ? deck.main : deck.maybe;
}

constexpr PileKind otherPile(PileKind kind) {
    return kind == PileKind::Main ? PileKind::Maybe : PileKind::Main;
}

DeckEntry entryFor(const Card& card, int count = 1);

/// Equal for entries of one card: its set and id, or an unknown card's name however it is typed.
std::string cardKey(const DeckEntry& entry);

int copiesIn(const Pile& pile, const DeckEntry& card);

/// So many copies more, or fewer, of a card in a pile. The count inside `card` is not used.
struct DeckEdit {
    DeckEntry card{};
    int copies = 1;
    PileKind pile = PileKind::Main;
};

using DeckEdits = std::vector<DeckEdit>;

/// Counts stay between 0 and `mostCopiesInDeck`. An entry keeps its place until its last copy goes.
Deck applyEdits(Deck deck, std::span<const DeckEdit> edits);

/// The edits that take `card.count` copies from one pile to the other.
DeckEdits moveEdits(const DeckEntry& card, PileKind from);

/// One entry for each card, where it first appears, and none without copies.
Pile mergedPile(Pile pile);

} // namespace orbat
