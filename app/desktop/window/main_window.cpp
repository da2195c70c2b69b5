#include "app/desktop/window/main_window.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/importing/importing.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/window/library_banner.h"
#include "app/desktop/window/page_rail.h"
#include "app/desktop/window/toast.h"
#include "app/desktop/window/window_menus.h"
#include "database/formats/games/saved_game_file.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include <algorithm>

namespace orbat {
namespace {

constexpr QMargins roomForTheFrame(4, 40, 4, 4); // Its true size is known only once the window shows.

QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(LibrarySession& session, QSettings& settings)
    : m_cardUndo(session), m_images(std::make_unique<CardImages>(session.library().pictures().source(), nullptr)),
      m_desk{session, m_cardUndo, m_navigator, *m_images, settings}, m_stack(new QStackedWidget),
      m_libraryBanner(new LibraryBanner(session)), m_pageActions(new QActionGroup(this)) {
    for (const Page page : allOf<Page>()) {
        QAction* action = m_pageActions->addAction(iconOf(page), worded(titleOf(page)));
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        action->setToolTip(
            QString("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
    }
    m_menus = new WindowMenus(*this, m_desk, m_undoGroup, m_pageActions->actions());

    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_rail = makeRail());
    auto* column = new QVBoxLayout;
    column->addWidget(m_libraryBanner);
    column->addWidget(m_stack, 1);
    row->addLayout(column, 1);
    setCentralWidget(body);
    setAcceptDrops(true);
    connectDesk();

    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize().shrunkBy(roomForTheFrame)));
    showPage(Page::Decks);
}

MainWindow::~MainWindow() {
    // Children use the desk, and Qt would delete them only after it.
    for (Workspace* workspace : m_workspaces) {
        if (workspace != nullptr)
            workspace->disconnect(this);
    }
    delete m_menus;
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<Job*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeRail() {
    auto* rail = new PageRail;
    for (const Page page : allOf<Page>()) {
        if (page == Page::Games)
            rail->addGap();
        rail->addButton(m_pageActions->actions()[static_cast<int>(page)]);
    }
    return rail;
}

void MainWindow::connectDesk() {
    const LibrarySession* session = &m_desk.session;
    m_images->setCatalogue(session->catalogue());
    connect(session, &LibrarySession::catalogueChanged, m_images.get(),
            [this] { m_images->setCatalogue(m_desk.session.catalogue()); });
    connect(session, &LibrarySession::failed, this,
            [this](const Problems& problems) { showProblems(this, tr("The library could not be read"), problems); });
    connect(session, &LibrarySession::aboutToReload, this,
            [this] { succeeded(saveAllWork(), this, tr("Your changes were not saved")); });
    connect(m_libraryBanner, &LibraryBanner::backupsWanted, findChild<QAction*>("backups"), &QAction::trigger);
    connect(&m_cardUndo, &CardUndoStack::failed, this,
            [this](const Problems& problems) { showProblems(this, tr("Your changes were not saved"), problems); });
    connect(&m_navigator, &Navigator::requested, this, &MainWindow::dispatch);
    connect(&m_navigator, &Navigator::told, new Toast(centralWidget()), &Toast::showNote);
    connect(m_menus, &WindowMenus::reopenWanted, this, [this](const QString& backup) {
        if (close())
            Q_EMIT reopenWanted(backup);
    });
    watchLinkedFiles(m_desk, this)->setParent(centralWidget());
}

Workspace* MainWindow::showPage(Page page) {
    if (Workspace* left = workspaceOf(m_page); left != nullptr && page != m_page)
        succeeded(left->saveWork(), this, tr("Your changes were not saved"));
    m_page = page;
    Workspace*& workspace = workspaceOf(page);
    if (workspace == nullptr) {
        workspace = makeWorkspace(page, m_desk);
        m_stack->addWidget(workspace);
        connect(workspace, &Workspace::undoStackChanged, this, &MainWindow::followUndoStack);
        connect(workspace, &Workspace::railChanged, this,
                [this] { m_rail->setHidden(workspaceOf(m_page)->hidesRail()); });
    }
    m_stack->setCurrentWidget(workspace);
    m_rail->setHidden(workspace->hidesRail());
    m_pageActions->actions()[static_cast<int>(page)]->setChecked(true);
    m_menus->follow(*workspace, worded(titleOf(page)));
    setWindowTitle(worded(titleOf(page)));
    followUndoStack();
    return workspace;
}

void MainWindow::followUndoStack() {
    const Workspace* workspace = workspaceOf(m_page);
    QUndoStack* stack = workspace != nullptr ? workspace->undoStack() : nullptr;
    if (stack != nullptr)
        m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
}

void MainWindow::dispatch(const Request& request) {
    if (const auto* open = std::get_if<request::OpenFiles>(&request))
        return openFiles(open->paths);
    showPage(pageFor(request))->handle(request);
}

void MainWindow::openFiles(const QStringList& paths) {
    QStringList others;
    for (const QString& path : paths) {
        if (!isSavedGameFile(path))
            others << path;
        else if (Result<SavedGame> game = readSavedGameFile(path);
                 succeeded(game, this, tr("The game could not be opened")))
            dispatch(request::OpenGame{std::make_shared<const SavedGame>(std::move(*game)), false});
    }
    if (!others.isEmpty())
        orbat::openFiles(m_desk, this, others);
}

Result<> MainWindow::saveAllWork() {
    Problems problems;
    const auto save = [&problems](Workspace* workspace) {
        if (const Result<> saved = workspace->saveWork(); !saved)
            problems.insert(problems.end(), saved.error().begin(), saved.error().end());
    };
    // The one in view goes first: saving refreshes the session, and it is the one that may hold typed text.
    save(workspaceOf(m_page));
    for (Workspace* workspace : m_workspaces) {
        if (workspace != nullptr && workspace != workspaceOf(m_page))
            save(workspace);
    }
    m_desk.settings.setValue("window/geometry", saveGeometry());
    return problems.empty() ? Result<>() : fail(std::move(problems));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const Result<> saved = saveAllWork();
    Problems problems = saved ? Problems() : saved.error();
    for (const Workspace* workspace : m_workspaces) {
        if (workspace != nullptr && saved)
            std::ranges::copy(workspace->unfinishedWork(), std::back_inserter(problems));
    }
    event->setAccepted(problems.empty() ||
                       confirm(this, tr("Your changes were not saved"), worded(problems), tr("Close anyway")));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that the program that the files came from is not kept waiting on a dialog.
    QMetaObject::invokeMethod(
        this, [this, paths = droppedFiles(*event->mimeData())] { openFiles(paths); }, Qt::QueuedConnection);
}

} // namespace orbat
