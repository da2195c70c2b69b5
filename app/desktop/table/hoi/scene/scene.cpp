#include "app/desktop/table/hoi/scene/scene.h"

#include "app/common/text.h"
#include "app/desktop/table/hoi/scene/annotations.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/text/names.h"

#include "core/cards/wording/names.h"
#include "core/games/hoi/rules/reckoner.h"
#include <set>

namespace orbat::hoi::ui {
namespace {

void addHand(Scene& scene, const Aide& aide, const View& view, Area area) {
    std::vector<Copy> hand;
    for (std::size_t index = 0; index < view.hand().size(); ++index)
        hand.push_back(view.hand().copyAt(index));
    std::ranges::sort(hand, {}, [&](Copy copy) {
        const Card& card = view.game().card(copy.card);
        return std::tuple(card.kind, card.cost.total(), copy.card, copy.serial);
    });
    for (const Copy copy : hand)
        scene.cards.push_back({.spot = {area, view.seat()}, .id = copy.card, .serial = copy.serial});
    // A card that is on its way from the deck shows its back.
    for (int draw = 0; draw < std::ranges::count(aide.awaited(), Action::draw()); ++draw)
        scene.cards.push_back({.spot = {area, view.seat()}, .index = draw});
}

void addInOrder(Scene& scene, Area area, std::span<const CardId> cards) {
    for (std::size_t index = 0; index < cards.size(); ++index)
        scene.cards.push_back({.spot = {area, scene.viewer}, .id = cards[index], .index = static_cast<int>(index)});
}

void addChoices(Scene& scene, const View& view) {
    if (view.step() == Step::Search && view.effect().cards.where == Where::LookedAt)
        return addInOrder(scene, Area::Choices, view.lookedAt());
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

void addField(Scene& scene, const View& view, Seat seat) {
    const Army& army = view.army(seat);
    const Assets& assets = view.assets(seat);
    for (const Place place : army.occupied)
        scene.cards.push_back({.spot = {army.front.has(place) ? Area::Front : Area::Reserve, seat},
                               .id = army[place].card,
                               .serial = army.serials[place],
                               .place = place,
                               .condition = army[place].condition});
    const auto addInPlay = [&](Copy copy, int copies) {
        scene.cards.push_back(
            {.spot = {Area::InPlay, seat}, .id = copy.card, .serial = copy.serial, .copies = copies > 1 ? copies : 0});
    };
    for (const Stack& stack : assets.doctrines)
        addInPlay(assets.inPlay.copyOf(stack.card), stack.copies);
    for (const auto& [card, copies] : economyWithAbilities(view, seat))
        addInPlay(assets.inPlay.copyOf(card), copies);
    for (std::size_t index = 0; index < assets.activeHqs.size(); ++index)
        addInPlay(assets.activeHqs.copyAt(index), 1);
}

/// Those of the draft with their arrows, or else all that wait to be placed.
void addTokens(Scene& scene, const Aide& aide, const View& view) {
    const auto add = [&](Shot shot) {
        scene.cards.push_back(
            {.spot = {Area::Tokens, scene.viewer}, .index = scene.count({Area::Tokens, scene.viewer}), .token = shot});
    };
    const auto* draft = dynamic_cast<const TokenDraft*>(aide.draft());
    if (draft == nullptr) {
        std::for_each(std::make_reverse_iterator(view.battle().shots.end()),
                      std::make_reverse_iterator(view.battle().shots.begin()), add);
        return;
    }
    const auto unitAt = [&](Seat seat, Place place) {
        const auto isIt = [&](const TableCard& card) { return card.spot.seat == seat && card.place == place; };
        return static_cast<std::size_t>(std::ranges::find_if(scene.cards, isIt) - scene.cards.begin());
    };
    for (PlacedToken placed : draft->tokens()) {
        placed.shot.count = 1;
        add(placed.shot);
        const std::size_t chip = scene.cards.size() - 1;
        scene.cards[chip].cue = placed.allowed.size() > 1 ? Cue::Choose : Cue::None;
        scene.cards[chip].marked = std::cmp_equal(scene.cards[chip].index, draft->selected());
        if (const std::size_t firer = unitAt(placed.shot.firer, placed.shot.from);
            placed.shot.from != noPlace && firer < chip)
            scene.arrows.push_back({firer, chip, placed.shot.token, false});
        if (const std::size_t target = unitAt(opponentOf(placed.shot.firer), placed.target); target < chip)
            scene.arrows.push_back({chip, target, placed.shot.token});
    }
}

void addCards(Scene& scene, const Aide& aide, const View& view, const Staging& staging) {
    const bool picking =
        view.toAct() == view.seat() && (view.step() == Step::ChooseDoctrine || view.step() == Step::Search);
    scene.choosing = picking || view.round() == 0;
    if (!picking || view.step() != Step::Search || view.effect().cards.where != Where::LookedAt)
        addInOrder(scene, Area::Seen, view.lookedAt().empty() ? staging.seen : view.lookedAt());
    if (view.secretDoctrine() != noCard)
        scene.cards.push_back({.spot = {Area::InPlay, view.seat()}, .id = view.secretDoctrine()});
    if (picking && view.round() > 0)
        addHand(scene, aide, view, Area::Hand);
    if (scene.choosing)
        return picking ? addChoices(scene, view) : addHand(scene, aide, view, Area::Choices);
    scene.cards.push_back({.spot = {Area::Deck, view.seat()}, .copies = view.deckSize(view.seat())});
    addHand(scene, aide, view, Area::Hand);
    if (staging.sideCards && view.step() == Step::Armament && view.toAct() == view.seat())
        for (const CardId id : view.game().sideCards())
            scene.cards.push_back({.spot = {Area::Side, view.seat()}, .id = id});
    addField(scene, view, view.seat());
    const std::size_t before = scene.cards.size();
    addField(scene, view, opponentOf(view.seat()));
    scene.opponentPresent = !view.game().isGoldfish(opponentOf(view.seat())) || scene.cards.size() > before;
    addTokens(scene, aide, view);
}

} // namespace

int Scene::count(Spot spot) const {
    return static_cast<int>(std::ranges::count(cards, spot, &TableCard::spot));
}

Scene sceneOf(const Aide& aide, const Staging& staging) {
    const View view = aide.shown();
    Scene scene{.viewer = view.seat()};
    addCards(scene, aide, view, staging);
    const std::vector<Action> offers = aide.offers();
    const std::vector<Action> legal = aide.legalActions();
    bool hintShown = !staging.hint;
    for (TableCard& card : scene.cards) {
        const auto isItsOwn = [&](Action action) { return belongsTo(aide, action, card); };
        std::ranges::copy_if(offers, std::back_inserter(card.clicks), isItsOwn);
        std::ranges::copy_if(legal, std::back_inserter(card.moves), isItsOwn);
        putLikeliestFirst(card.clicks);
        card.hinted = !hintShown && isItsOwn(*staging.hint);
        hintShown |= card.hinted;
        card.own = card.spot.seat == scene.viewer;
        annotate(aide, view, staging.call, card);
    }
    return scene;
}

void Columns::assign(Scene& scene) {
    if (scene.choosing)
        return;
    decltype(m_columns) kept;
    std::set<std::pair<Spot, int>> taken;
    for (const bool newcomers : {false, true}) {
        for (TableCard& card : scene.cards) {
            const std::pair key(card.spot, card.serial);
            if (!card.isOnALine() || m_columns.contains(key) == newcomers)
                continue;
            card.index = newcomers ? lineLength / 2 - 1 : m_columns[key];
            // From the middle outwards, and then beyond the line's usual length.
            for (int tried = 1; !taken.emplace(card.spot, card.index).second; ++tried)
                card.index = tried >= lineLength ? tried : card.index + (tried % 2 == 1 ? tried : -tried);
            kept[key] = card.index;
        }
    }
    m_columns = std::move(kept);
}

QString conditionTitle(Condition condition) {
    const QString name = worded(nameOf(condition));
    return name.left(1).toUpper() + name.mid(1);
}

QString areaName(Area area) {
    switch (area) {
    case Area::Hand:
        return worded(msg("Table", "Hand"));
    case Area::Deck:
        return worded(msg("Table", "Deck"));
    case Area::Side:
        return worded(msg("Table", "Side cards"));
    case Area::Front:
        return worded(orbat::nameOf(Line::Front));
    case Area::Reserve:
        return worded(orbat::nameOf(Line::Reserve));
    case Area::InPlay:
        return worded(msg("Table", "In play"));
    case Area::Seen:
        return worded(msg("Table", "Seen"));
    case Area::Tokens:
    case Area::Choices:
        break;
    }
    return {};
}

} // namespace orbat::hoi::ui
