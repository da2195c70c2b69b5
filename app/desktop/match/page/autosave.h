#pragma once

#include "app/desktop/shell/library_session.h"

#include <QTimer>

#include <optional>

namespace orbat {

class MatchController;

/// Keeps a game in the library as it is played, from the user's first decision on, and counts it for its decks'
/// records.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The id is 0 for a game that is not yet in the library.
    Autosave(LibrarySession& session, const MatchController& controller, StoredGame stored, QObject* parent);

    /// Writes what is pending now.
    Result<> flush();

Q_SIGNALS:
    /// Once for each run of failures.
    void failed(const orbat::Problems& problems);

private:
    Result<> keepRecords();

    LibrarySession& m_session;
    const MatchController& m_controller;
    StoredGame m_stored;
    QTimer m_delay;
    bool m_pending = false;
    bool m_beginPending;
    std::optional<Outcome> m_uncounted; // The first ending, which stands even if it is taken back at once.
    bool m_failing = false;
};

} // namespace orbat
