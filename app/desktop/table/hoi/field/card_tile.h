#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QAbstractButton>
#include <QPixmap>
#include <QVariantAnimation>

namespace orbat {
class CardImages;
}

namespace orbat::hoi::ui {

/// One card on the table: a button that can also be dragged.
class CardTile : public QAbstractButton {
    Q_OBJECT

public:
    CardTile(CardImages& images, QWidget* parent);

    /// A card with no face shows the back of the set `back`.
    void present(TableCard card, const std::string& back);
    [[nodiscard]] const TableCard& card() const { return m_card; }

    /// Glides to the place of its face; the tile is a little larger, for its glow.
    void settle(const QRect& place, int milliseconds);
    [[nodiscard]] QRect place() const { return m_place; }
    /// Shrinks away and deletes itself.
    void vanish(int milliseconds);

Q_SIGNALS:
    void looked(bool at, bool byKeyboard);
    void dragged(QPoint inParent);
    void dropped(QPoint inParent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    void draw(QPainter& painter) const;

    CardImages& m_images;
    TableCard m_card;
    std::string m_back;
    QRect m_place;
    QPixmap m_picture; // At its final size, so that a glide only scales it.
    QPoint m_grip;
    bool m_dragging = false;
    QVariantAnimation m_glide;
};

} // namespace orbat::hoi::ui
