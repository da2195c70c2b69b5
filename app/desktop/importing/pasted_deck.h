#pragma once

#include "app/desktop/shell/desk.h"
#include "core/decks/deck.h"

#include <optional>

class QWidget;

/// Deck lists and deck codes that are pasted or dropped. Each function shows its own problems and warnings.
namespace orbat {

/// The deck has no name unless the text gives it one.
std::optional<Deck> readPastedDeck(Desk& desk, QWidget* parent, const QString& text);

/// Adds it to the library as a new deck. It asks first if the text names no known card.
std::optional<DeckId> keepPastedDeck(Desk& desk, QWidget* parent, const QString& text);

} // namespace orbat
