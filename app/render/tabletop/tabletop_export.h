#pragma once

#include "app/render/images/card_pngs.h"
#include "core/decks/deck.h"

namespace orbat {

struct TabletopOptions {
    /// Where the new pictures will be uploaded, so that other players see them. Empty refers to them on this computer.
    QString baseUrl{};
};

/// Writes a deck as a saved object of Tabletop Simulator, and beside it the sheets, the back and a thumbnail.
/// A card that was imported from a hosted sheet, and still shows that picture, keeps its address, slot and own
/// back. Warns if the deck refers to pictures that only this computer has.
Result<WrittenFiles> writeTabletopDeck(const Deck& deck, CardPainter& cards, const QString& path,
                                       const TabletopOptions& options, Progress& progress);

} // namespace orbat
