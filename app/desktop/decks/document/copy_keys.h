#pragma once

#include "core/decks/deck_edits.h"

class QKeyEvent;
class QMenu;

namespace orbat {

class DeckDocument;
class Navigator;

/// The keys that work on a card wherever it is shown: + or Enter, − or Backspace, Delete, digits, and M.
/// False for any other key.
bool editByKey(DeckDocument& document, const DeckEntry& card, PileKind pile, const QKeyEvent& event);

/// The same edits, and the ways to other workspaces, for a context menu.
void fillCardMenu(QMenu& menu, DeckDocument& document, Navigator& navigator, const DeckEntry& card, PileKind pile);

} // namespace orbat
