#include "tests/support/cli.h"
#include "tests/support/cups_server.h"
#include "tests/support/face_samples.h"
#include "tests/support/poppler.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>

namespace orbat {

class PrintCommandsTest : public QObject {
    Q_OBJECT

    void importCards(const QByteArray& armor) const {
        const QString file =
            m_cli.write("own.yaml", "set: {id: own, name: Own}\ncards:\n"
                                    "  - {name: Alpha, kind: unit, types: [tank], armor: " +
                                        armor +
                                        "}\n"
                                        "  - {name: Bravo, kind: unit, types: [infantry]}\n"
                                        "  - {id: up, name: ../../escape, kind: unit, types: [infantry]}\n"
                                        "  - {id: one, name: 'a/b', kind: unit, types: [infantry]}\n"
                                        "  - {id: two, name: 'A:B', kind: unit, types: [infantry]}\n");
        const test::CliRun run = m_cli.run({"import", file});
        QVERIFY2(run.exit == 0, qPrintable(run.err));
    }

    [[nodiscard]] QString deck(const QString& name, const QByteArray& list) const {
        return m_cli.write(name + ".txt", "# name: " + name.toUtf8() + '\n' + list);
    }

    /// The number of cards, or -1.
    [[nodiscard]] int printed(const QStringList& arguments) const {
        return m_cli.run(QStringList{"print", "-o", m_cli.path("out.pdf"), "--json"} + arguments)
            .json()
            .value("cards")
            .toInt(-1);
    }

    test::Cli m_cli;

private Q_SLOTS:
    void initTestCase() { importCards("2"); }

    void anIllegalDeckPrintsAloneOnA4() {
        const test::CliRun run =
            m_cli.run({"print", deck("Odd", "9 Alpha\n1 No Such Tank\n"), "-o", m_cli.path("out.pdf")});
        QCOMPARE(run.exit, 0);
        QVERIFY2(run.out.contains("10 cards, 2 pages") && run.err.contains("No Such Tank"),
                 qPrintable(run.out + run.err));
        const test::Pdf pdf(m_cli.path("out.pdf"));
        QCOMPARE(pdf.points(), QSize(595, 842));
        QCOMPARE(pdf.text(1).count("Alpha"), 9);
        QVERIFY(pdf.text(2).contains("No Such Tank"));
    }

    void cardsAreChosenAndCounted() {
        const QString mine = deck("Mine", "4 Alpha\n2 Bravo\n");
        QCOMPARE(printed({"--set", "Own"}), 5);
        QCOMPARE(printed({"--set", "own", "--copies", "3"}), 15);
        QCOMPARE(printed({mine, "--minus", deck("Old", "1 Alpha\n5 Bravo\n")}), 3);
        QCOMPARE(printed({mine, "--query", "type:infantry"}), 2);
        QCOMPARE(printed({"--query", "set:own type:infantry"}), 4);
        QCOMPARE(printed({mine, "--card", "0:Alpha", "7:Bravo", "A:B"}), 8);
        QCOMPARE(printed({mine, "--extras", "side-cards,resources"}), 6 + 7 + 8);
    }

    void onlyChangedCardsAndNewCopiesArePrintedAgain() {
        QCOMPARE(printed({deck("Tracked", "4 Alpha\n2 Bravo\n"), "--changed"}), 6);
        QCOMPARE(printed({deck("Tracked", "4 Alpha\n2 Bravo\n"), "--changed"}), 0);
        QCOMPARE(printed({deck("Tracked", "4 Alpha\n3 Bravo\n"), "--changed"}), 1);
        importCards("3");
        QCOMPARE(printed({deck("Tracked", "4 Alpha\n3 Bravo\n"), "--changed", "--paper", "50x50"}), -1);
        QCOMPARE(printed({deck("Tracked", "4 Alpha\n3 Bravo\n"), "--changed"}), 4);
    }

    void pagesComeAsAskedAndAPartDoesNotCountAsPrinted() {
        const QString list = deck("Paged", "9 Alpha\n9 Bravo\n9 A:B\n2 a/b\n");
        QCOMPARE(printed({list, "--pages", "2, 4-9", "--reverse"}), 11);
        const test::Pdf pdf(m_cli.path("out.pdf"));
        QCOMPARE(pdf.pages(), 2);
        QVERIFY(pdf.text(1).contains("4/4") && pdf.text(2).contains("2/4"));
        QCOMPARE(printed({list, "--changed", "--reverse"}), 29);
        QCOMPARE(printed({list, "--changed"}), 0);
    }

