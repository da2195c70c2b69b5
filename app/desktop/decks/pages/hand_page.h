#pragma once

#include "app/desktop/decks/pages/deck_page.h"
#include "core/decks/sample_hand.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStandardItemModel;

namespace orbat {

class CardGallery;
class CardImages;

/// Deals the opening of a game from the open deck, as often as wanted.
class HandPage : public DeckPage {
    Q_OBJECT

public:
    HandPage(CardImages& images, DeckDocument& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void showDeck() override;

private:
    void deal();
    void showHand();
    void showChoice();
    [[nodiscard]] std::vector<std::size_t> chosenPlaces() const;

    CataloguePtr m_catalogue; // Keeps alive the cards that the model points to.
    std::vector<CardRef> m_doctrines;
    std::optional<SampleHand> m_sample;
    QComboBox* m_doctrine;
    QStandardItemModel* m_cards;
    CardGallery* m_gallery;
    QLabel* m_prompt;
    QPushButton* m_return;
    QPushButton* m_draw;
};

} // namespace orbat
