#include "core/decks/warnings.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "core/lab/studies/alignment.h"
#include "tests/core/games/hoi/scenario.h"

#include <numeric>

namespace orbat::test {

using hoi::Step;

class OpeningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rule2_1_startingResources() {
        const Scenario game({}, 1);
        for (const int seat : {1, 2}) {
            QCOMPARE(game.resources(seat), "5/5 3/3 0/0");
            QCOMPARE(game.assets(seat).owned.tech + game.assets(seat).victoryPoints, 0);
        }
    }

    void rule2_2_aDoctrineIsChosenInSecret() {
        Scenario game({.decks = {"15 rifles, 2 assault, 1 melee", "15 rifles, 1 sweep"}}, 1);
        QCOMPARE(game.moves(), "choose @melee, choose @assault");
        QCOMPARE(game.ruling("choose @rifles"), "2.2");
        QCOMPARE(game.ruling("choose @sweep"), "2.2");
        QCOMPARE(game.ruling("done"), "2.2");
        game.play("choose @assault");
        QCOMPARE(game.view(1).secretDoctrine(), game.id("assault"));
        QVERIFY(game.view(2).assets(0).doctrines.empty());
        QVERIFY(game.story(1).contains("assault"));
        QVERIFY(!game.story(2).contains("assault"));
    }

    void rule2_3_drawTenAndReturnFour() {
        Scenario game({.decks = {"15 rifles", "15 rifles"}}, 1);
        QCOMPARE(game.player(1).hand.size(), 10U);
        game.play("return @rifles, return @rifles, return @rifles");
        QCOMPARE(game.ruling("done"), "2.3");
        game.play("return @rifles");
        QCOMPARE(game.player(1).hand.size(), 6U);
        QCOMPARE(game.player(1).deck.size(), 9);
        QCOMPARE(game.asked(), "return-cards 2");
    }

    void rule2_4_oneMulliganIfAllowed() {
        QCOMPARE(Scenario({}, 1).ruling("mulligan"), "2.4");
        Scenario game({.game = {.mulligan = true}, .decks = {"20 rifles, 20 tank, 20 gun", "20 rifles"}}, 1);
        const QString first = game.hand();
        game.play("mulligan");
        QVERIFY(game.hand() != first);
        QCOMPARE(game.player(1).deck.size(), 50);
        QCOMPARE(game.ruling("mulligan"), "2.4");
        while (game.state.toAct == 0)
            game.game.apply(game.state, game.legal().front());
        QCOMPARE(game.ruling("mulligan"), "legal");
        QCOMPARE(game.play("return @rifles").ruling("mulligan"), "2.4");
    }

