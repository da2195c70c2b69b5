#include "app/desktop/match/common/timeline.h"

#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace orbat {

Timeline::Timeline(MatchController& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_slider(new QSlider(Qt::Horizontal)),
      m_playOn(new QPushButton(tr("Play on from here"))),
      m_otherBranch(new QPushButton(tr("Switch to the other branch"))) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& act) {
        auto* action = new QAction(icon(name), text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, act);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAutoRepeat(name.startsWith("step"));
        row->addWidget(button);
        return action;
    };
    m_backward << add("first", tr("Go to the start"), Qt::ALT | Qt::Key_Home, [this] { m_controller.seek(0); });
    m_backward << add("step-back", tr("Step back"), Qt::ALT | Qt::Key_Left, [this] { stepBack(); });
    m_playback = add("play", tr("Play back or pause"), Qt::ALT | Qt::Key_Down, [this] {
        m_playbackTimer.isActive() ? m_playbackTimer.stop() : m_playbackTimer.start(650);
        refresh();
    });
    m_forward << m_playback
              << add("step-forward", tr("Step forward"), Qt::ALT | Qt::Key_Right, [this] { stepForward(); });
    m_forward << add("last", tr("Go to the latest move"), Qt::ALT | Qt::Key_End,
                     [this] { m_controller.seek(m_controller.match().length()); });
    row->addSpacing(6);
    row->addWidget(m_slider, 1);
    m_slider->setAccessibleName(tr("Move"));
    m_playOn->setObjectName("play-on");
    m_otherBranch->setObjectName("other-branch");
    makePrimary(m_playOn);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_playOn);
    layout->addWidget(m_otherBranch);
    layout->addLayout(row);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int move) { m_controller.seek(static_cast<std::size_t>(move)); });
    connect(m_playOn, &QPushButton::clicked, this,
            [this] { m_controller.isReplay() ? m_controller.takeOver() : m_controller.playOnFromHere(); });
    connect(m_otherBranch, &QPushButton::clicked, &controller, &MatchController::switchBranch);
    connect(&m_playbackTimer, &QTimer::timeout, this, &Timeline::stepForward);
    connect(&controller, &MatchController::changed, this, &Timeline::refresh);
    refresh();
}

void Timeline::refresh() {
    const Match& match = m_controller.match();
    if (parentWidget() || !m_controller.isAssisted()) // Or it would open as a window.
        setVisible(m_controller.isAssisted());
    if (match.atEnd())
        m_playbackTimer.stop();
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(static_cast<int>(match.length()));
    m_slider->setValue(static_cast<int>(match.position()));
    for (QAction* action : std::as_const(m_backward))
        action->setEnabled(match.position() > 0);
    for (QAction* action : std::as_const(m_forward))
        action->setEnabled(!match.atEnd());
    const bool playing = m_playbackTimer.isActive();
    if (std::exchange(m_showsPause, playing) != playing) // A new icon lays the window out anew.
        m_playback->setIcon(icon(playing ? "pause" : "play"));
    m_playOn->setVisible(!match.outcome() && (m_controller.isReplay() || !match.atEnd()));
    m_otherBranch->setVisible(match.hasOtherBranch());
}

void Timeline::stepForward() {
    const Match& match = m_controller.match();
    std::size_t later = match.position() + 1;
    while (later < match.length() && !match.isTold(later))
        ++later;
    m_controller.seek(later);
}

void Timeline::stepBack() {
    const Match& match = m_controller.match();
    std::size_t earlier = match.position() > 0 ? match.position() - 1 : 0;
    while (earlier > 0 && !match.isTold(earlier))
        --earlier;
    m_playbackTimer.stop();
    m_controller.seek(earlier);
}

} // namespace orbat
