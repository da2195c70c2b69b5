#pragma once

#include "core/games/hoi/view.h"

#include <QWidget>

namespace orbat::hoi::ui {

/// A player at a glance: the VP track, resources, initiative and piles. A click lists their discards and economy.
class PlayerPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayerPanel(QWidget* parent = nullptr);

    void present(const View& view, Seat seat);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPiles();
    void paintTrack(QPainter& painter, const QRect& row) const;
    void paintResource(QPainter& painter, const QRect& row, Resource resource) const;
    [[nodiscard]] QString amountOf(Resource resource) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }

    Seat m_seat = 0;
    QString m_name;
    Stock m_owned;
    Stock m_available;
    int m_points = 0;
    int m_goal = 1;
    bool m_initiative = false;
    bool m_deciding = false;
    std::vector<Resource> m_resources; // None for a goldfish.
    QString m_piles;
    QStringList m_discards;
    QStringList m_economy;
};

} // namespace orbat::hoi::ui
