#pragma once

#include "app/friends/link/inheritance.h"
#include "core/support/random.h"
#include "database/formats/friends/invitation.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace orbat::test {

/// A bad network between a guest and a host, on loopback. It works while the event loop runs.
class Proxy {
public:
    std::uint16_t target = 0;
    int delay = 0;                // Milliseconds, each way.
    std::size_t longestPiece = 0; // If not 0, it passes the stream on in random pieces up to this long.
    std::size_t meanLife = 0;     // If not 0, it cuts each connection after about so many bytes.
    bool swallowing = false;      // It keeps connections open, and passes nothing on.
    bool spoilsNext = false;      // It changes a bit in the next bytes to the guest.
    int cuts = 0;
    QByteArray toGuest;
    QByteArray toHost;

    explicit Proxy(std::uint64_t seed = 1) : m_random(seed) {
        m_clock.start();
        if (!m_server.listen(QHostAddress::LocalHost))
            qFatal("The proxy cannot listen.");
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            while (QTcpSocket* guest = m_server.nextPendingConnection())
                new Pair(*this, guest);
        });
    }

    [[nodiscard]] Address address() const { return {"127.0.0.1", m_server.serverPort()}; }

    void cut() {
        qDeleteAll(QObjectList(m_pairs.children()));
        ++cuts;
    }

private:
    class Pair : public QObject {
    public:
        Pair(Proxy& proxy, QTcpSocket* guest)
            : QObject(&proxy.m_pairs), m_proxy(proxy), m_ways{{{guest, &m_host}, {&m_host, guest}}},
              m_life(proxy.meanLife == 0 ? SIZE_MAX : proxy.m_random.below(2 * proxy.meanLife)) {
            guest->setParent(this);
            friends::keepFromChildPrograms(*guest);
            m_host.connectToHost(QHostAddress::LocalHost, proxy.target);
            m_tick.callOnTimeout(this, [this] {
                if (pass(m_ways[0], m_proxy.toHost) && pass(m_ways[1], m_proxy.toGuest))
                    return;
                m_tick.stop();
                deleteLater();
            });
            m_tick.start(1);
        }

    private:
        struct Way {
            QTcpSocket* from;
            QTcpSocket* to;
            std::deque<std::pair<qint64, QByteArray>> held{}; // With the time at which each is due.
        };

        /// False once the connection is over.
        bool pass(Way& way, QByteArray& record) {
            const qint64 now = m_proxy.m_clock.elapsed();
            if (QByteArray bytes = way.from->bytesAvailable() > 0 ? way.from->readAll() : QByteArray();
                !bytes.isEmpty() && !m_proxy.swallowing) {
                if (way.from == &m_host && std::exchange(m_proxy.spoilsNext, false))
                    bytes[0] = static_cast<char>(bytes[0] ^ 4);
                way.held.emplace_back(now + m_proxy.delay, bytes);
            }
            while (!way.held.empty() && way.held.front().first <= now &&
                   way.to->state() == QAbstractSocket::ConnectedState) {
                QByteArray& bytes = way.held.front().second;
                const std::size_t most =
                    m_proxy.longestPiece == 0 ? SIZE_MAX : 1 + m_proxy.m_random.below(m_proxy.longestPiece);
                const auto size =
                    static_cast<qsizetype>(std::min({most, m_life, static_cast<std::size_t>(bytes.size())}));
                way.to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                way.to->write(bytes.left(size));
                way.to->flush();
                record += bytes.left(size);
                if ((m_life -= static_cast<std::size_t>(size)) == 0) {
                    ++m_proxy.cuts;
                    return false;
                }
                if (!bytes.remove(0, size).isEmpty() && m_proxy.longestPiece == 1)
                    break; // Or the reader would get them together all the same.
                if (bytes.isEmpty())
                    way.held.pop_front();
            }
            const auto isGone = [](const QTcpSocket* socket) {
                return socket->state() == QAbstractSocket::UnconnectedState;
            };
            return !isGone(way.from) || (!way.held.empty() && !isGone(way.to));
        }

        Proxy& m_proxy;
        QTcpSocket m_host;
        std::array<Way, 2> m_ways;
        std::size_t m_life;
        QTimer m_tick;
    };

    Random m_random;
    QElapsedTimer m_clock;
    QTcpServer m_server;
    QObject m_pairs;
};

} // namespace orbat::test
