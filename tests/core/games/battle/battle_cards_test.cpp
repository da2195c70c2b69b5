#include "tests/core/games/battle/skirmish.h"

using namespace orbat;
using namespace orbat::battle;

/// Sections 1 and 5.
class BattleCardsTest : public QObject {
    Q_OBJECT

    static Skirmish lines() {
        return {{recruit(UnitKind::Battalion, 9, Suit::Hearts, "e2"), recruit(UnitKind::Company, 3, {}, "c2"),
                 recruit(UnitKind::Battery, 6, {}, "g2")},
                {recruit(UnitKind::Battalion, 8, Suit::Clubs, "e7", Facing::South)}};
    }

private Q_SLOTS:
    void rule1_1_deckAndSuits() {
        const Skirmish table = lines();
        const Piles& piles = table.state.piles;
        QCOMPARE(std::popcount(piles.deck | piles.hands[blue] | piles.hands[red]), 54);
        QVERIFY(shakes(table.card("2D"), Suit::Clubs) && shakes(table.card("2H"), Suit::Diamonds) &&
                shakes(table.card("2S"), Suit::Hearts));
        QVERIFY(!shakes(table.card("AH"), Suit::Hearts) && !shakes(table.card("AS"), Suit::Spades));
        QCOMPARE(coinName(Suit::Diamonds).english(), "nickel ♦");
    }

    void rule1_2_pointsAndSuits() {
        for (const auto& [code, points] : {std::pair{"2H", 2},
                                           {"10H", 10},
                                           {"JH", 11},
                                           {"QH", 12},
                                           {"KH", 14},
                                           {"AH", 15},
                                           {"LJ", 16},
                                           {"HJ", 17}}) {
            Skirmish table = lines();
            table.command(code);
            QCOMPARE(table.position.points, points);
        }
        for (const auto& [code, rule] : {std::pair{"5H", ""}, {"5S", ""}, {"LJ", ""}, {"5D", "1.2"}}) {
            Skirmish table = lines();
            table.command(code);
            QCOMPARE(table.refusal("move 1 e3"), rule);
            QCOMPARE(table.refusal("move 4 e6"), "1.2");
        }
    }

    void rule1_3_aTwoIdentifiesACompany() {
        Skirmish table = lines();
        table.command("2D");
        QCOMPARE(table.refusal("bonus 3"), "1.3");
        table.nextToss(true);
        table.play("bonus 2");
        QCOMPARE(table.unit(2).status, Status::Invigorated);
        QCOMPARE(table.unit(2).suit, Suit::Diamonds);
        QCOMPARE(table.position.points, 2);
    }

    void rule1_3_aSevenIdentifiesADomino() {
        Skirmish table = lines();
        table.unit(1).status = Status::Demoralized;
        table.command("7S");
        QCOMPARE(table.refusal("bonus 2"), "1.3");
        QCOMPARE(table.refusal("bonus 3"), "");
        table.nextToss(false);
        table.play("bonus 1");
        QCOMPARE(table.unit(1).status, Status::Demoralized);
        QCOMPARE(table.unit(1).suit, Suit::Spades);
    }

    void rule1_3_aTenRestoresInSight() {
        // Unit 1 sees only the objective, unit 2 only the general, unit 3 neither.
        Skirmish table({recruit(UnitKind::Battalion, 9, Suit::Hearts, "c8"), recruit(UnitKind::Company, 3, {}, "c1"),
                        recruit(UnitKind::Battery, 6, {}, "a4")},
                       {recruit(UnitKind::Troop, 5, Suit::Clubs, "j7")},
                       {{"a2", Terrain::Hill}, {"a3", Terrain::Hill}, {"a6", Terrain::Woods}});
        table.unit(1).status = Status::Broken;
        table.command("10C");
        QCOMPARE(table.refusal("bonus 2"), "");
        QCOMPARE(table.refusal("bonus 3"), "1.3");
        table.play("bonus 1");
        QCOMPARE(table.unit(1).status, Status::Invigorated);
        QCOMPARE(table.unit(1).suit, Suit::Hearts);
    }

