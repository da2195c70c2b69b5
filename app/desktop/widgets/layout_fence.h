#pragma once

#include <QEvent>
#include <QWidget>

namespace orbat {

/// Holds a bar of one height. Qt lays out the whole window anew whenever a tool button is enabled or disabled, which
/// takes longer than drawing a move; behind this fence only the bar is.
class LayoutFence : public QWidget {
public:
    explicit LayoutFence(QWidget* bar) : m_bar(bar) {
        bar->setParent(this);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return m_bar->sizeHint(); }

protected:
    bool event(QEvent* event) override {
        if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) &&
            sizeHint().height() != height())
            updateGeometry();
        return QWidget::event(event);
    }
    void resizeEvent(QResizeEvent* /*event*/) override { m_bar->resize(size()); }

private:
    QWidget* m_bar;
};

} // namespace orbat
