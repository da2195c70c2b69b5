#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"

#include <QByteArray>

namespace orbat {

/// One of a deck's different cards, and where its picture is.
struct TabletopCard {
    std::shared_ptr<const Card> card; // Without an id if the library lacks it.
    int copies = 1;
    SheetCell cell{};
    std::string set{}; // The set that the deck's entry names, even if the card is unknown.
};

/// The JSON of a face-down pile. Each object's `Memo` notes what Orbat needs to read it back as the same deck.
QByteArray savedObjectJson(const Deck& deck, const std::vector<TabletopCard>& pile, const Catalogue& catalogue);

} // namespace orbat
