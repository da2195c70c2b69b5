#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tabletop/sheet_fetch.h"
#include "tests/support/picture_server.h"
#include "tests/support/scratch_library.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

#include <QTimer>

using namespace orbat;

class SheetFetchTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;
    test::PictureServer m_server;

    FetchedSheets fetch(const QString& path, const FetchOptions& options = {}) {
        Progress progress;
        return fetchSheets({m_server.url(path)}, m_folder.path(""), progress, options);
    }
    std::string refusal(const QString& path) { return describe(fetch(path).problems).english(); }

private Q_SLOTS:
    void initTestCase() { m_server.serve("/sheet", test::Sheet().png()); }

    void namesEachHostOnce() {
        QCOMPARE(sheetHosts(
                     {"http://b.invalid/1", "https://a.invalid/2", "http://b.invalid/3", "file:///D:/x.png", "x.png"}),
                 QStringList({"a.invalid", "b.invalid"}));
    }

    void followsARedirectOnTheSameHost() {
        m_server.redirect("/old", m_server.url("/sheet"));
        const FetchedSheets fetched = fetch("/old");
        QCOMPARE(fetched.files.size(), 1U);
        QCOMPARE(test::must(readFile(fetched.files.at(m_server.url("/old")), limits::pictureBytes)),
                 test::Sheet().png());
    }

    void contactsNoHostThatWasNotNamed() {
        m_server.redirect("/moved", m_server.url("/sheet", "localhost")); // This server, by another name.
        m_server.requested.clear();
        QVERIFY(refusal("/moved").find("another host") != std::string::npos);
        QCOMPARE(m_server.requested, QByteArrayList{"/moved"});
        const QStringList otherHosts = fetch("/moved").otherHosts;
        QCOMPARE(otherHosts, QStringList{"localhost"});
        QCOMPARE(fetch("/moved", {otherHosts}).files.size(), 1U);
    }

    void fetchesAnAddressWithoutAScheme() {
        Progress progress;
        const FetchedSheets fetched =
            fetchSheets({m_server.url("/sheet").remove("http://"), "art/sheet.png"}, m_folder.path(""), progress);
        QCOMPARE(fetched.files.size(), 1U);
        QVERIFY(describe(fetched.problems).english().starts_with("art/sheet.png: This is not a web address"));
    }

    void namesALoopAndATimeOut() {
        m_server.redirect("/there", "/back");
        m_server.redirect("/back", "/there");
        m_server.redirect("/inward", "file:///sheet.png");
        m_server.serve("/silent", "x", 1000);
        QVERIFY(refusal("/there").find("in a loop") != std::string::npos);
        QVERIFY(refusal("/inward").find("not on the web") != std::string::npos);
        const Problems problems = fetch("/silent", {.patience = std::chrono::milliseconds(50)}).problems;
        QVERIFY(describe(problems).english().find("timed out") != std::string::npos);
    }

    void reportsWhatIsNoPicture() {
        m_server.serve("/page", "<html>Sign in</html>");
        m_server.serve("/huge", "x", limits::pictureBytes + 1);
        QVERIFY(refusal("/gone").find("cannot be fetched") != std::string::npos);
        QVERIFY(refusal("/page").find("not a PNG") != std::string::npos);
        QVERIFY(refusal("/huge").find("larger than") != std::string::npos);
    }

    void stopsWaitingWhenCancelled() {
        m_server.serve("/stalls", "x", 1000);
        Progress progress;
        QTimer::singleShot(0, [&] { progress.cancel(); });
        QVERIFY(describe(fetchSheets({m_server.url("/stalls")}, m_folder.path(""), progress).problems)
                    .english()
                    .starts_with("Cancelled"));
    }
};

ORBAT_TEST(SheetFetchTest)
#include "sheet_fetch_test.moc"
