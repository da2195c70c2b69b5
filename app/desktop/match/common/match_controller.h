#pragma once

#include "app/desktop/match/common/pace.h"
#include "core/engine/match.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

namespace orbat {

namespace friends {
class FriendGame;
}

/// Runs a match for the window: forced steps pass by themselves, and bots and hints think on other threads. A friend's
/// game it only follows, until that is over and so a match like any other.
class MatchController : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Play, Replay };

    MatchController(std::unique_ptr<Match> match, Mode mode, QObject* parent = nullptr);
    explicit MatchController(friends::FriendGame& game, QObject* parent = nullptr);
    ~MatchController() override;

    [[nodiscard]] const Match& match() const { return *m_match; }
    [[nodiscard]] bool isReplay() const { return m_mode == Mode::Replay; }
    /// The seat whose view is shown: the human's, or with two humans the one who decides.
    [[nodiscard]] Seat viewer() const { return m_viewer; }
    /// Whether the viewer has a decision to make. Boards light legal moves only then.
    [[nodiscard]] bool canAct() const;
    /// Whether a bot, a friend or a forced step is about to move, or a move is on its way.
    [[nodiscard]] bool isBusy() const;
    /// The move that the last hint named, until the position changes; else empty.
    [[nodiscard]] const Move& hintedMove() const { return m_hint; }
    template <class Action>
    [[nodiscard]] std::optional<Action> hintedAction() const {
        const auto* action = m_hint.as<Action>();
        return action ? std::optional(*action) : std::nullopt;
    }
    /// How long a board's animations should last; 0 when they are off.
    [[nodiscard]] int animationTime() const { return std::min(220, paced(m_pace, 400)); }
    [[nodiscard]] Pace pace() const { return m_pace; }
    /// Whether hints, the bot's help and rewinding are allowed.
    [[nodiscard]] bool isAssisted() const { return !m_followsFriend; }
    [[nodiscard]] bool isHeld() const { return m_held; }

    /// Makes a move or a sandbox edit. If it is illegal, says why and returns false.
    bool play(const Move& move, Match::Chooser chooser = Match::Chooser::Player);
    template <class Typed>
    bool play(Typed typed) {
        return play(Move::of(typed));
    }
    /// Says why something that the user tried cannot be done.
    void refuse(const Refusal& refusal);
    /// While held, bots and forced steps wait, so that the user can look at what has happened.
    void hold(bool held);
    /// A quiet hint only lights its move on the board.
    void requestHint(bool quiet = false);
    /// Lets the usual bot move for the human for as long as `keepGoing` holds.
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
    void setPace(Pace pace) { m_pace = pace; }

Q_SIGNALS:
    /// The position, the viewer or the hint has changed.
    void changed();
    /// The record has changed, and should be saved.
    void recorded();
    void refused(const orbat::Refusal& refusal);
    void hinted(const orbat::Move& move);

private:
    void advance();
    bool stepWith(const Move& move, int pause);
    void thinkThen(PlayerKind kind, std::function<void(const Move&)> use);
    void stopThinking();
    void interrupt();
    void announce();
    void followFriend();

    std::shared_ptr<Match> m_match;
    bool m_followsFriend = false;
    QPointer<friends::FriendGame> m_friend; // Null once it is left, or has gone on to a rematch.
    Mode m_mode;
    Seat m_viewer = 0;
    Pace m_pace = Pace::Normal;
    bool m_held = false;
    Move m_hint;
    std::function<bool()> m_delegated;
    std::shared_ptr<Progress> m_thinking = std::make_shared<Progress>(); // Cancels the latest thought.
    QTimer m_pause;
};

} // namespace orbat
