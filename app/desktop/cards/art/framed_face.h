#pragma once

#include "app/desktop/faces/card_face.h"
#include "app/render/card_painter.h"

#include <QTimer>

namespace orbat {

/// A face whose picture is dragged, and zoomed with the wheel. The arrow, plus and minus keys do the same.
class FramedFace : public CardFace {
    Q_OBJECT

public:
    FramedFace(CardImages& images, PictureSource pictures, QWidget* parent);

    void zoomBy(int steps);

Q_SIGNALS:
    /// Once the drag has ended, or the wheel and keys have come to rest.
    void framed(const orbat::CardRef& card, const orbat::Framing& framing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// False for a card without a picture.
    bool beginAdjusting();
    /// In the units of the face.
    void panBy(QPointF distance);
    void render();
    void finish();

    CardImages& m_images;
    CardPainter m_painter;
    std::optional<Card> m_adjusted; // While it is being adjusted, and until its sharp face is ready.
    QImage m_image;
    FaceReport m_report;
    std::optional<QPointF> m_draggedFrom;
    QTimer m_rest;
};

} // namespace orbat
