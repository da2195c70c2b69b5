#pragma once

#include "app/desktop/decks/pages/deck_page.h"
#include "app/desktop/shell/desk.h"

namespace orbat {

class StacksView;

/// The open deck laid out as on a table: a stack of cards for each cost.
class StacksPage : public DeckPage {
    Q_OBJECT

public:
    StacksPage(Desk& desk, DeckDocument& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void showDeck() override;

private:
    StacksView* m_view;
};

} // namespace orbat
