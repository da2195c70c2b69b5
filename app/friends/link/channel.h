#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <cstdint>
#include <memory>

class QTcpSocket;

namespace orbat::friends {

/// Bytes that nobody can guess.
QByteArray randomBytes(qsizetype count);

/// Messages both ways over a socket, which only those who know a secret can read or write.
///
/// Each side sends a fresh public key under a `crypto_auth` tag of the secret, `crypto_kx` makes a key for each
/// direction of them, and all else goes through `crypto_secretstream`. The caller speaks first, so a stranger is never
/// sent a byte.
class Channel : public QObject {
    Q_OBJECT

public:
    enum class Role : std::uint8_t { Caller, Listener };
    enum class End : std::uint8_t {
        Unreached, // No connection came about.
        Rejected,  // The other side has not shown that it knows the secret.
        OtherVersion,
        Dropped,
        Silent,
        Garbled
    };

    /// A side that has nothing to say says so five times within this.
    static constexpr int usualPatience = 15'000; // Milliseconds.

    /// Owns the socket, which may still be connecting. It opens only if both sides have the same `version`.
    Channel(QTcpSocket* socket, Role role, const QByteArray& secret, QByteArray version, QObject* parent = nullptr);
    ~Channel() override;

    void send(const QByteArray& message);
    /// Sends what is still waiting, emits nothing more, and deletes itself soon.
    void close();
    void setPatience(int milliseconds);
    [[nodiscard]] bool isOpen() const { return m_greeted && !m_closed; }

Q_SIGNALS:
    void opened();
    void received(const QByteArray& message);
    /// The last signal. The channel then deletes itself.
    void ended(orbat::friends::Channel::End end, const orbat::Problem& why);

private:
    enum class Stage : std::uint8_t { Key, Header, Length, Body };
    struct Keys;

    void pump();
    void take(const QByteArray& bytes);
    void takeKey(const QByteArray& bytes);
    void takeMessage(const QByteArray& message);
    void expect(Stage stage, qsizetype bytes);
    void sendKey(const QByteArray& answered);
    void end(End end, const QByteArray& otherVersion = {});

    QTcpSocket* m_socket;
    Role m_role;
    QByteArray m_version;
    std::unique_ptr<Keys> m_keys;
    Stage m_stage = Stage::Key;
    qsizetype m_wanted = 0;
    QByteArray m_input;
    bool m_connected = false;
    bool m_greeted = false;
    bool m_closed = false;
    QTimer m_pump;
    QTimer m_pulse;
    QTimer m_silence;
    QElapsedTimer m_clock;
    qint64 m_busyUntil = 0; // On that clock: when the messages so far will have been paid for.
};

} // namespace orbat::friends
