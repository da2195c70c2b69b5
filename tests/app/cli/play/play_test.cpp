#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "tests/support/ability_games.h"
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

    void everyGameCanBeConcededAndReplaysSo() {
        for (const QStringList& game : {QStringList{"Desert Rats", "--against", "God of War"},
                                        QStringList{"--game", "blitzkrieg"}, QStringList{"--game", "battle"}}) {
            const QStringList start = QStringList{"play", "--seed", "3", "-o", m_cli.path("given-up")} + game;
            const test::CliRun run = m_cli.run(start, "auto\nConcede\n");
            QVERIFY2(run.out.trimmed().section(u'\n', -1).startsWith("Player 2 won"), qPrintable(run.out));
            const QJsonValue outcome = m_cli.run({"replay", m_cli.path("given-up"), "--json"}).json()["outcome"];
            QVERIFY(outcome["conceded"].toBool() && outcome["winner"] == 2);
            const QJsonObject last =
                jsonLines(m_cli.run(start + QStringList{"--json"}, "{\"move\": \"concede\"}\n")).last();
            QVERIFY(last["outcome"]["conceded"].toBool());
        }
    }

    void abilitiesAreWordedAndWhatIsNotPlayedIsDoneByHand() {
        const QString file = m_cli.write("abilities.orbatgame", writeSavedGame(test::abilityOpening()));
        const QString out = m_cli
                                .run({"play", "--resume", file, "-o", file},
                                     "edit\nedit add 1 front t/medics\nedit add 1 reserve t/depot\n"
                                     "edit add 1 hand t/band\ncard band\nedit add 1 hand t/council\n")
                                .out;
        for (const char* expected : {"edit draw SEAT", "Use Medics: Pay 1 supply", "Armor 2, Veteran",
                                     "In an edit: t/band", "Not played by Orbat, on Band: “Whistle a march.”"})
            QVERIFY2(out.contains(expected), expected);
        const QJsonObject replay = m_cli.run({"replay", file, "--json"}).json();
        QVERIFY(!replay["sandbox"].toBool());
        QCOMPARE(replay["view"]["unplayed"][0]["sentence"].toString(), "Whistle a march.");
        QVERIFY(m_cli.run({"play", "Desert Rats", "--seed", "1"}, "edit draw 1\n").out.contains("Only a sandbox"));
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
