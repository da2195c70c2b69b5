#pragma once

#include "app/desktop/decks/pages/deck_page.h"

class QPlainTextEdit;

namespace orbat {

class NotesPage : public DeckPage {
    Q_OBJECT

public:
    explicit NotesPage(DeckDocument& document, QWidget* parent = nullptr);

protected:
    void showDeck() override;

private:
    QPlainTextEdit* m_text;
};

} // namespace orbat
