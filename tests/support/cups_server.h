#pragma once

#include "tests/support/print_socket.h"
#include "tests/support/scratch_library.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace orbat::test {

/// A CUPS daemon of the test's own, with one queue, "paper". The queue is paused, so its jobs stay to be looked at.
class CupsServer {
public:
    CupsServer() {
        configure();
#ifdef Q_OS_LINUX
        m_daemon.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); }); // In case the test crashes.
#endif
        m_daemon.start(tool("cupsd"), {"-f", "-c", m_folder.path("cupsd.conf"), "-s", m_folder.path("files.conf")});
        if (!QTest::qWaitFor([this] { return QFile::exists(m_socket); }, 60'000))
            qFatal("cupsd did not start. %s%s", m_daemon.readAllStandardError().constData(),
                   m_folder.read("log").constData());
        acceptJobs(true);
    }
    ~CupsServer() {
        m_daemon.kill();
        m_daemon.waitForFinished();
        QFile::remove(m_socket);
    }
    CupsServer(const CupsServer&) = delete;
    CupsServer& operator=(const CupsServer&) = delete;

    void acceptJobs(bool accept) const {
        if (QProcess::execute(tool(accept ? "cupsaccept" : "cupsreject"), {"-h", m_socket, "paper"}) != 0)
            qFatal("The queue did not answer. %s", m_folder.read("log").constData());
    }

    /// How many jobs have been begun, with or without a document.
    [[nodiscard]] int jobs() const {
        QProcess lpstat;
        lpstat.start(tool("lpstat"), {"-h", m_socket, "-W", "all", "-o"});
        if (!lpstat.waitForFinished() || lpstat.exitCode() != 0)
            qFatal("lpstat failed. %s", lpstat.readAllStandardError().constData());
        return static_cast<int>(lpstat.readAllStandardOutput().count('\n'));
    }
    /// The path of the latest job's document.
    [[nodiscard]] QString lastDocument() const {
        return m_folder.path(QString::asprintf("spool/d%05d-001", jobs()));
    }
    /// The latest job's options, in the bytes of the printing protocol.
    [[nodiscard]] QByteArray lastTicket() const {
        return m_folder.read(QString::asprintf("spool/c%05d", jobs()));
    }

private:
    static QString tool(const QString& name) {
        const QString path = QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/bin"});
        if (path.isEmpty())
            qFatal("There is no %s. Are cups-daemon and cups-client installed?", qPrintable(name));
        return path;
    }

    void configure() const {
        const QByteArray root = m_folder.path({}).toLocal8Bit();
        for (const char* name : {"spool", "cache", "state", "temp", "ppd", "mime"})
            QDir(root).mkdir(name);
        m_folder.write("files.conf", QByteArray("ServerRoot @\nDataDir @\nRequestRoot @/spool\nCacheDir @/cache\n"
                                                "StateDir @/state\nTempDir @/temp\nErrorLog @/log\nAccessLog @/access\n"
                                                "PageLog @/pages\nPrintcap @/printcap\nCreateSelfSignedCerts No\n")
                                         .replace("@", root));
        m_folder.write("cupsd.conf", "Listen " + m_socket.toLocal8Bit() +
                                         "\nServerName localhost\nBrowsing Off\nWebInterface No\nDirtyCleanInterval 0\n"
                                         "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
        m_folder.write("mime/mime.types", "application/pdf string(0,%PDF)\napplication/octet-stream\n");
        m_folder.write("printers.conf", "<DefaultPrinter paper>\nDeviceURI file:///dev/null\nState Stopped\n"
                                        "Shared No\n</DefaultPrinter>\n");
        m_folder.write("ppd/paper.ppd",
                       "*PPD-Adobe: \"4.3\"\n*NickName: \"Paper\"\n*ColorDevice: True\n*LanguageEncoding: ISOLatin1\n"
                       "*cupsFilter: \"application/pdf 0 -\"\n"
                       "*OpenUI *PageSize: PickOne\n*DefaultPageSize: A4\n*PageSize A4: \"\"\n"
                       "*CloseUI: *PageSize\n*ImageableArea A4: \"12 12 583 830\"\n"
                       "*PaperDimension A4: \"595 842\"\n"
                       "*OpenUI *Duplex: PickOne\n*DefaultDuplex: None\n*Duplex None: \"\"\n"
                       "*Duplex DuplexNoTumble: \"\"\n*Duplex DuplexTumble: \"\"\n*CloseUI: *Duplex\n");
    }

    QString m_socket = usePrivatePrintSocket();
    ScratchFolder m_folder;
    QProcess m_daemon;
};

} // namespace orbat::test
