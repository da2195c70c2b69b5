#include "core/bots/play_out.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "tests/core/games/hoi/ability_cards.h"

namespace orbat::test {

using hoi::Step;

/// What abilities do, each checked by playing its words.
class AbilityTest : public QObject {
    Q_OBJECT

    /// The first player has just played an HQ with these words.
    static Scenario after(const QString& text, const QString& own = {}, const QString& enemy = {}) {
        Scenario game = playing({order(text)});
        game.add(1, "front", own).add(2, "front", enemy).add(1, "hand", "order").play("play @order");
        return game;
    }

    static QString botsMove(const Scenario& game) {
        Random random;
        const hoi::Action action = hoi::StandardBot(game.game).choose(game.view(game.state.toAct + 1), {}, random);
        return QString::fromStdString(game.game.spell(action)).replace("t/", "@");
    }

private Q_SLOTS:
    void aBonusForOthersSparesItsCardAndEndsWithIt() {
        Scenario game = playing({saying("leader", "Your other tanks get +1 armor.", "kind: unit, types: [tank]")});
        const auto armor = [&game](hoi::Place place) { return int{game.army(1)[place].armor}; };
        game.add(1, "front", "leader tank rifles").add(2, "front", "tank");
        QVERIFY(armor(0) == 1 && armor(1) == 4 && armor(2) == 1 && game.army(2)[0].armor == 3);
        game.add(1, "front", "leader");
        QVERIFY(armor(0) == 2 && armor(1) == 5 && armor(3) == 2);
        game.edit("lift 1 1");
        QVERIFY(armor(1) == 4 && armor(3) == 1);
    }

    void rule12_7_aWhileIsJudgedAllTheTime() {
        Scenario game = playing({saying(
            "bunker", "If you have 1 tech, this gets +1 armor. This gets +1 piercing for each tank you control.")});
        game.add(1, "front", "bunker").add(1, "hand", "tank").passTo(Step::Armament);
        QCOMPARE(game.army(1)[0].armor, 1);
        QCOMPARE(game.play("buy @lab").army(1)[0].armor, 2);
        QCOMPARE(game.play("play @tank").army(1)[0].piercingBonus, 1);
    }

    void aBonusAgainstOneTypeCountsOnlyThere() {
        const QString hunter = saying("hunter", "This gets +2 piercing against tanks.");
        const QString fort = unitWith("fort", "armor: 3");
        QCOMPARE(playing({hunter}).clash("hunter", "tank").play("done, fire 1, done, target 1").conditions(2),
                 "damaged");
        QCOMPARE(playing({hunter, fort}).clash("hunter", "fort").play("fire 1, done, target 1").conditions(2), "ready");
    }

    void aChosenUnitKeepsItsBonusAsLongAsItSays() {
        Scenario game = after("Give one of your units +2 armor until the end of next round.", "rifles rifles");
        game.play("target 2");
        QVERIFY(game.army(1)[0].armor == 1 && game.army(1)[1].armor == 3);
        QCOMPARE(game.endRound().army(1)[1].armor, 3);
        QCOMPARE(game.endRound().army(1)[1].armor, 1);
    }

    void rule12_5_aCostMustBePaidAndHaveAPoint() {
        Scenario game = playing({saying("mortar", "Pay 3 supply: Unpin this unit.")});
        QCOMPARE(game.add(1, "front", "mortar").ruling("use 1 1"), "12.5");
        QCOMPARE(game.edit("condition 1 1 pinned").play("use 1 1").conditions(1), "ready");
        QCOMPARE(game.resources(), "2/5 3/3 0/0");
        QCOMPARE(game.edit("condition 1 1 pinned").ruling("use 1 1"), "12.5");
    }

    void anUnpinnedUnitActsAgainAtALaterRange() {
        Scenario game = playing({saying(
            "mortar", "Pay 1 supply: Unpin this unit.",
            "kind: unit, types: [infantry], attacks: [{range: battle, token: damage}, {range: close, token: damage}]")});
        game.clash("mortar", "dummy").play("fire 1, done, target 1");
        QCOMPARE(botsMove(game), "use 1 1");
        QCOMPARE(game.play("use 1 1, done, fire 1, done, target 1").discards(2), "dummy");
    }

