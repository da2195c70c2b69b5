#include "app/desktop/match/page/table_page.h"

#include "app/common/text.h"
#include "app/desktop/match/common/game_view.h"
#include "app/desktop/match/common/move_undo_stack.h"
#include "app/desktop/match/common/rules_page.h"
#include "app/desktop/match/friends/friend_tools.h"
#include "app/desktop/match/page/autosave.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/layout_fence.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"

#include <QBoxLayout>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QStackedLayout>
#include <QToolBar>

namespace orbat {

std::uint64_t freshSeed() {
    return QRandomGenerator::global()->generate();
}

TablePage::TablePage(Desk& desk, BoardFactory makeBoard, QWidget* parent)
    : Workspace(parent), m_desk(desk), m_makeBoard(std::move(makeBoard)), m_stack(new QStackedLayout(this)),
      m_gamePage(new QWidget), m_tools(new QToolBar), m_title(makeLabel({}, TextStyle::Heading)),
      m_badge(makeLabel({}, TextStyle::Heading)), m_undo(new MoveUndoStack(this)) {
    auto* layout = new QVBoxLayout(m_gamePage);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(2);
    layout->addWidget(new LayoutFence(m_tools));
    m_stack->addWidget(m_gamePage);
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tools->setIconSize({18, 18});
    m_title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_title->setMinimumWidth(1);
    m_title->setIndent(8);
    m_badge->setObjectName("table-badge");
    m_badge->setAutoFillBackground(true);
    m_badge->setBackgroundRole(QPalette::Highlight);
    m_badge->setForegroundRole(QPalette::HighlightedText);
    m_badge->setContentsMargins(8, 0, 8, 0);
    addGameActions();
    refreshActions();
}

void TablePage::setLobby(QWidget* lobby) {
    m_stack->setCurrentIndex(m_stack->addWidget(lobby));
}

bool TablePage::open(const SavedGame& game, Mode mode) {
    return showGame(game, mode, {});
}

bool TablePage::openStored(const StoredGame& stored, Mode mode) {
    const Result<QByteArray> document = m_desk.session.library().games().document(stored.id);
    if (document && mode == Mode::Play && isFriendFile(*document))
        return resumeWithFriend(stored, *document);
    const Result<SavedGame> game = document.and_then([](const QByteArray& bytes) { return readSavedGame(bytes, {}); });
    // A replay that is taken over becomes a game of its own.
    return succeeded(game, this, tr("The game cannot be opened")) &&
           showGame(*game, mode, mode == Mode::Play ? stored : StoredGame());
}

bool TablePage::showGame(const SavedGame& game, Mode mode, StoredGame stored) {
    Result<std::unique_ptr<Match>> match = openMatch(game);
    if (!succeeded(match, this, tr("The game cannot be opened")) || !closeGame())
        return false;
    if (mode == Mode::Replay)
        (*match)->seek(0);
    showView(std::make_unique<MatchController>(std::move(*match), mode), m_waysOn);
    if (stored.id == 0)
        stored = {.game = game.game, .title = title().toStdString()};
    m_autosave = new Autosave(m_desk.session, *controller(), std::move(stored), m_view);
    connect(m_autosave, &Autosave::failed, this,
            [this](const Problems& problems) { showProblems(this, tr("The game was not saved"), problems); });
    return true;
}

void TablePage::showView(std::unique_ptr<MatchController> game, const QList<QAction*>& waysOn) {
    game->setPace(pace());
    m_view = new GameView(std::move(game), m_makeBoard, waysOn);
    m_more->addActions(m_view->board().actions());
    m_undo->follow(controller());
    connect(controller(), &MatchController::changed, this, &TablePage::refreshActions);
    connect(m_view, &GameView::ruleRequested, this,
            [this](const QString& number) { showRules(controller()->match().record().game, number); });
    static_cast<QBoxLayout*>(m_gamePage->layout())->addWidget(m_view, 1);
    m_stack->setCurrentWidget(m_gamePage);
    applyFolding();
    m_view->setFocus();
    refreshActions();
}

bool TablePage::closeGame() {
    const Result<> saved = saveWork();
    if (!saved && !confirm(this, tr("The game was not saved"), worded(saved.error()), tr("Leave it anyway")))
        return false;
    closeView();
    if (m_friend) {
        m_friend->game().disconnect();
        m_friend->hide();
        m_friend.clear();
        std::exchange(m_friendSlot, nullptr)->deleteLater(); // With its widget, after the view that uses its images.
    }
    return true;
}

void TablePage::closeView() {
    if (!m_view)
        return;
    m_undo->follow(nullptr);
    delete m_autosave;
    controller()->disconnect();
    m_gamePage->layout()->removeWidget(m_view);
    m_view->hide();
    m_view->deleteLater(); // One of its buttons may be what asked for this.
    m_view.clear();
}

void TablePage::showLobby() {
    if (!closeGame())
        return;
    m_stack->setCurrentIndex(m_stack->count() - 1);
    m_stack->currentWidget()->setFocus();
    Q_EMIT railChanged();
    refreshActions();
}

void TablePage::showRules(std::string_view game, const QString& number) {
    const KnownGame* known = findGame(game);
    if (known == nullptr)
        return;
    if (!m_rules || m_rulesGame != game) {
        delete m_rules;
        m_rules = new RulesPage(known->rulebook(), this);
        m_rulesGame = game;
    }
    m_rules->showRule(number);
}

MatchController* TablePage::controller() const {
    return m_view ? &m_view->controller() : nullptr;
}

void TablePage::handle(const Request& request) {
    if (const auto* wanted = std::get_if<request::OpenGame>(&request))
        open(*wanted->game, wanted->asReplay ? Mode::Replay : Mode::Play);
}

QUndoStack* TablePage::undoStack() const {
    return m_undo;
}

bool TablePage::hidesRail() const {
    return m_view && !m_showRail->isChecked();
}

Result<> TablePage::saveWork() {
    if (m_friend)
        return m_friend->game().save();
    return m_autosave ? m_autosave->flush() : Result<>();
}

void TablePage::restart(bool sameSeed) {
    SavedGame game = controller()->match().record();
    // A sandbox starts again from the position that was set up.
    const auto isEdit = [](const std::string& move) { return move.starts_with(editPrefix); };
    const auto kept = std::find_if(game.moves.rbegin(), game.moves.rend(), isEdit).base();
    game.moves.erase(sameSeed && game.sandbox ? kept : game.moves.begin(), game.moves.end());
    if (game.moves.empty())
        game.rulings() = {};
    game.takenOver = false;
    if (!sameSeed)
        game.seed = freshSeed();
    if (controller()->isReplay() && game.players[controller()->viewer()] != PlayerKind::Goldfish)
        game.players[controller()->viewer()] = PlayerKind::Human;
    open(game);
}

void TablePage::concede() {
    const QString opponent = m_view->board().seatName(opponentOf(controller()->viewer()));
    const QPointer<MatchController> game = controller(); // A friend's game goes on behind the question.
    if (confirm(this, tr("Concede this game?"), tr("It ends at once, as a win for %1.").arg(opponent), tr("Concede")) &&
        game)
        game->play(Concession());
}

void TablePage::exportGame() {
    chooseFileToSave(m_desk, this, safeFileName(title().toStdString()), Content::SavedGame,
                     [this, bytes = writeSavedGame(controller()->match().record())](const QString& path) {
                         if (succeeded(writeFile(path, bytes), this, tr("The game was not saved")))
                             m_desk.navigator.tell(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
                     });
}

void TablePage::keepCopy() {
    const QString name =
        QInputDialog::getText(this, tr("Save this position"), tr("Name:"), QLineEdit::Normal, title()).trimmed();
    if (name.isEmpty())
        return;
    const Match& match = controller()->match();
    SavedGame game = match.record();
    game.moves.resize(match.position());
    const StoredGame copy{.game = game.game, .title = name.toStdString(), .finished = match.outcome().has_value()};
    if (succeeded(m_desk.session.library().games().save(copy, writeSavedGame(game)), this,
                  tr("The game was not saved")))
        m_desk.navigator.tell(tr("Saved %1").arg(name));
    m_desk.session.refresh();
}

QString TablePage::title() const {
    return tr("%1 against %2").arg(m_view->board().seatName(0), m_view->board().seatName(1));
}

} // namespace orbat
