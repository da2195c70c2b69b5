#pragma once

#include "app/friends/cards/parcels.h"
#include "app/friends/link/channel.h"
#include "database/formats/friends/friend_file.h"
#include "database/store/library.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>

#include <deque>
#include <memory>

namespace orbat::friends {

/// `own` if it is this player who asks.
Message describeRequest(Wish wish, bool own);

/// One player's side of a game against a friend, from the invitation to the last rematch. Host and guest see it alike,
/// through the letters of the `Umpire`, and differ only in how those reach them. It saves itself in the library.
///
/// Nothing happens before the event loop runs, so there is time to connect to its signals.
class FriendGame : public QObject {
    Q_OBJECT

public:
    enum class Link : std::uint8_t {
        Waiting, // For the friend to come, or to come back.
        Connected,
        Stopped // Trying again by itself would not help.
    };

    [[nodiscard]] Seat seat() const { return m_file.seat; }
    [[nodiscard]] const Invitation& invitation() const { return m_file.invitation; }
    [[nodiscard]] Link link() const { return m_link; }
    /// Why there is no connection. Empty before the first attempt.
    [[nodiscard]] const Problems& trouble() const { return m_trouble; }
    /// Known once the guest has come.
    [[nodiscard]] const std::optional<letter::Terms>& terms() const { return m_terms; }
    /// Null before the deal. It is a `SeenMatch` while the game goes on, and then the whole game.
    [[nodiscard]] std::shared_ptr<Match> match() const;
    /// Whether the player has a decision to make, and no move of theirs is on its way.
    [[nodiscard]] bool canAct() const;
    [[nodiscard]] bool awaitsAnswer() const { return m_pending.has_value(); }
    [[nodiscard]] bool isOver() const { return m_whole != nullptr; }
    /// Whether both sides have the finished game and all its pictures.
    [[nodiscard]] bool isSettled() const { return m_settledHere && m_settledThere == m_file.game; }
    /// The request that waits for an answer, from either side.
    [[nodiscard]] const std::optional<letter::Asked>& request() const { return m_request; }
    [[nodiscard]] const Parcels& parcels() const { return m_parcels; }
    /// What a file of this game holds now: a `FriendFile`, or once it is over an ordinary saved game.
    [[nodiscard]] QByteArray document();

    /// Agrees to the terms. The cards are dealt when both have.
    void accept();
    /// Sends a move or a concession, unless it is plainly illegal. `changed` or `refused` brings the answer.
    std::optional<Refusal> play(const Move& move, Match::Chooser chooser = Match::Chooser::Player);
    void say(const QString& text);
    void nudge();
    void ask(Wish wish);
    /// Answers the friend's request, or withdraws the player's own.
    void answer(bool granted);
    /// After it has stopped.
    virtual void tryAgain() {}
    /// Writes now what is not saved yet.
    Result<> save();

Q_SIGNALS:
    /// Anything that the functions above tell may have changed.
    void changed();
    /// There is a new match, whose cards have other ids than before. `changed` follows.
    void dealt();
    void refused(const orbat::Refusal& refusal);
    /// A line of chat, or a note on the friend's comings, goings and requests.
    void remarked(const orbat::Message& line);
    void nudged();
    /// More pictures or themes are at hand.
    void parcelArrived();
    void saved();
    /// Once for each run of failures. The game goes on.
    void notSaved(const orbat::Problems& problems);

protected:
    /// The library must outlive it. `stored` is the game's place there, with the id 0 if it has none yet.
    FriendGame(const Library& library, const Catalogue& catalogue, FriendFile file, StoredGame stored);

    virtual void sendToUmpire(const Letter& letter) = 0;
    /// A letter that came over the network, and is not from player to player.
    virtual Result<> takeFromAfar(const Letter& letter) = 0;
    /// The connection is gone. `final` if the same would only happen again.
    virtual void connectionEnded(bool final) = 0;
    /// Adds to `m_file` what only this side knows.
    virtual void completeFile() = 0;
    /// The cards whose pictures the friend may have. Null for none.
    [[nodiscard]] virtual const CardSetup* shownToFriend() const = 0;

    Result<> takeFromUmpire(const Letter& letter);
    void adopt(Channel* channel);
    void sendToFriend(const Letter& letter);
    /// Tells the friend why, and lets go of the connection.
    void part(Parting parting, const Problems& why = {});
    void setLink(Link link, Problems trouble = {});
    /// Ends the connection over a letter that cannot be taken.
    void breakOff(const Problems& why);
    [[nodiscard]] const hoi::SeenMatch* seenMatch() const { return m_seen.get(); }

    FriendFile m_file;

private:
    void receive(const QByteArray& bytes);
    Result<> takeFromFriend(const Letter& letter);
    void takeFarewell(const letter::Farewell& farewell);
    Result<> takePosition(const letter::Position& position);
    Result<> takeEnding(const letter::Ending& ending);
    void takeAnswer(const letter::Answered& answer);
    void send(std::string move, bool chosen);
    [[nodiscard]] bool expects(int game) const;
    void beginGame(int game);
    void fetchAndSettle();
    void lose(Problems why, bool final);
    [[nodiscard]] bool hasRemarkedTooOften();
    void saveOrTell();
    Result<> write();

    const Library& m_library;
    StoredGame m_stored;
    Parcels m_parcels;
    QPointer<Channel> m_channel;
    Link m_link = Link::Waiting;
    Problems m_trouble;
    std::optional<letter::Terms> m_terms;
    std::shared_ptr<hoi::SeenMatch> m_seen;
    std::shared_ptr<Match> m_whole;
    std::optional<letter::Play> m_pending;
    std::deque<std::string> m_laterEdits; // Made while one was on its way.
    std::optional<letter::Asked> m_request;
    bool m_wantsRematch = false;
    bool m_settledHere = false;
    int m_settledThere = 0;              // The last game for which the friend has said so.
    std::deque<QElapsedTimer> m_remarks; // The friend's latest.
    bool m_unsaved = false;
    bool m_counted = false;
    bool m_failing = false;
    QTimer m_saving;
};

} // namespace orbat::friends
