#pragma once

#include "app/desktop/shell/card_undo_stack.h"
#include "app/desktop/shell/library_session.h"
#include "app/desktop/shell/navigator.h"

class QSettings;

namespace orbat {

class CardImages;

/// What the window lends to its workspaces and dialogs. It outlives them all.
struct Desk {
    LibrarySession& session;
    CardUndoStack& cardUndo;
    Navigator& navigator;
    CardImages& images;
    QSettings& settings; // Layout and preferences of this computer; the rest belongs in the library.
};

} // namespace orbat
