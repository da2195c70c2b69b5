#pragma once

#include "app/friends/link/channel.h"
#include "database/formats/friends/invitation.h"

#include <QTcpServer>

namespace orbat::friends {

/// What both sides must have in common: "Orbat 1.0.0 (protocol 1, rules 3)".
QByteArray versionToPlay();

/// The port that a host takes unless it is in use or another is asked for.
inline constexpr std::uint16_t usualPort = 47400;

/// This computer's addresses on the networks that it is connected to, without the one that only it can reach.
QStringList ownAddresses();

/// Listens for those who know a secret. Strangers are sent nothing, and their number keeps nobody out.
class Door : public QObject {
    Q_OBJECT

public:
    explicit Door(QByteArray secret, QObject* parent = nullptr);

    /// Returns the port, which is a free one if 0 was asked for.
    Result<std::uint16_t> open(const Address& address);

Q_SIGNALS:
    /// The first message of one who knows the secret. The receiver adopts the channel, or closes it.
    void knocked(orbat::friends::Channel* channel, const QByteArray& message);
    /// One who knows the secret could not come in.
    void turnedAway(const orbat::Problem& why);

private:
    void admit();

    QByteArray m_secret;
    QTcpServer m_server;
    QObject m_waiting; // The parent of the channels that have not knocked yet, the oldest first.
};

} // namespace orbat::friends
