#pragma once

#include "core/lab/balance/appraiser.h"

#include <span>

namespace orbat::lab {

inline constexpr std::int64_t defaultBalanceGames = 70'000;

/// How the best deck that was built for a faction does.
struct Standing {
    std::string faction{};
    bool ofTheSet = false; // The others are built only to compare with.
    Deck deck{};
    Estimate winRate{};                      // Against the field.
    std::optional<Estimate> againstRivals{}; // Against the decks built for the other factions.
};

struct Balance {
    CataloguePtr catalogue{}; // Owns the cards of the appraisals.
    std::string setName{};
    std::string set{};
    std::vector<Standing> standings{}; // The set's own factions first, each group by its wins.
    std::vector<Appraisal> appraisals{};
    std::size_t cardsSifted = 0;
    Method method{};
    UnplayedCards unplayed{};
    bool finished = false;
    bool exhaustive = true; // Or else its games ran out while cards were still suspect.

    [[nodiscard]] std::vector<Repricing> repricings() const;
    /// The catalogue with those edits made.
    [[nodiscard]] CataloguePtr edited() const;
    [[nodiscard]] Report report() const;
};

/// Builds decks for each faction of a set, and looks for cards that are far too strong or too weak for their price, in
/// at most `study.games` games. A card that does not play as written is neither judged nor built with.
Result<Balance> balanceSet(const Study& study, const std::string& set, std::span<const Deck> field, Progress& progress);

} // namespace orbat::lab
