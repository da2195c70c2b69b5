#pragma once

#include "core/decks/deck_edits.h"
#include "core/lab/studies/study.h"

#include <set>
#include <span>

namespace orbat::lab {

inline constexpr std::int64_t defaultAdviceGames = 20'000;

/// `count` copies of one card for as many of another. A plain cut has no `in`, and a plain addition no `out`.
struct Swap {
    std::optional<DeckEntry> out{};
    std::optional<DeckEntry> in{};
    int count = 1;
    Estimate gain{}; // In win rate, of this swap alone.
    Message why{};

    [[nodiscard]] DeckEdits edits() const;
    [[nodiscard]] Message describe() const;
};

struct Counsel {
    Deck deck{};       // As it was asked about.
    Pile completion{}; // What an unfinished deck needs first. The rest is about the deck with these cards.
    Estimate winRate{};
    std::vector<Swap> swaps{};           // The best first. No two share a card, and all together are legal.
    std::optional<Estimate> jointGain{}; // Of all the swaps at once, on seeds of its own.
    Method method{};
    UnplayedCards unplayed{}; // Of the deck and its opponents.
    bool confirmed = false;   // Until then, its swaps only lead so far.

    [[nodiscard]] DeckEdits completionEdits() const;
    [[nodiscard]] Deck improved() const;
    [[nodiscard]] Report report() const;
};

/// Looks for changes that win more against `field`, in about `study.games` games. `locked` cards are never taken out,
/// and a card that does not play as written is neither taken out nor put in.
/// A swap is proposed only if it gains clearly in games that had no part in finding it. The study's stream gets first
/// advice long before that.
Result<Counsel> advise(const Study& study, const Deck& deck, std::span<const Deck> field,
                       const std::set<CardRef>& locked, Progress& progress);

} // namespace orbat::lab
