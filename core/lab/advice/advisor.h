#pragma once

#include "core/decks/deck_edits.h"
#include "core/lab/studies/study.h"

#include <set>
#include <span>

namespace orbat::lab {

inline constexpr std::int64_t defaultAdviceGames = 120'000;

/// `count` copies of one card for as many of another. A plain cut has no `in`, and a plain addition no `out`.
struct Swap {
    std::optional<DeckEntry> out{};
    std::optional<DeckEntry> in{};
    int count = 1;
    Estimate gain{}; // In win rate, of this swap alone.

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

    [[nodiscard]] DeckEdits completionEdits() const;
    [[nodiscard]] Deck improved() const;
    /// Why more games were played than asked for; empty if they were not.
    [[nodiscard]] Message overrun() const;
    [[nodiscard]] Report report() const;
};

/// Looks for changes that win more against `field`, in about `study.games` games. `locked` cards are never taken out,
/// and a card that does not play as written is neither taken out nor put in.
/// A swap is proposed only if it gains clearly in games that had no part in finding it.
Result<Counsel> advise(const Study& study, const Deck& deck, std::span<const Deck> field,
                       const std::set<CardRef>& locked, Progress& progress);

/// Whether `changed` breaks only rules that `deck` broke already, and is no further from a legal size.
bool keepsLegality(const Deck& deck, const Deck& changed, const Format& format, const Catalogue& catalogue);

} // namespace orbat::lab
