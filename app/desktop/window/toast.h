#pragma once

#include <QLabel>
#include <QTimer>

namespace orbat {

/// A note that floats over the foot of its parent for a few seconds.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void showNote(const QString& note);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_timer;
};

} // namespace orbat
