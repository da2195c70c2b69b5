#include "core/cards/abilities/card_abilities.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/old_rulings.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace orbat;
using test::must;

class OldRulingsTest : public QObject {
    Q_OBJECT

    static QByteArray released(const QString& name) {
        return must(readFile(ORBAT_SOURCE_DIR "/tests/compatibility/format-1/" + name, limits::documentBytes));
    }

    static Result<SavedGame> readWith(const QString& name, const QString& key, const QJsonValue& value) {
        QJsonObject json = QJsonDocument::fromJson(released(name)).object();
        json.remove("checksum");
        json[key] = value;
        return readSavedGame(QJsonDocument(json).toJson(), {});
    }

private Q_SLOTS:
    void aReleasedGameGetsTheRulingsOfItsOwnGame_data() {
        QTest::addColumn<QStringList>("rulings");
        QTest::newRow("hoi") << QStringList{"valhalla-soaks-damage", "late-combat-hqs", "unpaid-options"};
        QTest::newRow("blitzkrieg") << QStringList{"higher-score-always-wins"};
        QTest::newRow("battle") << QStringList{"heedless-flight", "no-last-stand"};
    }

    void aReleasedGameGetsTheRulingsOfItsOwnGame() {
        const SavedGame game = must(readSavedGame(released(QTest::currentDataTag() + QString(".orbatgame")), {}));
        const QJsonObject saved = QJsonDocument::fromJson(writeSavedGame(game)).object();
        QCOMPARE(saved["rules_version"].toInt(), findGame(game.game)->rulesVersion);
        QTEST(saved["old_rulings"].toVariant().toStringList(), "rulings");
        QVERIFY(must(readSavedGame(writeSavedGame(game), {})) == game);
    }

    void aGameOfTodayGetsNone() {
        for (const KnownGame& known : knownGames()) {
            SavedGame game{.game = std::string(known.id), .rulesVersion = known.rulesVersion};
            migrateRules(game);
            QVERIFY(game.rulings() == OldRulings());
            QVERIFY(!writeSavedGame(game).contains("old_rulings"));
        }
    }

    void aRulingThatTheGameNeverHadIsRefused() {
        VERIFY_FAILS(readWith("battle.orbatgame", "old_rulings", QJsonArray{"late-combat-hqs"}), "“late-combat-hqs”");
        VERIFY_FAILS(readWith("battle.orbatgame", "old_rulings", QJsonArray{"luck"}), "no old ruling called “luck”");
        VERIFY_FAILS(readWith("battle.orbatgame", "old_rulings", true), "“old_rulings” is missing or has a wrong");
    }

    void aReleasedCardsTextNeverPlays() {
        QJsonObject setup = QJsonDocument::fromJson(released("hoi.orbatgame"))["setup"].toObject();
        QJsonArray cards;
        for (const QJsonValue card : setup["cards"].toArray()) {
            QJsonObject worded = card.toObject();
            worded["text"] = "At the start of each round, gain 1 VP.";
            cards.append(worded);
        }
        setup["cards"] = cards;
        const SavedGame plain = must(readSavedGame(released("hoi.orbatgame"), {}));
        const SavedGame worded = must(readWith("hoi.orbatgame", "setup", setup));
        QVERIFY(!worded.allowsEdits());
        for (std::size_t card = 0; card < plain.cards->cards.size(); ++card)
            QVERIFY(abilitiesOf(worded.cards->cards[card], {}) == abilitiesOf(plain.cards->cards[card], {}));
        QCOMPARE(must(openMatch(worded))->outcome(), must(openMatch(plain))->outcome());
    }

    void everyFinishedGameEndsAsItDidAfterItIsSavedAgain() {
        ZipReader games = must(ZipReader::open(released("finished-games.zip"), "finished-games.zip"));
        const QJsonObject ends = QJsonDocument::fromJson(must(games.read("ends.json", limits::documentBytes))).object();
        QCOMPARE(ends.size(), 225);
        for (const QString& name : ends.keys()) {
            const Result<SavedGame> game =
                readSavedGame(must(games.read(name + ".orbatgame", limits::documentBytes)), name.toStdString());
            VERIFY_OK(game);
            const Outcome outcome = must(openMatch(must(readSavedGame(writeSavedGame(*game), {}))))->outcome().value();
            QCOMPARE(outcome.winner ? *outcome.winner + 1 : 0, ends[name]["outcome"]["winner"].toInt());
            QCOMPARE(outcome.rounds, ends[name]["outcome"]["rounds"].toInt());
        }
    }
};

ORBAT_TEST(OldRulingsTest)
#include "old_rulings_test.moc"