    void rule1_3_anAceAlsoDraws() {
        for (const bool kept : {true, false}) {
            Skirmish table = lines();
            table.command("AC");
            table.play("bonus 3");
            QCOMPARE(table.unit(3).coins, 1);
            QVERIFY(table.view(blue).held() != noCard && table.view(red).held() == noCard);
            table.play(kept ? "pass" : "rout");
            QCOMPARE(table.view().handSize(blue), kept ? 2 : 1);
            QCOMPARE(table.view().routSize(blue), kept ? 0 : 1);
            QCOMPARE(table.position.phase, battle::Phase::Orders);
        }
    }

    void rule1_3_jackAndQueenFeedTheRoutDeck() {
        Skirmish table = lines();
        table.command("JC");
        QCOMPARE(table.view().routSize(blue), 1);
        QVERIFY((table.state.piles.routs[blue] & table.state.unseen[blue]) != 0);
        table.play("pass");
        table.state.piles.routs = {};
        table.command("QC");
        QCOMPARE(table.state.piles.routs[blue], table.cards({"JC"}));
    }

    void rule1_3_aKingDrawsOneOrThree() {
        Skirmish table = lines();
        table.deal({"KC", "3C"}, {"KS"});
        table.play("play KC");
        table.play("play KS");
        QCOMPARE(table.view().handSize(blue), 2);
        table.play("pass");
        QCOMPARE(table.view().handSize(red), 3);
    }

    void rule1_3_jokers() {
        Skirmish table = lines();
        table.deal({"LJ"}, {"HJ"});
        for (const char* code : {"5C", "6C", "8C"}) {
            table.position.discards.push_back(table.card(code));
            table.state.piles.deck &= ~table.cards({code});
        }
        table.play("play LJ");
        table.play("play HJ");
        QCOMPARE(table.view().handSize(blue), 1);
        QCOMPARE(table.state.piles.routs[blue], table.cards({"8C"}));
        table.play("pass");
        QCOMPARE(table.refusal("take 8C"), "1.3");
        table.play("take 5C");
        QCOMPARE(table.state.piles.hands[red], table.cards({"5C"}));
        QCOMPARE(table.view().routSize(red), 1);
    }

    void rule1_4_pulledCards() {
        Skirmish table({recruit(UnitKind::Battalion, 4, Suit::Spades, "e2")},
                       {recruit(UnitKind::Battalion, 8, Suit::Clubs, "e4", Facing::South)});
        table.command("5S");
        table.attack("fire 1 2", {"AS", "HJ"});
        QCOMPARE(table.unit(2).strength, 5);
        QCOMPARE(table.unit(2).status, Status::Invigorated);
        QCOMPARE(table.position.discards.size(), 2U);
        QCOMPARE(table.view().handSize(blue), 1);
    }

    void rule5_1_theLowerCardActsFirst() {
        for (const auto& [cards, first] :
             {std::pair{std::pair{"KC", "3D"}, blue}, {{"9H", "5H"}, red}, {{"LJ", "KS"}, red}}) {
            Skirmish table = lines();
            table.deal({cards.first}, {cards.second});
            QCOMPARE(table.refusal("pass"), "5.1");
            table.play(std::string("play ") + cards.first);
            QVERIFY(table.log.empty() && table.view(red).held() == noCard && table.position.commands[blue] == noCard);
            table.play(std::string("play ") + cards.second);
            QCOMPARE(table.position.commander, first);
        }
    }

    void rule5_2_withoutAHand() {
        for (const bool kept : {true, false}) {
            Skirmish table = lines();
            table.deal({"3C"}, {"4C", "5C"});
            table.stack({"9H", "6D"});
            for (const char* move : {"play 3C", "play 4C", "pass", "pass"})
                table.play(move);
            QCOMPARE(table.position.active, blue);
            table.play(kept ? "pass" : "play 9H");
            QCOMPARE(table.refusal("pass"), "5.2");
            QCOMPARE(table.refusal("play 5C"), "");
            table.play("rout");
            QCOMPARE(table.state.piles.routs[red], table.cards({"6D"}));
            QCOMPARE(table.position.phase, kept ? battle::Phase::Command : battle::Phase::Orders);
        }
    }

    void rule5_3_panic() {
        Skirmish table = lines();
        table.deal({"3C"}, {"4C"});
        for (const char* move : {"play 3C", "play 4C", "pass", "pass"})
            table.play(move);
        QCOMPARE(table.position.ending, Ending::Panic);
        QCOMPARE(table.game.outcome(table.state), (Outcome{.winner = blue, .rounds = 1}));
    }
};

ORBAT_TEST(BattleCardsTest)
#include "battle_cards_test.moc"
