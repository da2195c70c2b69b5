#include "app/desktop/window/window_menus.h"

#include "app/common/language.h"
#include "app/common/text.h"
#include "app/common/version.h"
#include "app/desktop/backups/backups_dialog.h"
#include "app/desktop/help/command_palette.h"
#include "app/desktop/help/manual_dialog.h"
#include "app/desktop/importing/importing.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/style/theme.h"
#include "app/desktop/widgets/dialogs.h"

#include <QActionEvent>
#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QUndoGroup>

namespace orbat {
namespace {

QString withFreeMnemonic(QString title, const QList<QAction*>& menus) {
    const auto isFree = [&menus](QChar letter) {
        return letter.isLetter() && std::none_of(menus.begin(), menus.end(), [letter](const QAction* menu) {
                   return menu->text().contains(QString(u'&') + letter, Qt::CaseInsensitive);
               });
    };
    const auto free = std::find_if(title.cbegin(), title.cend(), isFree);
    return free == title.cend() ? title : title.insert(free - title.cbegin(), u'&');
}

} // namespace

WindowMenus::WindowMenus(QMainWindow& window, Desk& desk, QUndoGroup& undo, const QList<QAction*>& pages)
    : QObject(&window), m_window(window), m_desk(desk) {
    addFileMenu();

    QAction* undoAction = undo.createUndoAction(this);
    undoAction->setIcon(icon("undo"));
    undoAction->setShortcuts(QKeySequence::Undo);
    QAction* redoAction = undo.createRedoAction(this);
    redoAction->setIcon(icon("redo"));
    redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // A pending edit is a step too, and must be on the stack before the stack moves.
    for (QAction* action : {undoAction, redoAction}) {
        action->disconnect(&undo);
        connect(action, &QAction::triggered, this, [this, &undo, back = action == undoAction] {
            if (succeeded(m_workspace->saveWork(), &m_window, tr("Your changes were not saved")))
                back ? undo.undo() : undo.redo();
        });
    }
    // Steps are named after cards, whose "&" is no mnemonic. These run after Qt has set the texts.
    const auto escapeName = [](QAction* action) {
        return [action](const QString& step) { action->setText(action->text().replace(step, asButtonText(step))); };
    };
    connect(&undo, &QUndoGroup::undoTextChanged, this, escapeName(undoAction));
    connect(&undo, &QUndoGroup::redoTextChanged, this, escapeName(redoAction));
    window.menuBar()->addMenu(tr("&Edit"))->addActions({undoAction, redoAction});

    m_workspaceMenu = window.menuBar()->addMenu(QString());
    addViewMenu(pages);
    addHelpMenu();
}

void WindowMenus::follow(Workspace& workspace, const QString& title) {
    if (m_workspace)
        m_workspace->removeEventFilter(this);
    m_workspace = &workspace;
    workspace.installEventFilter(this);
    for (QAction* action : m_workspaceMenu->actions())
        m_workspaceMenu->removeAction(action);
    m_workspaceMenu->setTitle({});
    m_workspaceMenu->setTitle(withFreeMnemonic(title, m_window.menuBar()->actions()));
    m_workspaceMenu->addActions(workspace.actions());
    m_workspaceMenu->menuAction()->setVisible(!workspace.actions().isEmpty());
}

bool WindowMenus::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ActionAdded) {
        const auto* added = static_cast<QActionEvent*>(event);
        m_workspaceMenu->insertAction(added->before(), added->action());
        m_workspaceMenu->menuAction()->setVisible(true);
    } else if (event->type() == QEvent::ActionRemoved) {
        m_workspaceMenu->removeAction(static_cast<QActionEvent*>(event)->action());
    }
    return false;
}

