#include "app/cli/shell/parsing.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <filesystem>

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

    void helpIsWordedOneWay() {
        const QRegularExpression thirdPerson("^(?!Backs |This |Games |Cards |Words )[A-Z][a-z]+[^s]s ");
        for (const Command& command : allCommands()) {
            std::vector<Message> texts{command.summary};
            std::ranges::transform(command.arguments, std::back_inserter(texts), &Argument::help);
            std::ranges::transform(command.options, std::back_inserter(texts), &Option::help);
            for (const Message& text : texts) {
                const QString english = QString::fromStdString(text.english());
                QVERIFY2(!english.endsWith('.') && !english.contains(thirdPerson), qPrintable(english));
            }
        }
    }

    void helpListsTheFormatsOfEachFile() {
        const test::Cli cli;
        const QString help = cli.run({"convert", "--help"}).out;
        QVERIFY2(help.contains(".txt, .cod, .o8d, .dek, .dck, .mwdeck"), qPrintable(help));
        QVERIFY2(help.contains(".txt, .cod, .o8d, .csv, .tsv, .json"), qPrintable(help));
    }

    void aFailedDailyBackupIsReported() {
        const test::Cli cli;
        QCOMPARE(cli.run({"decks"}).exit, 0);
        cli.write("library.sqlite.backups", "A file where the folder belongs");
        const auto listed = cli.run({"decks"});
        QCOMPARE(listed.exit, 0);
        QVERIFY2(listed.err.contains("backup was not made"), qPrintable(listed.err));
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

    void noOutputReplacesAnInputOrAnotherOutput() {
        const test::Cli cli;
        const QString deck = cli.path("mine.csv");
        QCOMPARE(cli.run({"convert", "Desert Rats", "-o", deck}).exit, 0);
        const QByteArray before = cli.read("mine.csv");
        const QString link = cli.path("link.csv");
#ifdef Q_OS_WIN // There a symbolic link needs an administrator.
        std::filesystem::create_hard_link(deck.toStdWString(), link.toStdWString());
#else
        QVERIFY(QFile::link(deck, link));
#endif
        const QString fresh = cli.path("fresh.csv");
        const QList<QStringList> lines{
            {"play", deck, "-o", deck},
            {"play", "Desert Rats", "--against", deck, "-o", cli.path("./mine.csv")},
            {"report", "goldfish", deck, "--games", "2", "-o", link},
            {"simulate", link, "--games", "1", "--replay", "1", "-o", deck},
            {"advise", deck, "--games", "2", "--report", deck},
            {"convert", deck, "-o", deck},
            {"advise", "Desert Rats", "--games", "2", "-o", fresh, "--report", cli.path("./fresh.csv")}};
        for (const QStringList& line : lines) {
            const test::CliRun run = cli.run(line);
            QVERIFY2(run.exit == 2 && run.err.contains("would replace"), qPrintable(line.join(' ') + run.err));
        }
        QCOMPARE(cli.read("mine.csv"), before);
        QVERIFY(!QFile::exists(fresh));

        const QString game = cli.path("game.orbatgame");
        QCOMPARE(cli.run({"play", deck, "-o", game}).exit, 0);
        QCOMPARE(cli.run({"play", "--resume", game, "-o", game}).exit, 0);
    }

    void everyIllegalDeckThatIsPlayedGetsAWarning() {
        const test::Cli cli;
        const QString small = cli.write("small.txt", "20 Factory\n3 Infantry Assault");
        const QList<QStringList> lines{{"simulate", small},
                                       {"simulate", "Desert Rats", small},
                                       {"report", "matchups", "Desert Rats", "--against", small},
                                       {"report", "field", "Desert Rats", small}};
        for (const QStringList& line : lines) {
            const test::CliRun run = cli.run(line + QStringList{"--games", "2"});
            QVERIFY2(run.exit == 0 && run.err.contains("is not legal"), qPrintable(line.join(' ') + run.err));
        }
    }

    void everyCommandThatReadsADeckTakesItsEncoding() {
        const test::Cli cli;
        QCOMPARE(cli.run({"import", cli.write("set.csv", "name,types\nUłani,infantry\n")}).exit, 0);
        const QString deck = cli.write("deck.txt", "30 U\xB3"
                                                   "ani\n30 Infantry Assault\n");
        const QList<QStringList> lines{{"validate", deck},
                                       {"save", deck},
                                       {"diff", deck, deck},
                                       {"convert", deck, "-o", cli.path("out.cod")},
                                       {"play", "Desert Rats", "--against", deck},
                                       {"simulate", deck, "--games", "1"},
                                       {"report", "goldfish", deck, "--games", "1"},
                                       {"odds", deck, "--seen", "1", "--want", "1:ulani"}};
        for (const QStringList& line : lines) {
            const test::CliRun refused = cli.run(line);
            QVERIFY2(refused.exit == 2 && refused.err.contains("--encoding"), qPrintable(line[0] + refused.err));
            const test::CliRun read = cli.run(line + QStringList{"--encoding", "1250"});
            QVERIFY2(read.exit < 2, qPrintable(line[0] + read.err));
        }
        QVERIFY(cli.read("out.cod").contains("Ułani"));
        QCOMPARE(cli.run({"validate", "Desert Rats", "--encoding", "no-such-page"}).exit, 2);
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
