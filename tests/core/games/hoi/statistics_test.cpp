#include "core/games/hoi/statistics.h"
#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsAGame() {
        Scenario game({.game = {.victoryPoints = 2}, .decks = {"1 melee, 12 rifles", ""}, .seating = {.goldfish = 1}},
                      3);
        hoi::Statistics statistics(game.game);
        const QString moves = "choose t/melee, " + QString("return t/rifles, ").repeated(4) +
                              "draw, done, done, "                                          // An idle round,
                              "done, play t/rifles, play t/rifles, buy t/lab, done, done, " // one with an attack,
                              "attack t/melee, commit 1 1, done, "
                              "done, done, done, attack t/melee, commit 1 1, done"; // and V-Day.
        statistics.add(game.play(moves).log);
        statistics.finish(game.view(1));
        const hoi::SeatStatistics& seat = statistics.of(0);
        QCOMPARE(seat.startingDoctrine, game.id("melee"));
        QCOMPARE(seat.firstAttack, 2);
        QCOMPARE(seat.breakthroughs, 2);
        const hoi::CardUse rifles = seat.cards[game.id("rifles")];
        QCOMPARE((std::array{rifles.drawn, rifles.played, rifles.inHand}), (std::array{7, 2, 5}));
        QCOMPARE(rifles.idleRounds, 3);
        QCOMPARE(seat.idleCards(), std::vector{game.id("rifles")});
        QCOMPARE(seat.cards[game.id("lab")].played, 1);
        QCOMPARE(seat.rounds.size(), 3U);
        QCOMPARE(seat.rounds[0], (hoi::RoundSummary{{5, 3, 0, 0}, {5, 2, 0, 0}, 0}));
        QCOMPARE(seat.rounds[1], (hoi::RoundSummary{{5, 3, 0, 1}, {3, 0, 0, 1}, 1}));
        QCOMPARE(seat.rounds[2].victoryPoints, 2);
    }
};

ORBAT_TEST(StatisticsTest)

} // namespace orbat::test

#include "statistics_test.moc"
