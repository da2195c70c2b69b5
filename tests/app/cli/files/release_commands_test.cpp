#include "database/formats/io/zip_file.h"
#include "tests/support/cli.h"
#include "tests/support/face_samples.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>

using namespace orbat;

class ReleaseCommandsTest : public QObject {
    Q_OBJECT

    struct Designer : test::Cli {
        Designer() {
            QDir(path("")).mkdir("art");
            write("art/ski patrol.png", test::twoTonePicture({60, 40}));
            write("art/motti.png", test::twoTonePicture({30, 20}));
            succeed({"import", write("Talvi.xlsx", test::talviWorkbook()), "--lenient"});
        }

        QJsonObject succeed(const QStringList& arguments) const {
            const test::CliRun done = run(arguments + QStringList{"--json"});
            if (done.exit != 0)
                qFatal("%s", qPrintable(done.err));
            return done.json();
        }

        /// Changes one card, adds one, and removes three.
        void revise() const {
            succeed(
                {"import",
                 write(
                     "next.csv",
                     "Name,Type,Armor,Status\nSki Patrol,Infantry,2,secret\nPak 36,Support,1,other\n<b>Sled</b> *,Support,1,"),
                 "--set", "talvi", "--remove-missing"});
        }
    };

    static QString compact(const QJsonValue& value) {
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact);
    }

    static QByteArray textOfZip(const QByteArray& bytes) {
        ZipReader zip = test::must(ZipReader::open(bytes, {}));
        return test::must(zip.read("set.yaml", 1 << 20)) +
               (zip.contains("release.json") ? test::must(zip.read("release.json", 1 << 20)) : QByteArray());
    }

