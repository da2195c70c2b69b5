#include "app/desktop/table/hoi/scene/scene.h"

#include "app/desktop/table/hoi/scene/annotations.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/rules/reckoner.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace orbat::hoi::ui {
namespace {

void addHand(Scene& scene, const View& view, Area area) {
    std::vector<Copy> hand;
    for (std::size_t index = 0; index < view.hand().size(); ++index)
        hand.push_back(view.hand().copyAt(index));
    std::ranges::sort(hand, {}, [&](Copy copy) {
        const Card& card = view.game().card(copy.card);
        return std::tuple(card.kind, card.cost.total(), copy.card, copy.serial);
    });
    for (const Copy copy : hand)
        scene.cards.push_back({.spot = {area, view.seat()}, .id = copy.card, .serial = copy.serial});
}

void addInOrder(Scene& scene, Area area, std::span<const CardId> cards) {
    for (std::size_t index = 0; index < cards.size(); ++index)
        scene.cards.push_back({.spot = {area, scene.viewer}, .id = cards[index], .slot = static_cast<int>(index)});
}

void addChoices(Scene& scene, const View& view) {
    std::map<CardId, int> copies;
    const auto count = [&](CardId id) { ++copies[id]; };
    if (view.step() == Step::Search)
        view.reckoner(view.pendingAbility().occasion).forEachOnOffer(view.effect(), count);
    else
        view.forEachInDeck(count);
    for (const auto& [id, number] : copies)
        if (view.allows(Action::choose(id)) || view.allows(Action::take(id)))
            scene.cards.push_back({.spot = {Area::Choices, view.seat()}, .id = id, .copies = number});
}

TableCard pieceAt(const View& view, Spot spot, Place place) {
    const Army& army = view.army(spot.seat);
    return {.spot = spot,
            .id = army[place].card,
            .serial = army.serials[place],
            .place = place,
            .condition = army[place].condition,
            .spent = army.attacked.has(place) && spot.area != Area::Slots};
}

void addField(Scene& scene, const View& view, Seat seat) {
    const Army& army = view.army(seat);
    const Places away = view.battle().underway ? view.battle().forces[seat].members : Places();
    for (const Place place : army.occupied - away)
        scene.cards.push_back(pieceAt(view, {army.front.has(place) ? Area::Front : Area::Reserve, seat}, place));
    for (const Stack& stack : view.assets(seat).doctrines)
        scene.cards.push_back({.spot = {Area::InPlay, seat},
                               .id = stack.card,
                               .serial = view.assets(seat).inPlay.copyOf(stack.card).serial,
                               .spent = stack.used >= stack.copies,
                               .copies = stack.copies > 1 ? stack.copies : 0});
    for (const auto& [card, copies] : economyWithAbilities(view, seat))
        scene.cards.push_back({.spot = {Area::InPlay, seat},
                               .id = card,
                               .serial = view.assets(seat).inPlay.copyOf(card).serial,
                               .copies = copies > 1 ? copies : 0});
    const auto& hqs = view.assets(seat).activeHqs;
    for (std::size_t index = 0; index < hqs.size(); ++index)
        scene.cards.push_back({.spot = {Area::InPlay, seat}, .id = hqs[index], .serial = hqs.copyAt(index).serial});
}

void addForce(Scene& scene, const View& view, Seat seat) {
    const Battle& battle = view.battle();
    const Force& force = battle.forces[seat];
    const Spot spot{Area::Slots, seat};
    if (force.doctrine != noCard)
        scene.cards.push_back({.spot = {Area::Orders, seat}, .id = force.doctrine});

    std::vector<Slot> slots(force.slots.begin(), force.slots.end());
    if (slots.empty() && seat == battle.defender()) { // It has not answered yet: show what a defence would take.
        const SlotFacts& needed = view.game().facts(battle.forces[battle.attacker].doctrine).defender;
        for (const UnitClass wanted : needed.wanted)
            slots.push_back({.wanted = wanted, .front = slots.size() < needed.frontCount});
    }
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (battle.fighting && !slots[i].filled())
            continue;
        TableCard card = slots[i].filled() ? pieceAt(view, spot, slots[i].unit) : TableCard{.spot = spot};
        card.slot = static_cast<int>(i);
        card.wanted = slots[i].wanted;
        card.optionalSlot = !slots[i].front;
        scene.cards.push_back(std::move(card));
    }
}

bool isHousekeeping(const View& view, Action action) {
    if (view.step() == Step::Draw)
        return action.verb == Verb::Discard;
    return view.step() == Step::Armament &&
           (action.verb == Verb::Move || action.verb == Verb::Trade || action.verb == Verb::Scrap);
}

void addCards(Scene& scene, const View& view, std::span<const CardId> shown) {
    const bool choosing =
        view.toAct() == view.seat() && (view.step() == Step::ChooseDoctrine || view.step() == Step::Search);
    if (choosing && view.step() == Step::Search && view.effect().cards.where == Where::LookedAt) {
        scene.shape = Scene::Shape::Choice;
        return addInOrder(scene, Area::Choices, view.lookedAt());
    }
    addInOrder(scene, Area::Seen, view.lookedAt().empty() ? shown : view.lookedAt());
    if (choosing || view.round() == 0) {
        scene.shape = Scene::Shape::Choice;
        choosing ? addChoices(scene, view) : addHand(scene, view, Area::Choices);
        return;
    }
    addHand(scene, view, Area::Hand);
    if (!view.battle().underway) {
        for (const CardId id : view.game().sideCards())
            scene.cards.push_back({.spot = {Area::Side, view.seat()}, .id = id});
        scene.cards.push_back({.spot = {Area::Deck, view.seat()}, .copies = view.deckSize(view.seat())});
    }
    addField(scene, view, view.seat());
    const std::size_t before = scene.cards.size();
    addField(scene, view, opponentOf(view.seat()));
    scene.opponentPresent = !view.game().isGoldfish(opponentOf(view.seat())) || scene.cards.size() > before;
    if (view.battle().underway) {
        scene.shape = Scene::Shape::Battle;
        addForce(scene, view, view.seat());
        addForce(scene, view, opponentOf(view.seat()));
    }
}

} // namespace

int Scene::count(Spot spot) const {
    return static_cast<int>(
        std::count_if(cards.begin(), cards.end(), [&](const TableCard& card) { return card.spot == spot; }));
}

Scene sceneOf(const View& view, std::span<const Action> legal, std::optional<Action> hint,
              std::span<const CardId> shown) {
    Scene scene{.viewer = view.seat(), .deciding = !legal.empty()};
    addCards(scene, view, shown);
    for (const Action action : legal) {
        bool placed = false;
        for (TableCard& card : scene.cards) {
            if (!belongsTo(view, action, card))
                continue;
            card.moves.push_back(action);
            card.hinted = card.hinted || (action == hint && !placed);
            placed = true;
        }
        if (!placed)
            scene.plainMoves.push_back(action);
    }
    for (TableCard& card : scene.cards) {
        putLikeliestFirst(view, card.moves);
        card.minor =
            card.isLit() && std::ranges::all_of(card.moves, [&](Action move) { return isHousekeeping(view, move); });
        annotate(view, card);
    }
    return scene;
}

} // namespace orbat::hoi::ui