    void aRejectedJobDoesNotCountAsPrinted() {
#ifndef ORBAT_CUPS
        QSKIP("Here Orbat does not print through CUPS.");
#endif
        const test::CupsServer cups;
        const QStringList print{"print", deck("Queued", "3 Alpha\n"), "--changed", "--printer", "paper"};
        cups.acceptJobs(false);
        const test::CliRun rejected = m_cli.run(print);
        QCOMPARE(rejected.exit, 2);
        QVERIFY2(rejected.err.contains("did not take the job"), qPrintable(rejected.err));
        cups.acceptJobs(true);
        QVERIFY(m_cli.run(print).out.contains("3 cards"));
        QVERIFY(m_cli.run(print).out.contains("Nothing has changed"));
        QCOMPARE(cups.jobs(), 1);
    }

    void theUsersPicturesAreNeverReplaced() {
        QVERIFY(QDir().mkpath(m_cli.path("art")));
        const QByteArray own = test::twoTonePicture({8, 8});
        const QString path = m_cli.write("art/Alpha.png", own);
        for (const char* dpi : {"20", "40"}) {
            const test::CliRun run =
                m_cli.run({"render", "--card", "Alpha", "Bravo", "--dpi", dpi, "-o", m_cli.path("art")});
            QCOMPARE(run.exit, 0);
            QVERIFY2(run.err.contains("Alpha.png: This picture is one of yours"), qPrintable(run.err));
        }
        QCOMPARE(QDir(m_cli.path("art")).entryList(QDir::Files),
                 (QStringList{"Alpha (2).png", "Alpha.png", "Bravo.png"}));
        QCOMPARE(QImage(m_cli.path("art/Alpha (2).png")).width(), 99);
        QCOMPARE(QImage(m_cli.path("art/Bravo.png")).width(), 99);
        QCOMPARE(m_cli.run({"render", "--card", "Alpha", "-o", path}).exit, 2);
        QCOMPARE(m_cli.run({"theme", "default", "-o", path}).exit, 2);
        QCOMPARE(m_cli.read("art/Alpha.png"), own);
    }

    void noOutputReplacesItsOwnInput() {
        QCOMPARE(m_cli.run({"render", "--card", "Alpha", "--backs", "--dpi", "20", "-o", m_cli.path("look")}).exit, 0);
        const QString theme = m_cli.write("look/look.yaml", "back: {picture: back.png} # Mine");
        const QString list = m_cli.write("list.pdf", "1 Alpha\n");
        const QByteArray back = m_cli.read("look/back.png");
        QCOMPARE(m_cli.run({"theme", theme, "-o", theme}).exit, 2);
        QCOMPARE(m_cli.run({"print", list, "-o", list}).exit, 2);
        m_cli.run({"render", "--card", "Alpha", "--theme", theme, "--backs", "--dpi", "30", "-o", m_cli.path("look")});
        QCOMPARE(m_cli.run({"render", "--card", "Alpha", "--theme", theme, "-o", m_cli.path("look/back.png")}).exit, 2);
        QVERIFY(m_cli.read("look/look.yaml").endsWith("# Mine"));
        QCOMPARE(m_cli.read("list.pdf"), "1 Alpha\n");
        QVERIFY(m_cli.read("look/back.png") == back);
    }

    void presetsAreRememberedAndOptionsOverrideThem() {
        QCOMPARE(printed({"--set", "own", "--paper", "letter", "--backs", "--rounded", "--save-preset", "Home"}), 5);
        QCOMPARE(printed({"--set", "own", "--preset", "home", "--bleed", "3"}), 5);
        QCOMPARE(test::Pdf(m_cli.path("out.pdf")).points(), QSize(792, 612));
        QCOMPARE(test::Pdf(m_cli.path("out.pdf")).pages(), 2);
    }

