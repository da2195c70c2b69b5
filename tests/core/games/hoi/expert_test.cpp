#include "core/bots/race.h"
#include "core/games/hoi/expert/expert_bot.h"
#include "tests/core/games/hoi/random_game.h"
#include "tests/core/games/hoi/scenario.h"
#include "tests/support/bot_matches.h"
#include "tests/support/invented_decks.h"
#include "tests/support/starter_games.h"

namespace orbat::test {

/// The bounds on wins are wide. `engine_benchmark` has the real figures.
class ExpertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLevelsRiseAsTheirTableSays() {
        const std::vector<hoi::Game> games = m_starter.mirrors();
        QVERIFY(percentWon(games, PlayerKind::Novice, PlayerKind::Random, 2) > 90);
        QVERIFY(percentWon(games, PlayerKind::Novice, PlayerKind::Standard, 6) < 40);
        QVERIFY(percentWon(games, PlayerKind::Regular, PlayerKind::Standard, 6) > 60);
        QVERIFY(percentWon(games, PlayerKind::Regular, PlayerKind::Expert, 6) < 40);
        QVERIFY(percentWon(games, PlayerKind::Expert, PlayerKind::Standard, 8) > 85);
    }

    void winsWithCardsThatItNeverSaw() {
        QVERIFY(percentWon(inventedMirrors(12, true), PlayerKind::Expert, PlayerKind::Standard, 3) > 70);
    }

    void knowsNoCardByName() {
        const hoi::Game game = m_starter.between(m_starter.decks()[2], m_starter.decks()[7]);
        CardSetup renamed = game.setup();
        for (Card& card : renamed.cards)
            card.name = "Card " + (card.id += "-2");
        for (Deck& deck : renamed.decks)
            for (DeckEntry& entry : deck.main)
                entry.card.id += "-2";
        for (CardRef& card : renamed.format.sideCards)
            card.id += "-2";
        QVERIFY(movesOf(game, PlayerKind::Expert) == movesOf(hoi::Game::create(renamed).value(), PlayerKind::Expert));
    }

    void plansLegallyAndFromItsViewAloneWithAnyCards() {
        int disguised = 0;
        for (int seed = 0; seed < gamesToPlay(24); ++seed) {
            const hoi::Game game = randomGame(static_cast<std::uint64_t>(seed));
            const PlayerKind rival = std::array{PlayerKind::Novice, PlayerKind::Regular, PlayerKind::Search}[seed % 3];
            const std::array bots{hoi::makeBot(game, PlayerKind::Expert), hoi::makeBot(game, rival, {400})};
            Random random(1);
            playBots(game, {&bots[0], &bots[1]}, 1, [&](const hoi::State& state, hoi::Action action) {
                if (!game.isLegal(state, action))
                    qFatal("Seed %d: a bot wants to %s.", seed, game.spell(action).c_str());
                if (random.below(4) != 0)
                    return;
                const Seat other = opponentOf(state.toAct);
                const hoi::State twin = game.imagine(game.view(state, state.toAct), random);
                disguised += int{twin.players[other].hand != state.players[other].hand};
                QVERIFY2(planOf(bots[state.toAct], state) == planOf(bots[state.toAct], twin),
                         qPrintable(QString("Seed %1").arg(seed)));
            });
        }
        QVERIFY(disguised > 200);
    }

    void startsWithTheDoctrineThatItIsGiven() {
        const Scenario game({.decks = {"20 rifles, 1 melee, 1 sweep", "20 rifles, 1 melee"}}, 1);
        for (const char* doctrine : {"melee", "sweep"})
            for (const PlayerKind kind : {PlayerKind::Novice, PlayerKind::Expert, PlayerKind::Search})
                QVERIFY(planOf(hoi::makeBot(game.game, kind, {}, game.id(doctrine)), game.state)[0] ==
                        hoi::Action::choose(game.id(doctrine)));
    }

    void aSearchWithFewStepsPlaysAsTheExpertDoes() {
        const hoi::Game game = m_starter.between(m_starter.decks()[0], m_starter.decks()[5]);
        const std::vector<hoi::Action> expert = movesOf(game, PlayerKind::Expert);
        QVERIFY(movesOf(game, PlayerKind::Search, 1) == expert);
        QVERIFY(movesOf(game, PlayerKind::Search, 2'000) != expert);
    }

    void aRaceIsWonOnlyByALeadThatLasts() {
        const auto winner = [](std::int64_t worlds, double lead) {
            return race(3, worlds, Progress(), [lead, random = Random(1)](std::span<Runner> runners) mutable {
                for (Runner& runner : runners)
                    runner.chance = (runner.option == 2 ? lead : 0) + (random.coin() ? 0.1 : -0.1);
                return 1;
            });
        };
        QCOMPARE(winner(2, 1), 0U);
        QCOMPARE(winner(400, 0.05), 2U);
        QCOMPARE(winner(400, -0.05), 0U);
    }

    void aJudgementDoesNotDependOnThoseBeforeIt() {
        hoi::Evaluator running(hoi::Network::trained());
        hoi::Features features{};
        Random random(1);
        for (int judged = 0; judged < 300; ++judged) {
            for (std::size_t changes = random.below(20); changes > 0; --changes) {
                const std::size_t feature = random.below(features.size());
                features[feature] = static_cast<std::uint8_t>(random.below(judged % 50 == 0 ? 64 : 4));
            }
            QCOMPARE(running(features), hoi::Evaluator(hoi::Network::trained())(features));
        }
    }

private:
    static int percentWon(const std::vector<hoi::Game>& games, PlayerKind own, PlayerKind other, int deals) {
        Score score;
        for (const hoi::Game& game : games)
            score.add(game, hoi::makeBot(game, own), hoi::makeBot(game, other), deals);
        return 100 * score.wins / score.games;
    }

    static hoi::Plan planOf(const Bot<hoi::Game>& bot, const hoi::State& state) {
        hoi::Plan plan;
        bot.decide(state, 9, Progress(), plan);
        return plan;
    }

    static std::vector<hoi::Action> movesOf(const hoi::Game& game, PlayerKind kind, std::int64_t steps = 0) {
        const Bot<hoi::Game> bot = hoi::makeBot(game, kind, {steps});
        std::vector<hoi::Action> moves;
        playBots(game, {&bot, &bot}, 3, [&](const hoi::State&, hoi::Action action) { moves.push_back(action); });
        return moves;
    }

    StarterGames m_starter{ORBAT_SOURCE_DIR "/cards"};
};

ORBAT_TEST(ExpertTest)

} // namespace orbat::test

#include "expert_test.moc"
