#pragma once

#include "app/desktop/look/theme_draft.h"
#include "app/render/card_painter.h"

#include <QWidget>

namespace orbat {

/// What a list or a label calls a box: "Name", or the field that it shows.
QString captionOf(const FaceBox& box);

/// The face that is being designed. Its boxes are dragged and resized with the mouse, or with the arrow keys.
class BoxCanvas : public QWidget {
    Q_OBJECT

public:
    BoxCanvas(ThemeDraft& draft, CardPainter& painter, QWidget* parent = nullptr);

    /// The card to show the draft's frame on. Of the back it gives the set.
    void setSample(Card card);
    /// Where a box is drawn in this widget.
    [[nodiscard]] QRectF placeOf(int box);

    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 360}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF from;
        QRectF area;     // In the theme.
        QRectF shown;    // On this card, whose text may have pushed it.
        Qt::Edges edges; // None to move the whole box.
        bool moved = false;
    };

    [[nodiscard]] QRectF cardRect() const;
    [[nodiscard]] QTransform toWidget() const;
    void renderIfStale();
    void paintBoxes(QPainter& painter);
    [[nodiscard]] int boxAt(QPointF point);
    [[nodiscard]] Qt::Edges edgesAt(QPointF point);
    /// The distance, changed so that a dragged edge meets one of another box, or else the grid.
    [[nodiscard]] double snapped(double distance, Qt::Orientation direction) const;
    void setArea(QRectF area, const QString& gesture);

    ThemeDraft& m_draft;
    CardPainter& m_painter;
    Card m_sample;
    QImage m_face;
    std::vector<QRectF> m_boxes;
    std::vector<QRectF> m_snapTo;
    std::optional<Drag> m_drag;
    int m_hovered = -1;
    int m_drags = 0;
    bool m_stale = true;
};

} // namespace orbat