    void badInputIsExplainedAndKeepsTheOldFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* arguments, const char* words) {
            QTest::newRow(arguments) << arguments << words;
        };
        row("--set own --paper a5", "--paper: “a5”");
        row("--set own --paper 60x60", "does not fit");
        row("--set own --bleed -1", "from 0 to 50 mm");
        row("--set own --flip long", "long-edge");
        row("--set own --dpi 9", "from 100 to 2400");
        row("--set own --pages 3-x", "not a list of pages");
        row("--set own --pages 2", "the last page is 1");
        row("--set own --offset 3", "two lengths");
        row("--set own --extras token", "tokens");
        row("--set own --theme inksaver", "ink-saver");
        row("--set own --preset none", "no preset");
        row("--set own --copies 9999", "10000");
        row("--set owm", "“own”");
        row("--card Alpah", "Alpha");
        row("--card Alpha --changed", "needs a deck or a set");
        row("--query set:none", "nothing to print");
        row("--backs", "Name either a deck or a set");
    }

    void badInputIsExplainedAndKeepsTheOldFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const test::CliRun run =
            m_cli.run(QStringList{"print", "-o", m_cli.write("old.pdf", "old")} + arguments.split(' '));
        QCOMPARE(run.exit, 2);
        QVERIFY2(run.err.contains(words), qPrintable(run.err));
        QCOMPARE(m_cli.read("old.pdf"), "old");
    }

    void aMissingFolderIsNamed() {
        const test::CliRun run = m_cli.run({"print", "--set", "own", "-o", m_cli.path("gone/out.pdf")});
        QCOMPARE(run.exit, 2);
        QVERIFY2(run.err.contains("no such folder"), qPrintable(run.err));
    }

    void pngsStayInTheirFolderUnderNamesOfTheirOwn() {
        const QDir folder(m_cli.path("deep/er/pngs"));
        const QJsonArray files =
            m_cli.run({"render", "--set", "own", "-o", folder.path(), "--dpi", "100", "--backs", "--json"})
                .json()
                .value("files")
                .toArray();
        QSet<QString> names;
        for (const QJsonValue file : files) {
            QCOMPARE(QFileInfo(file.toString()).canonicalPath(), folder.canonicalPath());
            QCOMPARE(QImage(file.toString()).size(), QSize(248, 346));
            names << file.toString().toLower();
        }
        QCOMPARE(names.size(), 6);
    }

    void namesThatWindowsRefusesStillExport() {
        const test::Cli cli;
        QByteArray cards = "set: {id: con, name: CON}\ncards:\n";
        const QStringList names{"CON", "nul.txt", "Who? Me: Yes", "Ace", "ACE", "End.", "Łódź 戦車"};
        for (const QString& name : names)
            cards += QString("  - {id: c%1, name: '%2', types: [tank]}\n").arg(names.indexOf(name)).arg(name).toUtf8();
        QCOMPARE(cli.run({"import", cli.write("Łódź 戦車.yaml", cards)}).exit, 0);
        const QDir folder(cli.path("Łódź 戦車"));
        QCOMPARE(cli.run({"render", "--set", "con", "-o", folder.path(), "--dpi", "20"}).exit, 0);
        QCOMPARE(folder.entryList({"*.png"}).size(), names.size());
        QVERIFY(folder.exists("_CON.png") && folder.exists("Who Me Yes.png") && folder.exists("Łódź 戦車.png"));
    }

    void printShopsGetTheirSizeWithBleed() {
        for (const auto& [shop, size] : {std::pair{"mpc", QSize(822, 1122)}, {"game-crafter", QSize(825, 1125)}}) {
            QCOMPARE(m_cli.run({"render", "--card", "Alpha", "--shop", shop, "-o", m_cli.path(shop)}).exit, 0);
            const QImage image(m_cli.path(shop) + "/Alpha.png");
            QCOMPARE(image.size(), size);
            QCOMPARE(image.dotsPerMeterX(), 11811);
            QCOMPARE(image.pixel(0, 0), image.pixel(45, 500));
        }
    }

    void aDeckBecomesOnePicture() {
        QCOMPARE(m_cli.run({"render", deck("Few", "4 Alpha\n"), "-o", m_cli.path("few.png")}).exit, 0);
        QCOMPARE(m_cli.run({"render", deck("Few", "5 Alpha\n"), "-o", m_cli.path("more.png")}).exit, 0);
        QVERIFY(QImage(m_cli.path("few.png")).width() > 1000);
        QVERIFY(QImage(m_cli.path("few.png")) != QImage(m_cli.path("more.png")));
    }

    void aSetKeepsTheThemeThatItIsGiven() {
        const auto frame = [&] {
            m_cli.run({"render", "--card", "Bravo", "--dpi", "50", "-o", m_cli.path("themed")});
            return QImage(m_cli.path("themed/Bravo.png")).pixelColor(1, 80);
        };
        QCOMPARE(m_cli
                     .run({"theme", m_cli.write("lime.yaml", "name: Lime\nframes: {unit: {color: '#00ff00'}}"), "--set",
                           "own"})
                     .exit,
                 0);
        QCOMPARE(frame(), QColor(Qt::green));
        QCOMPARE(m_cli.run({"theme", "--set", "own", "-o", m_cli.path("copy.yaml"), "--json"})
                     .json()
                     .value("theme")
                     .toString(),
                 "Lime");
        QVERIFY(m_cli.read("copy.yaml").contains("#00ff00"));
        QCOMPARE(m_cli.run({"theme", "default", "--set", "own"}).exit, 0);
        QVERIFY(frame() != QColor(Qt::green));
    }
};

ORBAT_TEST(PrintCommandsTest)

} // namespace orbat

#include "print_commands_test.moc"
