#pragma once

#include "core/lab/studies/study.h"

namespace orbat::lab {

/// How fast a deck is against an opponent who does nothing. The rounds are means over the games that got so far.
struct GoldfishHeadline {
    Share finished{};
    Mean victoryRound{};
    Mean firstAttack{};
    UnplayedCards unplayed{};
};

Result<GoldfishHeadline> goldfishHeadline(const Study& study, const Deck& deck, Progress& progress);

/// The spread of those rounds, resources used and wasted, and each starting doctrine tried in turn.
Result<Report> goldfishReport(const Study& study, const Deck& deck, Progress& progress);

} // namespace orbat::lab
