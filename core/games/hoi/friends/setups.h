#pragma once

#include "core/decks/legality.h"
#include "core/engine/game.h"
#include "core/engine/saved_game.h"
#include "core/games/hoi/basics.h"
#include "core/text/problem.h"

#include <span>
#include <string>
#include <vector>

// Two friends each bring a setup that holds one deck, at their own seat.

namespace orbat::hoi {

inline constexpr Seat hostSeat = 0;
inline constexpr Seat guestSeat = 1;

/// Those cards of a setup, in that order, with only the sets, factions, traits and unplayed sentences that they need.
/// Of the other seat's deck it keeps only the name.
CardSetup excerpt(const CardSetup& whole, std::span<const CardId> cards, Seat seat);

/// The cards that a seat knows before the deal: those of its own deck, and the side cards.
std::vector<CardId> cardsKnownAtFirst(const CardSetup& setup, Seat seat);

/// One game of both decks, in the host's format. Where the two libraries differ over a card or a set, each player keeps
/// their own. It is the host's that move to another set, since a change to the guest's would tell of the host's deck.
CardSetup joinSetups(const CardSetup& host, const CardSetup& guest);

/// The same game, with some of its cards at the start of its list, in that order.
SavedGame withCardsFirst(SavedGame game, const std::vector<Card>& first);

/// Whether the deck at that seat can be played, and every move with its cards be written down and read back.
Result<> checkBroughtDeck(const CardSetup& setup, Seat seat);

/// What both players learn of a deck before the game. It names no card.
struct DeckSummary {
    std::string name{};
    int cards = 0;
    std::vector<DeckRule> broken{};
    int unplayedCards = 0; // Different ones.

    bool operator==(const DeckSummary&) const = default;
};

DeckSummary summarise(const CardSetup& setup, Seat seat, const Format& format);
/// "“Desert Rats” has 60 cards, and is legal in Standard."
Message describeLegality(const DeckSummary& deck, const std::string& format);
Message describeUnplayed(const DeckSummary& deck);

} // namespace orbat::hoi
