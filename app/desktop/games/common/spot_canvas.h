#pragma once

#include "app/desktop/games/common/easel.h"

#include <QHash>
#include <QWidget>

#include <functional>
#include <vector>

namespace orbat {

class SpotButton;

/// A part of a drawing that can be pointed at and chosen.
struct Spot {
    QString id;  // Its object name: "space-A3". What stands before the dash is its group, one stop for Tab.
    QRectF area; // In the drawing's units.
    QString name;
    std::function<void()> choose{};
};

/// A drawing that scales to fit. Its spots are invisible buttons, so the mouse, the keyboard and screen readers all
/// reach them: the arrow keys go to the nearest spot that way, and Enter or Space chooses.
class SpotCanvas : public QWidget {
    Q_OBJECT

public:
    /// The drawing is at least `least` units large, and stretches one way to fill the widget.
    SpotCanvas(QSizeF least, std::function<void(Easel&)> draw, QWidget* parent = nullptr);

    [[nodiscard]] QSizeF extent() const { return QSizeF(size()) / scale(); }
    [[nodiscard]] QRect inPixels(const QRectF& area) const;
    /// Later spots lie on top.
    void setSpots(std::vector<Spot> spots);
    /// The spot under the mouse or, after a key, the one with the focus.
    [[nodiscard]] const QString& pointed() const { return m_pointed; }
    /// Puts the keyboard on a spot.
    void lead(const QString& id);
    /// What a screen reader says after the name of the pointed spot.
    void describePointed(const QString& text);

    [[nodiscard]] QSize minimumSizeHint() const override { return (m_least * 0.6).toSize(); }

Q_SIGNALS:
    void resized();
    void pointedChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double scale() const;
    void point(const QString& id);
    bool pressKey(SpotButton& button, const QKeyEvent& key);
    void assignTabStops();

    QSizeF m_least;
    std::function<void(Easel&)> m_draw;
    Glyphs m_glyphs;
    QHash<QString, SpotButton*> m_buttons;
    QHash<QString, QString> m_tabStops; // By group.
    QStringList m_order;
    QString m_pointed;
    bool m_byKeyboard = false;
};

} // namespace orbat
