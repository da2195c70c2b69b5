#pragma once

#include <QDialog>
#include <QImage>

namespace orbat {

/// A picture with a frame to drag out, move, or steer with the arrow, plus and minus keys.
class CropArea : public QWidget {
    Q_OBJECT

public:
    CropArea(QImage picture, QWidget* parent);

    /// Width over height, or 0 for any. Starts again from the largest such frame.
    void setAspect(double aspect);
    /// Moves it inside the picture, and ignores one that is too small to see.
    void setFrame(QRectF frame);
    [[nodiscard]] QRect frame() const { return m_frame.toRect() & m_picture.rect(); }
    [[nodiscard]] QSize sizeHint() const override { return {680, 460}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QTransform toScreen() const;
    void scaleFrame(double factor);
    void stretchTo(QPointF corner);

    QImage m_picture;
    QImage m_preview;
    double m_aspect = 0;
    QRectF m_frame; // In the picture's pixels, as is the anchor.
    QPointF m_anchor;
    bool m_moving = false;
};

class CropDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the `earlier` frame, unless that is empty.
    CropDialog(const QImage& picture, QRect earlier, bool wholeCard, QWidget* parent);

    [[nodiscard]] QRect frame() const { return m_area->frame(); }

private:
    CropArea* m_area;
};

} // namespace orbat
