#include "core/games/hoi/table/habits.h"

#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/tokens.h"
#include "core/games/hoi/table/readiness.h"

namespace orbat::hoi {
namespace {

bool allowsAny(const View& view, std::initializer_list<Verb> verbs) {
    ActionList legal;
    view.legalActions(legal);
    return std::ranges::any_of(legal, [&](Action action) { return std::ranges::count(verbs, action.verb) > 0; });
}

/// Whether this is a unit's last chance to fire, and its tokens could do something.
bool isLastGoodShot(const View& view, Place unit) {
    const Seat foe = opponentOf(view.seat());
    const Piece& firer = view.army(view.seat())[unit];
    const Places enemies = view.battle().forces[foe].members;
    bool harms = false;
    for (const AttackFacts& attack : view.game().facts(firer.card).attacks) {
        if (attack.range > view.battle().range)
            return false;
        if (attack.range != view.battle().range || !isHarmful(attack.token))
            continue;
        harms |= (enemies & view.army(foe).faceDown).any();
        for (const Place enemy : enemies& view.army(foe).ofTypes(attack.targets))
            if (const std::optional<Landing> landing =
                    view.preview(attack.token, piercingOf(attack, firer), foe, enemy))
                harms |= landing->result > view.army(foe)[enemy].condition;
    }
    return harms;
}

bool leavesNothingToDecide(const Foresight& sight, const State& known) {
    const View view = sight.view(known);
    switch (view.step()) {
    case Step::Repair:
        return !allowsAny(view, {Verb::Restore});
    case Step::Draw: // A discard only makes room for a draw.
        return view.deckSize(view.seat()) == 0 || !covers(view.assets(view.seat()).available, view.priceToDraw());
    case Step::Rearrange:
        return doctrineWaitingForReserves(view) == noCard;
    case Step::Respond:
        return !allowsAny(view, {Verb::Defend}) && !sight.stakeOf(known, {}).loses;
    case Step::Battle:
    case Step::Commit:
    case Step::Reserves:
    case Step::Prepare:
        return !allowsAny(view, {Verb::Attack, Verb::Commit, Verb::CommitFromHand});
    case Step::Swap:
        return sight.usualAction(sight.suppose(known)) == Action::done();
    default:
        return false;
    }
}

} // namespace

CardId doctrineWaitingForReserves(const View& view) {
    const Army& army = view.army(view.seat());
    const auto isMadeGood = [&](const Shortage& shortage, Role role) {
        return shortage.size() > 0 && shortage.size() <= (shortage.idle & fitToFight(army, role)).size();
    };
    for (const CardId doctrine : attackDoctrines(view, view.seat()))
        if (const Readiness own = readinessOf(view, view.seat(), doctrine);
            own.payable && isMadeGood(own.force, Role::Attacker))
            return doctrine;
    for (const CardId doctrine : attackDoctrines(view, opponentOf(view.seat())))
        if (const Readiness theirs = readinessOf(view, opponentOf(view.seat()), doctrine);
            theirs.canAttack() && isMadeGood(theirs.defence, Role::Defender))
            return doctrine;
    return noCard;
}

void Habits::endBattle() {
    skippedInBattle.clear();
    firing.clear();
}

FireOrder Habits::orderOf(Place unit) const {
    const auto given = firing.find(unit);
    return given == firing.end() ? FireOrder() : given->second;
}

std::vector<CardId> Habits::windows(const View& view) const {
    ActionList legal;
    view.legalActions(legal);
    std::vector<CardId> cards;
    for (const Action action : legal) {
        if (!playsOrUses(action))
            continue;
        const CardId card = action.verb == Verb::Use ? view.army(view.seat())[action.subject].card : action.subject;
        if (!skipped.contains(card) && !skippedInBattle.contains(card) && std::ranges::count(cards, card) == 0)
            cards.push_back(card);
    }
    return cards;
}

void Habits::markFirers(const Foresight& sight, const State& known, MarkDraft& draft) const {
    const View view = sight.view(known);
    const Army& army = view.army(view.seat());
    MarkDraft usual(sight, known);
    usual.fillAsUsual();
    for (const Place unit : canStillAct(sight.game(), army, known.battle.forces[view.seat()], known.battle.range)) {
        const FireOrder order = orderOf(unit);
        if (order.range ? order.range == known.battle.range
                        : !order.holds && (usual.marks(army.serials[unit]) || isLastGoodShot(view, unit)))
            draft.mark(Action::fire(unit));
    }
}

Orders Habits::answer(const Foresight& sight, const State& known, const Draft* draft) const {
    const View view = sight.view(known);
    if (stopsAlways)
        return {};
    if (const auto* tokens = dynamic_cast<const TokenDraft*>(draft))
        return std::ranges::any_of(tokens->tokens(), &PlacedToken::matters) ? Orders() : tokens->orders();
    Orders orders;
    if (known.step == Step::Fire)
        orders = draft->orders();
    else if (!view.allows(Action::done()) || !windows(view).empty() || !leavesNothingToDecide(sight, known))
        return {};
    orders.push_back(Order::at(known, Action::done()));
    return orders;
}

} // namespace orbat::hoi
