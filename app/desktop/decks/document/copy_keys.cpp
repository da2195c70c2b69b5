#include "app/desktop/decks/document/copy_keys.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/shell/navigator.h"
#include "app/desktop/style/icons.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>

namespace orbat {
namespace {

int copiesHeld(const DeckDocument& document, const DeckEntry& card, PileKind pile) {
    return copiesIn(pileOf(document.deck(), pile), card);
}

void setCopies(DeckDocument& document, const DeckEntry& card, PileKind pile, int copies) {
    document.addCopies(card, copies - copiesHeld(document, card, pile), pile);
}

/// A card that is in the pile changes piles; one that is not joins the other.
void sendToOtherPile(DeckDocument& document, DeckEntry card, PileKind pile) {
    card.count = copiesHeld(document, card, pile);
    if (card.count > 0)
        document.moveCopies(card, pile);
    else
        document.addCopies(card, 1, otherPile(pile));
}

} // namespace

bool editByKey(DeckDocument& document, const DeckEntry& card, PileKind pile, const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int key = event.key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Return || key == Qt::Key_Enter)
        document.addCopies(card, 1, pile);
    else if (key == Qt::Key_Minus || key == Qt::Key_Backspace)
        document.addCopies(card, -1, pile);
    else if (key == Qt::Key_Delete)
        setCopies(document, card, pile, 0);
    else if (key >= Qt::Key_0 && key <= Qt::Key_9)
        document.typeCopies(card, pile, key - Qt::Key_0);
    else if (key == Qt::Key_M)
        sendToOtherPile(document, card, pile);
    else
        return false;
    return true;
}

void fillCardMenu(QMenu& menu, DeckDocument& document, Navigator& navigator, const DeckEntry& card, PileKind pile) {
    const int held = copiesHeld(document, card, pile);
    const auto add = [&menu](const char* iconName, const Message& text, const QKeySequence& key, const auto& slot) {
        QAction* action = menu.addAction(icon(iconName), worded(text), key, &menu, slot);
        action->setShortcutVisibleInContextMenu(true);
        return action;
    };
    add("add", msg("Decks", "Add a copy"), Qt::Key_Plus, [=, &document] { document.addCopies(card, 1, pile); });
    add("remove", msg("Decks", "Remove a copy"), Qt::Key_Minus, [=, &document] {
        document.addCopies(card, -1, pile);
    })->setEnabled(held > 0);
    add("delete", msg("Decks", "Remove all copies"), Qt::Key_Delete, [=, &document] {
        setCopies(document, card, pile, 0);
    })->setEnabled(held > 0);
    add("edit", msg("Decks", "Set the number…"), {}, [=, &document, parent = menu.parentWidget()] {
        bool chosen = false;
        const int copies = QInputDialog::getInt(parent, qs(card.name), worded(msg("Decks", "Copies")), held, 0,
                                                mostCopiesInDeck, 1, &chosen);
        if (chosen)
            setCopies(document, card, pile, copies);
    });
    add("swap", pile == PileKind::Main ? msg("Decks", "To the maybe pile") : msg("Decks", "To the deck"), Qt::Key_M,
        [=, &document] { sendToOtherPile(document, card, pile); });
    if (document.catalogue().find(card.card) == nullptr)
        return;
    menu.addSeparator();
    add("cards", msg("Decks", "Edit the card"), {},
        [ref = card.card, &navigator] { navigator.go(request::EditCard{ref}); });
    add("sandbox", msg("Decks", "Try it in the sandbox"), {},
        [ref = card.card, &navigator] { navigator.go(request::OpenSandbox{ref}); });
}

} // namespace orbat
