#include "app/desktop/match/page/table_page.h"

#include "app/desktop/match/common/game_view.h"
#include "app/desktop/match/common/move_undo_stack.h"
#include "app/desktop/style/icons.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace orbat {
namespace {

QMenu* addMenuButton(QToolBar& tools, const QString& iconName, const QString& text, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    tools.addWidget(button);
    return button->menu();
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
    addFoldingActions();
    m_tools->addAction(m_showRail);
    static_cast<QToolButton*>(m_tools->widgetForAction(m_showRail))->setToolButtonStyle(Qt::ToolButtonIconOnly);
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
    m_assistance << takeBack << m_hint;
    m_tools->addAction(addGameAction("rules", "book", tr("Rules"), Qt::Key_R,
                                     [this] { showRules(controller()->match().record().game); }));
    m_tools->addAction(m_showLog);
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
    m_restarts = {fresh, same, m_tools->actions().constLast()};
}

void TablePage::addOptionActions() {
    QAction* copy =
        addGameAction("keep-copy", "save", tr("Save this position…"), QKeySequence::Save, [this] { keepCopy(); });
    QAction* file =
        addGameAction("export-game", "export", tr("Save the game as a file…"), {}, [this] { exportGame(); });
    m_assistance << copy << file;
    m_sandbox = addGameAction("make-sandbox", "sandbox", tr("Turn into a sandbox"), {},
                              [this] { controller()->becomeSandbox(); });
    m_turnTable = addGameAction("turn-table", "swap", tr("Watch from the other side"), {},
                                [this] { controller()->setViewer(opponentOf(controller()->viewer())); });
    m_concede = addGameAction("concede", "flag", tr("Concede…"), Qt::CTRL | Qt::Key_Period, [this] { concede(); });
    m_more =
        addMenuButton(*m_tools, "more", tr("More"), {copy, file, m_sandbox, m_turnTable, m_concede, makePaceMenu()});
}

Pace TablePage::pace() const {
    return parseWord<Pace>(m_desk.settings.value("table/pace").toString().toStdString()).value_or(Pace::Normal);
}

QAction* TablePage::makePaceMenu() {
    auto* menu = new QMenu(tr("Pace"), this);
    auto* choices = new QActionGroup(menu);
    for (const auto& [choice, text] :
         {std::pair(Pace::Slow, tr("Slow")), std::pair(Pace::Normal, tr("Normal")), std::pair(Pace::Fast, tr("Fast")),
          std::pair(Pace::Instant, tr("Instant, with no animations"))}) {
        QAction* action = choices->addAction(menu->addAction(text, this, [this, chosen = choice] {
            m_desk.settings.setValue("table/pace", qs(spell(chosen)));
            if (controller() != nullptr)
                controller()->setPace(chosen);
        }));
        action->setObjectName("pace-" + qs(spell(choice)));
        action->setCheckable(true);
        action->setChecked(choice == pace());
    }
    addAction(menu->menuAction());
    return menu->menuAction();
}

void TablePage::addFoldingActions() {
    const auto add = [this](const QString& name, const QString& iconName, const QString& text, QKeySequence keys) {
        QAction* action = addGameAction(name, iconName, text, keys, [] {});
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, name](bool shown) {
            m_desk.settings.setValue("table/" + qs(controller()->match().record().game) + u'/' + name, shown);
            applyFolding();
        });
        return action;
    };
    m_showRail = add("show-rail", "rail", tr("Show the pages"), {});
    m_showLog = add("show-log", "history", tr("Log"), Qt::Key_L);
}

void TablePage::applyFolding() {
    constexpr int roomForAll = 1600;
    const bool usually = !m_view->board().wantsRoom() || window()->width() >= roomForAll;
    const QString group = "table/" + qs(controller()->match().record().game) + u'/';
    for (QAction* action : {m_showRail, m_showLog})
        action->setChecked(m_desk.settings.value(group + action->objectName(), usually).toBool());
    m_view->setLogWanted(m_showLog->isChecked());
    Q_EMIT railChanged();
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
    for (QAction* action : std::as_const(m_assistance))
        action->setVisible(game->isAssisted());
    for (QAction* action : std::as_const(m_restarts))
        action->setVisible(!m_friend);
    m_hint->setEnabled(!match.outcome() && !game->isBusy() && match.toAct() == game->viewer());
    m_concede->setEnabled(game->canAct() || !game->isAssisted());
    m_result->setVisible(match.outcome().has_value());
    m_sandbox->setVisible(m_view->board().canBeEdited() && !match.record().sandbox && !game->isReplay() &&
                          game->isAssisted());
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
