#pragma once

#include "core/engine/game.h"
#include "core/engine/saved_game.h"
#include "database/store/library.h"

namespace orbat::friends {

/// What a player brings to a game: a deck at their seat, and its cards with no more than their faces show. A set's
/// `theme` is the key of its theme, by which `Parcels` fetches it. Only the host's format counts.
Result<CardSetup> bringDeck(const Catalogue& catalogue, const Deck& deck, Seat seat, Format format = {});

/// Adds the opponent's cards in a game's setup, unless the library has the same already. They go into new sets, so
/// nothing of the player's own changes. This stores their pictures, and leaves the changes for the caller to apply.
Result<CardChanges> adoptCards(const Library& library, const Catalogue& catalogue, const CardSetup& setup, Seat seat,
                               const PictureSource& files);
Message adoptionNote(const CardChanges& changes);

} // namespace orbat::friends
