#pragma once

#include "core/games/hoi/match/match.h"

#include <QWidget>

namespace orbat {
class CardImages;
}

namespace orbat::hoi::ui {

/// What a finished game says about one seat's deck: VP and resources by round, and the cards that sat in hand.
class EndReport : public QWidget {
    Q_OBJECT

public:
    EndReport(const CardMatch& match, Seat seat, CardImages& images, QWidget* parent = nullptr);

private:
    QWidget* makeIdleCards(const CardMatch& match, Seat seat, CardImages& images);

    std::vector<Card> m_idleCards; // The gallery points into it.
};

} // namespace orbat::hoi::ui
