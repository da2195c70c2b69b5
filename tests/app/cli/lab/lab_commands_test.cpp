#include "database/store/library.h"
#include "tests/support/cli.h"
#include "tests/support/militia_set.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>

using namespace orbat;

class LabCommandsTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;
    const QStringList m_run{"simulate", "Desert Rats", "God of War", "--games", "41", "--seed", "7", "--json"};

    QString saveShard(const QString& name, const QStringList& more) {
        return m_cli.write(name, m_cli.run(m_run + more).out.toUtf8());
    }

    /// What it printed, or nothing if it failed.
    QString runTool(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_cli.path({}));
        process.start(program, arguments);
        return process.waitForFinished(120'000) && process.exitCode() == 0
                   ? QString::fromUtf8(process.readAllStandardOutput())
                   : QString();
    }

private Q_SLOTS:
    void oddsAreExact() {
        const QString deck = m_cli.write("deck.txt", "4 Tiger I\n56 Factory\n");
        QCOMPARE(m_cli.run({"odds", deck, "--seen", "7", "--want", "1:type:tank", "--json"})
                     .json()["probability"]
                     .toDouble(),
                 1 - (53.0 * 52 * 51 * 50) / (60.0 * 59 * 58 * 57));
    }

    void aSimulationAddsUpOnAnyNumberOfThreads() {
        const test::CliRun alone = m_cli.run(m_run + QStringList{"--threads", "1"});
        const QJsonObject json = alone.json();
        QCOMPARE(json["wins"][0].toInt() + json["wins"][1].toInt() + json["draws"].toInt() + json["capped"].toInt(),
                 41);
        QCOMPARE(json["win_rate"].toDouble(), json["wins"][0].toDouble() / 41);
        QCOMPARE(m_cli.run(m_run + QStringList{"--threads", "5"}).out, alone.out);
    }

    void botsStayWithTheirSide() {
        for (const QStringList& game :
             {QStringList{"Desert Rats", "Desert Rats"}, {"--game", "blitzkrieg"}, {"--game", "battle"}}) {
            const QJsonObject json = m_cli
                                         .run(QStringList{"simulate"} + game +
                                              QStringList{"--games", "10", "--bots", "random,standard", "--json"})
                                         .json();
            QVERIFY2(json["wins"][1].toInt() >= 8, qPrintable(game.last()));
        }
    }

    void aSavedGameOfARunReplays() {
        QCOMPARE(m_cli.run(m_run + QStringList{"--replay", "2", "-o", m_cli.path("second.orbatgame")}).exit, 0);
        QCOMPARE(m_cli.run({"replay", m_cli.path("second.orbatgame")}).exit, 0);
    }

    void shardsMergeToExactlyOneRun() {
        const QString one = saveShard("1.json", {"--shard", "1/2"});
        const QString two = saveShard("2.json", {"--shard", "2/2"});
        QCOMPARE(m_cli.run({"merge", two, one, "--json"}).out, m_cli.run(m_run).out);
        QVERIFY(m_cli.run({"merge", one}).err.contains("missing: 2"));
        QVERIFY(m_cli.run({"merge", one, two, one}).err.contains("repeated"));
        QVERIFY(m_cli.run({"merge", one, saveShard("classic.json", {"--shard", "2/2", "--format", "classic"})})
                    .err.contains("another run"));
        const QString forged = m_cli.write("forged.json", m_cli.read("2.json").replace("\"capped\":", "\"capped\":1"));
        QVERIFY(m_cli.run({"merge", one, forged}).err.contains("do not add up"));
    }

    void gnuParallelRunsTheShards() {
        const QString program = QStandardPaths::findExecutable("orbat-cli", {QCoreApplication::applicationDirPath()});
        if (program.isEmpty() || !runTool("parallel", {"--version"}).contains("GNU parallel"))
            QSKIP("This needs GNU parallel and orbat-cli.");
        const QString whole = m_cli.run(m_run).out;
        runTool("parallel",
                QStringList{"--quote", "--results", "shard-{}.out", program, "--library", m_cli.libraryPath()} + m_run +
                    QStringList{"--shard", "{}/3", ":::", "1", "2", "3"});
        QCOMPARE(m_cli
                     .run({"merge", m_cli.path("shard-1.out"), m_cli.path("shard-2.out"), m_cli.path("shard-3.out"),
                           "--json"})
                     .out,
                 whole);
    }

    void reportsNameTheirBotInEveryForm() {
        const QStringList report{"report",  "cards", "Desert Rats", "--against", "God of War",
                                 "--games", "10",    "--bot",       "random"};
        QCOMPARE(m_cli.run(report + QStringList{"--json", "-o", m_cli.path("cards.csv")}).json()["bot"].toString(),
                 "random");
        const QList<QByteArray> lines = m_cli.read("cards.csv").trimmed().split('\n');
        QVERIFY(lines.size() > 50);
        QVERIFY(std::all_of(lines.begin() + 1, lines.end(),
                            [](const QByteArray& line) { return line.trimmed().endsWith(",random"); }));
        QVERIFY(m_cli.run(report + QStringList{"-o", m_cli.path("cards.pdf")}).out.contains("random bot"));
        const QString text = runTool("pdftotext", {"cards.pdf", "-"});
        QVERIFY2(text.contains("random bot") && text.contains("Gurkha Rifles"), qPrintable(text));
    }

    void adviceWritesALegalDeck() {
        const QString begun = m_cli.write("begun.txt", "5 T-34/76\n");
        const test::CliRun run = m_cli.run({"advise", begun, "--against", "Desert Rats", "--lock", "T-34/76", "--games",
                                            "300", "-o", m_cli.path("better.txt"), "--json"});
        QVERIFY2(!run.json()["completion"].toArray().isEmpty(), qPrintable(run.err));
        QCOMPARE(m_cli.run({"validate", m_cli.path("better.txt")}).exit, 0);
        QVERIFY(m_cli.read("better.txt").contains("5 T-34/76"));
    }

    void theExpertGivesEveryFigureButThoseOfSimulate() {
        QCOMPARE(m_cli.run(m_run).json()["bots"], QJsonValue(QJsonArray{"standard", "standard"}));
        for (const QStringList& command : {QStringList{"report", "matchups", "Desert Rats"},
                                           {"advise", "Desert Rats"},
                                           {"compare", "Desert Rats", "Red Steamroller"},
                                           {"build", "--faction", "Axis"}}) {
            const QJsonObject json =
                m_cli.run(command + QStringList{"--against", "God of War", "--games", "2", "--json"}).json();
            QCOMPARE(json["bot"].toString(), "expert");
            QVERIFY(json["answer"].toString().endsWith('.'));
        }
    }

    void aKeptVersionIsComparedByItsName() {
        const QString weak = m_cli.write("weak.txt", "5 Blitzkrieg\n55 Factory\n");
        QCOMPARE(m_cli.run({"save", weak, "--name", "Me@home"}).exit, 0);
        QCOMPARE(m_cli.run({"save", "Panzer Spearhead", "--name", "Me@home", "--replace"}).exit, 0);
        const QStringList options{"--games", "10", "--bot", "standard", "--json"};
        const QJsonObject json =
            m_cli.run(QStringList{"compare", "me@home@before it was replaced", "Me@home"} + options).json();
        QCOMPARE(json["win_rates"][0].toDouble(), 0.0);
        QCOMPARE(json["gain"], json["win_rates"][1]);
        QVERIFY(json["interval"][0].toDouble() > 0.2 && json["why"].toString().startsWith("It "));
        QVERIFY(m_cli.run({"compare", "Me@home@v9", "Me@home"}).err.contains("“Before it was replaced”"));
    }

    void buildWritesItsBestDeck() {
        const QJsonObject json =
            m_cli
                .run({"build", "--faction", "allies", "--lock", "5 M4 Sherman", "17-Pounder", "--games", "1000",
                      "--bot", "standard", "-o", m_cli.path("built.txt"), "--json"})
                .json();
        QCOMPARE(json["win_rate"], json["decks"][0]["win_rate"]);
        QCOMPARE(m_cli.read("built.txt"), json["decks"][0]["list"].toString().toUtf8());
        QVERIFY(m_cli.read("built.txt").contains("5 M4 Sherman"));
        QCOMPARE(m_cli.run({"validate", m_cli.path("built.txt")}).exit, 0);
    }

    void balanceWritesTheEditedSetAndLeavesTheLibrary() {
        const test::Cli cli;
        test::must(
            test::must(Library::open(cli.libraryPath())).cards().apply(test::withBargainAndDud(test::militiaSet())));
        const QJsonValue edit =
            cli.run({"balance", "militia", "--against", "Red Steamroller", "--bot", "standard", "--games",
                     QString::number(test::gamesToBalanceMilitia), "-o", cli.path("fair.yaml"), "--json"})
                .json()
                .value("edits")[0];
        QVERIFY(edit["card"] == "Bargain" && edit["field"] == "factory" && edit["from"] == 1 && edit["to"].toInt() > 1);
        QVERIFY(edit["interval"][1].toDouble() < 0 && edit["gain"].toDouble() < 0);
        const QStringList search{"search", "name:bargain cost=1", "--json"};
        QCOMPARE(cli.run(search).json()["cards"].toArray().size(), 1);
        QCOMPARE(cli.run({"import", cli.path("fair.yaml")}).exit, 0);
        QCOMPARE(cli.run(search).json()["cards"].toArray().size(), 0);
    }

    void badInputIsRefused_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        m_cli.write("typo.txt", "5 Tigger\n55 Factory\n");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"simulate|Desert Rats|--games|0", "--games"},
            {"simulate|Desert Rats|--games|99999999999999", "--games"},
            {"simulate|Desert Rats|--games|5|--threads|0", "--threads"},
            {"simulate|Desert Rats|--games|5|--bots|standrad", "standard"},
            {"simulate|Desert Rats|--games|5|--shard|0/4", "not a shard"},
            {"simulate|Desert Rats|--games|5|--game|battle", "no deck"},
            {"simulate|--games|5", "one or two decks"},
            {"simulate|TYPO|--games|5", "Tigger"},
            {"advise|TYPO", "Tigger"},
            {"advise|Desert Rats|--lock|Tiger I", "not in the deck"},
            {"odds|TYPO|--seen|5|--want|1:factory", "Tigger"},
            {"odds|Desert Rats|--seen|61|--want|1:factory", "impossible"},
            {"odds|Desert Rats|--seen|5|--want|type:tank", "2:type:tank"},
            {"odds|Desert Rats|--seen|5|--want|1:type:tnak", "tank"},
            {"report|goldfsh|Desert Rats", "goldfish"},
            {"report|goldfish|Desert Rats|-o|report.doc", ".csv or .pdf"},
            {"report|set|nothing", "no set"},
            {"report|edit|Tiger I", "never been edited"},
            {"compare|Desert Rats|TYPO", "Tigger"},
            {"compare|Desert Rats@old|Desert Rats", "no kept versions"},
            {"build|--faction|axis|--lock|T-34/76", "belongs to Comintern"},
            {"build|--faction|axis|--lock|Tigger", "Tigger"},
            {"build|--faction|axis|--against|TYPO", "Tigger"},
            {"build|--faction|axis|-o|deck.doc", "deck.doc"},
            {"balance|startr", "starter"},
            {"balance|starter|-o|set.doc", "set.doc"},
            {"balance|starter|--report|set.doc", ".csv or .pdf"},
            {"merge|TYPO", "typo.txt"}};
        for (const auto& [line, words] : cases)
            QTest::newRow(line) << line << words;
    }

    void badInputIsRefused() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const test::CliRun run = m_cli.run(line.replace("TYPO", m_cli.path("typo.txt")).split('|'));
        QCOMPARE(run.exit, 2);
        QVERIFY2(run.err.contains(words), qPrintable(run.err));
    }
};

ORBAT_TEST(LabCommandsTest)
#include "lab_commands_test.moc"