    void chooseOneAndUpTo() {
        Scenario game = playing({order("Choose one: unpin up to 2 of your units; or gain 1 VP.")});
        game.add(1, "front", "rifles rifles")
            .edit("condition 1 1 pinned, condition 1 2 pinned")
            .add(1, "hand", "order order");
        QCOMPARE(game.play("play @order").moves(), "option 1, option 2");
        QCOMPARE(game.play("option 1").moves(), "target 1, target 2, done");
        QCOMPARE(game.play("target 2, done").conditions(1), "pinned ready");
        QCOMPARE(botsMove(game.play("play @order")), "option 2");
    }

    void rule12_5_anOptionMustBePaidFor() {
        const auto asked = [](const char* text, int factories) {
            Scenario game = playing({order(text)});
            game.add(1, "hand", "order rifles").edit(QString("resource 1 factory %1 %1").arg(factories));
            game.play("play @order");
            return game;
        };
        const char* ransom = "Choose one: pay 1 supply; or discard a card.";
        QCOMPARE(asked(ransom, 1).moves(), "option 1, option 2"); // A factory can stand in.
        QCOMPARE(asked(ransom, 0).moves(), "option 2");
        QCOMPARE(asked(ransom, 0).ruling("option 1"), "12.5");
        QCOMPARE(botsMove(asked(ransom, 0)), "option 2");
        QCOMPARE(asked("Pay 1 supply or discard a card.", 0).moves(), "option 2");
        QCOMPARE(asked("Choose one: pay 1 supply; or pay 2 factories.", 0).moves(), "option 1, option 2");
    }

    void whatLeansOnAMayFollowsIt() {
        const QString text = "You may discard a card. If you do, gain 2 VP.";
        QCOMPARE(after(text).assets(1).victoryPoints, 0); // With nothing to discard, nobody is asked.
        for (const auto& [answer, points] : {std::pair("option 1", 2), {"done", 0}}) {
            Scenario game = playing({order(text)});
            game.add(1, "hand", "order rifles").play("play @order");
            QCOMPARE(botsMove(game), "option 1");
            QCOMPARE(game.play(answer).assets(1).victoryPoints, points);
        }
    }

    void insteadReplacesWhatWentBefore() {
        for (const int tech : {1, 2}) {
            Scenario game =
                playing({order("Pin an enemy unit in the reserve line. If you have 2 tech, destroy it instead.")});
            game.add(2, "reserve", "tank").add(2, "front", "rifles").add(1, "hand", "order");
            game.edit(QString("resource 1 tech %1 %1").arg(tech)).play("play @order");
            QCOMPARE(game.conditions(2), tech == 1 ? "pinned ready" : "ready");
        }
    }

    void forEachCountsWhatIsFaceUp() {
        QCOMPARE(after("Gain 1 VP for each infantry you control.", "rifles tank guards ambusher", "rifles")
                     .assets(1)
                     .victoryPoints,
                 2);
    }

    void resourcesForARoundAreGoneAfterIt() {
        Scenario game = after("Gain 2 supply.");
        QCOMPARE(game.resources(), "5/5 3/3 2/0");
        QCOMPARE(game.endRound().resources(), "5/5 3/3 0/0");
    }

    void onlyTheLookerSees() {
        Scenario game = playing({order("Look at your opponent's hand. Look at the top card of your opponent's deck.")},
                                {.decks = {"20 factory", "20 gun"}});
        game.add(2, "hand", "tank").add(1, "hand", "order").play("play @order");
        QVERIFY(game.story(1).contains("sees tank") && game.story(1).contains("sees gun"));
        QVERIFY(!game.story(2).contains("gun"));
        QCOMPARE(game.player(2).deck.size(), 20);
    }

    void theTopOfTheDeckIsSorted() {
        Scenario game = playing({order(
            "Look at the top 3 cards of your deck. Put one of them into your hand and the rest on the bottom of your deck.")});
        game.add(1, "deck", "plane gun tank rifles").add(1, "hand", "order").play("play @order");
        QCOMPARE(game.moves(), "take @rifles, take @gun, take @tank");
        QCOMPARE(game.play("take @gun, draw, draw").hand(), "gun plane factory");
    }

