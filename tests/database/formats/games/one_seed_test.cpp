#include "core/bots/make_bot.h"
#include "core/games/battle/standard_bot.h"
#include "core/games/blitzkrieg/standard_bot.h"
#include "core/games/hoi/expert/make_bot.h"
#include "core/games/hoi/match/match.h"
#include "core/lab/studies/pairing.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/lab/board_runs.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <thread>

using namespace orbat;
using test::must;

/// The lab's games, played again by a host as the terminal and the table do.
class OneSeedTest : public QObject {
    Q_OBJECT

    using Open = std::function<std::unique_ptr<Match>(const SavedGame&)>;
    /// Enough to overrule the expert now and then, and quick.
    static constexpr std::int64_t fewSteps = 1'500;

    test::ScratchLibrary m_scratch;
    CataloguePtr m_cards = m_scratch.catalogue();
    Format m_format = must(m_scratch.library.formats().get(standardFormat));
    std::array<Deck, 2> m_decks{m_scratch.deck("Red Steamroller").deck, m_scratch.deck("Desert Rats").deck};

    static std::unique_ptr<Match> openAsUsual(const SavedGame& game) { return must(openMatch(game)); }

    /// Opens a game with bots of the caller's making.
    template <Game G>
    static Open openWith(std::shared_ptr<const G> game, MatchKit<G> kit) {
        return [game, kit](const SavedGame& saved) {
            auto match = std::make_unique<Host<G>>(game, kit, saved);
            if (!match->playAll(saved.moves))
                qFatal("The lab made an illegal move.");
            return match;
        };
    }

    /// Plays from the start, after rewinds, and resumed from the middle.
    static void verifySameGame(const SavedGame& fromLab, const Open& open) {
        const auto playOn = [&](Match& match, std::size_t moves) {
            for (; moves > 0 && !match.outcome(); --moves) {
                QVERIFY(!match.step());
                QCOMPARE(match.record().moves.back(), fromLab.moves.at(match.position() - 1));
            }
        };
        SavedGame begun = fromLab;
        begun.moves.clear();
        const std::unique_ptr<Match> match = open(begun);
        playOn(*match, mostMoves);
        QVERIFY(match->record() == fromLab);
        Random random(fromLab.seed);
        for (int tries = 0; tries < 4; ++tries) {
            match->seek(random.below(match->length()));
            playOn(*match, 8);
            begun.moves.assign(fromLab.moves.begin(),
                               fromLab.moves.begin() + static_cast<std::ptrdiff_t>(random.below(fromLab.moves.size())));
            playOn(*open(begun), 8);
        }
    }

    template <Game G, class Standard>
    static void verifyBoardGame() {
        SavedGame setup{
            .game = std::string(G::id), .rulesVersion = G::rulesVersion, .board = must(loadBoardFile(G::id)).text};
        const auto game = std::make_shared<const G>(static_cast<const Host<G>&>(*openAsUsual(setup)).game());
        const MatchKit<G> hasty{[](const G& rules, PlayerKind kind) {
            return makeBot(rules, kind, Standard(rules), {.steps = 1, .horizon = 4});
        }};
        std::int64_t index = 0;
        for (const PlayerKind bot : allBots()) {
            const std::array bots{bot, PlayerKind::Random};
            const bool slow = bot >= PlayerKind::Regular; // In these games they all search.
            const lab::GamePlayer play =
                slow ? lab::playerOf(game, hasty, bots, 5) : must(lab::boardRun(G::id, setup.board, bots, 5)).play;
            SavedGame played = setup;
            played.seed = lab::seedOf(5, ++index);
            played.players = {bots[lab::seatOf(0, index)], bots[lab::seatOf(1, index)]};
            play(index, Progress(), &played.moves);
            verifySameGame(played, slow ? openWith(game, hasty) : openAsUsual);
        }
    }

private Q_SLOTS:
    void inHeartsOfIron() {
        for (const PlayerKind bot : allBots()) {
            const bool slow = typeOf(bot).slow;
            for (const PlayerKind opponent : {PlayerKind::Standard, PlayerKind::Goldfish}) {
                const bool alone = opponent == PlayerKind::Goldfish;
                Format format = m_format;
                format.options.roundCap = slow ? 3 : 12;
                const lab::Pairing pairing = must(lab::Pairing::create(
                    *m_cards, format, {{m_decks[0], alone ? Deck() : m_decks[1]}, {bot, opponent}, 5, fewSteps}));
                for (std::int64_t index = 0; index < (slow ? 1 : 2); ++index) {
                    const SavedGame played = must(pairing.record(index, Progress()));
                    const auto game = std::make_shared<const hoi::Game>(
                        static_cast<const hoi::CardMatch&>(*openAsUsual(played)).game());
                    const MatchKit<hoi::Game> hasty{
                        [](const hoi::Game& rules, PlayerKind kind) { return hoi::makeBot(rules, kind, {fewSteps}); }};
                    verifySameGame(played, slow ? openWith(game, hasty) : openAsUsual);
                }
            }
        }
    }

