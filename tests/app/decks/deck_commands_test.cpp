#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace orbat;

class DeckCommandsTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;

    static QStringList valuesOf(const QJsonValue& list, const QString& key) {
        QStringList values;
        for (const auto& item : list.toArray())
            values << item.toObject()[key].toString();
        return values;
    }

private Q_SLOTS:
    void searchCountsPastItsLimit() {
        const QJsonObject found = m_cli.run({"search", "kind:economy", "--limit", "2", "--json"}).json();
        QVERIFY(found["count"].toInt() >= 8);
        QCOMPARE(valuesOf(found["cards"], "set"), (QStringList{"starter", "starter"}));
        const QStringList names =
            valuesOf(m_cli.run({"search", "-kind:unit factory", "--json"}).json()["cards"], "name");
        QVERIFY(names.indexOf("Armament Factory") == 0 && names.contains("Factory"));
        QCOMPARE(m_cli.run({"search", "", "--limit", "0", "--json"}).json()["cards"].toArray().size(), 0);
    }

    void searchTellsAFaultFromNoMatch() {
        const test::CliRun fault = m_cli.run({"search", "tiger type:tnak"});
        QCOMPARE(fault.exit, 2);
        QVERIFY(fault.err.contains("column 12") && fault.err.contains("“tank”"));
        const test::CliRun none = m_cli.run({"search", "set:startr", "--json"});
        QCOMPARE(none.exit, 0);
        QCOMPARE(none.json()["count"].toInt(-1), 0);
        QVERIFY(none.err.contains("“starter”"));
    }

    void searchLooksIntoAGivenDeck() {
        const QString list = m_cli.write("two.txt", "3 Factory\n1 Infrastructure\n");
        QCOMPARE(m_cli.run({"search", "in:deck", "--deck", list, "--json"}).json()["count"].toInt(), 2);
        QCOMPARE(m_cli.run({"search", "in:deck"}).exit, 2);
    }

    void theStarterDecksAreLegal() {
        const QJsonArray decks = m_cli.run({"decks", "--json"}).json()["decks"].toArray();
        QCOMPARE(decks.size(), 9);
        for (const auto& deck : decks)
            QVERIFY(deck.toObject()["legal"].toBool());
        QCOMPARE(valuesOf(decks, "faction").count("axis"), 3);
        QCOMPARE(m_cli.run({"validate", "red steamroller"}).exit, 0);
    }

    void validateListsEveryProblem() {
        const test::CliRun run = m_cli.run(
            {"validate", m_cli.write("bad.txt", "# format: commander\n2 Factroy\n1 Research Facility\n"), "--json"});
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.json()["cards"].toInt(), 3);
        QCOMPARE(valuesOf(run.json()["problems"], "rule"),
                 (QStringList{"deck-size", "doctrine-required", "not-deckable", "unknown-card"}));
        QVERIFY(valuesOf(run.json()["problems"], "message").last().contains("“Factory”"));
        QVERIFY(valuesOf(run.json()["warnings"], "rule").contains("unknown-format"));
        QCOMPARE(m_cli.run({"validate", "Red Steamroller", "--format", "clasic"}).exit, 2);
    }

    void aUsersFormatJudgesDecks() {
        const QString format =
            m_cli.write("tiny.yaml", "name: Tiny\ndeck: {min: 3, max: 3, doctrines: 0}\nbanned: [Infrastructure]\n");
        QCOMPARE(valuesOf(m_cli.run({"formats", "--import", format, "--json"}).json()["formats"], "id"),
                 (QStringList{"standard", "classic", "tiny"}));
        QCOMPARE(m_cli.run({"validate", m_cli.write("a.txt", "# format: tiny\n3 Factory\n")}).exit, 0);
        const test::CliRun banned =
            m_cli.run({"validate", m_cli.write("b.txt", "3 Infrastructure\n"), "--format", "tiny", "--json"});
        QCOMPARE(valuesOf(banned.json()["problems"], "rule"), QStringList{"banned"});
        QCOMPARE(m_cli.run({"formats", "--export", "tiny", "-o", m_cli.path("out.yaml")}).exit, 0);
        QVERIFY(m_cli.read("out.yaml").contains("Infrastructure"));
    }

    void saveNeverOverwritesUnasked() {
        const QString first = m_cli.write("first.txt", "# name: Mine\n3 Factory\n1 Zeppelin\n");
        const QString second = m_cli.write("second.txt", "# name: MINE\n5 Factory\n1 Zeppelin\n");
        QCOMPARE(m_cli.run({"save", first}).exit, 0);
        QCOMPARE(m_cli.run({"save", second}).exit, 2);
        const QJsonArray changes = m_cli.run({"diff", "Mine", second, "--json"}).json()["changes"].toArray();
        QCOMPARE(changes,
                 (QJsonArray{QJsonObject{
                     {"name", "Factory"}, {"set", "starter"}, {"pile", "deck"}, {"before", 3}, {"after", 5}}}));
        QVERIFY(m_cli.run({"save", second, "--replace", "--json"}).json()["replaced"].toBool());
        QCOMPARE(m_cli.run({"validate", "Mine", "--json"}).json()["cards"].toInt(), 6);
    }
};

ORBAT_TEST(DeckCommandsTest)
#include "deck_commands_test.moc"
