#pragma once

#include "core/games/hoi/match/match.h"

#include <QWidget>

namespace orbat {
class MatchController;
}

namespace orbat::hoi::ui {

/// After a game: the viewer's chance of winning over time, and the decisions that cost most.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// Begins the review on another thread.
    ReviewPanel(const CardMatch& match, MatchController& controller, QWidget* parent = nullptr);

private:
    void present(const Debrief& review);
    QWidget* makeLesson(const ReviewedDecision& decision, int number);

    MatchController& m_controller;
};

} // namespace orbat::hoi::ui
