#include "app/desktop/match/common/match_controller.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <utility>

namespace orbat {
namespace {

// Milliseconds for which a move that nobody chose stays on show before the next.
constexpr int pauseAfterBot = 480;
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

bool MatchController::canAct() const {
    return !isReplay() && !m_match->outcome() && m_match->player(m_match->toAct()) == PlayerKind::Human && !isBusy();
}

bool MatchController::isBusy() const {
    return !isReplay() && m_match->atEnd() && !m_match->outcome() && (m_match->runsByItself() || m_delegated);
}

bool MatchController::play(std::string_view move) {
    if (isReplay()) {
        refuse({{}, msg("Table", "This is a replay. Choose “Play on from here” to take over.")});
        return false;
    }
    if (!canAct() && !m_match->outcome() && !move.starts_with(editPrefix)) {
        refuse({{}, msg("Table", "It is not your turn to decide.")});
        return false;
    }
    if (const std::optional<Refusal> refusal = m_match->play(move)) {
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

void MatchController::requestHint(bool quiet) {
    if (m_match->outcome() || m_match->toAct() != m_viewer || isBusy())
        return;
    thinkThen(PlayerKind::Standard, [this, quiet](const std::string& move) {
        m_hint = move;
        Q_EMIT changed();
        for (const Choice& choice : m_match->choices())
            if (!quiet && choice.move == move)
                Q_EMIT hinted(choice);
    });
}

void MatchController::delegateWhile(std::function<bool()> keepGoing) {
    if (!canAct())
        return;
    interrupt();
    m_match->branch();
    m_delegated = std::move(keepGoing);
    advance();
}

void MatchController::seek(std::size_t position) {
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
        m_match->setPlayer(m_viewer, PlayerKind::Human);
    playOnFromHere();
}

void MatchController::becomeSandbox() {
    m_match->becomeSandbox();
    Q_EMIT recorded();
    announce();
}

void MatchController::replaceMatch(std::unique_ptr<Match> match) {
    interrupt();
    const std::unique_ptr<Match> old =
        std::exchange(m_match, std::move(match)); // Boards point into it until they refresh.
    m_match->seek(old->position());
    advance();
}

void MatchController::setViewer(Seat seat) {
    m_viewer = seat;
    announce();
}

void MatchController::advance() {
    while (isBusy()) {
        const PlayerKind player = m_match->player(m_match->toAct());
        if (player == PlayerKind::Goldfish || m_match->choiceCount() == 1) {
            if (!stepWith(m_match->think(player)(), pauseAfterForcedStep))
                return;
        } else if (m_delegated && !m_delegated()) {
            m_delegated = {};
        } else {
            const bool forHuman = player == PlayerKind::Human;
            thinkThen(forHuman ? PlayerKind::Standard : player, [this, forHuman](const std::string& move) {
                if (stepWith(move, forHuman ? pauseAfterForcedStep : pauseAfterBot))
                    advance();
            });
            break;
        }
    }
    announce();
}

/// Returns whether the next step may follow at once, because this one left nothing to look at.
bool MatchController::stepWith(const std::string& move, int pause) {
    const std::size_t lines = m_match->log().size();
    if (const std::optional<Refusal> refusal = m_match->play(move)) {
        refuse(*refusal);
        return false;
    }
    m_hint.clear();
    ++m_generation;
    if (m_delegated && !m_delegated())
        m_delegated = {};
    Q_EMIT recorded();
    if (m_match->log().size() == lines)
        return true;
    announce();
    m_pause.start(m_animated ? pause : 0);
    return false;
}

void MatchController::thinkThen(PlayerKind kind, std::function<void(const std::string&)> use) {
    auto* watcher = new QFutureWatcher<std::string>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, use = std::move(use), generation = ++m_generation] {
                watcher->deleteLater();
                if (generation == m_generation)
                    use(watcher->result());
            });
    watcher->setFuture(QtConcurrent::run(m_match->think(kind)));
}

void MatchController::interrupt() {
    ++m_generation;
    m_pause.stop();
    m_hint.clear();
    m_delegated = {};
}

void MatchController::announce() {
    // Not for forced steps, or the table would spin round for nothing.
    if (!isReplay() && !m_match->outcome() && !m_match->runsByItself())
        m_viewer = m_match->toAct();
    Q_EMIT changed();
}

} // namespace orbat
