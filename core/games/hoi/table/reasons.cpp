#include "core/games/hoi/table/reasons.h"

#include "core/games/hoi/table/draft.h"
#include "core/games/hoi/table/readiness.h"
#include "core/games/hoi/table/stakes.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {
namespace {

Message bestByTrial() {
    return msg("Reason", "Of the choices that it tried in its head, this gave the best chance of winning.");
}

/// How an action changes what the player can fill and block.
Message gainInReadiness(const Foresight& sight, const View& before, const View& after) {
    Message closer;
    for (const Seat owner : {sight.seat(), opponentOf(sight.seat())}) {
        const bool own = owner == sight.seat();
        for (const CardId doctrine : attackDoctrines(before, owner)) {
            const auto lack = [&](const View& view) {
                const Readiness readiness = readinessOf(view, owner, doctrine);
                return (own ? readiness.force : readiness.defence).size();
            };
            const Message name = cardName(sight.game(), doctrine);
            if (lack(after) >= lack(before))
                continue;
            if (lack(after) == 0)
                return (own ? msg("Reason", "It completes your force for %1, which is worth %2 VP.")
                            : msg("Reason", "It lets you block %1, which would give them %2 VP."))
                    .arg(name)
                    .arg(sight.pointsOf(doctrine));
            if (closer.empty())
                closer = (own ? msgPlural("Reason", "Then you lack only %n more unit(s) to attack with %1.")
                              : msgPlural("Reason", "Then you lack only %n more unit(s) to block %1."))
                             .count(lack(after))
                             .arg(name);
        }
    }
    return closer;
}

Message reasonToSpend(const Foresight& sight, const State& known, Action action) {
    State after = sight.suppose(known);
    sight.tryAction(after, action);
    if (Message gain = gainInReadiness(sight, sight.view(known), sight.view(after)); !gain.empty())
        return gain;
    if (action.verb == Verb::Restore)
        return msg("Reason", "Only a ready unit can attack and fire.");
    if (action.verb != Verb::Play && action.verb != Verb::Buy)
        return bestByTrial();
    const CardFacts& card = sight.game().facts(action.subject);
    if (card.provides.tech > 0)
        return msg("Reason", "A higher tech level makes every card that needs it cheaper, from now on.");
    const Stock gained =
        Stock::of(std::max<int>(0, card.provides.factory), std::max<int>(0, card.provides.infrastructure),
                  std::max<int>(0, card.provides.supply));
    if (gained != Stock())
        return msg("Reason", "It gives you %1 to spend in every round to come.").arg(wordPrice(gained));
    if (card.canAttack())
        return msg("Reason", "It gives you one more attack in every round, worth %1 VP.")
            .arg(sight.pointsOf(action.subject));
    if (card.kind == Kind::Unit)
        return msg(
            "Reason",
            "A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.");
    return bestByTrial();
}

Message forecastOf(const Foresight& sight, const State& known, Action opening) {
    std::vector<Action> actions = actionsOf(ForceDraft(sight, known, opening).orders());
    actions.push_back(Action::done());
    return wordForecast(sight.forecast(known, actions), sight.seat());
}

Message reasonToPass(const Foresight& sight, const State& known) {
    const View view = sight.view(known);
    if (known.step == Step::Respond && view.allows(Action::defend()))
        return msg("Reason", "A defence would cost more than it saves. %1")
            .arg(forecastOf(sight, known, Action::defend()));
    for (const CardId doctrine : attackDoctrines(view, sight.seat()))
        if (view.allows(Action::attack(doctrine)))
            return msg("Reason", "An attack would leave your units worse off than it is worth. %1")
                .arg(forecastOf(sight, known, Action::attack(doctrine)));
    for (const CardId card : view.hand())
        if (known.step == Step::Draw && view.priceOf(card).infrastructure > 0 &&
            covers(view.assets(sight.seat()).available, view.priceOf(card)))
            return msg("Reason", "That keeps the infrastructure to play %1.").arg(cardName(sight.game(), card));
    return msg("Reason", "Nothing else that you can do now is worth its price.");
}

Message reasonToReturn(const View& view, CardId card) {
    if (!covers(view.assets(view.seat()).owned, view.priceOf(card)))
        return msg("Reason", "It costs more than you can pay in the first round.");
    if (std::ranges::count(view.hand(), card) > 1)
        return msg("Reason", "You hold another copy.");
    return msg("Reason", "The other cards do more for you in the first rounds.");
}

Message reasonToStartWith(const Foresight& sight, const View& view, CardId doctrine) {
    const SlotFacts& slots = sight.game().facts(doctrine).attacker;
    int fitting = 0;
    view.forEachInDeck([&](CardId card) {
        const CardFacts& unit = sight.game().facts(card);
        fitting +=
            int{std::any_of(slots.wanted.begin(), slots.wanted.begin() + slots.frontCount, [&](UnitClass wanted) {
                return fitsSlot(unit.types, unit.traits, wanted, Role::Attacker);
            })};
    });
    return msgPlural("Reason", "It is worth %1 VP, and %n card(s) of your deck fit its front slots.")
        .count(fitting)
        .arg(sight.pointsOf(doctrine));
}

} // namespace

Message reasonFor(const Foresight& sight, const State& known, Action action) {
    const View view = sight.view(known);
    if (isAskedByAbility(known.step))
        return bestByTrial();
    switch (action.verb) {
    case Verb::Done:
        return reasonToPass(sight, known);
    case Verb::Choose:
        return reasonToStartWith(sight, view, action.subject);
    case Verb::Return:
        return reasonToReturn(view, action.subject);
    case Verb::Draw:
        return msg("Reason", "Infrastructure that you do not spend in this round is wasted.");
    case Verb::Attack:
        if (readinessOf(view, sight.seat(), action.subject).blocking == Blocking::No)
            return msg("Reason", "Nothing in sight can block it: %1 VP.").arg(sight.pointsOf(action.subject));
        return msg("Reason", "They must give up %1 VP or risk their units. %2")
            .arg(sight.pointsOf(action.subject))
            .arg(forecastOf(sight, known, action));
    case Verb::Defend:
        return msg("Reason", "Any defence keeps them from %1 VP. %2")
            .arg(sight.stakeOf(known, {}).points)
            .arg(forecastOf(sight, known, action));
    case Verb::Target:
        if (view.targetSeat() != sight.seat())
            return msg("Reason", "There the token costs them most.");
        return view.preview(action.subject)->result == view.army(sight.seat())[action.subject].condition
                   ? msg("Reason", "The token does nothing to that unit.")
                   : msg("Reason", "There the token costs you least.");
    default:
        return reasonToSpend(sight, known, action);
    }
}

} // namespace orbat::hoi
