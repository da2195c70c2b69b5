#pragma once

#include "core/engine/match.h"

#include <QWidget>

#include <functional>

namespace orbat {

class MatchController;

/// The part of a table that one game draws. It shows `controller.viewer()`'s view of the match, lights legal moves
/// while `controller.canAct()`, and hands what the user tries to `controller.play`, which explains any refusal.
class GameBoard : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Draws the present position. Called once at the start and after every change.
    virtual void refresh() = 0;
    /// What players call a seat, such as "Allies".
    [[nodiscard]] virtual QString seatName(Seat seat) const = 0;
    /// Whether it needs the whole window, so that the rail and the log start folded away.
    [[nodiscard]] virtual bool wantsRoom() const { return false; }
    /// Why the hinted move is good, if the board can tell.
    [[nodiscard]] virtual QString reasonForHint() const { return {}; }
    /// What the end screen shows under the result. The caller owns it.
    virtual QWidget* makeReport() { return nullptr; }
    /// Further buttons for the end screen; the first leads.
    virtual QList<QAction*> endActions() { return {}; }
    /// The line under the result of a match that is over.
    [[nodiscard]] QString howItEnded(const Match& match) const {
        const Outcome outcome = *match.outcome();
        if (!match.isConceded())
            return outcomeDetail(outcome);
        return tr("%1 conceded in round %2.")
            .arg(seatName(opponentOf(*outcome.winner)), QString::number(std::max(1, outcome.rounds)));
    }
    /// Where refusals and hints appear, in the board's coordinates. They start at its top and are as high as they need.
    [[nodiscard]] virtual QRect noteArea() const {
        return {std::max(8, width() / 2 - 290), 6, std::min(580, width() - 16), 1};
    }
    /// Whether the game has a sandbox.
    [[nodiscard]] virtual bool canBeEdited() const { return false; }

Q_SIGNALS:
    void ruleRequested(const QString& number);

protected:
    /// How a game ended that nobody conceded, such as the round and the score.
    [[nodiscard]] virtual QString outcomeDetail(const Outcome& outcome) const {
        return tr("The game lasted %n round(s).", nullptr, outcome.rounds);
    }
};

/// Makes the board for a match: `static_cast<const Host<G>&>(controller.match())` by `record().game`.
using BoardFactory = std::function<GameBoard*(MatchController& controller)>;

} // namespace orbat
