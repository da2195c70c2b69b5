#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;
class QSlider;

namespace orbat {

class MatchController;

/// Steps through a game both ways, plays it back, and lets play go on from any point.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(MatchController& controller, QWidget* parent = nullptr);

private:
    void refresh();
    /// To the next or previous position at which the log is longer or shorter.
    void stepForward();
    void stepBack();

    MatchController& m_controller;
    QSlider* m_slider;
    QPushButton* m_playOn;
    QPushButton* m_otherBranch;
    QList<QAction*> m_backward;
    QList<QAction*> m_forward;
    QAction* m_playback = nullptr;
    QTimer m_playbackTimer;
    bool m_showsPause = false;
};

} // namespace orbat
