#include "tests/support/test.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

class DocsTest : public QObject {
    Q_OBJECT

    static void addPages() {
        QTest::addColumn<QString>("path");
        QStringList pages{ORBAT_SOURCE_DIR "/README.md"};
        for (QDirIterator found(ORBAT_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            pages << found.next();
        pages.sort();
        for (const QString& page : pages)
            QTest::newRow(qPrintable(QDir(ORBAT_SOURCE_DIR).relativeFilePath(page))) << page;
    }

    static QStringList matchesIn(const QString& path, const QString& pattern) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qPrintable(path));
        QStringList found;
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        const QString text = QString::fromUtf8(file.readAll());
        for (const QRegularExpressionMatch& match : expression.globalMatch(text))
            found << match.captured(1);
        return found;
    }

private Q_SLOTS:
    void commandsRun_data() { addPages(); }

    /// A page's blocks run in order, in an empty folder and on a new library.
    void commandsRun() {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH",
                           QCoreApplication::applicationDirPath() + QDir::listSeparator() + environment.value("PATH"));
        environment.insert("HOME", folder.path());
        environment.insert("ORBAT_LIBRARY", folder.filePath("docs.sqlite"));
        environment.insert("ORBAT_LANGUAGE", "en");
        for (const QString& block :
             matchesIn(path, "```sh\n(.*?)```").filter(QRegularExpression("(^|[^/])orbat-cli"))) {
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(folder.path());
            shell.setStandardInputFile(QProcess::nullDevice());
            shell.start("bash", {"-exc", block});
            QVERIFY(shell.waitForFinished(280'000));
            QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError().right(900).constData());
        }
    }

    void linksLeadSomewhere_data() { addPages(); }

    void linksLeadSomewhere() {
        QFETCH(QString, path);
        for (const QString& target : matchesIn(path, R"(\]\(([^)#:\s]+)[)#])"))
            QVERIFY2(QFileInfo(path).dir().exists(target), qPrintable(target));
    }
};

ORBAT_TEST(DocsTest)
#include "docs_test.moc"
