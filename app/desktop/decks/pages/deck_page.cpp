#include "app/desktop/decks/pages/deck_page.h"

#include "app/desktop/decks/document/deck_document.h"

namespace orbat {

DeckPage::DeckPage(DeckDocument& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setContentsMargins(0, 8, 0, 0);
    connect(&document, &DeckDocument::changed, this, &DeckPage::invalidate);
}

void DeckPage::invalidate() {
    m_stale = !isVisible();
    if (!m_stale)
        showDeck();
}

void DeckPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        showDeck();
}

} // namespace orbat
