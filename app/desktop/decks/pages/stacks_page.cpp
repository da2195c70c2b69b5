#include "app/desktop/decks/pages/stacks_page.h"

#include "app/desktop/decks/pages/stacks_view.h"
#include "app/desktop/widgets/labels.h"

#include <QVBoxLayout>

namespace orbat {

StacksPage::StacksPage(Desk& desk, DeckDocument& document, QWidget* parent)
    : DeckPage(document, parent), m_view(new StacksView(desk, document)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view, 1);
    column->addWidget(makeLabel(tr("Click a card to read it. + and − change its copies."), TextStyle::Muted));
    setFocusProxy(m_view);
    connect(m_view, &StacksView::cardChosen, this, &StacksPage::cardChosen);
}

void StacksPage::showDeck() {
    m_view->showDeck();
}

} // namespace orbat
