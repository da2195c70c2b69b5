#pragma once

#include "app/desktop/shell/desk.h"
#include "app/friends/sides.h"

#include <QDialog>

#include <array>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedLayout;

namespace orbat {

class Banner;

/// Hosts or joins a game, and shows the invitation and the terms until the cards are dealt. It is accepted then.
class FriendDialog : public QDialog {
    Q_OBJECT

public:
    /// `seat` says whether to host or to join.
    FriendDialog(Desk& desk, Seat seat, DeckId deck, QWidget* parent = nullptr);

    [[nodiscard]] friends::FriendGamePtr takeGame();

    void reject() override;

private:
    QWidget* makeForm(DeckId deck);
    void addHostsRows(QFormLayout& form);
    void addGuestsRows(QFormLayout& form);
    QWidget* makeWaitingRoom();
    void goOn();
    [[nodiscard]] Result<CardSetup> chosenDeck() const;
    [[nodiscard]] Result<friends::FriendGamePtr> openGame() const;
    void refresh();
    [[nodiscard]] QString progress() const;

    Desk& m_desk;
    Seat m_seat;
    friends::FriendGamePtr m_game;
    QStackedLayout* m_pages;
    QComboBox* m_deck;
    QComboBox* m_format = nullptr;
    QComboBox* m_network = nullptr;
    QSpinBox* m_port = nullptr;
    QLineEdit* m_address;
    QLineEdit* m_invitation;
    QLabel* m_offered = nullptr;
    std::array<QLabel*, 2> m_deckHeadings{}; // The player's own first.
    std::array<Banner*, 2> m_decks{};
    Banner* m_status;
    QPushButton* m_ahead;
};

} // namespace orbat
