#include "tests/support/cli.h"
#include "tests/support/poppler.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace orbat;

class UnplayedCommandsTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;
    QString m_deck;

    // Ghost, Noted and Dud cost too much to be played. Wonder wins the game, but one of its sentences is not played.
    static constexpr auto cards =
        "set: {id: odd}\n"
        "traits: [{id: ski, ability: Your other tanks get +1 armor.}, {id: winged, ability: Fly to the moon.}]\n"
        "cards:\n"
        "  - {name: Rifles, types: infantry, cost: {factory: 1}, attacks: close damage p1, deck: unlimited, traits: ski}\n"
        "  - {name: March, kind: doctrine, attacker: infantry, defender: fighter, breakthrough: [{vp: 1}]}\n"
        "  - {name: Ghost, types: tank, cost: {factory: 30}, ability: Teleport to the moon.}\n"
        "  - {name: Noted, types: tank, cost: {factory: 30}, text: Your other tanks get +1 armor.}\n"
        "  - {name: Dud, types: tank, cost: {factory: 30}, text: Built in Kharkov.}\n"
        "  - {name: Wonder, kind: economy, provides: {factory: 1}, effects: [{vp: 9}], traits: winged}\n"
        "  - {name: Ace, types: tank, cost: {factory: 30}, ability: A deck may have up to 1 copy of this card.}\n"
        "  - {name: Mob, types: tank, cost: {factory: 30}, ability: A deck may have any number of copies of this card.}\n";

    static QStringList strings(const QJsonValue& list) { return list.toVariant().toStringList(); }

    [[nodiscard]] QStringList found(const QString& query) const {
        QStringList names;
        for (const QJsonValue card : m_cli.run({"search", "set:odd " + query, "--json"}).json()["cards"].toArray())
            names << card["name"].toString();
        return names;
    }

    /// "rule: card" for each problem or warning about one card.
    [[nodiscard]] QStringList findings(const QStringList& arguments, const QString& key) const {
        QStringList lines;
        for (const QJsonValue one : m_cli.run(QStringList{"validate", "--json"} + arguments).json()[key].toArray())
            lines << one["rule"].toString() + ": " + one["cards"][0].toString();
        return lines;
    }

