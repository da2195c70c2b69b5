#include "core/bots/play_out.h"
#include "core/bots/random_bot.h"
#include "core/games/blitzkrieg/preview.h"
#include "core/games/blitzkrieg/standard_bot.h"
#include "core/games/blitzkrieg/table/rulebook.h"
#include "tests/core/games/blitzkrieg/war_table.h"
#include "tests/support/random_play.h"

using namespace orbat;
using namespace orbat::blitzkrieg;

class BlitzkriegPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomGamesKeepTheContract() {
        const blitzkrieg::Game game(standardBoard());
        const Rulebook rules = rulebook();
        test::RandomPlay play(game);
        play.knowsRule = [&](std::string_view rule) { return rules.find(rule) != nullptr; };
        play.invariants = [&](const State& state) -> std::string {
            int tokens = state.research.size();
            for (const Supply& supply : state.supplies)
                tokens += supply.bag.size() + supply.reserve.size();
            for (const Piece& piece : state.position.pieces)
                tokens += piece.kind == noKind ? 0 : 1;
            for (std::size_t theatre = 0; theatre < game.board().theatres.size(); ++theatre)
                if (std::abs(state.position.markers[theatre]) > game.board().theatres[theatre].track)
                    return "a marker is off its track";
            return tokens == 60 && state.researchLeft() >= 0 ? "" : "tokens were made or lost";
        };
        for (std::uint64_t seed = 0; seed < 60; ++seed)
            QCOMPARE(play.run(seed), "");
    }

    void aBoardOfShortTracksAndSpecialBagsKeepsTheContract() {
        Board board = standardBoard();
        for (Theatre& theatre : board.theatres)
            theatre = {theatre.name, 4, {1, 3}, theatre.campaigns};
        for (blitzkrieg::Token token : board.research) {
            token.special = false;
            board.bags[allies].push_back(token);
            board.bags[axis].push_back(token);
        }
        board.pointsToWin = most::pointsToWin;
        const blitzkrieg::Game game(board);
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            QCOMPARE(test::RandomPlay(game).run(seed), "");
    }

    void theStandardBotBeatsRandom() {
        const blitzkrieg::Game game(standardBoard());
        StandardBot standard(game);
        RandomBot<blitzkrieg::Game> other;
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(~seed);
            State state = game.start(seed, nullptr);
            const Outcome outcome = seed % 2 == 0 ? playOut(game, state, standard, other, random)
                                                  : playOut(game, state, other, standard, random);
            wins += outcome.winner == seed % 2 ? 1 : 0;
        }
        QCOMPARE_GE(wins, 80);
    }

    void theNextDrawCountsUnseenWeapons() {
        WarTable table;
        Supply& supply = table.state.supplies[axis];
        supply.bag = {};
        supply.bag.add(table.kind("army-1"), 3);
        supply.unseen = 1;
        // The Axis cannot tell that the Allies hold the spy.
        table.state.research.remove(table.kind("spy"));
        table.state.supplies[allies].reserve.add(table.kind("spy"));

        std::map<std::string, double> chances;
        for (const DrawChance& draw : nextDraw(table.game.view(table.state, axis)))
            chances[tokenCode(table.game, draw.kind)] = draw.chance;
        QCOMPARE(chances.size(), 14U);
        QCOMPARE(chances["army-1"], 3.0 / 4);
        QCOMPARE(chances["spy"], 1.0 / 4 / 16);
        QCOMPARE(chances["elite-army-4"], 2.0 / 4 / 16);
    }

    void aPreviewLooksPastChoicesAndNamesNoDraw() {
        WarTable table;
        table.hold(axis, {"army-3", "navy-1"});
        table.fill({"D2", "D3", "D4"});
        const auto lines = [&](const char* move) {
            return Message::joined(
                       preview(table.game, table.game.view(table.state, axis), *table.game.parse(move)).lines, "\n")
                .english();
        };
        QCOMPARE(lines("place army-3 D1"), "Axis place Army 3 on D1 (Africa and Middle East).\n"
                                           "Move the marker of another open theatre by 3.\n"
                                           "Africa and Middle East: the marker moves from 0 to Axis +3.\n"
                                           "Africa and Middle East: campaign 1 closes.\n"
                                           "Axis score 3 VP, and have 3.");
        QVERIFY(lines("place navy-1 A1").find("Axis draw 1 token.") != std::string::npos);
    }

    void movesAreReadInAnyCase() {
        const WarTable table;
        QCOMPARE(table.game.spell(table.game.parse(" Place  ARMY-3 c10").value()), "place army-3 C10");
        for (const char* wrong : {"", "place army-9 A1", "place army-1 A10", "advance F", "resolve", "pass A"})
            QVERIFY2(!table.game.parse(wrong), wrong);
    }
};

ORBAT_TEST(BlitzkriegPlayTest)
#include "blitzkrieg_play_test.moc"
