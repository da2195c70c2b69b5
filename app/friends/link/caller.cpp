#include "app/friends/link/caller.h"

#include "app/friends/link/door.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <utility>

namespace orbat::friends {

void Caller::call(const Invitation& invitation) {
    constexpr int timeToAnswer = 5000;
    hangUp();
    m_furthest.reset();
    for (const Address& address : invitation.addresses) {
        auto* socket = new QTcpSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(address.host, address.port);
        auto* channel = new Channel(socket, Channel::Role::Caller, invitation.secret, versionToPlay(), this);
        channel->setPatience(timeToAnswer);
        m_trying << channel;
        connect(channel, &Channel::opened, this, [this, channel] {
            m_trying.removeOne(channel);
            hangUp();
            channel->disconnect(this);
            channel->setPatience(Channel::usualPatience);
            Q_EMIT reached(channel);
        });
        connect(channel, &Channel::ended, this, [this, channel](Channel::End end, const Problem& why) {
            m_trying.removeOne(channel);
            if (!m_furthest || m_furthest->first == Channel::End::Unreached || end == Channel::End::OtherVersion)
                m_furthest = {end, why};
            if (m_trying.isEmpty())
                Q_EMIT failed(m_furthest->first, Problem(m_furthest->second));
        });
    }
}

void Caller::hangUp() {
    for (Channel* channel : std::exchange(m_trying, {}))
        channel->close();
}

} // namespace orbat::friends
