#pragma once

#include <QHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace orbat::test {

/// A web server on loopback with fixed answers. It runs in the event loop of the thread that made it.
class PictureServer {
public:
    PictureServer() {
        if (!m_server.listen(QHostAddress::LocalHost))
            qFatal("Cannot listen on loopback.");
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    [[nodiscard]] QString url(const QString& path, const QString& host = "127.0.0.1") const {
        return "http://" + host + ':' + QString::number(m_server.serverPort()) + path;
    }
    void serve(const QByteArray& path, const QByteArray& body, qint64 statedSize = -1) {
        m_answers[path] = "200 OK\r\nContent-Length: " + QByteArray::number(statedSize < 0 ? body.size() : statedSize) +
                          "\r\n\r\n" + body;
    }
    void redirect(const QByteArray& path, const QString& target) {
        m_answers[path] = "302 Found\r\nLocation: " + target.toUtf8() + "\r\nContent-Length: 0\r\n\r\n";
    }

    QByteArrayList requested;

private:
    void answer(QTcpSocket& socket) {
        if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n"))
            return;
        requested.append(socket.readAll().split(' ').value(1));
        socket.write("HTTP/1.1 " + m_answers.value(requested.last(), "404 Not Found\r\nContent-Length: 0\r\n\r\n"));
    }

    QTcpServer m_server;
    QHash<QByteArray, QByteArray> m_answers;
};

} // namespace orbat::test
