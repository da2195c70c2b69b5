#include "database/formats/io/limits.h"
#include "tests/app/friends/parties.h"
#include "tests/support/proxy.h"

namespace orbat::test {

using friends::Channel;

/// A door behind a proxy, and a caller.
struct Doorway : QObject {
    Doorway() {
        proxy.target = must(door.open(anyLoopbackPort));
        connect(&door, &friends::Door::knocked, this, [this](Channel* channel, const QByteArray& message) {
            (inside = channel)->setParent(this);
            heard << message;
            connect(channel, &Channel::received, this, [this](const QByteArray& more) { heard << more; });
        });
    }

    void call(const QByteArray& withSecret, const QByteArray& version = friends::versionToPlay()) {
        auto* socket = new QTcpSocket;
        socket->connectToHost(proxy.address().host, proxy.address().port);
        outside = new Channel(socket, Channel::Role::Caller, withSecret, version, this);
        connect(outside, &Channel::opened, this, [this] { outside->send("knock, knock"); });
        connect(outside, &Channel::ended, this, [this](Channel::End how, const Problem& why) {
            end = how;
            reason = why.describe().english();
        });
    }

    bool enter() {
        call(secret);
        return soon([this] { return inside != nullptr; });
    }

    bool endsWith(Channel::End how) {
        return soon([this] { return end.has_value(); }) && end == how;
    }

    QByteArray secret = friends::randomBytes(Invitation::secretBytes);
    friends::Door door{secret};
    Proxy proxy;
    QPointer<Channel> inside;
    QPointer<Channel> outside;
    QByteArrayList heard;
    std::optional<Channel::End> end;
    std::string reason;
};

class ChannelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesArriveWholeAndCannotBeReadOnTheWay() {
        Doorway way;
        way.proxy.longestPiece = 1;
        QVERIFY(way.enter());
        way.proxy.longestPiece = 5000;
        const QByteArray large = QByteArray("plain words ").repeated(200'000);
        way.outside->send(large);
        way.outside->send("last");
        way.outside->close();
        QVERIFY(soon([&] { return way.heard.size() == 3; }));
        QVERIFY(way.heard == QByteArrayList({"knock, knock", large, "last"}));
        for (const QByteArray& plain : {QByteArray("plain"), QByteArray("Orbat"), way.secret})
            QVERIFY(!(way.proxy.toHost + way.proxy.toGuest).contains(plain));
    }

    void aWrongSecretIsSentNothing() {
        Doorway way;
        way.call("another secret");
        QVERIFY(way.endsWith(Channel::End::Rejected));
        QVERIFY(way.proxy.toGuest.isEmpty());
        QVERIFY(way.heard.isEmpty());
    }

    void aRecordingDoesNotGetIn() {
        Doorway way;
        QVERIFY(way.enter());
        QTcpSocket replay;
        replay.connectToHost(QHostAddress::LocalHost, way.proxy.target);
        replay.write(way.proxy.toHost);
        QVERIFY(soon([&] { return replay.state() == QAbstractSocket::UnconnectedState; }));
        QCOMPARE(way.heard.size(), 1);
    }

    void aCrowdOfStrangersKeepsNobodyOut() {
        Doorway way;
        std::deque<QTcpSocket> crowd(260);
        for (QTcpSocket& stranger : crowd) {
            stranger.connectToHost(QHostAddress::LocalHost, way.proxy.target);
            stranger.write("GET / HTTP/1.0\r\n");
            QVERIFY(soon([&] { return stranger.state() != QAbstractSocket::ConnectingState; }));
        }
        QVERIFY(way.enter());
        QVERIFY(std::ranges::all_of(crowd, [](const QTcpSocket& stranger) { return stranger.bytesAvailable() == 0; }));
    }

    void anotherVersionIsNamed() {
        Doorway way;
        std::string atTheDoor;
        connect(&way.door, &friends::Door::turnedAway, [&](const Problem& why) { atTheDoor = why.cause.english(); });
        way.call(way.secret, "Orbat 0.9");
        QVERIFY(way.endsWith(Channel::End::OtherVersion));
        QVERIFY2(way.reason.find(friends::versionToPlay().toStdString()) != std::string::npos, way.reason.c_str());
        QVERIFY(soon([&] { return atTheDoor.starts_with("Your friend has Orbat 0.9"); }));
    }

    void aChangedBitEndsIt() {
        Doorway way;
        QVERIFY(way.enter());
        way.proxy.spoilsNext = true;
        way.inside->send("hello");
        QVERIFY(way.endsWith(Channel::End::Garbled));
    }

    void aMessagePastTheLimitEndsIt() {
        Doorway way;
        QVERIFY(way.enter());
        way.inside->send(QByteArray(limits::documentBytes + 1, 'x'));
        QVERIFY(way.endsWith(Channel::End::Garbled));
    }

    void silenceEndsItButThinkingDoesNot() {
        Doorway way;
        QVERIFY(way.enter());
        way.outside->setPatience(600);
        way.inside->setPatience(600);
        QVERIFY(!soon([&] { return way.end.has_value(); }, 900));
        way.proxy.swallowing = true;
        QVERIFY(way.endsWith(Channel::End::Silent));
    }

    void aFloodIsReadNoFasterThanTheLimit() {
        Doorway way;
        QVERIFY(way.enter());
        QElapsedTimer clock;
        clock.start();
        for (int message = 0; message < 20 * limits::messagesPerSecond; ++message)
            way.outside->send("again");
        QVERIFY(soon([&] { return way.heard.size() > limits::messagesPerSecond * 3 / 2; }));
        QVERIFY(way.heard.size() <= limits::messagesPerSecond * (clock.elapsed() + 1100) / 1000);
    }

    void invitationsSurviveAChat() {
        const Invitation invitation{{{"192.168.1.20", 47400}, {"fd00::1", 1}, {"my-pc.example", 65535}},
                                    friends::randomBytes(Invitation::secretBytes)};
        const QString code = invitation.code();
        for (const QString& pasted : {code, "Join me: <" + code + ">, a quick one!", "`" + code + "`",
                                      code.left(30) + "\r\n " + code.mid(30), code.left(9) + u'\u200b' + code.mid(9)})
            QVERIFY2(readInvitation(pasted) == invitation, qPrintable(pasted));
        VERIFY_FAILS(readInvitation(code.chopped(1)), "not all of one");
        VERIFY_FAILS(readInvitation(QString(code).replace(":65535", ":65536")), "my-pc.example:65536");
        VERIFY_FAILS(readAddress(":0", AddressUse::Calling), "not an address");
        QVERIFY(readAddress(":0", AddressUse::Listening) == Address());
    }
};

ORBAT_TEST(ChannelTest)

} // namespace orbat::test

#include "channel_test.moc"
