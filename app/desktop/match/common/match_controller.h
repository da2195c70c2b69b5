#pragma once

#include "core/engine/match.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace orbat {

/// Runs a match for the window: forced steps pass by themselves, and bots and hints think on other threads.
class MatchController : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Play, Replay };

    MatchController(std::unique_ptr<Match> match, Mode mode, QObject* parent = nullptr);

    [[nodiscard]] const Match& match() const { return *m_match; }
    [[nodiscard]] bool isReplay() const { return m_mode == Mode::Replay; }
    /// The seat whose view is shown: the human's, or with two humans the one who decides.
    [[nodiscard]] Seat viewer() const { return m_viewer; }
    /// Whether the viewer has a decision to make. Boards light legal moves only then.
    [[nodiscard]] bool canAct() const;
    /// Whether a bot or a forced step is about to move.
    [[nodiscard]] bool isBusy() const;
    /// The move that the last hint named, until the position changes; else empty.
    [[nodiscard]] const std::string& hintedMove() const { return m_hint; }
    /// How long a board's animations should last; 0 when they are off.
    [[nodiscard]] int animationTime() const { return m_animated ? 220 : 0; }

    /// Makes a move or a sandbox edit. If it is illegal, says why and returns false.
    bool play(std::string_view move);
    /// Says why something that the user tried cannot be done.
    void refuse(const Refusal& refusal);
    /// A quiet hint only lights its move on the board.
    void requestHint(bool quiet = false);
    /// Lets the standard bot move for the human for as long as `keepGoing` holds.
    void delegateWhile(std::function<bool()> keepGoing);

    /// Looks at another position. Nothing is lost, and nothing moves, until play goes on from there.
    void seek(std::size_t position);
    void playOnFromHere();
    void switchBranch();
    /// Turns a replay into a game in which the user has the viewer's seat.
    void takeOver();
    void becomeSandbox();
    /// Goes on with the same game on a larger setup, such as a sandbox with one more card.
    void replaceMatch(std::unique_ptr<Match> match);
    void setViewer(Seat seat);
    void setAnimated(bool animated) { m_animated = animated; }

Q_SIGNALS:
    /// The position, the viewer or the hint is another.
    void changed();
    /// The record is another, and worth saving.
    void recorded();
    void refused(const orbat::Refusal& refusal);
    void hinted(const orbat::Choice& choice);

private:
    void advance();
    bool stepWith(const std::string& move, int pause);
    void thinkThen(PlayerKind kind, std::function<void(const std::string&)> use);
    void interrupt();
    void announce();

    std::unique_ptr<Match> m_match;
    Mode m_mode;
    Seat m_viewer = 0;
    bool m_animated = true;
    std::string m_hint;
    std::function<bool()> m_delegated;
    std::uint64_t m_generation = 0; // Thoughts begun in an earlier one are stale.
    QTimer m_pause;
};

} // namespace orbat
