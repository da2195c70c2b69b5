#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsSurviveTheirSpelling() {
        const Scenario game;
        for (const char* text :
             {"add 2 in-play t/melee", "remove 1 deck t/factory", "lift 1 32", "condition 2 3 suppressed", "flip 1 1",
              "shift 2 4", "resource 1 supply 7 2", "vp 2 9"})
            QCOMPARE(game.game.spellEdit(game.game.parseEdit(text).value()), text);
        for (const char* text : {"", "add 3 hand t/tank", "add 1 hand t/ghost", "lift 1 0", "lift 1 33", "vp 1 -1",
                                 "vp 1 1 1", "vp 1 99999999999"})
            QVERIFY2(!game.game.parseEdit(text), text);
    }

    void aRefusedEditChangesNothing() {
        Scenario game({.cards = {hqWith("{armor: 1, duration: in-play}", "phases: [draw], persistent: true")}});
        game.add(1, "front", QString("rifles ").repeated(8)).add(1, "reserve", "workshop");
        const hoi::State before = game.state;
        for (const char* text :
             {"add 1 front t/tank", "add 2 front t/hq", "add 1 reserve t/melee", "add 1 in-play t/tank",
              "remove 1 hand t/tank", "lift 2 1", "flip 1 1", "shift 1 9", "condition 1 9 pinned"}) {
            QVERIFY2(game.tryEdit(text), text);
            QVERIFY(game.state == before);
        }
    }

    void aBattleCanBeEditedButNotWhileTokensLand() {
        Scenario game;
        game.clash("rifles rifles", "rifles").edit("lift 1 1, draw 1");
        QVERIFY(game.state.battle.forces[0].members == hoi::Places::only(1) && game.hand() == "factory");
        QVERIFY(!game.story(2).contains("factory"));
        QVERIFY(game.play("fire 2, done, done").tryEdit("lift 1 2"));
    }

    void standingEffectsComeAndGoWithTheirCard() {
        Scenario game(
            {.cards = {hqWith("{armor: 1, duration: in-play}, {vp: 1}", "phases: [draw], persistent: true")}});
        QCOMPARE(game.add(1, "front", "rifles").add(1, "reserve", "hq hq").army(1)[0].armor, 3);
        QCOMPARE(game.assets(1).victoryPoints, 0);
        QCOMPARE(game.edit("lift 1 2").army(1)[0].armor, 2);
        QCOMPARE(game.edit("remove 1 reserve @hq").army(1)[0].armor, 1);
    }

    void killingDiscardsAndVDayEnds() {
        Scenario game;
        QCOMPARE(game.add(1, "front", "rifles").edit("condition 1 1 killed").discards(), "rifles");
        QCOMPARE(game.edit("vp 2 10").state.outcome->winner, Seat{1});
    }

    void cardsInNoDeckChangeNoGame() {
        const auto opening = [](const QStringList& extra) {
            CardSetup setup = Scenario::setupOf({.cards = extra, .decks = {"20 rifles, 20 tank, 20 gun", ""}});
            std::rotate(setup.cards.begin(), setup.cards.end() - extra.size(), setup.cards.end());
            const hoi::Game game = hoi::Game::create(setup).value();
            const hoi::State state = game.start(5);
            std::string hand;
            for (const hoi::CardId card : state.players[0].hand)
                hand += game.spellCard(card);
            return hand;
        };
        QCOMPARE(opening({unitWith("stranger", "")}), opening({}));
    }
};

ORBAT_TEST(SandboxTest)

} // namespace orbat::test

#include "sandbox_test.moc"