    void rule2_5_aCoinGivesTheInitiativeAndDoctrinesAreShown() {
        Scenario game({.decks = {"1 assault, 6 rifles", "1 sweep, 6 rifles"}}, 0);
        int second = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            game.state = game.game.start(seed);
            second += game.play("choose @assault, choose @sweep").state.initiative;
        }
        QVERIFY(second > 160 && second < 240);
        QCOMPARE(game.view(2).assets(0).doctrines[0].card, game.id("assault"));
        QCOMPARE(game.resources(), "5/5 3/3 0/0");
    }

    void unplayableDecksAreRefusedByName() {
        const auto create = [](const QString& deck) {
            return hoi::Game::create(
                Scenario::setupOf({.cards = {"name: sketch, kind: draft"}, .decks = {"9 rifles", deck}}));
        };
        VERIFY_FAILS(create("1 ghost, 2 phantom, 1 ghost"), "“Deck 2” has unknown cards: ghost, phantom.");
        VERIFY_FAILS(create("1 sketch"), "draft cards: sketch");
        VERIFY_FAILS(create("2000000000 rifles, 2000000000 tank"), "at most 250 cards");
        VERIFY_OK(create("250 rifles"));
        VERIFY_OK(create(""));
    }

    void cardsBeyondTheLimitsAreRefusedAtOnce() {
        CardSetup setup = Scenario::setupOf({});
        setup.cards[4].attacks.resize(7);
        VERIFY_FAILS(hoi::Game::create(setup), "“rifles” cannot be played");

        Scenario::Options options{.decks = {"", ""}};
        for (int index = 0; index <= 80; ++index) {
            options.cards << QString("name: d%1, kind: doctrine, defender: {front: [any]}, effects: [%2]")
                                 .arg(index)
                                 .arg(QStringList(3, "{armor: 1, duration: in-play}").join(", "));
            options.decks[0] += QString(", 1 d%1").arg(index);
        }
        setup = Scenario::setupOf(options);
        VERIFY_FAILS(hoi::Game::create(setup), "240 lasting effects");
        const auto limitsMet = [&] {
            const std::vector<DeckWarning> warnings =
                deckWarnings(setup.decks[0], setup.format, Catalogue(setup.sets, setup.cards));
            return std::ranges::count(warnings, Caution::EngineLimit, &DeckWarning::caution);
        };
        QCOMPARE(limitsMet(), 1);
        setup.decks[0].main.pop_back();
        VERIFY_OK(hoi::Game::create(setup));
        QCOMPARE(limitsMet(), 0);
    }

    void aDeckOfNothingButDifferentCardsPlays() {
        Scenario::Options options{.decks = {"", "20 factory"}};
        for (int index = 0; index < 60; ++index) {
            options.cards
                << QString(
                       "name: d%1, kind: doctrine, attacker: {front: [any]}, defender: {front: [any]}, breakthrough: [{vp: 1}]")
                       .arg(index)
                << QString("name: e%1, kind: economy, provides: {supply: 1}").arg(index);
            options.decks[0] += QString(", 1 d%1, 1 e%1").arg(index);
        }
        Scenario game(options);
        for (int index = 0; index < 60; ++index)
            game.add(1, "in-play", QString("d%1 e%1").arg(index));
        game.add(1, "front", "rifles").passTo(Step::Battle);
        QVERIFY(game.legal().size() > 60);
        hoi::Plan plan;
        hoi::StandardBot(game.game).plan(game.view(1), plan);
        QCOMPARE(plan[0].verb, hoi::Verb::Attack);
    }

    void everyPositionIsDrawnFirstEquallyOften() {
        std::vector<hoi::CardId> list(60);
        std::iota(list.begin(), list.end(), hoi::CardId{0});
        std::array<std::array<int, 60>, 2> drawn{};
        constexpr int each = 300;
        for (std::uint64_t seed = 0; seed < 60 * each; ++seed) {
            hoi::DrawPile pile(list, seed);
            for (auto& counts : drawn)
                ++counts[pile.draw()];
        }
        for (const auto& counts : drawn) {
            double chiSquared = 0;
            for (const int count : counts)
                chiSquared += (count - each) * (count - each) / double{each};
            QVERIFY2(chiSquared < 99, qPrintable(QString::number(chiSquared))); // 59 degrees of freedom, p = 0.001
        }
    }

    void alignedDecksDealAlike() {
        const auto pile = [](const char* deck) { return Scenario::setupOf({.decks = {deck, ""}}).decks[0].main; };
        const Pile baseline = pile("20 rifles, 20 tank, 20 gun");
        const auto dealt = [](const Pile& main, std::uint64_t seed) {
            static CardSetup setup = Scenario::setupOf({});
            setup.decks[0].main = main;
            hoi::State state = hoi::Game::create(setup)->start(seed);
            std::vector<hoi::CardId> cards(state.players[0].hand.begin(), state.players[0].hand.end());
            while (!state.players[0].deck.empty())
                cards.push_back(state.players[0].deck.draw());
            return cards;
        };
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<hoi::CardId> before = dealt(baseline, seed);
            const std::vector<hoi::CardId> swapped =
                dealt(lab::alignedWith(pile("1 plane, 20 gun, 19 rifles, 20 tank"), baseline), seed);
            QCOMPARE(
                std::inner_product(before.begin(), before.end(), swapped.begin(), 0, std::plus(), std::not_equal_to()),
                1);
            std::vector<hoi::CardId> added =
                dealt(lab::alignedWith(pile("9 plane, 20 gun, 20 rifles, 20 tank"), baseline), seed);
            std::erase_if(added, [&](hoi::CardId card) { return std::count(before.begin(), before.end(), card) == 0; });
            QCOMPARE(added, before);
        }
        QCOMPARE(lab::alignedWith(pile("18 rifles, 20 tank, 20 gun"), baseline),
                 pile("18 rifles, 2 gun, 20 tank, 18 gun"));
    }
};

ORBAT_TEST(OpeningTest)

} // namespace orbat::test

#include "opening_test.moc"
