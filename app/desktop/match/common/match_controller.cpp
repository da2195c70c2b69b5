#include "app/desktop/match/common/match_controller.h"

#include "app/friends/friend_game.h"
#include "database/formats/games/known_games.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <utility>

namespace orbat {
namespace {

// Milliseconds for which a move that nobody chose stays on show before the next.
constexpr int pauseAfterBot = 360;
constexpr int pauseAfterForcedStep = 280;

} // namespace

MatchController::MatchController(std::unique_ptr<Match> match, Mode mode, QObject* parent)
    : QObject(parent), m_match(std::move(match)), m_mode(mode) {
    if (m_match->player(0) == PlayerKind::Goldfish ||
        (m_match->player(0) != PlayerKind::Human && m_match->player(1) == PlayerKind::Human))
        m_viewer = 1;
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &MatchController::advance);
    announce();
    m_pause.start(0);
}

MatchController::MatchController(friends::FriendGame& game, QObject* parent)
    : QObject(parent), m_match(game.match()), m_followsFriend(true), m_friend(&game), m_mode(Mode::Play),
      m_viewer(game.seat()) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &MatchController::advance);
    connect(&game, &friends::FriendGame::changed, this, &MatchController::followFriend);
    connect(&game, &friends::FriendGame::refused, this, &MatchController::refuse);
    connect(&game, &friends::FriendGame::dealt, this, [this] { m_friend.clear(); });
    followFriend();
}

void MatchController::followFriend() {
    if (!m_friend)
        return;
    const std::shared_ptr<Match> old = m_match; // Boards point into it until they refresh.
    if (m_friend->isOver()) {
        // A copy, which can be rewound and played on.
        m_match = openMatch(m_friend->match()->record()).value();
        m_followsFriend = false;
        m_friend.clear();
    }
    Q_EMIT changed();
}

MatchController::~MatchController() {
    stopThinking();
}

bool MatchController::canAct() const {
    if (m_followsFriend)
        return m_friend && m_friend->canAct();
    return !isReplay() && !m_match->outcome() && m_match->player(m_match->toAct()) == PlayerKind::Human && !isBusy();
}

bool MatchController::isBusy() const {
    if (m_followsFriend)
        return !canAct();
    return !isReplay() && m_match->atEnd() && !m_match->outcome() && (m_match->runsByItself() || m_delegated);
}

bool MatchController::play(const Move& move, Match::Chooser chooser) {
    if (m_followsFriend) {
        const std::optional<Refusal> refusal = m_friend ? m_friend->play(move, chooser) : notYourTurn();
        if (refusal)
            refuse(*refusal);
        return !refusal;
    }
    if (isReplay()) {
        refuse({{}, msg("Table", "This is a replay. Choose “Play on from here” to take over.")});
        return false;
    }
    if (!canAct() && !m_match->outcome() && !m_match->isEdit(move)) {
        refuse(notYourTurn());
        return false;
    }
    if (const std::optional<Refusal> refusal = m_match->play(move, chooser)) {
        refuse(*refusal);
        return false;
    }
    interrupt();
    Q_EMIT recorded();
    announce();
    m_pause.start(animationTime());
    return true;
}

void MatchController::refuse(const Refusal& refusal) {
    Q_EMIT refused(refusal);
}

void MatchController::hold(bool held) {
    if (std::exchange(m_held, held) && !held)
        m_pause.start(0);
}

void MatchController::requestHint(bool quiet) {
    if (!isAssisted() || m_match->outcome() || m_match->toAct() != m_viewer || isBusy())
        return;
    thinkThen(usualBot, [this, quiet](const Move& move) {
        m_hint = move;
        Q_EMIT changed();
        if (!quiet)
            Q_EMIT hinted(move);
    });
}

void MatchController::delegateWhile(std::function<bool()> keepGoing) {
    if (!isAssisted() || !canAct())
        return;
    interrupt();
    m_match->branch();
    m_delegated = std::move(keepGoing);
    advance();
}

void MatchController::seek(std::size_t position) {
    if (!isAssisted())
        return;
    interrupt();
    m_match->seek(position);
    advance();
}

void MatchController::playOnFromHere() {
    interrupt();
    m_match->branch();
    Q_EMIT recorded();
    advance();
}

void MatchController::switchBranch() {
    interrupt();
    m_match->switchBranch();
    Q_EMIT recorded();
    advance();
}

void MatchController::takeOver() {
    m_mode = Mode::Play;
    if (m_match->player(m_viewer) != PlayerKind::Goldfish)
        m_match->takeOver(m_viewer);
    playOnFromHere();
}

void MatchController::becomeSandbox() {
    m_match->becomeSandbox();
    Q_EMIT recorded();
    announce();
}

void MatchController::replaceMatch(std::unique_ptr<Match> match) {
    interrupt();
    const std::shared_ptr<Match> old =
        std::exchange(m_match, std::move(match)); // Boards point into it until they refresh.
    m_match->seek(old->position());
    advance();
}

void MatchController::setViewer(Seat seat) {
    m_viewer = seat;
    announce();
}

void MatchController::advance() {
    if (m_held || m_followsFriend)
        return announce();
    while (isBusy()) {
        const PlayerKind player = m_match->player(m_match->toAct());
        if (const std::vector<Move> legal = m_match->legalMoves(); legal.size() == 1) {
            if (!stepWith(legal.front(), pauseAfterForcedStep))
                return;
        } else if (m_delegated && !m_delegated()) {
            m_delegated = {};
        } else {
            const bool forHuman = player == PlayerKind::Human;
            thinkThen(forHuman ? usualBot : player, [this, forHuman](const Move& move) {
                if (stepWith(move, forHuman ? pauseAfterForcedStep : pauseAfterBot))
                    advance();
            });
            break;
        }
    }
    announce();
}

/// Returns whether the next step may follow at once, because this one left nothing to look at.
bool MatchController::stepWith(const Move& move, int pause) {

    if (const std::optional<Refusal> refusal = m_match->play(move)) {
        refuse(*refusal);
        return false;
    }
    m_hint = {};
    stopThinking();
    if (m_delegated && !m_delegated())
        m_delegated = {};
    Q_EMIT recorded();
    if (!m_match->isTold(m_match->position()))
        return true;
    announce();
    m_pause.start(paced(m_pace, pause));
    return false;
}

void MatchController::thinkThen(PlayerKind kind, std::function<void(const Move&)> use) {
    stopThinking();
    m_thinking = std::make_shared<Progress>();
    auto* watcher = new QFutureWatcher<Move>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [watcher, use = std::move(use), stop = m_thinking] {
        watcher->deleteLater();
        if (!stop->cancelled())
            use(watcher->result());
    });
    watcher->setFuture(
        QtConcurrent::run([thought = m_match->think(kind), stop = m_thinking] { return thought(*stop); }));
}

void MatchController::stopThinking() {
    m_thinking->cancel();
}

void MatchController::interrupt() {
    stopThinking();
    m_pause.stop();
    m_hint = {};
    m_delegated = {};
}

void MatchController::announce() {
    // With two humans the table turns to whoever decides, but not for a step that passes by itself.
    if (!isReplay() && !m_followsFriend && !m_match->outcome() && !m_match->runsByItself())
        m_viewer = m_match->toAct();
    Q_EMIT changed();
}

} // namespace orbat
