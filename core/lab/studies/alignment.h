#pragma once

#include "core/decks/deck.h"

namespace orbat::lab {

/// `changed` with its cards in the positions that they have in `baseline`, and new ones in the gaps, so that both
/// deal alike from one seed. Entries may repeat a card.
Pile alignedWith(const Pile& changed, const Pile& baseline);

} // namespace orbat::lab
