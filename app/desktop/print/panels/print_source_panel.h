#pragma once

#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/open_deck.h"
#include "app/render/print/print_memory.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace orbat {

class PrintListModel;

/// Chooses what to print: a deck, the cards that it needs beyond another deck, a set, or single cards.
class PrintSourcePanel : public QWidget {
    Q_OBJECT

public:
    explicit PrintSourcePanel(Desk& desk, QWidget* parent = nullptr);

    void showDeck(DeckId id);
    void showSet(const std::string& set);
    void showCards(const std::vector<CardRef>& cards);
    /// The theme of the print settings, which counts as a change of each face that shows it.
    void setTheme(const std::string& theme);

    [[nodiscard]] PrintJob job() const;
    [[nodiscard]] bool onlyChanged() const;
    /// A function that notes the cards now listed as printed, for when they have been.
    [[nodiscard]] std::function<void()> recorder();

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Source { DeckSource, SetSource, CardsSource };

    [[nodiscard]] std::optional<Deck> deckIn(const QComboBox* box) const;
    [[nodiscard]] std::optional<PrintRecord> record() const;
    [[nodiscard]] Pile offeredCards() const;
    void choose(Source source);
    void fillChoices();
    void startAfresh();
    void refresh();

    Desk& m_desk;
    QFormLayout* m_form;
    QComboBox* m_source;
    QComboBox* m_deck;
    QComboBox* m_owned;
    QComboBox* m_set;
    QCheckBox* m_onlyChanged;
    PrintListModel* m_model;
    std::vector<CardRef> m_chosenCards;
    std::string m_theme;
    OpenDeckFollower m_builder;
};

} // namespace orbat
