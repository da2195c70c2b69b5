#include "app/desktop/match/common/end_screen.h"

#include "app/desktop/match/common/game_board.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace orbat {
namespace {

QString endHeadline(const Match& match, const GameBoard& board) {
    const std::optional<Seat> winner = match.outcome()->winner;
    if (!winner)
        return EndScreen::tr("Draw");
    const bool humanWon = match.player(*winner) == PlayerKind::Human;
    if (humanWon == (match.player(opponentOf(*winner)) == PlayerKind::Human))
        return EndScreen::tr("Victory for %1").arg(board.seatName(*winner));
    return humanWon ? EndScreen::tr("Victory") : EndScreen::tr("Defeat");
}

} // namespace

EndScreen::EndScreen(const MatchController& controller, GameBoard& board, const QList<QAction*>& waysOn,
                     QWidget* parent)
    : QWidget(parent) {
    QLabel* headline = makeLabel(endHeadline(controller.match(), board), TextStyle::Figure);
    headline->setObjectName("result");
    headline->setWordWrap(true);
    QLabel* detail = makeLabel(board.howItEnded(controller.match()));
    detail->setObjectName("result-detail");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 16, 8);
    layout->addWidget(headline);
    layout->addWidget(detail);
    if (QWidget* report = board.makeReport())
        layout->addWidget(report, 1);
    else
        layout->addStretch();

    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    for (QAction* action : board.endActions() + waysOn) {
        auto* button = new QPushButton(action->icon(), action->text());
        button->setObjectName(action->objectName());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        if (buttons->isEmpty()) {
            makePrimary(button);
            setFocusProxy(button);
        }
        buttons->addWidget(button);
    }
    buttons->addStretch();
}

} // namespace orbat
