#include "app/cli/shell/parsing.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QJsonArray>

using namespace orbat;
using namespace orbat::cli;

class ProgramTest : public QObject {
    Q_OBJECT

    const Command m_command{"try",
                            {},
                            {{"DECK", {}}},
                            {{"want", "QUERY", {}, Occurs::AnyNumber}, {"output", "FILE", {}}, {"backs", "", {}}},
                            {}};

private Q_SLOTS:
    void takesAQueryWithADashAsAnArgument() {
        QCOMPARE(test::must(parseWords(m_command, {"-trait:frail", "--json"})).arguments, QStringList{"-trait:frail"});
    }

    void aRecurringOptionTakesSeveralWords() {
        for (const QString line : {"deck --want a b", "--want a --want=b deck", "--want a b deck",
                                   "--want a deck --want b", "--want a b -o f deck"}) {
            const Words words = test::must(parseWords(m_command, line.split(' ')));
            QCOMPARE(words.arguments, QStringList{"deck"});
            QCOMPARE(words.options["want"], QStringList({"a", "b"}));
        }
    }

    void explainsBadUsage() {
        VERIFY_FAILS(parseWords(m_command, {}), "DECK is missing");
        VERIFY_FAILS(parseWords(m_command, {"Red", "Army"}), "“Army” is one argument too many");
        VERIFY_FAILS(parseWords(m_command, {"deck", "--bakcs"}), "--backs");
        VERIFY_FAILS(parseWords(m_command, {"deck", "-o"}), "--output FILE is missing");
        VERIFY_FAILS(parseWords(m_command, {"deck", "--backs=no"}), "takes no value");
    }

    void badUsageExitsWithTwoAndPrintsNoResult() {
        const test::Cli cli;
        const test::CliRun run = cli.run({"chekc", "--json"});
        QCOMPARE(run.exit, 2);
        QVERIFY(run.out.isEmpty());
        QVERIFY(run.err.contains("check"));
        QCOMPARE(cli.run({}).exit, 2);
    }

    void helpAndVersionNeedNoLibrary() {
        const test::Cli cli;
        QVERIFY(cli.run({"--version"}).out.startsWith("orbat-cli 1."));
        for (const Command& command : allCommands()) {
            QVERIFY(cli.run({"--help"}).out.contains("  " + command.name + ' '));
            QVERIFY(cli.run({command.name, "--help"}).out.startsWith("Usage: orbat-cli " + command.name));
        }
        QVERIFY(!QFile::exists(cli.libraryPath()));
    }

    void alignsTablesAndDisarmsControlCharacters() {
        std::istringstream in;
        std::ostringstream out;
        Console(in, out, out).printTable({"Name", "N"}, {{"零戦", "5"}, {"\x1b[2J", "12"}});
        QCOMPARE(out.str(), "Name   N\n零戦   5\n\uFFFD[2J  12\n");
    }

    void aFailedWriteOfTheResultIsAnError() {
        std::istringstream in;
        std::ostream broken(nullptr);
        std::ostringstream err;
        Console console(in, broken, err);
        QCOMPARE(runProgram({"--version"}, console), 2);
        QVERIFY(!err.str().empty());
    }

    void aStoredDeckPicksUpCardsThatArriveLater() {
        const test::Cli cli;
        test::must(
            test::must(Library::open(cli.libraryPath())).decks().add({.name = "Early", .main = {{"Sledge", {}, 4}}}));
        QCOMPARE(cli.run({"import", cli.write("late.csv", "name,kind,types\nSledge,unit,infantry\n")}).exit, 0);
        QCOMPARE(
            cli.run({"odds", "Early", "--seen", "1", "--want", "1:sledge", "--json"}).json()["probability"].toDouble(),
            1.0);
    }

    void anEmptyNameIsBadUsage() {
        const test::Cli cli;
        for (const QStringList& arguments :
             {QStringList{"decks", "--library", ""}, {"decks", "--library="}, {"import", "a.csv", "--set", " "}}) {
            const test::CliRun run = cli.run(arguments);
            QVERIFY2(run.exit == 2 && run.err.contains("is empty"), qPrintable(run.err));
        }
    }

    void anEmptiedLibraryIsDamaged() {
        const test::Cli cli;
        cli.write("library.sqlite", "");
        QCOMPARE(cli.run({"backup"}).exit, 0);
        cli.write("library.sqlite", "");
        QCOMPARE(cli.run({"decks"}).exit, 2);
        QCOMPARE(cli.run({"check"}).exit, 1);
        QVERIFY(cli.read("library.sqlite").isEmpty());
        QVERIFY(cli.run({"restore", cli.write("deck.txt", "2 Factory")}).err.contains("not a backup"));
        QCOMPARE(cli.run({"restore"}).exit, 0);
        QCOMPARE(cli.run({"check"}).exit, 0);
    }

    void aDeckOfAnUnknownFormatIsPlayedAsStandard() {
        const test::Cli cli;
        cli.run({"convert", "Desert Rats", "-o", cli.path("a.txt")});
        const QString deck = cli.write("a.txt", cli.read("a.txt") + "# format: commander");
        const test::CliRun run = cli.run({"simulate", deck, "--games", "1"});
        QVERIFY2(run.exit == 0 && run.err.contains("no format “commander”"), qPrintable(run.err));
        QCOMPARE(cli.run({"play", deck, "--players", "random"}).exit, 0);
        QCOMPARE(cli.run({"simulate", deck, "--games", "1", "--format", "commander"}).exit, 2);
    }

    void oddsNoteAnUnknownSearchValue() {
        const test::CliRun run = test::Cli().run({"odds", "Desert Rats", "--seen", "6", "--want", "1:trait:frial"});
        QVERIFY2(run.exit == 0 && run.err.contains("“frail”"), qPrintable(run.err));
    }

    void checksBacksUpAndRestores() {
        const test::Cli cli;
        QVERIFY(cli.run({"check", "--json"}).json()["sound"].toBool());
        QCOMPARE(cli.run({"restore"}).exit, 2);
        const QString backup = cli.run({"backup", "--json"}).json()["path"].toString();
        QCOMPARE(cli.run({"backup", "--list", "--json"}).json()["backups"].toArray().size(), 1);

        cli.write("library.sqlite", cli.read("library.sqlite").left(30'000));
        const test::CliRun checked = cli.run({"check", "--json"});
        QCOMPARE(checked.exit, 1);
        QCOMPARE(checked.json()["last_good_backup"].toString(), backup);
        QCOMPARE(QFileInfo(cli.run({"restore", "--json"}).json()["set_aside"].toString()).size(), 30'000);
        QCOMPARE(cli.run({"check"}).exit, 0);
    }
};

ORBAT_TEST(ProgramTest)
#include "program_test.moc"
