#pragma once

#include "core/decks/deck_edits.h"

#include <optional>

class QMimeData;

namespace orbat {

/// Copies of a card on their way from the collection, or from a pile of the deck.
struct CardDrag {
    static constexpr auto mimeType = "application/x-orbat-deck-entry";

    DeckEntry card{};
    std::optional<PileKind> from{};

    /// Other programs get it as a line of a deck list.
    [[nodiscard]] QMimeData* toMimeData() const;
    static std::optional<CardDrag> read(const QMimeData* data);
};

} // namespace orbat
