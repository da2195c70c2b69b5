#include "app/friends/link/channel.h"

#include "database/formats/friends/letters.h"
#include "database/formats/io/limits.h"

#include <QTcpSocket>
#include <QtEndian>

#include <sodium.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace orbat::friends {
namespace {

constexpr qsizetype taggedKeyBytes = crypto_kx_PUBLICKEYBYTES + crypto_auth_BYTES;
constexpr qsizetype sealBytes = crypto_secretstream_xchacha20poly1305_ABYTES;
constexpr qsizetype lengthBytes = sizeof(quint32);
constexpr qsizetype longestVersion = 200;
constexpr qint64 mostUnsent = 4 * limits::documentBytes;

// A side that sends more than this is read more slowly, and the network holds it back.
constexpr qint64 millisecondsPerMessage = 1000 / limits::messagesPerSecond;
constexpr qint64 bytesPerMillisecond = limits::messageBytesPerSecond / 1000;
constexpr qint64 burstMilliseconds = 1000;

const unsigned char* bytesOf(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* roomIn(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

std::size_t sizeOf(const QByteArray& bytes) {
    return static_cast<std::size_t>(bytes.size());
}

void startSodium() {
    if (sodium_init() < 0)
        qFatal("libsodium cannot start.");
}

Problem explain(Channel::End end, const QByteArray& ours, const QByteArray& theirs) {
    switch (end) {
    case Channel::End::Unreached:
        return {{},
                msg("Friends", "Your friend’s computer cannot be reached."),
                msg("Friends", "See that they are hosting, and that no firewall or router is in the way.")};
    case Channel::End::Rejected:
        return {{},
                msg("Friends", "The invitation was not accepted."),
                msg("Friends", "It may be mistyped, or its game is no longer hosted. Ask for a new one.")};
    case Channel::End::OtherVersion:
        return {{},
                msg("Friends", "Your friend has %1, and you have %2.")
                    .arg(asChatLine(theirs.toStdString()))
                    .arg(ours.toStdString()),
                msg("Friends", "You both need the same version.")};
    case Channel::End::Silent:
        return {{}, msg("Friends", "Your friend’s Orbat has stopped answering.")};
    case Channel::End::Garbled:
        return {{}, msg("Friends", "A message was damaged on its way, or is too large.")};
    case Channel::End::Dropped:
        break;
    }
    return {{}, msg("Friends", "The connection to your friend was lost.")};
}

} // namespace

QByteArray randomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, 0);
    randombytes_buf(bytes.data(), sizeOf(bytes));
    return bytes;
}

struct Channel::Keys {
    std::array<unsigned char, crypto_auth_KEYBYTES> invitation;
    std::array<unsigned char, crypto_kx_PUBLICKEYBYTES> ownPublic;
    std::array<unsigned char, crypto_kx_SECRETKEYBYTES> ownSecret;
    std::array<unsigned char, crypto_kx_SESSIONKEYBYTES> incoming;
    std::array<unsigned char, crypto_kx_SESSIONKEYBYTES> outgoing;
    crypto_secretstream_xchacha20poly1305_state reading;
    crypto_secretstream_xchacha20poly1305_state writing;

    [[nodiscard]] QByteArray publicKey() const {
        return {reinterpret_cast<const char*>(ownPublic.data()), std::ssize(ownPublic)};
    }

