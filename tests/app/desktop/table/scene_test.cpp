#include "app/desktop/table/hoi/scene/field_layout.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/games/hoi/match/match.h"
#include "database/formats/games/known_games.h"
#include "tests/support/ability_games.h"
#include "tests/support/test.h"

#include <set>

using namespace orbat;
using namespace orbat::hoi;
using namespace orbat::hoi::ui;

class SceneTest : public QObject {
    Q_OBJECT

    /// The first way in which the table would misrepresent the decision, or nothing.
    static std::string faultIn(const CardMatch& match, const Rulebook& rulebook) {
        const Frame frame = match.frame(match.toAct());
        Aide aide(match.sharedGame(), frame.seat());
        aide.setHabits({.stopsAlways = true});
        aide.see(match.sharedGame(), frame, match.position(), Aide::Turn::Player);
        const Call call = callOf(aide);
        Scene scene = sceneOf(aide, {.call = &call});
        Columns().assign(scene);
        const QRect room(0, 0, 1260, 620);
        const FieldLayout layout = layOut(scene, room);
        const View view = frame.view(match.game());

        // "Done" has a key, and every other move a button or a line in a card's menu.
        std::vector<Action> offered{Action::done()};
        for (const Choice& choice : call.others)
            offered.push_back(choice.orders.front().action);
        if (call.main && !call.main->orders.empty())
            offered.push_back(call.main->orders.front().action);
        for (std::size_t i = 0; i < scene.cards.size(); ++i) {
            const TableCard& card = scene.cards[i];
            offered.insert(offered.end(), card.moves.begin(), card.moves.end());
            if (std::ranges::count_if(scene.cards, [&](const TableCard& other) { return other.isSameAs(card); }) != 1)
                return "Two cards would share a tile.";
            if (!room.contains(layout.cards[i]) || layout.cards[i].width() < 50)
                return "A card is off the table, or tiny.";
            if (!card.own && card.face && view.army(card.spot.seat).faceDown.has(card.place))
                return "A hidden unit is shown.";
            const std::optional<Action> click = meaningOfClick(aide, card);
            if (!click || aide.drafts(*click))
                continue;
            const auto orders = aide.ordersFor(*click);
            if (card.cue != Cue::None && !orders)
                return "A lit card's click is refused.";
            if (!orders && !isAskedByAbility(view.step()) && rulebook.find(orders.error().rule) == nullptr)
                return "No rule to link to: " + orders.error().reason.english(); // An effect is its own rule.
        }
        for (const Action action : match.legalActions())
            if (std::ranges::count(offered, action) == 0)
                return "Not offered: " + match.game().spell(action);
        return {};
    }

private Q_SLOTS:
    void everyDecisionIsShownFaithfully() {
        const test::ScratchLibrary scratch;
        const CataloguePtr cards = scratch.catalogue();
        const std::vector<StoredDeck> decks = test::must(scratch.library.decks().all());
        const Rulebook rulebook = findGame(hoi::Game::id)->rulebook();
        std::set<Step> met;
        for (std::size_t game = 0; game < decks.size(); ++game) {
            Format format = test::must(scratch.library.formats().get(game % 3 == 2 ? "classic" : "standard"));
            format.options.mulligan = true;
            const SavedGame setup = newGame(*cards, format, {decks[game].deck, decks[(game + 4) % decks.size()].deck},
                                            {PlayerKind::Standard, PlayerKind::Standard}, game);
            const std::unique_ptr<Match> started = test::must(openMatch(setup));
            auto& match = static_cast<CardMatch&>(*started);
            while (!match.outcome() && match.position() < 300) {
                met.insert(match.view(0).step());
                QCOMPARE(faultIn(match, rulebook), "");
                QVERIFY(
                    !match.play(match.choiceOf(match.position() % 5 == 0 ? PlayerKind::Random : PlayerKind::Standard)));
            }
        }
        for (const Step step : {Step::Repair, Step::Respond, Step::Reserves, Step::Fire, Step::PlaceToken, Step::Pick})
            QVERIFY2(met.contains(step), spell(step).data());
    }

    void soIsEveryDecisionThatAnAbilityAsks() {
        const Rulebook rulebook = findGame(hoi::Game::id)->rulebook();
        std::set<Verb> met;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const std::unique_ptr<Match> started =
                test::must(openMatch(test::abilityGame({PlayerKind::Random, PlayerKind::Random}, seed)));
            auto& match = static_cast<CardMatch&>(*started);
            while (!match.outcome() && match.position() < 250) {
                QCOMPARE(faultIn(match, rulebook), "");
                QVERIFY(!match.step());
                met.insert(match.moveAt(match.position() - 1).as<Action>()->verb);
            }
        }
        for (const Verb verb : {Verb::Use, Verb::UseCard, Verb::Option, Verb::Take, Verb::Target, Verb::Scrap})
            QVERIFY2(met.contains(verb), spell(verb).data());
    }
};

ORBAT_TEST(SceneTest)
#include "scene_test.moc"
