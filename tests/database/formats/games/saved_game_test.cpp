#include "core/decks/format_settings.h"
#include "core/games/hoi/match/match.h"
#include "core/games/hoi/match/openings.h"
#include "core/games/hoi/statistics.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/lab/run_file.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

using namespace orbat;
using test::must;

class SavedGameTest : public QObject {
    Q_OBJECT

    test::ScratchLibrary m_scratch;
    CataloguePtr m_cards = m_scratch.catalogue();
    Format m_format = must(m_scratch.library.formats().get(standardFormat));
    std::array<Deck, 2> m_decks{m_scratch.deck("Red Steamroller").deck, m_scratch.deck("Desert Rats").deck};
    SavedGame m_played = playedOut(
        hoi::newGame(*m_cards, m_format, m_decks, {PlayerKind::Standard, PlayerKind::Standard}, ~std::uint64_t{0}));

    static SavedGame playedOut(const SavedGame& setup) {
        const std::unique_ptr<Match> match = must(openMatch(setup));
        while (match->runsByItself() && !match->step()) {
        }
        return match->record();
    }

    Result<SavedGame> readEdited(const std::function<void(QJsonObject&)>& edit) const {
        QJsonObject json = QJsonDocument::fromJson(writeSavedGame(m_played)).object();
        edit(json);
        return readSavedGame(QJsonDocument(json).toJson(), "game.orbatgame");
    }

private Q_SLOTS:
    void everyGameSurvivesARoundTrip() {
        for (const KnownGame& known : knownGames()) {
            const SavedGame game = !known.hasBoard ? m_played
                                                   : playedOut({.game = std::string(known.id),
                                                                .rulesVersion = known.rulesVersion,
                                                                .seed = 3,
                                                                .players = {PlayerKind::Random, PlayerKind::Random},
                                                                .board = must(loadBoardFile(known.id)).text});
            const Result<SavedGame> read = readSavedGame(writeSavedGame(game), {});
            VERIFY_OK(read);
            QVERIFY(*read == game);
            QVERIFY(must(openMatch(*read))->outcome());
        }
    }

    void aConcessionIsSavedAndReplayedInEveryGame() {
        for (const KnownGame& known : knownGames()) {
            SavedGame game = !known.hasBoard ? m_played
                                             : SavedGame{.game = std::string(known.id),
                                                         .rulesVersion = known.rulesVersion,
                                                         .board = must(loadBoardFile(known.id)).text};
            game.moves = {"concede"};
            const std::unique_ptr<Match> match = must(openMatch(must(readSavedGame(writeSavedGame(game), {}))));
            const LogLine last = match->log(0).back();
            QCOMPARE(match->outcome().value().winner, opponentOf(last.actor.value()));
            QVERIFY(last.text.english().find("concede") != std::string::npos);
            QVERIFY(std::ranges::none_of(match->sketch(*last.actor), &SketchLine::asks));
        }
    }

    void itKeepsEveryOptionOfItsFormat() {
        SavedGame game = m_played;
        game.moves.clear();
        for (const FormatSetting& setting : formatSettings()) {
            const std::string before = lab::runId(game, "1");
            const int value = setting.get(m_format);
            setting.set(game.cards->format, setting.isSwitch() ? 1 - value : value + 1);
            QVERIFY2(lab::runId(game, "1") != before, setting.key.data());
        }
        QVERIFY(must(readSavedGame(writeSavedGame(game), {})) == game);
    }

    void whatWasNotPlayedStaysSoAndWhatWasMustStillBe() {
        std::vector<CardSet> sets(m_played.cards->sets);
        std::vector<Card> cards(m_played.cards->cards);
        sets.front().traits.push_back({.id = "choir", .name = "Choir", .ability = "Hum an anthem."});
        Card& unit = *std::ranges::find(cards, Kind::Unit, &Card::kind);
        unit.ability = "Salute the flag.";
        unit.traits.emplace_back("choir");
        SavedGame game = hoi::newGame(Catalogue(sets, cards), m_format, m_decks, m_played.players, 1);
        QCOMPARE(game.cards->unplayed, (std::vector<std::string>{"Hum an anthem.", "Salute the flag."}));
        QVERIFY(game.allowsEdits() && !m_played.allowsEdits());

        game.cards->unplayed.emplace_back("A sentence that an earlier Orbat did not play.");
        QVERIFY(must(readSavedGame(writeSavedGame(game), {})) == game);
        game.cards->unplayed.erase(game.cards->unplayed.begin());
        VERIFY_FAILS(readSavedGame(writeSavedGame(game), {}), "“Hum an anthem.”, which this Orbat cannot play");
    }

    void everyRuleThatALogCitesIsInTheRulebook() {
        const Rulebook rulebook = findGame(m_played.game)->rulebook();
        const std::unique_ptr<Match> match = must(openMatch(m_played));
        for (const LogLine& line : match->log(std::nullopt))
            QVERIFY2(line.rule.empty() || rulebook.find(line.rule), line.text.english().c_str());
    }

    void itHoldsItsOwnCardsSideCardsToo() {
        const SavedGame read = must(readSavedGame(writeSavedGame(m_played), {}));
        const Catalogue held(read.cards->sets, read.cards->cards);
        QVERIFY(!m_format.sideCards.empty());
        for (const CardRef& side : m_format.sideCards)
            QVERIFY(*held.find(side) == *m_cards->find(side));
        QVERIFY(held.size() < m_cards->size());
    }

