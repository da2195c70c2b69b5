#include "database/formats/decks/deck_file.h"
#include "tests/support/builder_driver.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace orbat;

/// The main job, on a starter deck as each other program would have saved it.
class ForeignListsTest : public QObject {
    Q_OBJECT

    test::Cli m_cli;
    std::unique_ptr<test::BuilderDriver> m_builder;
    Deck m_starter;

    /// `line` has %1 for the count and %2 for the name.
    [[nodiscard]] QByteArray listOf(const QString& head, const QString& line, const QString& tail) const {
        QString text = head;
        for (const DeckEntry& entry : m_starter.main)
            text += line.arg(entry.count).arg(QString::fromStdString(entry.name)) + '\n';
        return (text + tail).toUtf8();
    }

private Q_SLOTS:
    void initTestCase() {
        m_builder = std::make_unique<test::BuilderDriver>();
        m_starter = m_builder->window.session().decks().front().deck;
    }

    void aListIsValidatedPrintedAndPlayed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("mtgo.dek") << listOf("<Deck>", R"(<Cards Quantity="%1" Sideboard="false" Name="%2"/>)",
                                            R"(<Cards Quantity="2" Sideboard="true" Name="Factory"/></Deck>)");
        QTest::newRow("forge.dck") << listOf("[metadata]\nName=forge\n[Main]\n", "%1 %2|STARTER|1",
                                             "[Sideboard]\n2 Factory");
        QTest::newRow("xmage.dck") << listOf("NAME:xmage\n", "%1 [STARTER:1] %2", "SB: 2 [STARTER:1] Factory");
        QTest::newRow("workstation.mwDeck") << listOf("", "    %1 [STARTER] %2", "SB: 2 [] Factory");
        QTest::newRow("arena.txt") << listOf("About\nName arena\n\nDeck\n", "%1 %2 (STARTER) 9",
                                             "\nSideboard\n2 Factory");
        QTest::newRow("site.txt") << listOf("", "%1x %2 (starter) 9 *F* [Core]", "2x Factory [Maybeboard{noDeck}]");
        QTest::newRow("table.csv") << listOf("Board,Qty,Name,Printing\n", R"(main,%1,"%2",STARTER)", "side,2,Factory,");
    }

    void aListIsValidatedPrintedAndPlayed() {
        QFETCH(QByteArray, text);
        const QString file = m_cli.write(QTest::currentDataTag(), text);
        const test::CliRun validated = m_cli.run({"validate", file, "--json"});
        QVERIFY2(validated.exit == 0 && validated.err.isEmpty(), qPrintable(validated.out + validated.err));
        QCOMPARE(validated.json()["cards"].toInt(), countCards(m_starter.main));
        const test::CliRun printed = m_cli.run({"print", file, "-o", m_cli.path("deck.pdf"), "--json"});
        QVERIFY2(printed.exit == 0, qPrintable(printed.err));
        QCOMPARE(printed.json()["cards"].toInt(), countCards(m_starter.main));
        const test::CliRun played = m_cli.run({"simulate", file, file, "--games", "1", "--json"});
        QVERIFY2(played.exit == 0, qPrintable(played.err));
        QCOMPARE(played.json()["games"].toInt(), 1);

        m_builder->window.go(request::OpenFiles{{file}});
        QTRY_COMPARE(QString::fromStdString(m_builder->document().deck().name), QFileInfo(file).baseName());
        QCOMPARE(m_builder->verdict(), "Legal in Standard");
        QCOMPARE(m_builder->document().deck().main, m_starter.main);
        QCOMPARE(countCards(m_builder->document().deck().maybe), 2);
    }

    void octgnSectionsAreStored() {
        const QString file = m_cli.write("kept.o8d", R"(<deck game="g"><section name="Works" shared="True">
            <card qty="2" id="a">Factory</card></section></deck>)");
        QCOMPARE(m_cli.run({"save", file}).exit, 0);
        QCOMPARE(m_cli.run({"convert", "kept", "-o", m_cli.path("back.o8d")}).exit, 0);
        QVERIFY(m_cli.read("back.o8d")
                    .simplified()
                    .contains(R"(<section name="Works" shared="True"> <card qty="2" id="a">)"));
    }

    void decksAreListedInNaturalOrder() {
        const QString file = m_cli.write("one.txt", "1 Factory");
        for (const char* name : {"A 10", "A 9"})
            QCOMPARE(m_cli.run({"save", file, "--name", name}).exit, 0);
        QCOMPARE(m_cli.run({"decks", "--json"}).json()["decks"].toArray().first().toObject()["name"].toString(), "A 9");
    }

    void validateNotesAGuessOnStandardError() {
        const test::CliRun run =
            m_cli.run({"validate", m_cli.write("gap.txt", "20 Factory\n\n2 Infrastructure"), "--json"});
        QVERIFY(run.err.contains("after the blank line") && run.out.contains("guessed-layout"));
    }

    void cleanupTestCase() { m_builder.reset(); }
};

ORBAT_TEST(ForeignListsTest)
#include "foreign_lists_test.moc"
