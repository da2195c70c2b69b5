#include "app/desktop/match/common/game_view.h"

#include "app/common/text.h"
#include "app/desktop/match/common/end_screen.h"
#include "app/desktop/match/common/log_view.h"
#include "app/desktop/match/common/timeline.h"
#include "app/desktop/widgets/banner.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QGraphicsDropShadowEffect>
#include <QPushButton>
#include <QStackedLayout>

namespace orbat {

GameView::GameView(std::unique_ptr<MatchController> controller, const BoardFactory& makeBoard, QList<QAction*> waysOn,
                   QWidget* parent)
    : QWidget(parent), m_controller(std::move(controller)), m_waysOn(std::move(waysOn)),
      m_board(makeBoard(*m_controller)), m_side(new QWidget), m_stack(new QStackedLayout), m_note(new Banner(this)) {
    m_side->setFixedWidth(fontMetrics().averageCharWidth() * 36);
    auto* column = new QVBoxLayout(m_side);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* log = new LogView(*m_controller);
    column->addWidget(log, 1);
    column->addWidget(new Timeline(*m_controller));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_stack, 1);
    layout->addWidget(m_side);
    m_stack->addWidget(m_board);
    m_note->setObjectName("table-note");
    auto* shadow = new QGraphicsDropShadowEffect(m_note);
    shadow->setColor(QColor(0, 0, 0, 200));
    shadow->setOffset(0, 2);
    shadow->setBlurRadius(14);
    m_note->setGraphicsEffect(shadow);
    m_noteTime.setSingleShot(true);
    m_noteTime.setInterval(12'000);
    setFocusProxy(m_board);

    connect(m_controller.get(), &MatchController::changed, this, &GameView::refresh);
    connect(m_controller.get(), &MatchController::refused, this, &GameView::showRefusal);
    connect(m_controller.get(), &MatchController::hinted, this, &GameView::showHint);
    connect(&m_noteTime, &QTimer::timeout, m_note, &Banner::clear);
    connect(log, &LogView::ruleRequested, this, &GameView::ruleRequested);
    connect(m_board, &GameBoard::ruleRequested, this, &GameView::ruleRequested);
    refresh();
}

GameView::~GameView() {
    // The child widgets use the controller, so they must be deleted before that member is.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void GameView::setLogWanted(bool wanted) {
    m_logWanted = wanted;
    m_side->setVisible(wanted || m_controller->isReplay() || !m_controller->match().atEnd());
}

void GameView::addToSide(QWidget* widget) {
    m_side->layout()->addWidget(widget);
}

void GameView::showResult(bool shown) {
    if (m_end) {
        m_stack->removeWidget(m_end);
        m_end->hide();
        m_end->deleteLater();
        m_end.clear();
    }
    if (!shown || !m_controller->match().outcome())
        return;
    m_end = new EndScreen(*m_controller, *m_board, m_waysOn);
    m_stack->setCurrentIndex(m_stack->addWidget(m_end));
    m_end->setFocus();
}

void GameView::refresh() {
    const Match& match = m_controller->match();
    if (std::exchange(m_position, match.position()) != match.position())
        m_note->clear();
    setLogWanted(m_logWanted);
    m_board->refresh();
    const bool over = match.outcome().has_value();
    if (std::exchange(m_wasOver, over) == over)
        return;
    showResult(false);
    if (over) // After a moment, so that the last move is seen.
        QTimer::singleShot(4 * m_controller->animationTime(), this, [this] { showResult(true); });
}

void GameView::showRefusal(const Refusal& refusal) {
    m_note->showMessage(Tone::Warning, worded(refusal.reason));
    if (const QString rule = qs(refusal.rule); !rule.isEmpty())
        m_note->addButton(worded(msg("Table", "Rule %1")).arg(rule), [this, rule] { Q_EMIT ruleRequested(rule); })
            ->setObjectName("note-rule");
    placeNote();
}

void GameView::showHint(const Move& move) {
    const QString choice = tr("The bot would choose: %1").arg(worded(m_controller->match().describe(move)));
    m_note->showMessage(Tone::Info, QString(choice + u'\n' + m_board->reasonForHint()).trimmed());
    if (m_controller->canAct()) {
        // Later, because the move clears the note, and this button with it.
        const auto follow = [this, move] { QTimer::singleShot(0, this, [this, move] { m_controller->play(move); }); };
        m_note->addButton(tr("Do that"), follow)->setObjectName("note-follow");
    }
    placeNote();
}

void GameView::placeNote() {
    if (m_note->text().isEmpty())
        return;
    const QRect area = m_board->noteArea().translated(m_board->pos());
    const int height = std::max(m_note->heightForWidth(area.width()), m_note->minimumSizeHint().height());
    m_note->setGeometry(area.x(), area.y(), area.width(), height);
    m_note->raise();
    m_noteTime.start();
    QAccessibleEvent alert(m_note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    placeNote();
}

} // namespace orbat
