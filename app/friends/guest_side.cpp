#include "app/friends/link/caller.h"
#include "app/friends/sides.h"
#include "core/support/try.h"

#include <utility>

namespace orbat::friends {
namespace {

class GuestSide final : public FriendGame {
public:
    GuestSide(const Library& library, const Catalogue& catalogue, KeptGame kept)
        : FriendGame(library, catalogue, std::move(kept.file), std::move(kept.stored)) {
        m_redial.setSingleShot(true);
        m_redial.callOnTimeout(this, [this] { m_caller.call(m_file.invitation); });
        m_redial.start(0);
        connect(&m_caller, &Caller::reached, this, [this](Channel* channel) {
            adopt(channel);
            sendToFriend(letter::Join{m_file.guest, seenMatch() || isOver() ? "" : writeBroughtCards(m_file.deck)});
        });
        connect(&m_caller, &Caller::failed, this, [this](Channel::End end, const Problem& why) {
            // A host that has never answered is probably not there. One that has may be starting again.
            constexpr int firstTries = 3;
            const bool final = end == Channel::End::OtherVersion || (!m_known && m_failures + 1 >= firstTries);
            if (final)
                return setLink(Link::Stopped, {why});
            connectionEnded(false);
            // A tunnel to a host who is away looks like a rejection, so that is not passed on.
            if (m_known && trouble().empty() && end == Channel::End::Unreached)
                setLink(Link::Waiting, {why});
        });
    }

    ~GuestSide() override { part(Parting::Left); }

    /// Shows the saved position until the host answers.
    Result<> recall() {
        m_known = m_file.seen.has_value();
        return m_known ? takeFromUmpire(letter::Position(*m_file.seen)) : Result<>();
    }

    void tryAgain() override {
        if (link() != Link::Stopped)
            return;
        m_failures = 0;
        m_redial.start(0);
        setLink(Link::Waiting);
    }

private:
    void sendToUmpire(const Letter& letter) override { sendToFriend(letter); }

    Result<> takeFromAfar(const Letter& letter) override {
        m_known = true;
        m_failures = 0;
        if (link() != Link::Connected)
            setLink(Link::Connected);
        return takeFromUmpire(letter);
    }

    void connectionEnded(bool final) override {
        constexpr int longestPause = 2000;
        if (final)
            setLink(Link::Stopped, trouble());
        else
            m_redial.start(std::min(longestPause, 100 << std::min(m_failures++, 5)));
    }

    void completeFile() override {
        if (seenMatch())
            m_file.seen = toLetter(seenMatch()->whole(), m_file.game);
    }

    [[nodiscard]] const CardSetup* shownToFriend() const override { return &m_file.deck; }

    Caller m_caller;
    QTimer m_redial;
    int m_failures = 0;
    bool m_known = false; // The host has answered before.
};

/// The same for each visit from one library, so that it needs no saving, and unrelated from game to game.
Result<std::string> guestNameFor(const Library& library, const Invitation& invitation) {
    ORBAT_TRY(std::string identity, library.settings().get("friends", "identity"));
    if (identity.empty()) {
        identity = randomBytes(Invitation::secretBytes).toHex().toStdString();
        ORBAT_CHECK(library.settings().set("friends", "identity", identity));
    }
    return pictureKey(QByteArray::fromStdString(identity) + invitation.secret);
}

} // namespace

Result<std::optional<KeptGame>> findKeptGame(const Library& library, const Invitation& invitation, Seat seat) {
    ORBAT_TRY(const std::vector<StoredGame> games, library.games().all());
    for (const StoredGame& stored : games) {
        ORBAT_TRY(const QByteArray document, library.games().document(stored.id));
        if (!document.contains(invitation.secret.toHex()) || !isFriendFile(document))
            continue;
        ORBAT_TRY(FriendFile file, readFriendFile(document, {}));
        if (file.seat == seat && file.invitation.secret == invitation.secret)
            return KeptGame{std::move(file), stored};
    }
    return std::nullopt;
}

Result<FriendGamePtr> join(const Library& library, const Catalogue& catalogue, const Invitation& invitation,
                           const Result<CardSetup>& deck) {
    ORBAT_TRY(std::optional<KeptGame> kept, findKeptGame(library, invitation, hoi::guestSeat));
    if (!kept) {
        ORBAT_CHECK(Result<CardSetup>(deck));
        ORBAT_TRY(std::string name, guestNameFor(library, invitation));
        kept = KeptGame{{.seat = hoi::guestSeat, .guest = std::move(name), .deck = *deck}};
    }
    kept->file.invitation = invitation;
    return resumeAsGuest(library, catalogue, std::move(*kept));
}

Result<FriendGamePtr> resumeAsGuest(const Library& library, const Catalogue& catalogue, KeptGame kept) {
    auto side = std::make_unique<GuestSide>(library, catalogue, std::move(kept));
    ORBAT_CHECK(side->recall());
    return side;
}

} // namespace orbat::friends
