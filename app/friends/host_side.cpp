#include "app/common/text.h"
#include "app/friends/link/door.h"
#include "app/friends/sides.h"
#include "app/friends/umpire.h"
#include "core/support/try.h"

#include <QHostAddress>
#include <QScopedValueRollback>

namespace orbat::friends {
namespace {

std::vector<Address> addressesToOffer(const Address& listen) {
    const QHostAddress network(listen.host);
    const bool onlyVersion4 = network == QHostAddress::AnyIPv4;
    if (!listen.host.isEmpty() && !onlyVersion4 && network != QHostAddress::AnyIPv6)
        return {listen};
    std::vector<Address> addresses;
    for (const QString& own : ownAddresses())
        if (!onlyVersion4 || !own.contains(u':'))
            addresses.push_back({own, listen.port});
    return addresses.empty() ? std::vector{Address{"localhost", listen.port}} : addresses;
}

class HostSide final : public FriendGame {
public:
    HostSide(const Library& library, const Catalogue& catalogue, KeptGame kept, std::optional<std::uint64_t> seed)
        : FriendGame(library, catalogue, std::move(kept.file), std::move(kept.stored)), m_umpire(m_file.deck, seed),
          m_door(m_file.invitation.secret) {
        connect(&m_door, &Door::knocked, this, &HostSide::letIn);
        connect(&m_door, &Door::turnedAway, this, [this](const Problem& why) { noteTurnedAway({why}); });
    }

    ~HostSide() override { part(Parting::Left); }

    Result<> invite(const Hosting& hosting) {
        m_file.listen = hosting.listen.value_or(Address{{}, usualPort});
        Result<std::uint16_t> port = m_door.open(m_file.listen);
        if (!port && !hosting.listen)
            port = m_door.open({});
        ORBAT_TRY(m_file.listen.port, std::move(port));
        m_file.invitation.addresses =
            hosting.announced ? std::vector{*hosting.announced} : addressesToOffer(m_file.listen);
        return {};
    }

    Result<> goOn(Hosting hosting) {
        const std::vector<Address> offered = m_file.invitation.addresses;
        const Address before = m_file.listen;
        hosting.listen = hosting.listen.value_or(before);
        ORBAT_CHECK(invite(hosting));
        if (m_file.listen == before && !hosting.announced)
            m_file.invitation.addresses = offered;
        ORBAT_CHECK(m_umpire.resume(m_file));
        ORBAT_CHECK(m_umpire.catchUp(hoi::hostSeat));
        return deliver();
    }

private:
    void sendToUmpire(const Letter& letter) override {
        const Result<> done = m_umpire.take(hoi::hostSeat, letter).and_then([this] { return deliver(); });
        if (!done)
            Q_EMIT refused({{}, describe(done.error())});
    }

    Result<> takeFromAfar(const Letter& letter) override {
        ORBAT_CHECK(m_umpire.take(hoi::guestSeat, letter));
        return deliver();
    }

    void connectionEnded(bool /*final*/) override {
        m_umpire.guestLeft();
        static_cast<void>(deliver()); // It has only terms and answers to tell, which cannot fail.
    }

    void completeFile() override { m_umpire.describe(m_file); }
    [[nodiscard]] const CardSetup* shownToFriend() const override { return m_umpire.shownToGuest(); }

    /// The host's seat may answer a letter with a move at once. What follows from that joins the queue.
    Result<> deliver() {
        if (m_delivering)
            return {};
        const QScopedValueRollback delivering(m_delivering, true);
        while (const std::optional<Umpire::Post> post = m_umpire.nextPost()) {
            if (post->to == hoi::guestSeat)
                sendToFriend(post->letter);
            else
                ORBAT_CHECK(takeFromUmpire(post->letter));
        }
        return {};
    }

    void letIn(Channel* channel, const QByteArray& message) {
        const auto turnAway = [&](Parting parting, const Problems& why) {
            channel->send(writeLetter(letter::Farewell{parting, worded(why).toStdString()}));
            channel->close();
        };
        const Result<Letter> letter = readLetter(message);
        const auto* join = letter ? std::get_if<letter::Join>(&*letter) : nullptr;
        if (join == nullptr || join->guest.size() > guestNameBytes)
            return turnAway(Parting::Refused, strayLetter().value());
        if (join->guest != m_file.guest && (link() == Link::Connected || m_umpire.hasDealt()))
            return turnAway(Parting::SeatTaken, {});
        // The guest may be back before its old connection was missed.
        part(Parting::Replaced);
        connectionEnded(false);
        if (const Result<> admitted = m_umpire.admit(join->deck); !admitted) {
            const Problem why{
                {}, msg("Friends", "Your friend’s deck cannot be played: %1").arg(admitted.error().front().describe())};
            turnAway(Parting::Refused, {admitted.error().front()});
            return setLink(Link::Waiting, {why});
        }
        m_file.guest = join->guest;
        adopt(channel);
        if (const Result<> told = deliver(); !told)
            return breakOff(told.error());
        setLink(Link::Connected);
    }

    void noteTurnedAway(Problems why) {
        if (link() != Link::Connected)
            setLink(Link::Waiting, std::move(why));
    }

    static constexpr std::size_t guestNameBytes = 64;

    Umpire m_umpire;
    Door m_door;
    bool m_delivering = false;
};

} // namespace

Result<FriendGamePtr> host(const Library& library, const Catalogue& catalogue, CardSetup deck, const Hosting& hosting) {
    FriendFile file{.invitation = {.secret = randomBytes(Invitation::secretBytes)}, .deck = std::move(deck)};
    auto side = std::make_unique<HostSide>(library, catalogue, KeptGame{std::move(file)}, hosting.seed);
    ORBAT_CHECK(side->invite(hosting));
    return side;
}

Result<FriendGamePtr> resumeAsHost(const Library& library, const Catalogue& catalogue, KeptGame kept,
                                   const Hosting& moved) {
    auto side = std::make_unique<HostSide>(library, catalogue, std::move(kept), std::nullopt);
    ORBAT_CHECK(side->goOn(moved));
    return side;
}

} // namespace orbat::friends
