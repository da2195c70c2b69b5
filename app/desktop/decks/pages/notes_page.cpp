#include "app/desktop/decks/pages/notes_page.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"

#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace orbat {

NotesPage::NotesPage(DeckDocument& document, QWidget* parent) : DeckPage(document, parent), m_text(new QPlainTextEdit) {
    m_text->setObjectName("deckNotes");
    m_text->setAccessibleName(tr("Notes"));
    m_text->setPlaceholderText(tr("How the deck wins, what it fears, what to try next…"));
    m_text->setTabChangesFocus(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    setFocusProxy(m_text);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { this->document().setNotes(m_text->toPlainText()); });
}

void NotesPage::showDeck() {
    if (const QString notes = qs(document().deck().notes); notes != m_text->toPlainText()) {
        const QSignalBlocker notAnEdit(m_text);
        m_text->setPlainText(notes);
    }
}

} // namespace orbat
