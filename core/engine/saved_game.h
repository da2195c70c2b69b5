#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"
#include "core/engine/players.h"
#include "core/engine/rulings.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace orbat {

/// Copies of all that a card game was set up from, so that later edits to the library never reach it.
struct CardSetup {
    Format format{};
    std::array<Deck, 2> decks{}; // By seat. A goldfish's is empty.
    std::vector<CardSet> sets{};
    std::vector<Card> cards{}; // Those of both decks and of the side, and any that a sandbox may place.
    /// The sentences on those cards that Orbat did not play when the game began. They stay so in any later Orbat.
    std::vector<std::string> unplayed{};
    OldRulings rulings{};

    /// Those of `unplayed` that are on one card, or on its traits.
    [[nodiscard]] std::vector<std::string> unplayedOn(const Card& card) const;

    bool operator==(const CardSetup&) const = default;
};

/// Copies the cards that the decks and the format name, and `extra` ones, out of a catalogue.
CardSetup captureSetup(const Catalogue& catalogue, const Format& format, const std::array<Deck, 2>& decks,
                       const std::vector<CardRef>& extra = {});

/// What this Orbat cannot play on any card of a setup: each sentence once, sorted.
std::vector<std::string> unplayedIn(const CardSetup& setup);

/// A whole game, finished or not: its setup, seed and moves give the same game on any machine.
struct SavedGame {
    std::string game{}; // `Game::id`
    int rulesVersion = 0;
    std::uint64_t seed = 0;
    std::array<PlayerKind, 2> players{PlayerKind::Human, usualBot};
    bool sandbox = false;
    bool takenOver = false;           // Bots began it, so it has their round cap although a human plays now.
    std::optional<CardSetup> cards{}; // For a card game,
    std::string board{};              // or the text of a board or scenario file for the others.
    OldRulings boardRulings{};        // Those of a card game are in its `cards`.
    std::vector<std::string> moves{}; // As `Match::spell` gives them, forced ones too.

    [[nodiscard]] OldRulings& rulings() { return cards ? cards->rulings : boardRulings; }
    [[nodiscard]] const OldRulings& rulings() const { return cards ? cards->rulings : boardRulings; }

    /// In a sandbox, and where players must carry out by hand what Orbat does not play.
    [[nodiscard]] bool allowsEdits() const { return sandbox || (cards && !cards->unplayed.empty()); }

    /// Only games that bots began stop at the format's round cap.
    [[nodiscard]] bool isCapped() const {
        return takenOver || (players[0] != PlayerKind::Human && players[1] != PlayerKind::Human);
    }

    bool operator==(const SavedGame&) const = default;
};

} // namespace orbat
