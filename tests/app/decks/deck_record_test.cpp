#include "app/desktop/match/page/table_page.h"
#include "core/games/hoi/match/match.h"
#include "tests/support/builder_driver.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QLabel>

using namespace orbat;

namespace {

constexpr const char* ownDeck = "Red Steamroller";
constexpr const char* otherDeck = "Desert Rats";

StoredDeck storedDeck(const Library& library, std::string_view name) {
    const std::vector<StoredDeck> decks = test::must(library.decks().all());
    return decks.at(static_cast<std::size_t>(
        std::ranges::find(decks, name, [](const StoredDeck& stored) { return stored.deck.name; }) - decks.begin()));
}

SavedGame gameOf(const Library& library, std::uint64_t seed,
                 std::array<PlayerKind, 2> players = {PlayerKind::Human, PlayerKind::Novice}) {
    return hoi::newGame(*test::must(library.cards().load()), test::must(library.formats().get(standardFormat)),
                        {storedDeck(library, ownDeck).deck, storedDeck(library, otherDeck).deck}, players, seed);
}

std::string figuresOf(const Library& library, std::string_view name = ownDeck) {
    return storedDeck(library, name).record.figures();
}

void playOut(const Library& library, const SavedGame& game, std::optional<Seat> winner) {
    test::must(library.records().begin(game));
    test::must(library.records().finish(game, winner));
}

QJsonObject rowOf(const test::Cli& cli, const QString& name) {
    for (const auto& row : cli.run({"decks", "--json"}).json()["decks"].toArray()) {
        if (row.toObject()["name"] == name)
            return row.toObject();
    }
    return {};
}

} // namespace

class DeckRecordTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAPersonsFirstEndingCounts() {
        const test::ScratchLibrary scratch;
        const Library& library = scratch.library;
        playOut(library, gameOf(library, 1), 0);
        playOut(library, gameOf(library, 1), 1);
        playOut(library, gameOf(library, 2), 1);
        playOut(library, gameOf(library, 3), std::nullopt);
        playOut(library, gameOf(library, 4, {PlayerKind::Human, PlayerKind::Goldfish}), 0);
        playOut(library, gameOf(library, 5, {PlayerKind::Novice, PlayerKind::Novice}), 0);
        VERIFY_OK(library.records().finish(gameOf(library, 6), 0)); // Someone else's game.
        SavedGame turned = gameOf(library, 7);
        VERIFY_OK(library.records().begin(turned));
        turned.sandbox = true;
        VERIFY_OK(library.records().finish(turned, 0));
        QCOMPARE(figuresOf(library), "1–1–1");
        QCOMPARE(figuresOf(library, otherDeck), "0–0");