private Q_SLOTS:
    void lenientTakesTheFixesAndTellsOfThem() {
        const test::Cli cli;
        const QString file = cli.write("Talvi.xlsx", test::talviWorkbook());
        const test::CliRun strict = cli.run({"import", file});
        QCOMPARE(strict.exit, 2);
        QVERIFY(strict.err.contains("--lenient"));
        const test::CliRun lenient = cli.run({"import", file, "--lenient", "--json"});
        QCOMPARE(lenient.json()["added"].toInt(), 5);
        QVERIFY(compact(lenient.json()["notes"]).contains("Create the faction “Finland”"));
        QVERIFY(compact(lenient.json()["notes"]).contains("“Base” under “Tech Level” is read as 0"));
    }

    void searchFindsIdsAndCustomFields() {
        const Designer designer;
        for (const char* query :
             {"status:final", "number:t-01", "id:ski-pat", "custom:FINAL", "set:talvi -status:broken kind:unit"})
            QVERIFY2(designer.succeed({"search", query})["cards"].toArray().size() == 1, query);
        QCOMPARE(designer.succeed({"search", "status:inal"})["cards"].toArray().size(), 0);
        QVERIFY(designer.run({"search", "statsu:final"}).err.contains("Did you mean “status”?"));
    }

    void aChangelogNamesWhatChangedAndNoPrivateField() {
        const Designer designer;
        designer.succeed({"release", "talvi", "1.0"});
        designer.succeed({"release", "Talvi", "1.0"}); // Nothing has changed, so that is no fault.
        designer.revise();
        QVERIFY(designer.run({"release", "talvi", "1.0"}).err.contains("has a release “1.0” already"));
        designer.succeed({"release", "talvi", "1.1", "--note", "Tougher <i>skiers</i>."});

        const QJsonObject log = designer.succeed({"changelog", "talvi", "1.0", "1.1", "-o", designer.path("log.html")});
        QCOMPARE(compact(log["added"]), R"(["<b>Sled</b> *"])");
        QCOMPARE(compact(log["removed"]), R"(["Lotta Svärd","Motti","Paper Mill"])");
        QCOMPARE(compact(log["changed"]), R"([{"fields":["armor"],"name":"Ski Patrol"}])");
        const QByteArray page = designer.read("log.html");
        QCOMPARE(page.count("<img"), 6);
        QVERIFY(page.contains("Tougher &lt;i&gt;") && !page.contains("<b>Sled") && !page.contains("secret"));
        designer.succeed({"changelog", "talvi", "1.0", "-o", designer.path("log.md")});
        QVERIFY(designer.read("log.md").contains("- Ski Patrol\n  - Armor: 1 → 2\n"));
        QVERIFY(designer.read("log.md").contains("- \\<b\\>Sled\\</b\\> \\*\n"));
        QVERIFY(designer.run({"changelog", "talvi", "0.9"}).err.contains("Use one of: 1.0, 1.1."));
    }

    void oneFileBringsAFriendUpToDate() {
        const Designer designer;
        const test::Cli player;
        designer.succeed({"theme", designer.write("look.yaml", "back: {title: TALVI}"), "--set", "talvi"});
        designer.succeed({"release", "talvi", "1.0", "-o", designer.path("1.zip")});
        designer.revise();
        designer.succeed({"theme", "default", "--set", "talvi"});
        designer.succeed({"release", "talvi", "1.1", "-o", designer.path("2.zip")});

        const QJsonObject first = player.run({"import", designer.path("1.zip"), "--json"}).json();
        QCOMPARE(compact(first["decks"]), R"([{"cards":9,"name":"Talvi"}])");
        QCOMPARE(player.run({"theme", "--set", "talvi", "--json"}).json()["theme"].toString(), "look");
        player.run({"import", player.write("own.csv", "name,types\nMy Tank,tank"), "--set", "other"});
        QCOMPARE(player.run({"import", designer.path("2.zip"), "--json"}).json()["removed"].toInt(), 3);
        QCOMPARE(player.run({"theme", "--set", "talvi", "--json"}).json()["theme"].toString(), "Default");
        QCOMPARE(player.run({"changelog", "talvi", "1.0", "1.1", "--json"}).json(),
                 designer.succeed({"changelog", "talvi", "1.0", "1.1"}));
        QVERIFY(player.run({"import", designer.path("2.zip")}).out.contains("Nothing was changed"));
        QVERIFY(player.run({"import", designer.path("1.zip")}).err.contains("the library has the later 1.1"));

        // The art of a card that has been cut stays with its release.
        const QByteArray sent = designer.read("1.zip");
        QCOMPARE(designer.succeed({"import", designer.path("1.zip"), "--overwrite"})["added"].toInt(), 3);
        QCOMPARE(designer.succeed({"search", "status:secret"})["cards"].toArray().size(), 1);
        QCOMPARE(test::must(ZipReader::open(sent, {})).entries().filter("art/").size(), 2);
    }

    void customFieldsStayHomeUnlessShownOrNamed() {
        const Designer designer;
        const auto outputs = [&](const QStringList& more) {
            designer.succeed(QStringList{"release", "talvi", "1", "-o", designer.path("r.zip")} + more);
            designer.succeed(QStringList{"export", "--set", "talvi", "-o", designer.path("g.html")} + more);
            return QByteArrayList{textOfZip(designer.read("r.zip")), designer.read("g.html")};
        };
        designer.succeed({"theme",
                          designer.write("t.yaml", "frames: {unit: {boxes: [{field: number, at: [4, 80, 20, 4]}]}}"),
                          "--set", "talvi"});
        for (const QByteArray& text : outputs({}))
            QVERIFY(!text.contains("Probably broken") && !text.contains("Status") && text.contains("T-02"));
        for (const QByteArray& text : outputs({"--field", "status"}))
            QVERIFY(text.contains("Probably broken"));
        designer.succeed({"export", "--set", "talvi", "-o", designer.path("all.zip")});
        QVERIFY(textOfZip(designer.read("all.zip")).contains("Probably broken"));
    }

    void aReleaseThatCannotBeWrittenIsNotMade() {
        const Designer designer;
        QCOMPARE(designer.run({"release", "talvi", "1.0", "-o", designer.path("nowhere/r.zip")}).exit, 2);
        QCOMPARE(designer.run({"release", "talvi", "1.0", "-o", designer.path("r.csv")}).exit, 2);
        QVERIFY(designer.run({"changelog", "talvi", "1.0"}).err.contains("Make a release first."));
    }

    void onlyChangedCardsArePrinted() {
        const Designer designer;
        designer.succeed({"release", "talvi", "1.0"});
        const QStringList print{"print", "--set",          "talvi", "--since",
                                "1.0",   "--version-mark", "-o",    designer.path("new.pdf")};
        QVERIFY(designer.run(print).err.contains("No card has changed"));
        designer.revise();
        QCOMPARE(designer.succeed(print)["cards"].toInt(), 2);
        const auto printed = [&] {
            QProcess text;
            text.start("pdftotext", {designer.path("new.pdf"), "-"});
            text.waitForFinished();
            return text.readAll();
        };
        QCOMPARE(printed().count("Talvi 1.0+"), 2);
        designer.succeed({"release", "talvi", "1.1"});
        designer.succeed(print);
        QVERIFY(printed().count("Talvi 1.1") == 2 && !printed().contains("1.1+"));
    }
};

ORBAT_TEST(ReleaseCommandsTest)

#include "release_commands_test.moc"
