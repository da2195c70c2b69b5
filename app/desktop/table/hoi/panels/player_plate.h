#pragma once

#include "core/games/hoi/game.h"

#include <QWidget>

class QToolButton;

namespace orbat::hoi::ui {

/// A player at a glance: VP, resources, initiative and piles. Its buttons list the discards, and the odds of the
/// viewer's next draw.
class PlayerPlate : public QWidget {
    Q_OBJECT

public:
    PlayerPlate(bool own, QWidget* parent);

    void present(const View& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Section {
        QString title;
        QStringList lines;
    };
    QToolButton* addListButton(const QString& name, const std::vector<Section>& sections);
    void listPiles(const View& view, Seat seat);
    void listOdds(const View& view);
    void paintTrack(QPainter& painter, const QRect& row) const;
    void paintResources(QPainter& painter, const QRect& row) const;
    [[nodiscard]] QString amountOf(Resource resource) const;

    bool m_own;
    QString m_name;
    Stock m_owned;
    Stock m_available;
    int m_points = 0;
    int m_goal = 1;
    bool m_initiative = false;
    bool m_deciding = false;
    std::vector<Resource> m_resources; // None for a goldfish.
    QString m_counts;
    std::vector<Section> m_piles;
    std::vector<Section> m_odds;
    QToolButton* m_pilesButton = nullptr;
};

} // namespace orbat::hoi::ui
