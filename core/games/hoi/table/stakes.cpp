#include "core/games/hoi/table/stakes.h"

#include "core/games/hoi/table/readiness.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {

std::optional<FreeAttack> freeAttack(const Foresight& sight, const State& known) {
    const View view = sight.view(known);
    std::optional<FreeAttack> best;
    for (const CardId doctrine : attackDoctrines(view, sight.seat())) {
        const Readiness readiness = readinessOf(view, sight.seat(), doctrine);
        if (readiness.canAttack() && readiness.blocking == Blocking::No &&
            sight.pointsOf(doctrine) > (best ? best->points : 0))
            best = {doctrine, sight.pointsOf(doctrine)};
    }
    return best;
}

std::optional<Action> usualOpening(const Foresight& sight, const State& known) {
    const View view = sight.view(known);
    const Action usual = sight.usualAction(sight.suppose(known));
    if ((usual.verb == Verb::Attack || usual.verb == Verb::Defend) && view.allows(usual))
        return usual;
    if (const std::optional<FreeAttack> free = freeAttack(sight, known);
        free && view.allows(Action::attack(free->doctrine)))
        return Action::attack(free->doctrine);
    ActionList legal;
    view.legalActions(legal);
    const Action* defence = std::ranges::find(legal, Verb::Defend, &Action::verb);
    return defence != legal.end() ? std::optional(*defence) : std::nullopt;
}

State atArmament(State drawing) {
    drawing.step = Step::Armament;
    drawing.stage = Stage::Armament;
    return drawing;
}

CardId attackGivenUp(const Foresight& sight, const State& known, std::span<const Action> actions) {
    if (known.step != Step::Repair && known.step != Step::Armament && known.step != Step::Draw)
        return noCard;
    State after = sight.suppose(known);
    for (const Action action : actions) {
        if (action != Action::done())
            sight.tryAction(after, action);
        else if (after.step == Step::Draw)
            after = atArmament(after);
    }
    CardId lost = noCard;
    for (const CardId doctrine : attackDoctrines(sight.view(after), sight.seat())) {
        const Readiness then = readinessOf(sight.view(after), sight.seat(), doctrine);
        if (then.canAttack())
            return noCard;
        if (!then.payable && findStack(known.players[sight.seat()].assets.doctrines, doctrine) != nullptr &&
            readinessOf(sight.view(known), sight.seat(), doctrine).canAttack() &&
            (lost == noCard || sight.pointsOf(doctrine) > sight.pointsOf(lost)))
            lost = doctrine;
    }
    return lost;
}

Message warningFor(const Foresight& sight, const State& known, std::span<const Action> actions) {
    if (actions.empty() || isAskedByAbility(known.step) || known.round == 0)
        return {};
    const bool passes = actions.front() == Action::done();
    if ((passes || !known.battle.underway) && sight.stakeOf(known, actions).loses)
        return msg("Call", "This loses the game.");
    const std::optional<FreeAttack> free = freeAttack(sight, known);
    if (!free)
        return {};
    const Message name = cardName(sight.game(), free->doctrine);
    if (known.step == Step::Battle && passes)
        return msg("Call", "Nothing can block %1. You would skip %2 free VP.").arg(name).arg(free->points);
    // Repairs come before the enemy's own, so what is free then seldom stays so.
    if (known.step == Step::Repair || attackGivenUp(sight, known, actions) == noCard)
        return {};
    return msg("Call", "You could no longer pay for %1, which nothing can block now: %2 VP.")
        .arg(name)
        .arg(free->points);
}

Message wordForecast(const Forecast& forecast, Seat viewer) {
    const auto toll = [&](Seat seat) {
        const int killed = forecast.killed[seat].size();
        const int damaged = forecast.damaged[seat].size();
        std::vector<Message> parts;
        if (killed > 0)
            parts.push_back(msgPlural("Call", "%n killed").count(killed));
        if (damaged > 0)
            parts.push_back(msgPlural("Call", "%n damaged").count(damaged));
        return parts.empty() ? msg("Call", "unharmed") : Message::joined(std::move(parts));
    };
    const Message ending = forecast.fought
                               ? msg("Call", "yours %1; theirs %2.").arg(toll(viewer)).arg(toll(opponentOf(viewer)))
                               : msg("Call", "it breaks through.");
    return forecast.likelihood == 100 ? msg("Call", "Forecast: %1").arg(ending)
                                      : msg("Call", "Forecast, %2 % likely: %1").arg(ending).arg(forecast.likelihood);
}

} // namespace orbat::hoi