    QByteArray seal(const QByteArray& plain) {
        QByteArray sealed(plain.size() + sealBytes, 0);
        crypto_secretstream_xchacha20poly1305_push(&writing, roomIn(sealed), nullptr, bytesOf(plain), sizeOf(plain),
                                                   nullptr, 0, crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
        return sealed;
    }

    std::optional<QByteArray> unseal(const QByteArray& sealed) {
        QByteArray plain(sealed.size() - sealBytes, 0);
        if (crypto_secretstream_xchacha20poly1305_pull(&reading, roomIn(plain), nullptr, nullptr, bytesOf(sealed),
                                                       sizeOf(sealed), nullptr, 0) != 0)
            return std::nullopt;
        return plain;
    }
};

Channel::Channel(QTcpSocket* socket, Role role, const QByteArray& secret, QByteArray version, QObject* parent)
    : QObject(parent), m_socket(socket), m_role(role), m_version(std::move(version)), m_keys(std::make_unique<Keys>()) {
    startSodium();
    crypto_generichash(m_keys->invitation.data(), m_keys->invitation.size(), bytesOf(secret), sizeOf(secret), nullptr,
                       0);
    crypto_kx_keypair(m_keys->ownPublic.data(), m_keys->ownSecret.data());
    expect(Stage::Key, taggedKeyBytes);

    m_clock.start();
    m_pump.setSingleShot(true);
    m_pump.callOnTimeout(this, &Channel::pump);
    m_pulse.callOnTimeout(this, [this] { send({}); });
    m_silence.callOnTimeout(this, [this] {
        if (m_socket->bytesAvailable() == 0)
            end(m_connected ? End::Silent : End::Unreached);
    });
    setPatience(usualPatience);

    const auto begin = [this] {
        m_connected = true;
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        if (m_role == Role::Caller)
            sendKey({});
    };
    const auto pumpSoon = [this] {
        if (!m_pump.isActive())
            m_pump.start(0);
    };
    socket->setParent(this);
    socket->setReadBufferSize(limits::mebibyte);
    connect(socket, &QTcpSocket::connected, this, begin);
    connect(socket, &QTcpSocket::readyRead, this, pumpSoon);
    connect(socket, &QTcpSocket::stateChanged, this, pumpSoon);
    if (socket->state() == QAbstractSocket::ConnectedState)
        begin();
    pumpSoon();
}

Channel::~Channel() {
    m_socket->disconnect(this);
    m_socket->flush();
    sodium_memzero(m_keys.get(), sizeof(Keys));
}

void Channel::setPatience(int milliseconds) {
    m_silence.start(milliseconds);
    m_pulse.start(milliseconds / 5);
}

void Channel::send(const QByteArray& message) {
    if (m_closed || m_stage == Stage::Key || m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    // The length is sealed too, so that a changed one cannot make the reader wait for bytes that never come.
    QByteArray length(lengthBytes, 0);
    qToBigEndian(static_cast<quint32>(message.size()), length.data());
    m_socket->write(m_keys->seal(length));
    m_socket->write(m_keys->seal(message));
    if (m_socket->bytesToWrite() > mostUnsent)
        m_socket->abort();
}

void Channel::close() {
    constexpr int timeToSend = 2000;
    if (std::exchange(m_closed, true))
        return;
    m_socket->flush();
    QTimer::singleShot(m_socket->bytesToWrite() > 0 ? timeToSend : 0, this, &QObject::deleteLater);
}

void Channel::end(End end, const QByteArray& otherVersion) {
    if (m_closed)
        return;
    close();
    Q_EMIT ended(end, explain(end, m_version, otherVersion));
}

void Channel::expect(Stage stage, qsizetype bytes) {
    m_stage = stage;
    m_wanted = bytes;
}

/// Takes one part at a time, so that the window is never held up by many messages.
void Channel::pump() {
    if (m_closed)
        return;
    if (m_socket->bytesAvailable() > 0) {
        m_input += m_socket->read(std::min<qint64>(m_socket->bytesAvailable(), m_wanted - m_input.size()));
        m_silence.start();
    }
    if (m_input.size() == m_wanted) {
        take(std::exchange(m_input, {}));
        m_pump.start(static_cast<int>(std::max<qint64>(0, m_busyUntil - m_clock.elapsed() - burstMilliseconds)));
    } else if (m_socket->state() == QAbstractSocket::UnconnectedState) {
        end(!m_connected ? End::Unreached : m_stage == Stage::Key ? End::Rejected : End::Dropped);
    }
}

void Channel::take(const QByteArray& bytes) {
    if (m_stage == Stage::Key)
        return takeKey(bytes);
    if (m_stage == Stage::Header) {
        crypto_secretstream_xchacha20poly1305_init_pull(&m_keys->reading, bytesOf(bytes), m_keys->incoming.data());
        return expect(Stage::Length, lengthBytes + sealBytes);
    }
    const std::optional<QByteArray> plain = m_keys->unseal(bytes);
    if (!plain)
        return end(End::Garbled);
    if (m_stage == Stage::Body) {
        expect(Stage::Length, lengthBytes + sealBytes);
        return takeMessage(*plain);
    }
    const qint64 length = qFromBigEndian<quint32>(plain->constData());
    if (length > (m_greeted ? limits::documentBytes : longestVersion))
        return end(End::Garbled);
    expect(Stage::Body, length + sealBytes);
}

/// The listener's tag covers the caller's key too, so it cannot be a recording or an echo.
void Channel::sendKey(const QByteArray& answered) {
    const QByteArray covered = m_keys->publicKey() + answered;
    QByteArray tag(crypto_auth_BYTES, 0);
    crypto_auth(roomIn(tag), bytesOf(covered), sizeOf(covered), m_keys->invitation.data());
    m_socket->write(m_keys->publicKey() + tag);
}

void Channel::takeKey(const QByteArray& bytes) {
    Keys& keys = *m_keys;
    const bool calling = m_role == Role::Caller;
    const QByteArray theirs = bytes.left(crypto_kx_PUBLICKEYBYTES);
    const QByteArray covered = theirs + (calling ? keys.publicKey() : QByteArray());
    const auto exchange = calling ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    if (crypto_auth_verify(bytesOf(bytes) + theirs.size(), bytesOf(covered), sizeOf(covered), keys.invitation.data()) !=
            0 ||
        exchange(keys.incoming.data(), keys.outgoing.data(), keys.ownPublic.data(), keys.ownSecret.data(),
                 bytesOf(theirs)) != 0)
        return end(End::Rejected);
    if (!calling)
        sendKey(theirs);
    QByteArray header(crypto_secretstream_xchacha20poly1305_HEADERBYTES, 0);
    crypto_secretstream_xchacha20poly1305_init_push(&keys.writing, roomIn(header), keys.outgoing.data());
    m_socket->write(header);
    expect(Stage::Header, header.size());
    send(m_version);
}

void Channel::takeMessage(const QByteArray& message) {
    m_busyUntil =
        std::max(m_busyUntil, m_clock.elapsed()) + millisecondsPerMessage + message.size() / bytesPerMillisecond;
    if (m_greeted) {
        if (!message.isEmpty())
            Q_EMIT received(message);
    } else if (message == m_version) {
        m_greeted = true;
        Q_EMIT opened();
    } else {
        end(End::OtherVersion, message);
    }
}

} // namespace orbat::friends
