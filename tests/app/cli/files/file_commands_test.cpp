#include "database/formats/io/limits.h"
#include "tests/support/cli.h"
#include "tests/support/picture_server.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

#include <QXmlStreamReader>

using namespace orbat;

class FileCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_cards = "name,types,armor\nSd.Kfz. 234/2,tank,2\n\"Gun <\"\"A\"\">\",support,1\n";

private Q_SLOTS:
    void importsOnceAndNotInADryRun() {
        const test::Cli cli;
        const QString file = cli.write("cards.csv", m_cards);
        const test::CliRun preview = cli.run({"import", file, "--dry-run"});
        QVERIFY2(preview.out.contains("Sd.Kfz. 234/2") && preview.out.contains("2 added"),
                 qPrintable(preview.out + preview.err));
        QCOMPARE(cli.run({"import", file, "--json"}).json()["added"].toInt(), 2);
        const QJsonObject again = cli.run({"import", file, "--json"}).json();
        QCOMPARE(again["added"].toInt(-1) + again["updated"].toInt(-1), 0);
        QCOMPARE(cli.run({"import", file, "--set", "other", "--json"}).json()["set"].toString(), "other");
    }

    void takesAnEncodingAndAPictureFolder() {
        const test::Cli cli;
        const test::ScratchFolder pictures;
        pictures.write("Ułan.png", test::Sheet().png());
        const QString file = cli.write("pl.csv", "name,types\nU\xB3"
                                                 "an,infantry");
        const test::CliRun refused = cli.run({"import", file});
        QVERIFY2(refused.exit == 2 && refused.err.contains("--encoding"), qPrintable(refused.err));
        QCOMPARE(cli.run({"import", file, "--encoding", "1250", "--pictures", cli.path("nowhere")}).exit, 2);
        QCOMPARE(cli.run({"import", "--pictures", pictures.path(""), file, "--encoding", "1250"}).exit, 0);
        QCOMPARE(cli.run({"export", "--set", "pl", "-o", cli.path("out.yaml"), "--json"}).json()["pictures"].toInt(),
                 1);
        QVERIFY(cli.read("out.yaml").contains("Ułan"));
    }

    void followsARedirectOnlyToAnAllowedHost() {
        const test::Cli cli;
        test::PictureServer server;
        const test::Sheet sheet{server.url("/old.png")};
        server.redirect("/old.png", server.url("/new.png", "localhost"));
        server.serve("/new.png", sheet.png());
        const QString mod = cli.write("mod.json", test::tabletopSave("Mod", {sheet.card(0)}));
        QVERIFY(cli.run({"import", mod, "--fetch"}).err.contains("--allow-host localhost"));
        QCOMPARE(cli.run({"import", mod, "--fetch", "--allow-host", "localhost", "--json"}).json()["updated"].toInt(),
                 1);
    }

    void exitsWithTwoOnBadInput() {
        const test::Cli cli;
        QFile large(cli.write("large.csv", "name\n"));
        QVERIFY(large.resize(limits::cardFileBytes + 1));
        for (const QStringList& arguments : {QStringList{"import", cli.write("bad.csv", "name,kind\nA,untt")},
                                             {"import", cli.write("notes.txt", "Buy milk")},
                                             {"import", large.fileName()},
                                             {"import", cli.write("fine.csv", m_cards), "--map", "types=tipes"},
                                             {"export", "--set", "startr", "-o", cli.path("a.yaml")},
                                             {"export", "--set", "starter", "-o", cli.path("no/a.yaml"), "--dry-run"},
                                             {"convert", "Desert Rats", "-o", cli.path("a.doc")}}) {
            const test::CliRun run = cli.run(arguments);
            QVERIFY2(run.exit == 2 && run.out.isEmpty() && !run.err.isEmpty(), qPrintable(arguments.join(' ')));
        }
    }

    void neverOverwritesALibrary() {
        const test::Cli cli;
        for (const QStringList& arguments : {QStringList{"formats", "--export", "standard"},
                                             {"theme", "default"},
                                             {"play", "Desert Rats"},
                                             {"simulate", "Desert Rats", "--games", "1", "--replay", "1"}}) {
            const test::CliRun run = cli.run(arguments + QStringList{"-o", cli.libraryPath()});
            QVERIFY2(run.exit == 2 && run.err.contains("never overwritten"), qPrintable(run.err));
        }
        QCOMPARE(cli.run({"check"}).exit, 0);
    }

    void aThumbnailReplacesOnlyAThumbnail() {
        const test::Cli cli;
        const QStringList convert{"convert", cli.write("a.txt", "1 Factory"), "-o", cli.path("a.json")};
        for (int time = 0; time < 2; ++time)
            QVERIFY(!cli.run(convert).err.contains("thumbnail") && QFile::exists(cli.path("a.png")));
        cli.write("a.png", test::Sheet().png());
        const test::CliRun run = cli.run(convert);
        QVERIFY(run.exit == 0 && run.err.contains("no thumbnail"));
        QCOMPARE(cli.read("a.png"), test::Sheet().png());
    }

    void saysWhatAnImportedFormatReplacesAndLacks() {
        const test::Cli cli;
        const QString file = cli.write(
            "f.yaml", "name: Quick\nsets: [STARTER, gone]\nbanned: [Factroy]\nside: [{set: starter, id: none}]");
        const test::CliRun run = cli.run({"formats", "--import", file});
        QVERIFY(run.out.contains("Added the format “quick”"));
        QVERIFY2(run.err.count('\n') == 3 && run.err.contains("“Factory”"), qPrintable(run.err));
        QVERIFY(cli.run({"formats", "--import", file}).out.contains("Replaced"));
    }

    void everyCommandFindsASetInTheSameWay() {
        const test::Cli cli;
        cli.run({"import", cli.write("set.yaml", "format: 1\nset: {id: far-north, name: Arctic War}\n"
                                                 "cards: [{name: Sledge, kind: unit, types: [support]}]\n")});
        for (const QString set : {"Far North", "arctic war"}) {
            QCOMPARE(cli.run({"export", "--set", set, "-o", cli.path("out.csv")}).exit, 0);
            QCOMPARE(cli.run({"print", "--set", set, "-o", cli.path("out.pdf")}).exit, 0);
        }
        for (const QStringList& command : {QStringList{"balance"}, {"report", "set"}}) {
            const QString error = cli.run(command + QStringList{"far-nort"}).err;
            QVERIFY2(error.contains("Did you mean “far-north”?"), qPrintable(error));
        }
    }

    void exportsForCockatrice() {
        const test::Cli cli;
        cli.run({"import", cli.write("cards.csv", m_cards)});
        QCOMPARE(cli.run({"export", "--set", "cards", "-o", cli.path("db.xml"), "--dry-run", "--json"})
                     .json()["pictures"]
                     .toInt(),
                 2);
        QVERIFY(!QFile::exists(cli.path("db.xml")) && !QFile::exists(cli.path("pics")));
        QCOMPARE(cli.run({"export", "--set", "cards", "-o", cli.path("db.xml")}).exit, 0);
        QStringList names;
        QXmlStreamReader xml(cli.read("db.xml"));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name")
                names.append(xml.readElementText());
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(names, QStringList({"cards", "Gun <\"A\">", "Sd.Kfz. 234/2"}));
        QVERIFY(!QImage(cli.path("pics/CUSTOM/Sd.Kfz. 234 2.png")).isNull());
        QVERIFY(!QImage(cli.path("pics/CUSTOM/Gun A.png")).isNull());
    }

    void aDeckSurvivesAChainOfEveryFormat() {
        const test::Cli cli;
        const QByteArray list =
            "# name: Chain & \"Co\"\n# format: classic\n# notes: One\n# notes: Two\n3 Factory\n2 No Such Card\n1 Lost (starter)\n\nMaybeboard\n1 Factory\n";
        QString file = cli.write("first.txt", list);
        for (const QString name : {"a.cod", "b.o8d", "c.csv", "d.json", "last.txt"}) {
            const test::CliRun run = cli.run({"convert", file, "-o", cli.path(name)});
            QVERIFY2(run.exit == 0 && run.err.contains("No Such Card"), qPrintable(name + run.err));
            file = cli.path(name);
        }
        QCOMPARE(cli.read("last.txt"), list);
    }

    void readsItsOwnTabletopDeckAsTheSameCards() {
        const test::Cli cli;
        const QString file = cli.path("one.json");
        QCOMPARE(cli.run({"convert", cli.write("Lone.txt", "1 Factory"), "-o", file}).exit, 0);
        const QJsonObject imported = cli.run({"import", file, "--json"}).json();
        QCOMPARE(imported["added"].toInt(-1), 0);
        QCOMPARE(imported["decks"].toArray(), QJsonArray({QJsonObject{{"name", "Lone"}, {"cards", 1}}}));
        const QJsonObject copied = cli.run({"import", file, "--set", "copy", "--json"}).json();
        QCOMPARE(copied["added"].toInt(), 1);
        QCOMPARE(copied["drafts"].toInt(-1), 0);
        const QJsonObject elsewhere = cli.run({"import", file, "--set", "copy", "--json"}).json();
        QCOMPARE(elsewhere["added"].toInt(-1) + elsewhere["updated"].toInt(-1), 0);
    }

    void fetchesOnlyWhenAsked() {
        const test::Cli cli;
        test::PictureServer server;
        const test::Sheet sheet{server.url("/sheet.png")};
        server.serve("/sheet.png", sheet.png());
        const QString save = cli.write("mod.json", test::tabletopSave("Mod", {sheet.pile("Pile", {0, 1})}));
        const test::CliRun plain = cli.run({"import", save, "--json"});
        QCOMPARE(plain.json()["missing_pictures"].toArray(), QJsonArray{sheet.url});
        QVERIFY(plain.err.contains("download from: 127.0.0.1"));
        cli.run({"import", save, "--fetch", "--dry-run"});
        QTest::qWait(20);
        QVERIFY(server.requested.isEmpty());
        const QJsonObject fetched = cli.run({"import", save, "--fetch", "--json"}).json();
        QCOMPARE(fetched["updated"].toInt(), 2);
        QVERIFY(fetched["missing_pictures"].toArray().isEmpty());
    }
};

ORBAT_TEST(FileCommandsTest)
#include "file_commands_test.moc"
