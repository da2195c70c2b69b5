#pragma once

#include "core/games/hoi/view.h"

#include <QWidget>

namespace orbat::hoi::ui {

/// Lies between the forces of a battle: the three ranges, and the tokens that wait to be placed, the next one first.
class TokenStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const View& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Each returns where the next thing may begin.
    int paintRanges(QPainter& painter) const;
    int paintShot(QPainter& painter, const Shot& shot, int left, bool next) const;

    std::optional<Range> m_range;
    std::vector<Shot> m_shots;
    Seat m_viewer = 0;
};

} // namespace orbat::hoi::ui
