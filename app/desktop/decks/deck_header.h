#pragma once

#include <QWidget>

class QComboBox;

namespace orbat {

class DeckActions;
class DeckDocument;

/// The bar above the builder: which deck, which format, and the ways on to a friend, paper, the lab and the table.
class DeckHeader : public QWidget {
    Q_OBJECT

public:
    DeckHeader(DeckDocument& document, DeckActions& actions, QWidget& workspace);

private:
    void showDecks();
    void showFormats();

    DeckDocument& m_document;
    QComboBox* m_decks;
    QComboBox* m_formats;
};

} // namespace orbat
