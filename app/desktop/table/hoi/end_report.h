#pragma once

#include <QWidget>

#include "core/games/hoi/frames/frame.h"
#include "core/games/hoi/statistics.h"

namespace orbat {
class CardImages;
}

namespace orbat::hoi::ui {

/// What a finished game says about one seat's deck: VP and resources by round, and the cards that sat in hand.
class EndReport : public QWidget {
    Q_OBJECT

public:
    /// `frame` holds all the events of the game.
    EndReport(const Game& game, const Frame& frame, CardImages& images, QWidget* parent = nullptr);

private:
    QWidget* makeIdleCards(const Game& game, const SeatStatistics& seat, CardImages& images);

    std::vector<Card> m_idleCards; // The gallery points into it.
};

} // namespace orbat::hoi::ui
