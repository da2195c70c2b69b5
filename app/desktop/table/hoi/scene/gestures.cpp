#include "app/desktop/table/hoi/scene/gestures.h"

namespace orbat::hoi::ui {
namespace {

Action meantFromHand(const View& view, CardId id) {
    const bool isUnit = view.game().facts(id).kind == Kind::Unit;
    if (view.step() == Step::Discard)
        return Action::discard(id);
    if (isUnit && view.step() == Step::Reserves)
        return Action::commitFromHand(id, view.battle().forces[view.seat()].slots.size() - 1);
    return isUnit && view.step() == Step::Swap ? Action::swapFromHand(id) : Action::play(id);
}

/// The first ability of a card in play that is used, and not set off.
std::optional<Action> firstUse(const Game& game, const TableCard& card) {
    const std::vector<AbilityId>& abilities = game.facts(card.id).abilities;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (const AbilityFacts& ability = game.ability(abilities[index]);
            ability.trigger == Trigger::Used && ability.needs == 0)
            return card.place == noPlace ? Action::useCard(card.id, index) : Action::use(card.place, index);
    return std::nullopt;
}

std::optional<Action> meantOnField(const Aide& aide, const View& view, const TableCard& card) {
    if (namesTargets(view.step()))
        return card.spot.seat == aide.targetSeat() ? std::optional(Action::target(card.place)) : std::nullopt;
    if (card.spot.seat != view.seat())
        return std::nullopt;
    switch (view.step()) {
    case Step::Repair:
        return Action::restore(card.place);
    case Step::Commit:
    case Step::Reserves:
        return Action::commit(card.place, view.battle().forces[view.seat()].slots.size() - 1);
    case Step::Prepare:
    case Step::Fire:
        return Action::fire(card.place);
    case Step::Swap:
        return Action::swap(card.place);
    default:
        return firstUse(view.game(), card).value_or(Action::move(card.place));
    }
}

/// Among the moves of one card, 0 is the one most often meant.
int rarityOf(Action action) {
    switch (action.verb) {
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

bool belongsTo(const Aide& aide, Action action, const TableCard& card) {
    const Area area = card.spot.area;
    if (card.spot.seat != (action.verb == Verb::Target ? aide.targetSeat() : aide.sight().seat()))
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
            return (area == Area::Choices || (area == Area::Hand && action.verb != Verb::Take)) &&
                   card.id == action.subject;
        return namesPlace(action.verb) && card.place == action.subject;
    }
}

void putLikeliestFirst(std::vector<Action>& moves) {
    std::ranges::stable_sort(moves, {}, rarityOf);
}

bool isHousekeeping(Step step, Action action) {
    if (step == Step::Draw)
        return action.verb == Verb::Discard;
    return step == Step::Armament &&
           (action.verb == Verb::Move || action.verb == Verb::Trade || action.verb == Verb::Scrap);
}

std::optional<Action> meaningOfClick(const Aide& aide, const TableCard& card) {
    const View view = aide.shown();
    const bool discardsByChance =
        !card.clicks.empty() && view.step() == Step::Draw && card.clicks.front().verb == Verb::Discard;
    if (!card.clicks.empty() && !discardsByChance)
        return card.clicks.front();
    if (card.place != noPlace)
        return meantOnField(aide, view, card);
    if (card.spot.seat != view.seat() || (card.id == noCard && card.spot.area != Area::Deck))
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
            return firstUse(view.game(), card);
        return aide.known().step == Step::Respond ? Action::defend(card.id) : Action::attack(card.id);
    default:
        return std::nullopt;
    }
}

std::optional<Action> meaningOfDrop(const Aide& aide, const TableCard& card, Spot spot, const TableCard* under) {
    const View view = aide.shown();
    const Area from = card.spot.area;
    if (spot == card.spot ||
        (from != Area::Deck && (spot.area == Area::Hand || spot.area == Area::Side || spot.area == Area::Deck)))
        return std::nullopt;
    if (spot.seat == view.seat() && card.own && (spot.area == Area::Front || spot.area == Area::Reserve) &&
        !view.battle().underway) {
        const Row row = spot.area == Area::Front ? Row::Front : Row::Reserve;
        if ((from == Area::Hand || from == Area::Side) && view.game().facts(card.id).choosesRow())
            return from == Area::Hand ? Action::play(card.id, row) : Action::buy(card.id, row);
        if (card.isOnALine()) {
            if (under == nullptr || view.allows(Action::move(card.place)))
                return Action::move(card.place);
            return from == Area::Front ? Action::trade(card.place, under->place)
                                       : Action::trade(under->place, card.place);
        }
    }
    // Dragging a card onto the table never means throwing it away, or paying for its ability.
    const std::optional<Action> click = meaningOfClick(aide, card);
    return click && (usesAbility(*click) || click->verb == Verb::Scrap) ? std::nullopt : click;
}

bool clickOpensMenu(const Aide& aide, const TableCard& card) {
    if (card.clicks.empty())
        return false;
    const Verb verb = card.clicks.front().verb;
    const View view = aide.shown();
    return (card.usable && !aide.drafts(card.clicks.front())) || verb == Verb::Trade || verb == Verb::Scrap ||
           (view.step() == Step::Draw && card.spot.area == Area::Hand && view.hand().size() >= handLimit);
}

} // namespace orbat::hoi::ui
