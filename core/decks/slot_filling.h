#pragma once

#include "core/decks/known_cards.h"

#include <span>

namespace orbat {

/// Whether these cards, all in play, could fill the front slots that a doctrine asks of its owner (7.1 to 7.3): those
/// of its attacker side, or a defence doctrine's defender side.
bool canFillDoctrine(const Card& doctrine, std::span<const KnownCard> cards);

} // namespace orbat
