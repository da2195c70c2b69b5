#include "app/friends/link/door.h"

#include "app/common/version.h"
#include "app/friends/link/inheritance.h"
#include "database/formats/friends/letters.h"
#include "database/formats/io/text_file.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QTcpSocket>

#include <algorithm>

namespace orbat::friends {

QByteArray versionToPlay() {
    return QStringLiteral("Orbat %1 (protocol %2, rules %3)")
        .arg(version())
        .arg(friendProtocol)
        .arg(hoi::Game::rulesVersion)
        .toUtf8();
}

QStringList ownAddresses() {
    QStringList version4;
    QStringList version6;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.isLoopback() || address.isLinkLocal())
                continue;
            if (address.protocol() == QAbstractSocket::IPv4Protocol)
                version4 << address.toString();
            else if (entry.dnsEligibility() != QNetworkAddressEntry::DnsIneligible) // Those change within hours.
                version6 << address.toString();
        }
    }
    return (version4 + version6).mid(0, Invitation::mostAddresses);
}

Door::Door(QByteArray secret, QObject* parent) : QObject(parent), m_secret(std::move(secret)) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Door::admit);
    // Qt stops accepting after such an error, as when files run out.
    connect(&m_server, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(200, &m_server, &QTcpServer::resumeAccepting); });
}

Result<std::uint16_t> Door::open(const Address& address) {
    const QHostAddress network = address.host.isEmpty()        ? QHostAddress(QHostAddress::Any)
                                 : address.host == "localhost" ? QHostAddress(QHostAddress::LocalHost)
                                                               : QHostAddress(address.host);
    if (network.isNull())
        return fail(msg("Friends", "“%1” is not an address with a port.").arg(address.text().toStdString()),
                    msg("Friends", "Write it like 192.168.1.20:47400."));
    if (!m_server.listen(network, address.port))
        return fail(msg("Friends", "Orbat cannot listen on %1: %2.")
                        .arg(address.text().toStdString())
                        .arg(asReason(m_server.errorString())),
                    msg("Friends", "Close the program that uses the port, or choose another address or port."));
    return m_server.serverPort();
}

void Door::admit() {
    constexpr qsizetype mostWaiting = 200;
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        keepFromChildPrograms(*socket);
        if (const QList<Channel*> waiting = m_waiting.findChildren<Channel*>(); waiting.size() >= mostWaiting) {
            const auto stranger = std::ranges::find_if_not(waiting, &Channel::isOpen);
            delete (stranger == waiting.end() ? waiting.front() : *stranger);
        }
        auto* channel = new Channel(socket, Channel::Role::Listener, m_secret, versionToPlay(), &m_waiting);
        connect(channel, &Channel::received, this, [this, channel](const QByteArray& message) {
            channel->disconnect(this);
            Q_EMIT knocked(channel, message);
        });
        connect(channel, &Channel::ended, this, [this](Channel::End end, const Problem& why) {
            if (end == Channel::End::OtherVersion)
                Q_EMIT turnedAway(why);
        });
    }
}

} // namespace orbat::friends
