#pragma once

#include "core/lab/studies/study.h"
#include "core/support/random.h"

#include <span>

namespace orbat::lab {

/// How many more copies of a card the format lets a deck take, whatever its size and faction.
int roomFor(const Card& card, const Deck& deck, const Study& study);

/// The cards that play as written and could legally join a deck of `faction`: at most `most`, drawn by lot if need be.
/// Those in the deck and its maybe pile come first, then those in `field`.
std::vector<const Card*> cardPool(const Study& study, const Deck& deck, std::string_view faction,
                                  std::span<const Deck> field, std::size_t most);

/// Brings a deck up to the format's size with cards of `pool` drawn by lot, in sound proportions, and mostly with units
/// of the types in `arm`. None if there are too few cards.
std::optional<Deck> filledByLot(const Study& study, const Deck& deck, std::span<const Card* const> pool, TypeMask arm,
                                Random& random);

/// Ways to bring a deck up to the format's size, all of them legal if the deck has no other fault: after each deck of
/// `field` that suits it, and by lot from the whole pool. Empty if the library has too few cards.
std::vector<Deck> completions(const Study& study, const Deck& deck, std::span<const Deck> field);

} // namespace orbat::lab
