#pragma once

#include "core/games/hoi/game.h"

#include <QVariantAnimation>
#include <QWidget>

namespace orbat::hoi::ui {

/// Calls out a new round or new VP across the table, and fades. It takes no clicks.
class Herald : public QWidget {
    Q_OBJECT

public:
    explicit Herald(QWidget* parent);

    /// Calls out the points that these events scored, or else the round that they began.
    void announce(const Game& game, Seat viewer, std::span<const Event> events);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    std::optional<Seat> m_scorer;
    Seat m_viewer = 0;
    QVariantAnimation m_fade;
};

} // namespace orbat::hoi::ui
