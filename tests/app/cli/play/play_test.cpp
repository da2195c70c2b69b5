#include "database/formats/games/known_games.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace orbat;

class PlayTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;

    static QList<QJsonObject> jsonLines(const test::CliRun& run) {
        QList<QJsonObject> lines;
        for (const QString& line : run.out.split(u'\n', Qt::SkipEmptyParts))
            lines << QJsonDocument::fromJson(line.toUtf8()).object();
        return lines;
    }

    static std::string times(int count, const QString& line) { return (line + u'\n').repeated(count).toStdString(); }

private Q_SLOTS:
    void aGoldfishGameIsPlayedToVDayAndReplayed() {
        const QString file = m_cli.path("goldfish.orbatgame");
        const test::CliRun run = m_cli.run({"play", "Red Steamroller", "--seed", "4", "-o", file}, times(2000, "auto"));
        QCOMPARE(run.exit, 0);
        const QString end = run.out.trimmed().section(u'\n', -1);
        QVERIFY2(end.startsWith("Player 1 won in round"), qPrintable(end));
        QVERIFY(m_cli.run({"replay", file}).out.trimmed().endsWith(end));
        const QJsonObject replay = m_cli.run({"replay", file, "--json", "--log"}).json();
        QCOMPARE(replay["outcome"]["winner"].toInt(), 1);
        QVERIFY(replay["events"].toArray().size() > 20);
    }

    void theTerminalExplainsAndTakesBack() {
        const QString file = m_cli.path("undone.orbatgame");
        const test::CliRun run = m_cli.run({"play", "Desert Rats", "--seed", "1", "-o", file},
                                           "auto\ndraw\n999\nrule 7.3\ncard factory\nhint\nundo\nundo\nquit\n");
        QVERIFY(run.out.contains("This game has no such move."));
        QVERIFY(run.out.contains(QString::fromStdString(findGame("hoi")->rulebook().find("7.3")->text.english())));
        QVERIFY(run.out.contains("Armament Factory\n  "));
        QVERIFY(m_cli.run({"replay", file, "--json"}).json()["moves"].toInt(9) <= 1);
    }

    void jsonGoesOneLineEachWayAndRefusalsCiteTheirRule() {
        const QStringList arguments{"play", "Desert Rats", "--against", "God of War", "--seed", "2", "--json"};
        const QJsonObject first = jsonLines(m_cli.run(arguments)).value(0);
        const QString move = first["moves"][0]["move"].toString();
        const QList<QJsonObject> lines = jsonLines(
            m_cli.run(arguments, "{\"move\": \"draw\"}\nnot json\n{\"move\": \"" + move.toStdString() + "\"}\n"));
        QCOMPARE(lines.size(), 4);
        QVERIFY(!lines[1]["refused"]["rule"].toString().isEmpty());
        QVERIFY(lines[2].contains("refused") && !lines[3].contains("refused"));
        QCOMPARE(lines[3]["view"]["step"].toString(), "return-cards");
        for (const QJsonValue card : lines[3]["view"]["hand"].toArray())
            QCOMPARE(card["seat"].toInt(), 1);
    }

    void everyGameIsPlayedToItsEndInJson() {
        for (const QStringList& game : {QStringList{"Desert Rats", "--against", "God of War"},
                                        QStringList{"--game", "blitzkrieg"}, QStringList{"--game", "battle"}}) {
            const test::CliRun run =
                m_cli.run(QStringList{"play", "--seed", "3", "--json"} + game, times(5000, R"({"auto": true})"));
            QCOMPARE(run.exit, 0);
            QVERIFY2(jsonLines(run).last()["outcome"].isObject(), qPrintable(game.join(u' ')));
        }
    }

    void aResumedGameEndsAsAnUnbrokenOneDoes() {
        const QStringList start{"play", "God of War", "--against", "Desert Rats", "--seed", "8", "-o"};
        m_cli.run(start + QStringList{m_cli.path("whole")}, times(5000, "auto"));
        m_cli.run(start + QStringList{m_cli.path("half")}, times(30, "auto"));
        QVERIFY(m_cli.read("half") != m_cli.read("whole"));
        QCOMPARE(
            m_cli.run({"play", "--resume", m_cli.path("half"), "-o", m_cli.path("half")}, times(5000, "auto")).exit, 0);
        QVERIFY(m_cli.read("half") == m_cli.read("whole"));
    }

    void anIllegalDeckIsPlayedWithAWarning() {
        const test::CliRun run =
            m_cli.run({"play", m_cli.write("small.txt", "12 Factory\n"), "--seed", "1"}, times(3, "auto"));
        QCOMPARE(run.exit, 0);
        QVERIFY(run.err.contains("is not legal"));
    }

    void badUsageExitsWithItsReason_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("nothing") << QStringList{"play"} << "exactly one";
        QTest::newRow("deck and board") << QStringList{"play", "Desert Rats", "--game", "battle"} << "exactly one";
        QTest::newRow("misplaced") << QStringList{"play", "--game", "battle", "--against", "Desert Rats"}
                                   << "--against";
        QTest::newRow("game") << QStringList{"play", "--game", "blitzkreig"} << "blitzkrieg";
        QTest::newRow("player") << QStringList{"play", "--game", "battle", "--players", "human,standrd"} << "standard";
        QTest::newRow("unknown card") << QStringList{"play", m_cli.write("odd.txt", "60 No Such Card\n")}
                                      << "No Such Card";
        QTest::newRow("damaged") << QStringList{"replay", m_cli.write("cut.orbatgame", "{\n\"moves\": [")}
                                 << "cut.orbatgame";
        QTest::newRow("rule") << QStringList{"rules", "99.9"} << "no rule 99.9";
    }

    void badUsageExitsWithItsReason() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, reason);
        const test::CliRun run = m_cli.run(arguments);
        QCOMPARE(run.exit, 2);
        QVERIFY2(run.err.contains(reason), qPrintable(run.err));
    }

    void theDocsHoldTheRulesThatArePlayed() {
        for (const std::string_view id : knownGameIds()) {
            const QString game = QString::fromStdString(std::string(id));
            QFile page(ORBAT_SOURCE_DIR "/docs/rules/" + game + ".md");
            QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
            QVERIFY2(QString::fromUtf8(page.readAll()) == m_cli.run({"rules", "--game", game}).out,
                     qPrintable(QString("Run: orbat-cli rules --game %1 > docs/rules/%1.md").arg(game)));
        }
    }

    void oneRuleCanBeLookedUp() {
        QCOMPARE(m_cli.run({"rules", "8.3", "--json"}).json()["rules"].toArray().size(), 1);
        const QString section = m_cli.run({"rules", "5"}).out;
        QVERIFY(section.contains("**5.2**") && !section.contains("**6.1**"));
    }
};

ORBAT_TEST(PlayTest)
#include "play_test.moc"
