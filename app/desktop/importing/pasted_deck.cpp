#include "app/desktop/importing/pasted_deck.h"

#include "app/common/text.h"
#include "app/desktop/widgets/dialogs.h"
#include "database/formats/decks/deck_file.h"

#include <algorithm>

namespace orbat {

std::optional<Deck> readPastedDeck(Desk& desk, QWidget* parent, const QString& text) {
    desk.session.refresh(); // Loads every card first, or a name could be tied to the wrong set.
    Result<DeckReading> reading = readDeckText(text.toStdString(), *desk.session.catalogue());
    if (!succeeded(reading, parent, worded(msg("Decks", "Nothing was pasted"))))
        return std::nullopt;
    if (!reading->warnings.empty())
        desk.navigator.tell(worded(reading->warnings));
    return std::move(reading->deck);
}

std::optional<DeckId> keepPastedDeck(Desk& desk, QWidget* parent, const QString& text) {
    std::optional<Deck> deck = readPastedDeck(desk, parent, text);
    if (!deck)
        return std::nullopt;
    const QString newDeck = worded(msg("Decks", "New deck"));
    if (std::ranges::all_of(deck->main, &CardRef::empty, &DeckEntry::card) &&
        !confirm(parent, worded(msg("Decks", "Make a deck of this text?")),
                 worded(msg("Decks", "It names no card of your library.")), newDeck))
        return std::nullopt;
    if (deck->name.empty())
        deck->name = newDeck.toStdString();
    const Result<DeckId> id = desk.session.library().decks().add(*deck);
    if (!succeeded(id, parent, worded(msg("Decks", "The deck was not saved"))))
        return std::nullopt;
    desk.session.refresh();
    return *id;
}

} // namespace orbat