void WindowMenus::addFileMenu() {
    QMenu* file = m_window.menuBar()->addMenu(tr("&File"));
    file->addAction(icon("open"), tr("Open or import…"), QKeySequence::Open, this, &WindowMenus::chooseFiles);
    file->addAction(icon("import"), tr("Import from Tabletop Simulator…"), this,
                    [this] { importFromTabletop(m_desk, &m_window); });
    file->addSeparator();
    file->addAction(icon("history"), tr("Backups…"), this, &WindowMenus::showBackups)->setObjectName("backups");
    file->addSeparator();
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void WindowMenus::addViewMenu(const QList<QAction*>& pages) {
    QMenu* view = m_window.menuBar()->addMenu(tr("&View"));
    view->addAction(icon("search"), tr("Command palette…"), Qt::CTRL | Qt::Key_K, this,
                    [this] { showCommandPalette(m_window, m_desk); });
    view->addSeparator();
    view->addActions(pages);
    view->addSeparator();
    addThemeMenu(*view);
    addLanguageMenu(*view);
}

void WindowMenus::addThemeMenu(QMenu& view) {
    QMenu* menu = view.addMenu(tr("Appearance"));
    auto* group = new QActionGroup(menu);
    const QStringList names{tr("As the system"), tr("Light"), tr("Dark")};
    for (const ThemeChoice choice : allOf<ThemeChoice>()) {
        QAction* action = group->addAction(menu->addAction(names[static_cast<int>(choice)], this, [this, choice] {
            m_desk.settings.setValue("window/theme", qs(spell(choice)));
            applyTheme(choice);
        }));
        action->setCheckable(true);
        action->setChecked(m_desk.settings.value("window/theme", "system").toString() == qs(spell(choice)));
    }
}

void WindowMenus::addLanguageMenu(QMenu& view) {
    QMenu* menu = view.addMenu(tr("Language"));
    auto* group = new QActionGroup(menu);
    const auto markChosen = [this, group] {
        for (QAction* action : group->actions())
            action->setChecked(action->data().toString() == m_desk.settings.value("window/language").toString());
    };
    for (const Language& language : QList<Language>{{"", tr("As the system")}} + languages()) {
        QAction* action =
            group->addAction(menu->addAction(language.ownName, this, [this, markChosen, code = language.code] {
                chooseLanguage(code);
                markChosen();
            }));
        action->setCheckable(true);
        action->setData(language.code);
    }
    markChosen();
}

void WindowMenus::chooseLanguage(const QString& code) {
    if (!confirm(&m_window, tr("Open the window anew in that language?"),
                 tr("Your work is saved. The undo history and the lab’s reports are cleared."), tr("Open anew")))
        return;
    m_desk.settings.setValue("window/language", code);
    Q_EMIT reopenWanted({});
}

void WindowMenus::addHelpMenu() {
    QMenu* help = m_window.menuBar()->addMenu(tr("&Help"));
    help->addAction(icon("book"), tr("Manual"), QKeySequence::HelpContents, this, [this] { showManual(&m_window); });
    help->addAction(icon("hint"), tr("Guided first game"), this,
                    [this] { m_desk.navigator.go(request::StartGuidedGame{}); });
    help->addSeparator();
    help->addAction(
            tr("About Orbat"), this,
            [this] {
                const QStringList paragraphs{
                    "Orbat " + version(),
                    tr("An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written."),
                    tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion()),
                    tr("Library: %1").arg(QDir::toNativeSeparators(m_desk.session.path()))};
                QMessageBox::about(&m_window, tr("About Orbat"), asRichText(paragraphs.join("\n\n")));
            })
        ->setMenuRole(QAction::AboutRole);
}

void WindowMenus::chooseFiles() {
    chooseFilesAndOpen(m_desk, &m_window, {Content::Deck, Content::Cards, Content::TabletopSave, Content::SavedGame});
}

void WindowMenus::showBackups() {
    auto* dialog = new BackupsDialog(m_desk.session.path(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &BackupsDialog::restoreChosen, this, &WindowMenus::reopenWanted);
    dialog->open();
}

} // namespace orbat