private Q_SLOTS:
    void initTestCase() {
        const test::CliRun import = m_cli.run({"import", m_cli.write("odd.yaml", cards), "--json"});
        QVERIFY2(import.exit == 0, qPrintable(import.err));
        QCOMPARE(strings(import.json()["unplayed"]), (QStringList{"Ghost", "Wonder"}));
        QCOMPARE(strings(import.json()["print_only"]), QStringList{"Noted"});
        QVERIFY(import.err.contains("Teleport to the moon.") && import.err.contains("--text-as-ability"));
        m_deck = m_cli.write("deck.txt", "5 March\n45 Rifles\n5 Ghost\n5 Noted\n");
        const QString format = m_cli.write("only.yaml", "name: Only\nsets: [odd]\n");
        QCOMPARE(m_cli.run({"formats", "--import", format}).exit, 0);
    }

    void searchFindsThemAndTheirWords() {
        QCOMPARE(found("is:unplayed"), (QStringList{"Ghost", "Wonder"}));
        QCOMPARE(found("is:print-only"), QStringList{"Noted"});
        QCOMPARE(found("-is:unplayed kind:economy"), QStringList());
        QCOMPARE(found("text:moon"), (QStringList{"Ghost", "Wonder"}));
        const QJsonArray tanks = m_cli.run({"search", "set:odd (dud or ghost)", "--json"}).json()["cards"].toArray();
        QVERIFY(tanks[0]["ability"] == "" && tanks[0]["unplayed"] == QJsonArray());
        QCOMPARE(strings(tanks[1]["unplayed"]), QStringList{"Teleport to the moon."});
    }

    void validateWarnsAndStillPasses() {
        const QStringList warnings = findings({m_deck}, "warnings");
        QVERIFY(warnings.contains("unplayed-text: Ghost") && warnings.contains("print-only-rule: Noted"));
        QCOMPARE(m_cli.run({"validate", m_deck}).exit, 0);
    }

    void aCardsOwnCopyLimitYieldsOnlyToARestriction() {
        const QString deck = m_cli.write("limits.txt", "5 March\n33 Rifles\n2 Ace\n20 Mob\n");
        QCOMPARE(findings({deck}, "problems"), QStringList{"copy-limit: Ace"});
        const QString format = m_cli.write("tight.yaml", "name: Tight\nrestricted: [{name: Mob, copies: 3}]\n");
        QCOMPARE(m_cli.run({"formats", "--import", format}).exit, 0);
        QCOMPARE(findings({deck, "--format", "tight"}, "problems"),
                 (QStringList{"copy-limit: Ace", "copy-limit: Mob"}));
    }

    void aSimulationNamesThemAlsoWhenMerged() {
        const QStringList run{"simulate", "Desert Rats", m_deck, "--games", "2"};
        QVERIFY(m_cli.run(run).out.contains("not played, on: Ghost."));
        QStringList merge{"merge", "--json"};
        for (const QString shard : {"1", "2"})
            merge << m_cli.write(shard + ".json",
                                 m_cli.run(run + QStringList{"--json", "--shard", shard + "/2"}).out.toUtf8());
        const QJsonObject whole = m_cli.run(merge).json();
        QCOMPARE(strings(whole["unplayed"]), QStringList{"Ghost"});
        QCOMPARE(strings(whole["print_only"]), QStringList{"Noted"});
        QCOMPARE(m_cli.run({"simulate", "Desert Rats", "--games", "1", "--json"}).json()["unplayed"],
                 QJsonValue(QJsonArray()));
    }

    void everyReportNamesThem() {
        for (const QString kind : {"goldfish", "matchups", "cards", "field"}) {
            const test::CliRun run = m_cli.run({"report", kind, m_deck, "--against", "Desert Rats", "--games", "2",
                                                "--json", "-o", m_cli.path("report.csv")});
            QCOMPARE(strings(run.json()["unplayed"]), QStringList{"Ghost"});
            const QStringList lines = QString::fromUtf8(m_cli.read("report.csv")).trimmed().split('\n');
            QCOMPARE(lines.filter(",Ghost,Noted").size(), lines.size() - 1);
        }
        const QString text = m_cli.run({"report", "cards", m_deck, "--games", "2", "-o", m_cli.path("report.pdf")}).out;
        for (const QString& shown : {text, test::Pdf(m_cli.path("report.pdf")).text()})
            QVERIFY2(shown.contains("not played, on: Ghost.") && shown.contains("Ghost (no verdict)"),
                     qPrintable(shown));
    }

    void compareAndBuildNameThemToo() {
        for (const QStringList& command :
             {QStringList{"compare", "Desert Rats", m_deck}, {"build", "--faction", "axis", "--lock", "Ghost"}}) {
            const QStringList run =
                command + QStringList{"--against", "God of War", "--games", "2", "--bot", "standard"};
            QCOMPARE(strings(m_cli.run(run + QStringList{"--json"}).json()["unplayed"]), QStringList{"Ghost"});
            QVERIFY(m_cli.run(run).out.contains("not played, on: Ghost."));
        }
    }

    void aCardThatWinsGamesGetsNoVerdict() {
        const QString deck =
            m_cli.write("wonder.txt", "5 March\n45 Rifles\n5 Wonder\n2 Ghost\n1 Noted\n1 Dud\n1 Ace\n1 Mob\n");
        const QJsonObject report =
            m_cli.run({"report", "set", "odd", "--against", deck, "--games", "200", "--bot", "standard", "--json"})
                .json();
        const QJsonValue best = report["sections"]["cards"][0];
        QVERIFY(best["card"] == "Wonder" && best["effect"]["interval"][0].toDouble() > 0.03);
        QVERIFY(!strings(report["findings"]).join(' ').contains("Wonder"));
    }

    void theAdvisorNeitherCutsNorAddsThem() {
        const QString unfinished = m_cli.write("few.txt", "5 March\n25 Rifles\n5 Ghost\n5 Noted\n");
        const QString model = m_cli.write("model.txt", "5 March\n50 Rifles\n5 Wonder\n");
        const QJsonObject advice = m_cli
                                       .run({"advise", unfinished, "--against", model, "--format", "only", "--games",
                                             "1000", "--bot", "standard", "--json", "-o", m_cli.path("better.txt")})
                                       .json();
        QCOMPARE(strings(advice["unplayed"]), (QStringList{"Ghost", "Wonder"}));
        const QByteArray better = m_cli.read("better.txt");
        QVERIFY2(better.contains("5 Ghost") && better.contains("5 Noted") && !better.contains("Wonder"), better);
    }

    void anEditToWordsThatAreNotPlayedIsNotJudged() {
        const QString edit = m_cli.write("edit.csv", "set,name,ability\nodd,Ghost,Teleport to Mars.\n");
        QCOMPARE(m_cli.run({"import", edit}).exit, 0);
        const QJsonObject report =
            m_cli.run({"report", "edit", "Ghost", "--against", m_deck, "--games", "2", "--json"}).json();
        QVERIFY(report["findings"][0].toString().contains("cannot be judged"));
    }

    void aTraitsAbilityIsPartOfARunAndOfAFace() {
        const auto runId = [this] {
            return m_cli.run({"simulate", m_deck, "--games", "1", "--json"}).json()["run"].toObject().value("id");
        };
        const QStringList print{"print", m_deck, "--changed", "-o", m_cli.path("cards.pdf")};
        const QJsonValue before = runId();
        QCOMPARE(m_cli.run(print).exit, 0);
        const QString edit =
            m_cli.write("ski.yaml", "set: {id: odd}\ntraits: [{id: ski, ability: Your other tanks get +2 armor.}]");
        QCOMPARE(m_cli.run({"import", edit}).exit, 0);
        QVERIFY(runId() != before);
        QCOMPARE(m_cli.run(print).exit, 0);
        const QString reprinted = test::Pdf(m_cli.path("cards.pdf")).text();
        QVERIFY(reprinted.contains("+2 armor") && !reprinted.contains("Ghost"));
    }

    void cockatriceGetsEachRuleOnce() {
        const QString spy = m_cli.write(
            "spy.yaml",
            "traits: [{id: keen, ability: Gain 1 VP.}]\n"
            "cards: [{name: Spy, kind: hq, phases: draw, traits: keen, effects: [{draw: 2}], ability: Draw two cards.}]");
        QCOMPARE(m_cli.run({"import", spy}).exit, 0);
        QCOMPARE(m_cli.run({"export", "--set", "spy", "-o", m_cli.path("spy.xml")}).exit, 0);
        const QByteArray xml = m_cli.read("spy.xml");
        QVERIFY2(xml.count("Draw two cards.") == 1 && !xml.contains("Draw 2") && xml.count("Gain 1 VP.") == 1, xml);
    }
};

ORBAT_TEST(UnplayedCommandsTest)
#include "unplayed_commands_test.moc"
