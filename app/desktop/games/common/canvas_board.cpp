#include "app/desktop/games/common/canvas_board.h"

#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/chart.h"
#include "app/desktop/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>
#include <utility>

namespace orbat {

CanvasBoard::CanvasBoard(MatchController& controller, QSizeF least)
    : m_controller(controller), m_briefing(new Banner),
      m_canvas(new SpotCanvas(least, [this](Easel& easel) { draw(easel); })), m_prompt(makeLabel({})),
      m_bar(new QHBoxLayout), m_shown(controller.match().position()), m_glideOrigin(m_shown) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    m_briefing->setObjectName("board-goal");
    layout->addWidget(m_briefing);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(m_bar);
    m_bar->setSpacing(4);
    m_bar->addWidget(m_prompt, 1);
    m_prompt->setObjectName("board-prompt");
    m_prompt->setIndent(6);
    // Two lines at all times, so that the board keeps its size.
    m_prompt->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    m_prompt->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, m_canvas, qOverload<>(&QWidget::update));
    connect(m_canvas, &SpotCanvas::resized, this, &CanvasBoard::rearrange);
    connect(m_canvas, &SpotCanvas::pointedChanged, this, [this] { m_canvas->describePointed(inspect()); });
}

void CanvasBoard::refresh() {
    const std::size_t position = m_controller.match().position();
    if (position != m_shown) {
        const bool glides = position == m_shown + 1 && m_controller.animationTime() > 0;
        m_glideOrigin = glides ? m_shown : position;
        m_shown = position;
        m_glide.stop();
        if (glides) {
            m_glide.setDuration(m_controller.animationTime());
            m_glide.start();
        }
    }
    brief();
    const QString before = m_lead;
    follow();
    rearrange();
    if (m_lead != before)
        lead(m_lead);
}

void CanvasBoard::brief() {
    if (m_controller.isReplay() || m_controller.match().previousDecision()) {
        m_briefing->clear();
    } else if (!m_briefed) {
        const Goal told = goal();
        m_briefing->showMessage(Tone::Info, told.aim + u' ' + told.details.join(u' '));
        m_briefing->addButton(tr("Rule %1").arg(told.rule), [this, rule = told.rule] { Q_EMIT ruleRequested(rule); })
            ->setFocusPolicy(Qt::TabFocus);
    }
    m_briefed = true;
}

double CanvasBoard::glide() const {
    return m_glide.state() == QAbstractAnimation::Running ? m_glide.currentValue().toDouble() : 1;
}

void CanvasBoard::rearrange() {
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    arrange();
    if (hadFocus && !isAncestorOf(QApplication::focusWidget())) // It was on a button that has gone.
        m_canvas->lead(m_lead);
    m_canvas->describePointed(inspect());
    m_canvas->update();
}

void CanvasBoard::lead(const QString& id) {
    m_lead = id;
    if (isAncestorOf(QApplication::focusWidget()))
        m_canvas->lead(id);
}

void CanvasBoard::focusInEvent(QFocusEvent* /*event*/) {
    m_canvas->lead(m_lead);
}

QPushButton* CanvasBoard::addButton(const QString& name, const QKeySequence& keys, const std::function<void()>& act) {
    auto* button = new QPushButton(this);
    button->setObjectName(name);
    button->setToolTip(keys.toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, act);
    // The button's own shortcut would be lost with each new text.
    connect(new QShortcut(keys, button), &QShortcut::activated, button, &QPushButton::click);
    m_bar->addWidget(button);
    return button;
}

void CanvasBoard::offer(QPushButton* button, const QString& text) {
    button->setText(text);
    button->setVisible(!text.isEmpty());
}

void CanvasBoard::setPrompt(const QString& task) {
    const Match& match = m_controller.match();
    const QString seat = seatName(match.toAct());
    m_prompt->setText(match.outcome()         ? howItEnded(match)
                      : m_controller.canAct() ? seat + ": " + task
                                              : tr("To move: %1").arg(seat));
}

QWidget* CanvasBoard::makeReport() {
    ChartData data{.title = tr("Score"), .shape = ChartData::Shape::Lines, .axisTitle = tr("Round")};
    for (const Seat seat : {Seat{0}, Seat{1}})
        data.series.append({.name = seatName(seat), .color = seatColor(seat)});
    const std::size_t end = m_controller.match().position();
    for (std::size_t moves = 0; moves <= end; ++moves) {
        const int finished = moves == end ? roundAt(end) : roundAt(moves) - 1;
        if (finished < data.categories.size())
            continue;
        data.categories.append(QString::number(finished));
        for (const Seat seat : {Seat{0}, Seat{1}})
            data.series[seat].values.append(scoreAt(moves, seat));
    }
    auto* chart = new Chart;
    chart->setData(std::move(data));
    return chart;
}

} // namespace orbat
