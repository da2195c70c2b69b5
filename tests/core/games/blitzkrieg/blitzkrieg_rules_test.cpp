#include "tests/core/games/blitzkrieg/war_table.h"

using namespace orbat;
using namespace orbat::blitzkrieg;

class BlitzkriegRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule1_1_setup() {
        const WarTable table;
        QCOMPARE(table.game.toAct(table.state), axis);
        for (const Seat seat : {axis, allies}) {
            QCOMPARE(table.reserve(seat), 3);
            QCOMPARE(table.bag(seat), 19);
        }
        QCOMPARE(table.state.researchLeft(), 16);
    }

    void rule1_2_aTurnPlacesMovesAndDraws() {
        WarTable table;
        table.hold(axis, {"army-2", "navy-1", "air-1"});
        QCOMPARE(table.refusal("place army-3 A2"), "1.2");
        QCOMPARE(table.refusal("pass"), "1.2");
        table.play("place army-2 A2");
        QCOMPARE(table.marker('A'), 2);
        QCOMPARE(table.reserve(axis), 3);
        QCOMPARE(table.position.active, allies);
    }

    void rule1_3_groundAndTopmostCampaign() {
        WarTable table;
        table.hold(axis, {"army-1", "navy-1", "air-1"});
        for (const char* move : {"place army-1 A1", "place navy-1 A2", "place air-1 A4"})
            QCOMPARE(table.refusal(move), "1.3");
        for (const char* move : {"place army-1 A2", "place army-1 A3", "place navy-1 A1", "place navy-1 A3",
                                 "place air-1 A1", "place air-1 A2"})
            QCOMPARE(table.refusal(move), "");
        table.fill({"A1", "A2", "A3"});
        QCOMPARE(table.refusal("place air-1 A1"), "1.3");
        QCOMPARE(table.refusal("place air-1 A4"), "");
    }

    void rule1_4_noPlacementLoses() {
        WarTable table;
        table.position.score[allies] = 20;
        table.hold(allies, {"navy-1"});
        table.position.free = table.game.layout().theatres[2];
        table.place("army-1", "C1");
        QCOMPARE(table.game.outcome(table.state).value().winner, axis);
        QCOMPARE(resultText(table.position).english(), "Axis win, because Allies cannot place a token.");
    }

    void rule2_1_production() {
        WarTable table;
        table.place("navy-1", "A1");
        QCOMPARE(table.reserve(axis), 5);
        table.fill({"D1", "D2", "D3", "D4"});
        table.place("navy-1", "D6");
        QCOMPARE(table.reserve(allies), 6);
    }

    void rule2_1_anEmptyBagGivesNothing() {
        WarTable table;
        table.state.supplies[axis].bag = {};
        table.place("navy-1", "A1");
        QCOMPARE(table.reserve(axis), 3);
    }

    void rule2_2_bombingReturnsATokenUnseen() {
        WarTable table;
        table.hold(allies, {"army-3", "army-3"});
        table.place("navy-1", "B1");
        QCOMPARE(table.reserve(allies), 1);
        QCOMPARE(table.bag(allies), 20);
        const Remark& bombed = table.log.at(1);
        QCOMPARE(bombed.actor, allies);
        QCOMPARE(bombed.text.english(), "Allies are bombed: a token goes back to their bag.");
        QCOMPARE(bombed.secret->english(), "Allies are bombed: Army 3 goes back to their bag.");
    }

    void rule2_3_research() {
        WarTable table;
        table.place("army-1", "A2");
        QCOMPARE(table.bag(axis), 19);
        QCOMPARE(table.state.researchLeft(), 15);
        table.fill({"B1", "B2"});
        table.place("navy-1", "B3");
        QCOMPARE(table.bag(allies), 20);
        QCOMPARE(table.state.researchLeft(), 13);
    }

    void rule2_3_researchIndustry() {
        WarTable table;
        table.fill({"A1", "A2", "A3", "A4", "A5", "A6"});
        table.hold(axis, {});
        table.state.supplies[axis].bag = {};
        table.place("army-1", "A7");
        QCOMPARE(table.reserve(axis), 1);
        QVERIFY(table.game.token(*table.state.supplies[axis].reserve.kinds()).special);
        QCOMPARE(table.state.researchLeft(), 15);
    }

    void rule2_4_tactical() {
        WarTable table;
        table.place("army-2", "C1");
        QCOMPARE(table.marker('C'), 3);
    }

    void rule2_5_strategicStopsShortOfTheEnd() {
        WarTable table;
        table.marker('E') = 9;
        table.position.free &= ~table.game.layout().theatres[1];
        table.place("army-1", "D1");
        QCOMPARE(table.refusal("advance D"), "2.5");
        QCOMPARE(table.refusal("advance B"), "2.5");
        table.play("advance E");
        QCOMPARE(table.marker('E'), 10);
        QCOMPARE(table.marker('D'), 1);
    }

    void rule2_5_strategicLapsesWithoutAnotherTheatre() {
        WarTable table;
        table.position.free = table.game.layout().theatres[3];
        table.place("army-1", "D1");
        QCOMPARE(table.position.active, allies);
    }

    void rule2_6_propaganda() {
        WarTable table;
        table.place("navy-1", "E1");
        QCOMPARE(table.position.score[axis], 2);
    }

    void rule3_1_blitz() {
        WarTable table;
        table.hold(axis, {"blitz-air-0", "army-2", "navy-1"});
        table.play("place blitz-air-0 A3");
        QCOMPARE(table.refusal("place army-2 C1"), "3.1");
        QCOMPARE(table.refusal("pass"), "");
        table.play("place army-2 A2");
        QCOMPARE(table.reserve(axis), 2);
        QCOMPARE(table.position.active, allies);
    }

    void rule3_2_generalAndAdmiral() {
        for (const auto& [leader, worth] : {std::pair{"general", 4}, {"admiral", 3}}) {
            WarTable table;
            table.fill({"A1"}, axis, "navy-3");
            table.fill({"A2", "A4"}, axis, "army-3");
            table.fill({"A3"}, axis, "air-2");
            table.fill({"A5"}, axis, "elite-air-3");
            table.fill({"A6"}, allies, "air-1");
            table.fill({"B1"}, axis, "air-1");
            table.place(leader, "A9");
            QCOMPARE(table.marker('A'), worth);
        }
    }

    void rule3_3_eliteTaskForceAndBombing() {
        WarTable table;
        table.place("elite-navy-4", "E1");
        QCOMPARE(table.marker('E'), 4);
        table.place("task-force-army-5", "A3");
        QCOMPARE(table.marker('A'), -5);
        QCOMPARE(table.position.score[allies], 0);
        table.place("bombing-navy-2", "B1");
        QCOMPARE(table.reserve(allies), 2);
    }

    void rule3_4_nuclearBomb() {
        WarTable table;
        table.marker('B') = 5;
        table.marker('D') = -9;
        table.position.free &= ~table.game.layout().theatres[4];
        table.place("nuclear-army-7", "A2");
        QCOMPARE(table.position.markers, (std::array<std::int8_t, most::theatres>{7, 3, -2, -10, 0}));
    }

    void rule3_5_spy() {
        WarTable table;
        table.hold(axis, {"spy"});
        QCOMPARE(table.refusal("place spy A3"), "3.5");
        table.place("air-1", "A2");
        table.place("task-force-navy-5", "B2");
        QCOMPARE(table.refusal("place spy C1"), "1.3");
        table.play("place spy E1");
        QCOMPARE(table.marker('E'), 5);
        QCOMPARE(table.position.score[axis], 0);
    }

    void rule3_6_scientist() {
        WarTable table;
        table.place("scientist", "C9");
        QCOMPARE(table.position.score[axis], 2);
        QCOMPARE(table.marker('C'), 0);
    }

    void rule4_1_theLeaderScoresACampaign() {
        // The marker after the closing token, and the scores of the Axis and the Allies.
        for (const auto& [marker, scores] :
             {std::pair{4, std::array{2, 0}}, {5, {3, 0}}, {10, {4, 0}}, {0, {2, 2}}, {-5, {0, 3}}}) {
            WarTable table;
            table.fill({"B1"});
            table.marker('B') = static_cast<std::int8_t>(marker - 1);
            table.place("navy-1", "B2");
            QCOMPARE(table.position.score, scores);
        }
    }

    void rule4_2_winningATheatre() {
        WarTable table;
        table.fill({"C1", "C2"});
        table.marker('C') = 12;
        table.place("army-3", "C5");
        QCOMPARE(table.marker('C'), 14);
        QCOMPARE(table.position.score[axis], 3 + 6 + 2);
        QCOMPARE(table.refusal("resolve A3"), "4.2");
        table.play("resolve C9");
        QCOMPARE(table.refusal("resolve C9"), "4.2");
        table.play("resolve C8");
        table.play("advance A");
        table.play("pass");
        QCOMPARE(table.position.score[axis], 13);
        QCOMPARE(table.marker('A'), 3);
        table.hold(allies, {"scientist"});
        QCOMPARE(table.refusal("place scientist C3"), "4.2");
    }

    void rule4_2_theBonusIsPaidOnce() {
        WarTable table;
        table.fill({"B1"});
        table.marker('B') = 13;
        table.place("navy-1", "B2");
        QCOMPARE(table.position.score[axis], 2 + 3 + 5 + 2);
    }

    void rule4_3_theAlliesFinishTheRoundAndWinTies() {
        for (const int alliedScore : {23, 24}) {
            WarTable table;
            table.position.score = {23, alliedScore};
            table.place("navy-1", "E1");
            QVERIFY(!table.game.outcome(table.state));
            table.place("army-1", "A3");
            QCOMPARE(table.game.outcome(table.state).value().winner, alliedScore == 24 ? allies : axis);
            QCOMPARE(table.refusal("pass"), "4.3");
        }
    }

    void rule4_3_theAlliesEndItAtOnce() {
        WarTable table;
        table.position.score = {24, 24};
        table.place("army-1", "A2");
        table.place("army-1", "A3");
        QCOMPARE(table.game.outcome(table.state).value().winner, allies);
    }

    void rule4_3_alliesWhoAreFirstWinWhateverTheTurnScores() {
        for (const bool old : {false, true}) {
            WarTable table{.rulings = {.higherScoreAlwaysWins = old}};
            table.fill({"A1", "A2"});
            table.marker('A') = 5;
            table.position.score = {24, 24};
            table.position.active = allies;
            table.place("army-1", "A3"); // Its propaganda scores before the campaign does.
            QCOMPARE(table.position.score, (std::array{26, 25}));
            QCOMPARE(table.game.outcome(table.state).value().winner, old ? axis : allies);
            QCOMPARE(resultText(table.position).english().ends_with("reached the goal first."), !old);
        }
    }

    void rule4_3_theAlliesCanBeFirstInTheAxisTurn() {
        for (const bool canPlace : {true, false}) {
            WarTable table;
            table.fill({"A2", "A3", "E2", "E3"});
            table.marker('A') = -3;
            table.marker('E') = 10;
            table.position.score = {24, 23};
            if (!canPlace)
                table.hold(allies, {});
            table.place("navy-1", "A1");
            QCOMPARE(table.position.score, (std::array{24, 25}));
            if (canPlace)
                table.place("navy-1", "E1");
            QVERIFY(!canPlace || table.position.score[axis] > table.position.score[allies]);
            QCOMPARE(table.game.outcome(table.state).value().winner, allies);
        }
    }

    void rule4_3_nobodyIsFirstIfOneCampaignTakesBothThere() {
        WarTable table;
        table.fill({"A2", "A3"});
        table.marker('A') = 1;
        table.position.score = {24, 23};
        table.position.active = allies;
        table.place("navy-1", "A1");
        QCOMPARE(table.position.score, (std::array{26, 25}));
        QCOMPARE(table.game.outcome(table.state).value().winner, axis);
    }

    void rule4_3_itEndsWithTheLastTheatre() {
        WarTable table;
        table.position.free = bitAt(table.space("E6"));
        table.place("army-1", "E6");
        QCOMPARE(table.game.outcome(table.state).value().winner, axis);
    }

    void example_aNavyOfOneIsAnsweredByAnArmyOfThree() {
        WarTable table;
        table.place("navy-1", "A1");
        QCOMPARE(table.position.lead(axis, 0), 1);
        table.place("army-3", "A2");
        QCOMPARE(table.position.lead(allies, 0), 2);
    }

    void example_anArmyOfThreeClosesACampaignOnTheFirstMark() {
        WarTable table;
        table.fill({"A1", "A3"});
        table.marker('A') = 2;
        table.place("army-3", "A2");
        QCOMPARE(table.position.score[axis], 1 + 2);
    }

    void example_theAlliesReachTheLastSpace() {
        WarTable table;
        table.position.active = allies;
        table.marker('E') = -7;
        table.place("elite-army-4", "E2");
        QVERIFY(!table.game.isOpen(table.position, 4));
        QCOMPARE(table.position.score[allies], 1 + 2 + 4 + 2);
    }
};

ORBAT_TEST(BlitzkriegRulesTest)
#include "blitzkrieg_rules_test.moc"