    void inBlitzkrieg() { verifyBoardGame<blitzkrieg::Game, blitzkrieg::StandardBot>(); }
    void inBattle() { verifyBoardGame<battle::Game, battle::StandardBot>(); }

    void aHumanWhoFollowsEveryHintPlaysTheExpertsGame() {
        const SavedGame bots =
            must(must(lab::Pairing::create(*m_cards, m_format, {m_decks, {usualBot, usualBot}})).record(0, Progress()));
        const std::unique_ptr<Match> match =
            openAsUsual(hoi::newGame(*m_cards, m_format, m_decks, {PlayerKind::Human, usualBot}, bots.seed));
        while (!match->outcome())
            QVERIFY(!match->play(match->choiceOf(usualBot)));
        QCOMPARE(match->record().moves, bots.moves);
    }

    void aThoughtWithNoEndInSightIsCancelled() {
        const SavedGame setup = hoi::newGame(*m_cards, m_format, m_decks, {PlayerKind::Search, PlayerKind::Search}, 1);
        const MatchKit<hoi::Game> patient{[](const hoi::Game& rules, PlayerKind kind) {
            return hoi::makeBot(rules, kind, {std::int64_t{1} << 60U});
        }};
        const auto match =
            openWith(std::make_shared<const hoi::Game>(must(hoi::Game::create(*setup.cards))), patient)(setup);
        for (const PlayerType& type : playerTypes) {
            Move answer;
            do { // Where one plan is far ahead, even the search answers at once.
                Progress stop;
                if (!type.slow) // The quick ones would be done before they are stopped.
                    stop.cancel();
                std::thread thinker([&, thought = match->think(type.kind)] { answer = thought(stop); });
                QTest::qSleep(type.slow ? 50 : 0);
                stop.cancel();
                thinker.join();
            } while (type.slow && !answer.empty() && !match->play(answer));
            QVERIFY(!match->outcome());
            QVERIFY(answer.empty());
        }
    }

    void aGameThatIsTakenOverKeepsItsRoundCap() {
        Format format = m_format;
        format.options.roundCap = 2;
        const std::unique_ptr<Match> match =
            openAsUsual(hoi::newGame(*m_cards, format, m_decks, {PlayerKind::Standard, PlayerKind::Standard}, 1));
        match->takeOver(0);
        while (!match->outcome())
            QVERIFY(!match->play(match->choiceOf(usualBot)));
        QVERIFY(match->outcome()->capped);
        QCOMPARE(openAsUsual(must(readSavedGame(writeSavedGame(match->record()), {})))->outcome(), match->outcome());
    }

    /// With free units and no way to score, a random bot shuffles its lines for ever.
    void aGameThatReachesTheLimitOfMovesEndsAsCapped() {
        const Card idler{.set = "t", .id = "idler", .name = "Idler", .kind = Kind::Unit, .types = {UnitType::Infantry}};
        const Catalogue cards({CardSet{.id = "t", .name = "T"}}, {idler});
        const Deck deck{.name = "Idlers", .main = {{idler.name, idler.ref(), 250}}};
        Format format = m_format;
        format.sideCards.clear();
        format.options.roundCap = 250;
        format.options.resourceDecay = false;
        const lab::Pairing pairing =
            must(lab::Pairing::create(cards, format, {{deck, deck}, {PlayerKind::Random, PlayerKind::Random}}));
        SavedGame game = pairing.setup(0);
        const lab::Played played = pairing.play(0, Progress(), &game.moves);
        QCOMPARE(game.moves.size(), mostMoves);
        QVERIFY(played.outcome.capped);
        const std::unique_ptr<Match> match = openAsUsual(game);
        QCOMPARE(match->outcome(), played.outcome);
        QCOMPARE(static_cast<const hoi::CardMatch&>(*match)
                     .frame(0)
                     .view(static_cast<const hoi::CardMatch&>(*match).game())
                     .outcome(),
                 played.outcome);
    }
};

ORBAT_TEST(OneSeedTest)
#include "one_seed_test.moc"
