#pragma once

#include "app/desktop/shell/desk.h"
#include "core/games/hoi/game.h"
#include "core/search/card_index.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;

namespace orbat::hoi::ui {

/// Finds any card of the library and says where it is to go. It stays open for the next.
class PlaceCardDialog : public QDialog {
    Q_OBJECT

public:
    PlaceCardDialog(Desk& desk, const Game& game, Seat seat, QWidget* parent);

    /// Says what became of the last card, as the dialog may cover the table.
    void report(const QString& text);

Q_SIGNALS:
    void placed(const orbat::CardRef& card, orbat::Seat seat, orbat::hoi::Zone zone);

private:
    void search(const Query& query);
    void offerZones();
    void placeCurrent();
    [[nodiscard]] const Card* current() const;

    CardIndex m_index;
    QListWidget* m_cards;
    QLabel* m_status;
    QComboBox* m_seat;
    QComboBox* m_zone;
};

} // namespace orbat::hoi::ui
