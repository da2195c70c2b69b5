#include "app/desktop/table/hoi/scene/gestures.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace orbat::hoi::ui {
namespace {

/// The empty slot that a unit of these types comes closest to fitting.
std::size_t likeliestSlot(const View& view, TypeMask types) {
    const auto& slots = view.battle().forces[view.seat()].slots;
    const auto rank = [&](const Slot& slot) { return std::pair(slot.filled(), (maskOf(slot.wanted) & types) == 0); };
    const auto* best = std::min_element(slots.begin(), slots.end(),
                                        [&](const Slot& left, const Slot& right) { return rank(left) < rank(right); });
    return static_cast<std::size_t>(best - slots.begin());
}

Action meantFromHand(const View& view, CardId id) {
    const CardFacts& facts = view.game().facts(id);
    if (view.step() == Step::Discard)
        return Action::discard(id);
    if (facts.kind == Kind::Unit && (view.step() == Step::Commit || view.step() == Step::Reserves))
        return Action::commitFromHand(id, likeliestSlot(view, facts.types));
    if (facts.kind == Kind::Unit && view.step() == Step::Swap)
        return Action::swapFromHand(id);
    return Action::play(id);
}

/// The first ability of a card in play that is used, and not set off.
std::optional<Action> firstUse(const View& view, const TableCard& card) {
    const std::vector<AbilityId>& abilities = view.game().facts(card.id).abilities;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (const AbilityFacts& ability = view.game().ability(abilities[index]);
            ability.trigger == Trigger::Used && ability.needs == 0)
            return card.place == noPlace ? Action::useCard(card.id, index) : Action::use(card.place, index);
    return std::nullopt;
}

std::optional<Action> meantOnField(const View& view, const TableCard& card) {
    if (view.step() == Step::PlaceToken || view.step() == Step::Pick)
        return card.spot.seat == view.targetSeat() ? std::optional(Action::target(card.place)) : std::nullopt;
    if (card.spot.seat != view.seat())
        return std::nullopt;
    switch (view.step()) {
    case Step::Repair:
        return Action::restore(card.place);
    case Step::Commit:
    case Step::Reserves:
    case Step::Respond:
        return Action::commit(card.place, likeliestSlot(view, view.army(view.seat())[card.place].types));
    case Step::Prepare:
    case Step::Fire:
        return Action::fire(card.place);
    case Step::Swap:
        return Action::swap(card.place);
    default:
        return firstUse(view, card).value_or(Action::move(card.place));
    }
}

/// Among the moves of one card, 0 is the one most often meant.
int rarityOf(Verb verb) {
    switch (verb) {
    case Verb::Use:
    case Verb::UseCard:
        return 1;
    case Verb::Move:
        return 2;
    case Verb::Discard:
    case Verb::Trade:
    case Verb::Scrap:
        return 3;
    default:
        return 0;
    }
}

} // namespace

bool belongsTo(const View& view, Action action, const TableCard& card) {
    const Area area = card.spot.area;
    if (card.spot.seat != (action.verb == Verb::Target ? view.targetSeat() : view.seat()))
        return false;
    switch (action.verb) {
    case Verb::Draw:
        return area == Area::Deck;
    case Verb::Buy:
        return area == Area::Side && card.id == action.subject;
    case Verb::Attack:
    case Verb::Defend:
    case Verb::UseCard:
        return area == Area::InPlay && card.id == action.subject;
    case Verb::Trade:
        return card.place == action.subject || card.place == action.detail;
    default:
        if (namesCard(action.verb))
            return (area == Area::Hand || area == Area::Choices) && card.id == action.subject;
        return namesPlace(action.verb) && card.place == action.subject;
    }
}

void putLikeliestFirst(const View& view, std::vector<Action>& moves) {
    const auto unlikeliness = [&](Action action) {
        if (action.verb != Verb::Commit && action.verb != Verb::CommitFromHand)
            return std::tuple(rarityOf(action.verb), false, 0);
        // The choosiest slot first, which leaves the easy ones to other units.
        const Slot& slot = view.battle().forces[view.seat()].slots[action.detail];
        return std::tuple(rarityOf(action.verb), !slot.front, std::popcount(maskOf(slot.wanted)));
    };
    std::stable_sort(moves.begin(), moves.end(),
                     [&](Action left, Action right) { return unlikeliness(left) < unlikeliness(right); });
}

std::optional<Action> meaningOfClick(const View& view, const TableCard& card) {
    if (card.isLit())
        return card.moves.front();
    if (card.place != noPlace)
        return meantOnField(view, card);
    if (card.spot.seat != view.seat())
        return std::nullopt;
    switch (card.spot.area) {
    case Area::Deck:
        return Action::draw();
    case Area::Side:
        return Action::buy(card.id);
    case Area::Hand:
        return meantFromHand(view, card.id);
    case Area::InPlay:
        if (view.game().facts(card.id).kind != Kind::Doctrine)
            return firstUse(view, card);
        return view.step() == Step::Respond ? Action::defend(card.id) : Action::attack(card.id);
    default:
        return std::nullopt;
    }
}

std::optional<Action> meaningOfDrop(const View& view, const TableCard& card, Spot spot, const TableCard* under) {
    const Area from = card.spot.area;
    if (spot == card.spot ||
        (from != Area::Deck && (spot.area == Area::Hand || spot.area == Area::Side || spot.area == Area::Deck)))
        return std::nullopt;
    const bool own = spot.seat == view.seat() && card.spot.seat == view.seat();
    if (own && under != nullptr && under->isEmptySlot()) {
        if (card.place != noPlace)
            return Action::commit(card.place, static_cast<std::size_t>(under->slot));
        if (from == Area::Hand && view.game().facts(card.id).kind == Kind::Unit)
            return Action::commitFromHand(card.id, static_cast<std::size_t>(under->slot));
    }
    if (own && (spot.area == Area::Front || spot.area == Area::Reserve)) {
        const Row row = spot.area == Area::Front ? Row::Front : Row::Reserve;
        if ((from == Area::Hand || from == Area::Side) && view.game().facts(card.id).choosesRow())
            return from == Area::Hand ? Action::play(card.id, row) : Action::buy(card.id, row);
        if (from == Area::Front || from == Area::Reserve) {
            if (under == nullptr || view.allows(Action::move(card.place)))
                return Action::move(card.place);
            return from == Area::Front ? Action::trade(card.place, under->place)
                                       : Action::trade(under->place, card.place);
        }
    }
    // Dragging a card onto the table never means throwing it away, or paying for its ability.
    if (from == Area::Hand && view.step() == Step::Draw)
        return Action::play(card.id);
    const std::optional<Action> click = meaningOfClick(view, card);
    return click && (usesAbility(*click) || click->verb == Verb::Scrap) ? std::nullopt : click;
}

bool clickOpensMenu(const View& view, const TableCard& card) {
    if (!card.isLit())
        return false;
    const Verb verb = card.moves.front().verb;
    return card.isUsable() || verb == Verb::Trade || verb == Verb::Scrap ||
           (verb == Verb::Discard && view.step() == Step::Draw);
}

} // namespace orbat::hoi::ui
