#include "core/games/hoi/match/match.h"
#include "core/games/hoi/table/call.h"
#include "core/games/hoi/table/reasons.h"
#include "core/games/hoi/table/stakes.h"
#include "tests/core/games/hoi/scenario.h"
#include "tests/support/ability_games.h"
#include "tests/support/test.h"

#include <QTest>

using namespace orbat;
using namespace orbat::hoi;

namespace {

/// An aide for one seat of a scenario.
struct Aided {
    explicit Aided(test::Scenario& played, Seat own = 0)
        : scenario(played), seat(own), game(std::make_shared<const hoi::Game>(played.game)), aide(game, own) {
        look();
    }

    void look() {
        aide.see(game, Frame(*game, scenario.state, seat, {}, 0), position++,
                 scenario.state.toAct == seat ? Aide::Turn::PlayerOrHabit : Aide::Turn::Elsewhere);
    }
    /// Carries out all that the aide sends by itself.
    void run() {
        for (look(); const auto next = aide.dispatch(); look())
            game->apply(scenario.state, next->order.action, &scenario.log);
    }
    void pressMain() {
        choose(aide, *callOf(aide).main);
        run();
    }
    [[nodiscard]] std::string mainLabel() const { return callOf(aide).main->label.english(); }

    test::Scenario& scenario;
    Seat seat;
    std::shared_ptr<const hoi::Game> game;
    Aide aide;
    std::size_t position = 0;
};

std::string whyNoAttack(const test::Scenario& scenario) {
    return scenario.game.whyNot(scenario.state, Action::attack(scenario.id("assault")))->reason.english();
}

} // namespace

class AideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRefusalNamesWhatTheForceLacks() {
        const auto lack = [](const QString& units, const QString& edits = "add 1 in-play @melee") {
            test::Scenario scenario;
            scenario.field(units, {}, "assault").add(1, "in-play", "melee").edit(edits).passTo(Step::Battle);
            return whyNoAttack(scenario);
        };
        QCOMPARE(lack("rifles gun gun"), "You need 1 more infantry to escort your guns.");
        QCOMPARE(lack("rifles tank"), "You need 2 more units: 2 × Infantry.");
        QCOMPARE(lack("rifles rifles", "add 1 reserve @guards"),
                 "You need 1 more unit: 1 × Infantry. guards is in the reserve line.");
    }

    void whatACardTakesAwayIsPartOfItsCost() {
        test::Scenario scenario;
        scenario.passTo(Step::Armament);
        QCOMPARE(scenario.game.describe(scenario.view(1), Action::buy(scenario.id("rails"))).english(),
                 "Buy rails for 1 factory for good");
    }

    void theLogSaysYouAndThatAShotDidNothing() {
        test::Scenario scenario({.seating = {.you = 0}});
        scenario.clash("heavy", "guards").play("fire 1, done, fire 1, done").endBattle();
        QVERIFY(scenario.story(1).contains("You attack with melee"));
        QVERIFY(scenario.story(1).contains("heavy (yours) is unharmed by guards: armor 4 against piercing 1."));
        QVERIFY(!scenario.story(1).contains("is pinned"));
        QVERIFY(!scenario.story(2).contains("You"));
    }

    void allUnitsAreRestoredInOneStep() {
        test::Scenario scenario;
        scenario.field("rifles tank guards", {})
            .edit("condition 1 1 pinned, condition 1 2 damaged")
            .endRound()
            .passTo(Step::Repair);
        Aided table(scenario);
        QCOMPARE(table.mainLabel(), "Restore all: 4 factories");
        table.pressMain();
        QCOMPARE(scenario.conditions(1), "ready ready ready");
    }

    void unitsFireUnlessToldNotTo() {
        for (const bool holds : {false, true}) {
            test::Scenario scenario;
            scenario.clash("guards", "dummy");
            Aided table(scenario);
            table.aide.recall();
            table.aide.setHabits({.firing = {{0, {.holds = holds}}}});
            table.run();
            QCOMPARE(scenario.story().contains("fires"), !holds);
        }
    }

    void anAttacksOwnTargetsArePartOfItsDraft() {
        test::Scenario scenario(
            {.cards = {"name: barrage, kind: doctrine, attacker: {front: [any]}, defender: {front: [air]}, "
                       "breakthrough: [{vp: 1}], ability: 'When you attack with this doctrine, pin an enemy unit.'"}});
        scenario.field("rifles", "rifles guards gun", "barrage").passTo(Step::Battle);
        for (const Place wanted : {Place{0}, Place{2}}) {
            test::Scenario copy = scenario;
            Aided table(copy);
            QVERIFY(!table.aide.changeDraft(Action::target(wanted), noSerial));
            table.pressMain();
            QCOMPARE(copy.conditions(2), wanted == 0 ? "pinned ready ready" : "ready ready pinned");
            QCOMPARE(copy.assets(1).victoryPoints, 1);
        }
    }

    void aCardsWindowsAreSkippedForTheBattle() {
        test::Scenario scenario({.cards = {test::hqWith("{vp: 1}", "phases: [combat]")}});
        scenario.add(1, "hand", "hq").clash("rifles", "dummy");
        Aided table(scenario);
        QCOMPARE(table.mainLabel(), "Fight on");
        table.pressMain();
        QVERIFY(scenario.story().contains("Range: Close"));
    }

    void spendingWhatAFreeAttackNeedsIsAskedAbout() {
        test::Scenario scenario;
        scenario.field("rifles rifles rifles", {}, "assault").add(1, "hand", "tank guards").passTo(Step::Armament);
        const auto warning = [&](const char* card) {
            const Aided table(scenario);
            return warningFor(table.aide.sight(), table.aide.known(), std::array{Action::play(scenario.id(card))})
                .english();
        };
        QCOMPARE(warning("tank"), "");
        scenario.play("play @tank");
        QCOMPARE(warning("guards"), "You could no longer pay for assault, which nothing can block now: 2 VP.");
    }

    void theForecastComesTrueAndKnowsNoSecret() {
        const auto forecast = [](test::Scenario& scenario) {
            const Aided table(scenario);
            return wordForecast(*callOf(table.aide).forecast, 0).english();
        };
        test::Scenario open;
        open.field("tank", "rifles").passTo(Step::Battle);
        QCOMPARE(forecast(open), "Forecast: yours unharmed; theirs 1 killed.");

        const QString sniper =
            test::unitWith("sniper", "traits: [hidden]", {"range: artillery, token: kill, piercing: 9"});
        std::set<std::string> forecasts;
        for (const char* hidden : {"ambusher", "sniper"}) {
            test::Scenario scenario({.cards = {sniper}, .decks = {"20 factory", "10 ambusher, 10 sniper"}});
            scenario.field("tank", hidden).passTo(Step::Battle);
            Aided table(scenario);
            QVERIFY(!table.aide.changeDraft(Action::attack(scenario.id("melee")), noSerial));
            forecasts.insert(wordForecast(*callOf(table.aide).forecast, 0).english());
        }
        QCOMPARE(forecasts.size(), 1U);
        QVERIFY(forecasts.begin()->find("% likely") != std::string::npos);
    }

    void anOrderShowsBeforeTheHostHasAnswered() {
        test::Scenario scenario;
        scenario.add(1, "hand", "rifles tank").passTo(Step::Armament);
        Aided table(scenario);
        for (const char* card : {"rifles", "tank"}) {
            table.aide.give(*table.aide.ordersFor(Action::play(scenario.id(card))));
            table.aide.dispatch();
        }
        QCOMPARE(table.aide.shown().army(0).units.size(), 2);
        QCOMPARE(table.aide.shown().assets(0).available.factory, 1);
        table.aide.recall();
        QCOMPARE(table.aide.shown().army(0).units.size(), 0);
    }

    /// Random clicks on cards with abilities: whatever the aide sends is legal, and it always has a way on.
    void itSendsOnlyLegalActions() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const std::unique_ptr<Match> started =
                test::must(startMatch(test::abilityGame({PlayerKind::Human, PlayerKind::Random}, seed)));
            auto& match = static_cast<CardMatch&>(*started);
            Aide aide(match.sharedGame(), 0);
            Random random(seed);
            for (int turns = 0; turns < 500 && !match.outcome(); ++turns) {
                const bool asked = !match.runsByItself();
                aide.see(match.sharedGame(), match.frame(0), match.position(),
                         asked ? Aide::Turn::PlayerOrHabit : Aide::Turn::Elsewhere);
                if (!asked) {
                    QVERIFY(!match.step());
                } else if (const auto next = aide.dispatch()) {
                    QVERIFY(!match.play(next->order.action));
                } else {
                    QVERIFY(aide.isAsking());
                    const Call call = callOf(aide);
                    const std::vector<Action> offers = aide.offers();
                    const Action action = offers[random.below(offers.size())];
                    if (match.view(0).allows(action))
                        QVERIFY(!reasonFor(aide.sight(), aide.known(), action).empty());
                    if (call.main && call.main->obstacle.empty() && random.coin())
                        choose(aide, *call.main);
                    else if (aide.drafts(action) && action.verb != Verb::Return)
                        aide.changeDraft(action, namesPlace(action.verb) ? aide.shown().army(0).serials[action.subject]
                                                                         : noSerial);
                    else
                        aide.give(*aide.ordersFor(action));
                }
            }
            QVERIFY(match.view(0).round() >= 3);
        }
    }

    void aDebriefFindsASkippedWinAndIgnoresHiddenCards() {
        std::set<double> costs;
        for (const char* hand : {"rifles", "tank"}) {
            test::Scenario scenario({.game = {.victoryPoints = 2}, .decks = {"20 rifles", "10 rifles, 10 tank"}});
            scenario.field("rifles rifles rifles", "plane", "assault")
                .add(2, "in-play", "sweep")
                .edit("vp 2 1")
                .passTo(Step::Battle);
            Player& enemy = scenario.state.players[1];
            enemy.deck.take(scenario.id(hand));
            enemy.hand.add({scenario.id(hand), 99});
            Progress progress;
            const Debrief review =
                debrief(scenario.game, std::array{DecisionMade{5, scenario.state, {Action::done()}}}, progress);
            QCOMPARE(review.costliest(3).size(), 1U);
            QCOMPARE(review.decisions[0].better.english(), "Attack with assault");
            QVERIFY(review.decisions[0].cost > 0.9);
            costs.insert(review.decisions[0].cost);
        }
        QCOMPARE(costs.size(), 1U);
    }
};

ORBAT_TEST(AideTest)
#include "aide_test.moc"