        playOut(library, gameOf(library, 8, {PlayerKind::Human, PlayerKind::Human}), 1);
        QCOMPARE(figuresOf(library), "1–2–1");
        QCOMPARE(figuresOf(library, otherDeck), "1–0");
    }

    void aVersionHasTheGamesOfItsCards() {
        const test::ScratchLibrary scratch;
        const Library& library = scratch.library;
        StoredDeck stored = scratch.deck(ownDeck);
        SavedGame first = gameOf(library, 1);
        playOut(library, first, 0);
        VERIFY_OK(library.decks().addVersion(stored.id, "old"));
        stored.deck.main.front().count += 1;
        VERIFY_OK(library.decks().save(stored.id, stored.deck));
        VERIFY_OK(library.decks().addVersion(stored.id, "new"));
        playOut(library, gameOf(library, 2), 1);

        // A restart at the table, after the deck has been edited and renamed.
        stored.deck.name = "Renamed";
        VERIFY_OK(library.decks().save(stored.id, stored.deck));
        first.seed = 3;
        playOut(library, first, 0);
        const std::vector<DeckVersion> versions = test::must(library.decks().versions(stored.id));
        QCOMPARE(versions[0].record.figures(), "0–1");
        QCOMPARE(versions[1].record.figures(), "2–0");
        QCOMPARE(figuresOf(library, "Renamed"), "2–1");
    }

    void theTableCountsAGameOnce() {
        const test::BuilderDriver builder;
        const Library& library = builder.window.session().library();
        auto* table = static_cast<TablePage*>(builder.window->showPage(Page::Table));
        const auto concede = [&] {
            table->controller()->setPace(Pace::Instant);
            QTRY_VERIFY(table->controller()->canAct());
            QVERIFY(table->controller()->play(Concession()));
        };
        QVERIFY(table->open(gameOf(library, 1)));
        concede();
        table->controller()->seek(0); // Taken back before the autosave.
        table->controller()->playOnFromHere();
        VERIFY_OK(table->saveWork());
        QCOMPARE(figuresOf(library), "0–1");
        concede();
        table->showLobby();
        QVERIFY(table->openStored(test::must(library.games().all()).front(), TablePage::Mode::Play));
        table->controller()->seek(0);
        table->controller()->playOnFromHere();
        concede();
        VERIFY_OK(table->saveWork());
        QCOMPARE(figuresOf(library), "0–1");

        // A new shuffle is a new game, and it counts when it is resumed and finished.
        builder.trigger("restart-new");
        QTRY_VERIFY(table->controller()->canAct());
        QVERIFY(table->controller()->play(table->controller()->match().legalMoves().front()));
        table->showLobby();
        QCOMPARE(figuresOf(library), "0–1");
        QVERIFY(table->openStored(test::must(library.games().all()).front(), TablePage::Mode::Play));
        concede();
        builder.window.go(request::EditDeck{storedDeck(library, ownDeck).id});
        builder.showTab("Versions");
        QTRY_COMPARE(builder.window.find<QLabel>("deckRecord")->text(), "Record: 0 wins, 2 defeats.");
    }

    void theTerminalCountsTheLibrarysDecks() {
        const test::Cli cli;
        const QStringList against{"--against", otherDeck, "--players", "human,novice"};
        QCOMPARE(cli.run(QStringList{"play", ownDeck, "--seed", "1", "-o", cli.path("a.orbatgame")} + against).exit, 0);
        QCOMPARE(rowOf(cli, ownDeck)["record"].toObject()["losses"], 0);
        for (int again = 0; again < 2; ++again)
            QCOMPARE(cli.run({"play", "--resume", cli.path("a.orbatgame")}, "concede\n").exit, 0);
        // A file with the deck's name and other cards is another deck.
        cli.run({"convert", ownDeck, "-o", cli.path("a.txt")});
        QCOMPARE(
            cli.run(QStringList{"play", cli.write("b.txt", cli.read("a.txt") + "1 Factory\n")} + against, "concede\n")
                .exit,
            0);
        QCOMPARE(rowOf(cli, ownDeck)["record"].toObject(), (QJsonObject{{"wins", 0}, {"losses", 1}, {"draws", 0}}));
    }

    void tagsAndRecordsStayWithTheirDeck() {
        const test::Cli cli;
        QCOMPARE(cli.run({"tag", ownDeck, "League", "#to print, league", "old"}).exit, 0);
        QCOMPARE(cli.run({"tag", ownDeck, "OLD", "--remove"}).exit, 0);
        QCOMPARE(cli.run({"tag", ownDeck, "old", "--remove"}).exit, 2);
        cli.run({"play", ownDeck, "--against", otherDeck, "--players", "human,novice"}, "concede\n");
        const QJsonObject row = rowOf(cli, ownDeck);
        QCOMPARE(row["tags"].toArray(), (QJsonArray{"League", "to print"}));
        QCOMPARE(row["record"].toObject()["losses"], 1);
        QCOMPARE(cli.run({"decks", "--tag", "league", "--json"}).json()["decks"].toArray(), QJsonArray{row});

        const QString backup = cli.run({"backup", "--json"}).json().value("path").toString();
        cli.run({"tag", ownDeck, "later"});
        QCOMPARE(cli.run({"restore", backup}).exit, 0);
        QCOMPARE(cli.run({"save", cli.write("a.txt", "60 Factory"), "--name", ownDeck, "--replace"}).exit, 0);
        {
            const Library library = test::must(Library::open(cli.libraryPath()));
            const DeckId id = storedDeck(library, ownDeck).id;
            VERIFY_OK(library.decks().remove(id));
            VERIFY_OK(library.decks().restore(id));
        }
        QCOMPARE(rowOf(cli, ownDeck)["tags"], row["tags"]);
        QCOMPARE(rowOf(cli, ownDeck)["record"], row["record"]);
        QCOMPARE(cli.run({"check"}).exit, 0);
    }

    void tagsAreReadAsTyped() {
        QCOMPARE(tagsText(test::must(readTags(" #aggro #Liga;liga,, Season  #2,\tC# "))), "aggro, Liga, Season #2, C#");
        QVERIFY(!readTags(std::string(mostTagLetters + 1, 'a')));
        std::string many;
        for (int tag = 0; tag <= mostTags; ++tag)
            many += std::to_string(tag) + ',';
        QVERIFY(!readTags(many));
    }
};

ORBAT_TEST(DeckRecordTest)
#include "deck_record_test.moc"
