#pragma once

#include "core/lab/building/breeder.h"

namespace orbat::lab {

/// A card's worth is what this many copies add to the win rate of a deck, in place of cards of their sort.
inline constexpr int copiesAppraised = 5;

/// A card, and a deck to try it in.
struct Posting {
    const Card* card = nullptr;
    Deck host{};     // Other cards of its sort stand in for its own copies, if there are any.
    Pile relieved{}; // The copies that make way for it.

    /// The host with copies of `version`, which is the card or an edit of it. They are of a twin, so that an edit
    /// reaches neither the opponents nor the copies that the host has kept.
    [[nodiscard]] Contender with(Card version) const;
};

/// The arm whose deck suits a unit or a doctrine; none if any might.
std::optional<Arm> homeOf(const Card& card);

Posting post(const Card& card, const Deck& host, const Catalogue& catalogue);

} // namespace orbat::lab
