#include "core/cards/traits.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonObject>

namespace orbat::test {

/// What a release has written stays in `format-N` for good: add a folder for a new format, and never edit an old one.
class CompatibilityTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return ORBAT_SOURCE_DIR "/tests/compatibility/format-1/" + name; }
    static QByteArray bytesOf(const QString& name) {
        QFile file(fixture(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// A copy, as opening may migrate it.
    struct OldLibrary : Cli {
        Library library = must(Library::open(write("library.sqlite", bytesOf("library.sqlite"))));
        CataloguePtr cards = must(library.cards().load());
    };

    static QString listed(const Pile& pile) {
        QStringList lines;
        for (const DeckEntry& entry : pile)
            lines << QString("%1 %2/%3").arg(entry.count).arg(entry.card.set.c_str(), entry.card.id.c_str());
        lines.sort();
        return lines.join(", ");
    }

    static void verifyLongWinter(const Deck& deck) {
        QCOMPARE(deck.name, "Long Winter");
        QCOMPARE(deck.format, "winter-league");
        QCOMPARE(deck.notes, "Keep the patrols hidden.");
        QCOMPARE(listed(deck.main), "2 north/winter-quarters, 3 north/encirclement, 4 north/sledge-gun, "
                                    "7 north/sawmill, 8 north/jaakari-patrol");
        QCOMPARE(listed(deck.maybe), "1 north/unread-card");
    }

private Q_SLOTS:
    void theLibraryKeepsItsCards() {
        const OldLibrary old;
        QCOMPARE(old.run({"check"}).exit, 0);
        QCOMPARE(old.cards->cardsOf("north").size(), 7U);
        const Card* patrol = old.cards->find({"north", "jaakari-patrol"});
        QVERIFY(patrol != nullptr);
        QCOMPARE(patrol->name, "Jääkäri Patrol");
        QCOMPARE(patrol->faction, "finland");
        QCOMPARE(patrol->text, "=1+1 stays text");
        QCOMPARE(patrol->flavor, "Тихо.");
        QCOMPARE(patrol->cost.factory, 2);
        QVERIFY(patrol->hasTrait(Trait::Hidden));
        QCOMPARE(patrol->attacks.size(), 2U);
        QVERIFY(patrol->attacks.back().inverse);
        QCOMPARE(must(old.library.pictures().get(patrol->art)), bytesOf("snow.png"));
    }

    void theLibraryKeepsItsDeckAndVersion() {
        const OldLibrary old;
        const std::vector<StoredDeck> decks = must(old.library.decks().all());
        const auto stored = std::ranges::find(decks, false, &StoredDeck::builtIn);
        QVERIFY(stored != decks.end());
        verifyLongWinter(stored->deck);
        const std::vector<DeckVersion> versions = must(old.library.decks().versions(stored->id));
        QCOMPARE(versions.size(), 1U);
        QCOMPARE(countCards(versions.front().deck.main), 23);
        QCOMPARE(old.run({"validate", "Long Winter"}).exit, 0);
    }

    void theLibraryKeepsItsFormat() {
        const Format stored = must(OldLibrary().library.formats().get("winter-league"));
        QCOMPARE(stored, must(readFormatFile(fixture("winter-league.yaml"))));
        QCOMPARE(stored.copyLimit, 8);
        QCOMPARE(stored.options.victoryPoints, 6);
        QCOMPARE(stored.restrictions.size(), 2U);
    }

    void theLibraryKeepsItsGame() {
        const OldLibrary old;
        const std::vector<StoredGame> games = must(old.library.games().all());
        QCOMPARE(games.size(), 1U);
        const SavedGame game = must(readSavedGame(must(old.library.games().document(games.front().id)), "library"));
        QCOMPARE(must(openMatch(game))->record().moves.size(), 14U);
    }

    /// Each holds what the library holds, so it changes nothing there.
    void cardFilesOpenWhole() {
        for (const char* name : {"north.yaml", "north.zip", "north.xlsx"}) {
            const CliRun run = OldLibrary().run({"import", fixture(name), "--json"});
            QVERIFY2(run.exit == 0 && run.err.isEmpty(), qPrintable(run.err));
            QCOMPARE(run.json()["unchanged"].toInt(), 7);
        }
    }

    void deckFilesOpenWhole() {
        const OldLibrary old;
        for (const char* name : {"deck.txt", "deck.cod", "deck.o8d", "deck.csv"})
            verifyLongWinter(must(readDeckFile(fixture(name), *old.cards)).deck);
    }

    void savedGamesEndAsTheyDid_data() {
        QTest::addColumn<int>("moves");
        QTest::addColumn<int>("winner");
        QTest::addColumn<int>("rounds");
        QTest::newRow("hoi") << 138 << 2 << 4;
        QTest::newRow("blitzkrieg") << 35 << 2 << 13;
        QTest::newRow("battle") << 294 << 2 << 30;
    }

    void savedGamesEndAsTheyDid() {
        const QJsonObject end =
            Cli().run({"replay", fixture(QTest::currentDataTag() + QString(".orbatgame")), "--json"}).json();
        QTEST(end["moves"].toInt(), "moves");
        QTEST(end["outcome"]["winner"].toInt(), "winner");
        QTEST(end["outcome"]["rounds"].toInt(), "rounds");
    }
};

ORBAT_TEST(CompatibilityTest)

} // namespace orbat::test

#include "compatibility_test.moc"
