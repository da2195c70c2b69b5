#pragma once

#include "core/games/hoi/view.h"

#include <QWidget>

namespace orbat::hoi::ui {

/// The round, and its four phases with the present one marked.
class PhaseTrack : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const View& view);
    [[nodiscard]] QSize sizeHint() const override { return {150, 5 * rowHeight()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 7; }

    QString m_round;
    std::optional<Phase> m_phase;
};

} // namespace orbat::hoi::ui