    void cardsGoFromPileToPile() {
        QCOMPARE(after("Discard the top 2 cards of your opponent's deck.").discards(2), "factory factory");
        QCOMPARE(after("Return an enemy tank to its owner's hand.", "", "rifles tank").hand(2), "tank");
        Scenario game = playing({order("Return a unit from your discard pile to your hand.")});
        game.add(1, "discards", "melee tank gun").add(1, "hand", "order").play("play @order");
        QCOMPARE(game.moves(), "take @gun, take @tank");
        QCOMPARE(game.play("take @tank").hand(), "tank");
    }

    void aFallenUnitCanComeBack() {
        Scenario game = playing({saying("cadre", "When this is destroyed, return it to your hand.")});
        game.clash("tank", "cadre").play("fire 1, done, target 1");
        QVERIFY(game.hand(2) == "cadre" && game.discards(2).isEmpty() && !game.state.battle.underway);
    }

    void rule12_10_aFieldFactoryTakesBackWhatItAdded() {
        Scenario game = playing({order("Destroy an enemy field factory.")});
        game.add(2, "reserve", "workshop").add(1, "hand", "order").play("play @order");
        QCOMPARE(game.discards(2), "workshop");
        QCOMPARE(game.assets(2).owned.factory, 4);
    }

    void rule12_11_pricesStopAtTheirMinimum() {
        Scenario game =
            playing({staff("Your units cost 2 less to deploy, to a minimum of 1. Your tanks cost 1 less to repair."),
                     saying("swarm", "This costs 1 less for each infantry you control.",
                            "kind: unit, types: [bomber], cost: {factory: 6}")});
        game.add(1, "reserve", "staff").add(1, "front", "tank rifles").edit("condition 1 2 damaged");
        QCOMPARE(game.view(1).priceOf(game.id("guards")).factory, 1);
        QCOMPARE(game.view(1).priceOf(game.id("dummy")).factory, 0);
        QCOMPARE(game.view(1).priceOf(game.id("swarm")).factory, 3);
        QCOMPARE(game.view(1).priceToRestore(1).factory, 2);
        QCOMPARE(game.view(2).priceOf(game.id("guards")).factory, 2);
    }

    void bansHold() {
        Scenario game = after("Enemy tanks cannot defend this round.", "rifles", "tank rifles");
        game.add(1, "in-play", "melee").passTo(Step::Battle).play("attack @melee, commit 1 1, done, defend");
        QCOMPARE(game.ruling("commit 1 1"), "12.1");
        QCOMPARE(game.ruling("commit 2 1"), "legal");
        Scenario steady = playing({saying("steady", "This cannot be damaged.")});
        QCOMPARE(steady.clash("guards", "steady").play("fire 1, done, target 1").conditions(2), "ready");
    }

    void oneUnitSwapsWithTheHand() {
        const QString swapper = "kind: unit, types: [infantry], attacks: [{range: artillery, token: swap}]";
        Scenario game =
            playing({saying("scout", "This can swap with a unit in your hand.", swapper), "name: plain, " + swapper});
        game.add(1, "hand", "tank").clash("plain scout", "dummy").play("fire 1, fire 2, done");
        QCOMPARE(game.state.battle.swapper, 1);
        QCOMPARE(game.play("swap-from-hand @tank").hand(), "scout");
    }

    void theBotAimsAnAbilityAtTheBestUnit() {
        QCOMPARE(botsMove(after("Destroy an enemy unit.", "", "dummy heavy rifles")), "target 2");
        QCOMPARE(botsMove(after("Destroy one of your units.", "heavy dummy rifles")), "target 2");
    }

    void theBotGivesUpALoop() {
        Scenario game = playing({order("Gain 1 factory this round. Return this to your hand.")});
        game.add(1, "hand", "order");
        hoi::StandardBot bot(game.game);
        Random random;
        for (int plans = 0; game.state.round == 1; ++plans) {
            QVERIFY(plans < 2000);
            playTurn(game.game, game.state, bot, random);
        }
    }
};

ORBAT_TEST(AbilityTest)

} // namespace orbat::test

#include "ability_test.moc"