    void anotherEncodingOrIndentationReadsTheSame() {
        const QString compact = QJsonDocument::fromJson(writeSavedGame(m_played)).toJson(QJsonDocument::Compact);
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(compact + "\r\n");
        QVERIFY(must(readSavedGame(wide, {})) == m_played);
    }

    void anEditedMoveIsNamed() {
        VERIFY_FAILS(readEdited([](QJsonObject& json) {
                         QJsonArray moves = json["moves"].toArray();
                         moves[2] = "draw";
                         json["moves"] = moves;
                     }),
                     "game.orbatgame: Move 3, “draw”, cannot be played");
    }

    void anEditThatStaysLegalIsNoticedUnlessTheChecksumGoes() {
        const auto shorten = [](QJsonObject& json) { json["moves"] = QJsonArray{json["moves"].toArray().first()}; };
        VERIFY_FAILS(readEdited(shorten), "changed since it was saved");
        QCOMPARE(must(readEdited([&](QJsonObject& json) {
                     shorten(json);
                     json.remove("checksum");
                 })).moves.size(),
                 1U);
    }

    void newerAndForeignFilesSayWhatTheyAre() {
        VERIFY_FAILS(readEdited([](QJsonObject& json) { json["format"] = 2; }), "newer Orbat");
        VERIFY_FAILS(readEdited([](QJsonObject& json) { json["rules_version"] = 99; }), "version 99 of the rules");
        VERIFY_FAILS(readEdited([](QJsonObject& json) { json["game"] = "chess"; }), "no game called “chess”");
        VERIFY_FAILS(readEdited([](QJsonObject& json) {
                         json["players"] = QJsonArray{"goldfish", "goldfish"};
                     }),
                     "Only one player");
        VERIFY_FAILS(readSavedGame("{\"ObjectStates\": []}", {}), "not a saved game");
    }

    void everyMissingOrMistypedKeyIsNamed() {
        for (const char* key : {"format", "game", "rules_version", "seed", "players", "sandbox", "setup", "moves"}) {
            VERIFY_FAILS(readEdited([&](QJsonObject& json) { json.remove(key); }),
                         "“" + std::string(key) + "” is missing");
            VERIFY_FAILS(readEdited([&](QJsonObject& json) { json[key] = -1.5; }),
                         "“" + std::string(key) + "” is missing");
        }
    }

    void aCardBeyondTheLimitsIsRefusedByName() {
        SavedGame game = m_played;
        Card& unit = *std::find_if(game.cards->cards.begin(), game.cards->cards.end(),
                                   [](const Card& card) { return card.kind == Kind::Unit; });
        unit.armor = 500;
        VERIFY_FAILS(readSavedGame(writeSavedGame(game), {}), unit.name);
    }

    void aFileCutShortAnywhereIsRefused() {
        const QByteArray whole = writeSavedGame(m_played);
        for (qsizetype size = 0; size < whole.size() - 2; size += whole.size() / 40)
            QVERIFY(!readSavedGame(whole.left(size), {}));
    }

    void aSandboxKeepsItsEditsAndItsExtraCard() {
        const CardRef stranger = m_scratch.deck("Panzer Spearhead").deck.main.back().card;
        const SavedGame sandbox = must(hoi::sandboxOpening(
            hoi::newGame(*m_cards, m_format, m_decks, {PlayerKind::Human, PlayerKind::Human}, 1), *m_cards, stranger));
        const std::unique_ptr<Match> match = must(openMatch(must(readSavedGame(writeSavedGame(sandbox), {}))));
        const hoi::View view = static_cast<hoi::CardMatch&>(*match).view(0);
        QCOMPARE(view.step(), hoi::Step::Armament);
        QCOMPARE(view.handSize(0), hoi::openingHand + 1);
        QVERIFY(view.hand().contains(view.game().find(stranger)));
    }

    void aCardThatIsNeverPlayedSitsInHandForEveryRound() {
        const std::unique_ptr<Match> started =
            must(openMatch(hoi::newGame(*m_cards, m_format, m_decks, {PlayerKind::Human, PlayerKind::Standard}, 5)));
        auto& match = static_cast<hoi::CardMatch&>(*started);
        while (!match.outcome()) {
            const bool passes = match.toAct() == 0 && match.view(0).allows(hoi::Action::done());
            QVERIFY(!(passes ? match.play(hoi::Action::done()) : match.play(match.choiceOf(usualBot))));
        }
        hoi::Statistics statistics(match.game());
        statistics.add(match.frame(0, 0).events());
        statistics.finish(match.view(0));
        const std::vector<hoi::CardId> idle = statistics.of(0).idleCards();
        QVERIFY(!idle.empty());
        QCOMPARE(statistics.of(0).cards[idle.front()].idleRounds, match.outcome()->rounds);
        QVERIFY(match.view(0).hand().contains(idle.front()));
    }

    /// They were saved by the first release, and must open for ever.
    void keptGamesStillOpen() {
        const QFileInfoList files =
            QDir(ORBAT_SOURCE_DIR "/tests/fuzz/seeds/saved_game").entryInfoList({"*.orbatgame"});
        QVERIFY(files.size() >= static_cast<qsizetype>(knownGames().size()));
        for (const QFileInfo& file : files)
            VERIFY_OK(readSavedGameFile(file.filePath()));
    }
};

ORBAT_TEST(SavedGameTest)
#include "saved_game_test.moc"
