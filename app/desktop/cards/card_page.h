#pragma once

#include "app/desktop/cards/cards_view.h"
#include "app/desktop/cards/model/card_commands.h"

#include <QTimer>

#include <map>
#include <optional>

class QListView;
class QSplitter;

namespace orbat {

class ArtPanel;
class Banner;
class CardForm;
class SetCardsModel;
class TryPanel;

/// The list of a set's cards, and the form and live face of one. Valid edits are saved as they are made.
class CardPage : public CardsView {
    Q_OBJECT

public:
    CardPage(Desk& desk, SetCardsModel& model, CardCommands& commands, QWidget* parent);
    ~CardPage() override;

    [[nodiscard]] std::vector<CardRef> selectedCards() const override;
    void selectCard(const CardRef& card) override;
    void savePending() override;
    /// The problems of the edits that could not be saved.
    [[nodiscard]] Problems unsavedProblems() const;
    [[nodiscard]] QList<QAction*> artActions() const;
    void focusForm();

Q_SIGNALS:
    void deleteWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct UnsavedEdit {
        Card card;
        Card base; // The saved card that it was made from.
        Problems problems;
    };

    void buildLayout();
    void openRow(int row);
    void followModel();
    void showCard(const Card* card);
    void takeEdit(int field);
    void discard(const CardRef& card);
    void showState();

    Desk& m_desk;
    SetCardsModel& m_model;
    CardCommands& m_commands;
    QSplitter* m_splitter;
    QListView* m_list;
    Banner* m_banner;
    CardForm* m_form;
    ArtPanel* m_art;
    TryPanel* m_try;
    QTimer m_saveTimer;
    std::optional<Card> m_saved; // The open card as the library has it.
    std::vector<CardSet> m_sets;
    std::map<CardRef, UnsavedEdit> m_unsaved;
    int m_editedField = -1;
    int m_lastRow = 0;
    bool m_busy = false; // Saving, or moving the list's selection.
};

} // namespace orbat
