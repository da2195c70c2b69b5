#pragma once

#include "core/games/hoi/game.h"

#include <QWidget>

namespace orbat::hoi::ui {

/// Lies between the front lines. It shows the round and its phase, and in a battle both sides' slots, the range and
/// the forecast. Tokens lie on its middle.
class BattleStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const View& view, const QString& forecast);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QString symbol;
        QString text;
        bool now;
    };
    void paintChips(QPainter& painter, const QRect& area) const;
    void paintSlots(QPainter& painter, QRect row, bool own) const;

    QString m_title;
    QString m_forecast;
    std::vector<Chip> m_chips; // The phases, or the ranges.
    bool m_battle = false;
    bool m_attacking = false;
    std::array<std::vector<Slot>, 2> m_slots; // The opponent's, then the viewer's.
};

} // namespace orbat::hoi::ui
