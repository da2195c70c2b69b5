#include "core/bots/play_out.h"
#include "core/bots/random_bot.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/core/games/hoi/scenario.h"
#include "tests/support/starter_games.h"

namespace orbat::test {

using hoi::Step;

class BotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStarterDeckBeatsTheGoldfish() {
        for (const Deck& deck : m_starter.decks()) {
            const hoi::Game game = m_starter.goldfish(deck);
            const hoi::StandardBot bot(game);
            QVERIFY2(winsOf(game, bot, bot, 200) >= 190, deck.name.c_str());
        }
    }

    void standardBeatsRandom() {
        int wins = 0;
        for (const hoi::Game& game : m_starter.allPairings())
            wins += winsOf(game, hoi::StandardBot(game), RandomBot<hoi::Game>(), 2);
        QVERIFY2(wins >= 154, qPrintable(QString::number(wins))); // 95 % of 162
    }

    void usesNothingThatItCannotSee() {
        const hoi::Game game = m_starter.between(m_starter.decks()[6], m_starter.decks()[8]);
        const hoi::StandardBot bot(game);
        Random random(1);
        for (hoi::State state = game.start(4); !state.outcome; playTurn(game, state, bot, random)) {
            const hoi::State twin = game.imagine(game.view(state, state.toAct), random);
            // Its own deck is in another order there, which may settle a tie.
            if (state.step != Step::ChooseDoctrine && state.step != Step::Search)
                QVERIFY(choiceOf(game, state, bot) == choiceOf(game, twin, bot));
        }
    }

    void startsWithTheDoctrineItIsGiven() {
        const Scenario game({.decks = {"20 rifles, 1 melee, 1 sweep", ""}}, 1);
        QCOMPARE(advice(game), "choose @melee");
        QVERIFY(choiceOf(game.game, game.state, hoi::StandardBot(game.game, game.id("sweep"))) ==
                hoi::Action::choose(game.id("sweep")));
    }

    void deploysForItsDoctrineAndKeepsTheUseCost() {
        Scenario game;
        game.field("rifles rifles", "", "assault").add(1, "hand", "plane rifles rifles").edit("resource 1 factory 2 2");
        QCOMPARE(advice(game.passTo(Step::Armament)), "play front @rifles, done");
    }

    void movesTheUnitsThatItNeedsToTheFront() {
        Scenario game;
        game.field(QString("tank ").repeated(8), "", "sweep").add(1, "reserve", "plane").passTo(Step::Rearrange);
        QVERIFY2(advice(game).endsWith(" 9, done"), qPrintable(advice(game)));
    }

    void takesTheBreakthroughThatIsOpen() {
        Scenario game;
        game.field("rifles plane", "heavy", "melee sweep").passTo(Step::Battle);
        QCOMPARE(advice(game), "attack @sweep, commit 2 1, done");
    }

    void throwsNoUnitsAway() {
        Scenario game({.cards = {unitWith("elite", "cost: {factory: 6}", {"range: close, token: damage"})}});
        game.field("elite", "heavy heavy", "melee").passTo(Step::Battle);
        QCOMPARE(advice(game), "done");
    }

    void defendsAtAnyPriceOnlyWhenItWouldLose() {
        for (const int points : {0, 9}) {
            Scenario game;
            game.field("heavy", "tank").edit(QString("vp 1 %1, condition 2 1 pinned").arg(points)).passTo(Step::Battle);
            game.play("attack @melee, commit 1 1, done");
            QCOMPARE(advice(game), points == 0 ? "done" : "defend, commit 1 1, done");
        }
    }

    void soaksShotsWithArmorAndHoldsUselessFire() {
        Scenario game;
        game.clash("guards", "dummy heavy").play("fire 1, done, done");
        QCOMPARE(advice(game), "target 2");
        QCOMPARE(advice(Scenario().clash("guards", "heavy")), "done");
    }

    void knocksOutTheOnlyUnitThatCouldDefend() {
        Scenario game(
            {.cards = {
                 "name: strafe, kind: doctrine, attacker: {front: [air]}, defender: {front: [air]}, breakthrough: [{vp: 1}], effects: [{token: damage, piercing: 9, side: enemy, count: 1, when: attack}]"}});
        game.field("plane", "tank plane heavy", "strafe").passTo(Step::Battle).play("attack @strafe, commit 1 1, done");
        QCOMPARE(advice(game), "target 2");
    }

    void savesABarrageForTheAttackThatItOpens() {
        for (const char* attackers : {"", "rifles"}) {
            Scenario game({.cards = {hqWith("{token: suppression, side: enemy}", "phases: [battle]")}});
            game.field(attackers, "rifles rifles").add(1, "hand", "hq").passTo(Step::Battle);
            QCOMPARE(advice(game), *attackers ? "play @hq" : "done");
        }
    }

    void keepsTheLastCardOfAGameThatItLeads() {
        Scenario game({.decks = {"1 rifles", "1 rifles"}});
        QCOMPARE(advice(game.edit("vp 1 3")), "done");
        QVERIFY(advice(game.edit("vp 2 5")).startsWith("draw"));
    }

private:
    template <class First, class Second>
    static int winsOf(const hoi::Game& game, First first, Second second, int games) {
        int wins = 0;
        Random random(1);
        for (int played = 0; played < games; ++played) {
            hoi::State state = game.start(random.next());
            wins += int{playOut(game, state, first, second, random).winner == 0};
        }
        return wins;
    }

    template <class Bot>
    static hoi::Action choiceOf(const hoi::Game& game, const hoi::State& state, Bot bot) {
        hoi::ActionList legal;
        game.legalActions(state, legal);
        Random random(9);
        return bot.choose(game.view(state, state.toAct), {legal.data(), legal.size()}, random);
    }

    static QString advice(const Scenario& scenario) {
        hoi::Plan plan;
        hoi::StandardBot(scenario.game).plan(scenario.view(scenario.state.toAct + 1), plan);
        QStringList moves;
        for (const hoi::Action action : plan)
            moves << QString::fromStdString(scenario.game.spell(action)).replace("t/", "@");
        return moves.join(", ");
    }

    StarterGames m_starter{ORBAT_SOURCE_DIR "/cards"};
};

ORBAT_TEST(BotTest)

} // namespace orbat::test

#include "bot_test.moc"
