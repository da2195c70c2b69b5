#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace orbat {

class DuelCommandTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;

    QJsonArray outcomes(const QStringList& arguments) {
        return m_cli.run(QStringList{"duel", "--json"} + arguments).json()["outcomes"].toArray();
    }
    static QJsonObject outcome(const char* attacker, const char* defender, double probability) {
        return {{"attacker", attacker}, {"defender", defender}, {"probability", probability}};
    }

private Q_SLOTS:
    void initTestCase() {
        const QString file = m_cli.write(
            "duel.yaml",
            "format: 1\nset: {id: range, name: Range}\ncards:\n"
            "- {name: Old Gun, kind: unit, types: [support], traits: [unreliable], attacks: [{range: artillery, token: kill, piercing: 2}]}\n"
            "- {name: Slow Tank, kind: unit, types: [tank], armor: 3, attacks: [{range: battle, token: kill}]}\n");
        const test::CliRun run = m_cli.run({"import", file});
        QVERIFY2(run.exit == 0, qPrintable(run.err));
    }

    void givesEveryOutcome() {
        QCOMPARE(outcomes({"old gun", "slow-tank"}),
                 QJsonArray({outcome("pinned", "damaged", 0.5), outcome("killed", "pinned", 0.5)}));
    }

    void followsTheFormat() {
        QCOMPARE(outcomes({"Old Gun", "Slow Tank", "--format", "classic"}),
                 QJsonArray({outcome("pinned", "killed", 0.5), outcome("killed", "pinned", 0.5)}));
    }

    void printsATable() {
        const test::CliRun run = m_cli.run({"duel", "Old Gun", "Slow Tank"});
        QCOMPARE(run.exit, 0);
        QVERIFY2(run.out.contains("Old Gun (attacker)") && run.out.contains("50 %"), qPrintable(run.out));
    }

    void refusesWhatIsNoUnit() {
        const test::CliRun economy = m_cli.run({"duel", "Factory", "Slow Tank"});
        QCOMPARE(economy.exit, 2);
        QVERIFY(economy.err.contains("“Factory” is not a unit"));
        const test::CliRun unknown = m_cli.run({"duel", "Old Gun", "Slow Tnak"});
        QCOMPARE(unknown.exit, 2);
        QVERIFY(unknown.err.contains("Slow Tank"));
    }
};

ORBAT_TEST(DuelCommandTest)

} // namespace orbat

#include "duel_command_test.moc"
