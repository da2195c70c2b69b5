#include "app/desktop/match/page/table_page.h"

#include "app/desktop/match/common/game_view.h"
#include "app/desktop/match/common/move_undo_stack.h"
#include "app/desktop/style/icons.h"

#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace orbat {
namespace {

void addMenuButton(QToolBar& tools, const QString& iconName, const QString& text, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    tools.addWidget(button);
}

} // namespace

QAction* TablePage::addGameAction(const QString& name, const QString& iconName, const QString& text,
                                  const QKeySequence& keys, const std::function<void()>& act) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    m_gameActions << action;
    return action;
}

void TablePage::addGameActions() {
    m_tools->addAction(addGameAction("leave", "left", tr("All games"), Qt::CTRL | Qt::Key_W, [this] { showLobby(); }));
    m_badgeSlot = m_tools->addWidget(m_badge);
    m_tools->addWidget(m_title);
    m_result = addGameAction("show-result", "flag", tr("Result"), {}, [this] { m_view->showResult(true); });
    m_tools->addAction(m_result);

    auto* takeBack = new QAction(icon("undo"), tr("Take back"), this);
    takeBack->setObjectName("take-back");
    takeBack->setEnabled(false);
    connect(takeBack, &QAction::triggered, m_undo, &QUndoStack::undo);
    connect(m_undo, &QUndoStack::canUndoChanged, takeBack, &QAction::setEnabled);
    m_tools->addAction(takeBack);

    m_hint = addGameAction("hint", "hint", tr("Hint"), Qt::Key_H, [this] { controller()->requestHint(); });
    m_tools->addAction(m_hint);
    m_tools->addAction(addGameAction("rules", "book", tr("Rules"), Qt::Key_R,
                                     [this] { showRules(controller()->match().record().game); }));
    addRestartActions();
    addOptionActions();
}

void TablePage::addRestartActions() {
    QAction* fresh = addGameAction("restart-new", "shuffle", tr("New shuffle"), {}, [this] { restart(false); });
    QAction* same = addGameAction("restart-same", "restart", tr("Same shuffle"), {}, [this] { restart(true); });
    addMenuButton(*m_tools, "restart", tr("Restart"), {fresh, same});

    auto* look = new QAction(icon("table"), tr("See the table"), this);
    look->setObjectName("see-table");
    connect(look, &QAction::triggered, this, [this] { m_view->showResult(false); });
    m_waysOn = {fresh, same, look};
}

void TablePage::addOptionActions() {
    QAction* copy =
        addGameAction("keep-copy", "save", tr("Save this position…"), QKeySequence::Save, [this] { keepCopy(); });
    QAction* file =
        addGameAction("export-game", "export", tr("Save the game as a file…"), {}, [this] { exportGame(); });
    m_sandbox = addGameAction("make-sandbox", "sandbox", tr("Turn into a sandbox"), {},
                              [this] { controller()->becomeSandbox(); });
    m_turnTable = addGameAction("turn-table", "swap", tr("Watch from the other side"), {},
                                [this] { controller()->setViewer(opponentOf(controller()->viewer())); });
    m_animations = addGameAction("animations", {}, tr("Animations"), {}, [this] {
        m_desk.settings.setValue("table/animations", m_animations->isChecked());
        controller()->setAnimated(m_animations->isChecked());
    });
    m_animations->setCheckable(true);
    m_animations->setChecked(m_desk.settings.value("table/animations", true).toBool());
    m_concede = addGameAction("concede", "flag", tr("Concede…"), Qt::CTRL | Qt::Key_Period, [this] { concede(); });
    addMenuButton(*m_tools, "more", tr("More"), {copy, file, m_sandbox, m_turnTable, m_animations, m_concede});
}

void TablePage::refreshActions() {
    const MatchController* game = controller();
    if (game == nullptr) {
        for (QAction* action : std::as_const(m_gameActions))
            action->setEnabled(false);
        return;
    }
    const Match& match = game->match();
    for (QAction* action : std::as_const(m_gameActions))
        action->setEnabled(true);
    m_hint->setEnabled(!match.outcome() && !game->isBusy() && match.toAct() == game->viewer());
    m_concede->setEnabled(game->canAct());
    m_result->setVisible(match.outcome().has_value());
    m_sandbox->setVisible(m_view->board().canBeEdited() && !match.record().sandbox && !game->isReplay());
    m_turnTable->setVisible(game->isReplay());
    m_title->setText(m_title->fontMetrics().elidedText(title(), Qt::ElideMiddle, width() / 4));

    QStringList marks;
    if (match.record().sandbox)
        marks << tr("Sandbox");
    if (game->isReplay())
        marks << tr("Replay");
    else if (!match.atEnd())
        marks << tr("Rewound");
    m_badge->setText(marks.join(QStringLiteral(" · ")));
    m_badgeSlot->setVisible(!marks.isEmpty());
}

} // namespace orbat
