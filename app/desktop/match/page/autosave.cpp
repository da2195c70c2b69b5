#include "app/desktop/match/page/autosave.h"

#include "app/desktop/match/common/match_controller.h"
#include "core/games/hoi/match/openings.h"
#include "core/support/try.h"
#include "database/formats/games/saved_game_file.h"

#include <utility>

namespace orbat {

Autosave::Autosave(LibrarySession& session, const MatchController& controller, StoredGame stored, QObject* parent)
    : QObject(parent), m_session(session), m_controller(controller), m_stored(std::move(stored)),
      m_beginPending(!controller.isReplay() && controller.match().length() == 0 &&
                     !hoi::isGuided(controller.match().record())) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&controller, &MatchController::recorded, this, [this] {
        m_pending = m_pending || m_stored.id != 0 || m_controller.match().previousDecision();
        if (!m_uncounted)
            m_uncounted = m_controller.match().outcome();
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const Result<> saved = flush();
        if (!saved)
            m_delay.start();
        if (!std::exchange(m_failing, !saved) && !saved)
            Q_EMIT failed(saved.error());
    });
}

Result<> Autosave::keepRecords() {
    const RecordRepository records = m_session.library().records();
    const SavedGame& game = m_controller.match().record();
    if (m_beginPending)
        ORBAT_CHECK(records.begin(game));
    m_beginPending = false;
    if (m_uncounted)
        ORBAT_CHECK(records.finish(game, m_uncounted->winner));
    m_uncounted.reset();
    return {};
}

Result<> Autosave::flush() {
    if (!m_pending)
        return {};
    ORBAT_CHECK(keepRecords());
    const Match& match = m_controller.match();
    m_stored.finished = match.isFinished();
    ORBAT_TRY(m_stored, m_session.library().games().update(m_stored, writeSavedGame(match.record())));
    m_pending = false;
    m_session.refreshInBackground();
    return {};
}

} // namespace orbat
