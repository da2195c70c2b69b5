#include "core/games/hoi/bots/skirmish.h"
#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {

/// What is the same for every attack that could be made now.
struct Staff::Theatre {
    struct Option {
        CardId doctrine;
        CardId defendedAs; // The doctrine whose slots the enemy would fill; `noCard` if it cannot defend.
        int prize;
        int copies;   // Unused ones.
        Places force; // Some units that would do.
    };

    Roster attackers;
    Roster defenders;
    Places ready;
    Places opposing;
    FixedVector<Option, capacity::doctrines> options{};
};

Staff::Theatre Staff::survey() const {
    Theatre theatre{{m_army, Role::Attacker},
                    {m_enemy, Role::Defender},
                    (fitToFight(m_army, Role::Attacker) & reachOf(m_army).frontSlots),
                    enemyDefenders()};
    for (const Stack& stack : m_assets.doctrines) {
        const CardFacts& facts = m_game.facts(stack.card);
        if (stack.used >= stack.copies || !facts.canAttack() || !covers(m_assets.available, facts.useCost))
            continue;
        const Filling filling = theatre.attackers.fill(appraise(stack.card).attack, theatre.ready);
        // A roster can overlook a way to use units with several types, or an escort in an extra slot.
        if (filling.missing == 0 ||
            (theatre.attackers.intricate(theatre.ready) && musterOf(facts.attacker, Role::Attacker).completable()))
            theatre.options.push_back({stack.card, defenceAgainst(stack.card, theatre.defenders, theatre.opposing),
                                       payoff(stack.card, m_assets), stack.copies - stack.used, filling.used});
    }
    return theatre;
}

Places Staff::enemyDefenders() const {
    return m_game.isGoldfish(m_foe) ? Places() : fitToFight(m_enemy, Role::Defender) & reachOf(m_enemy).frontSlots;
}

CardId Staff::defenceAgainst(CardId doctrine, const Roster& roster, Places able) const {
    for (const Stack& stack : m_enemyAssets.doctrines) {
        const CardFacts& facts = m_game.facts(stack.card);
        if (!facts.canAttack() && stack.used < stack.copies &&
            facts.defender.frontClasses == m_game.facts(doctrine).defender.frontClasses &&
            covers(m_enemyAssets.available, facts.useCost) && roster.fills(appraise(stack.card).defence, able))
            return stack.card;
    }
    return roster.fills(appraise(doctrine).defence, able) ? doctrine : noCard;
}

bool Staff::expectsDefence(CardId doctrine) const {
    return defenceAgainst(doctrine, {m_enemy, Role::Defender}, enemyDefenders()) != noCard;
}

/// The units that the enemy would likely put into a doctrine's slots.
Places Staff::expectedDefenders(const Theatre& theatre, CardId doctrine, Places attackers) const {
    const SlotFacts& slots = m_game.facts(doctrine).defender;
    const Places extras = slots.wanted.size() > slots.frontCount ? m_enemy.in(Condition::Ready) : Places();
    const Ranking ranking(m_appraisal, m_enemy, theatre.opposing | extras, m_army, attackers);
    Places chosen;
    const auto addBest = [&](Places pool) {
        if ((pool - chosen).any())
            chosen.add(ranking.bestOf(pool - chosen));
    };
    for (const UnitClass wanted : appraise(doctrine).defence.slots)
        addBest(theatre.opposing & theatre.defenders.fits(wanted));
    for (std::size_t slot = slots.frontCount; slot < slots.wanted.size(); ++slot)
        addBest(extras & theatre.defenders.fits(slots.wanted[slot]));
    return chosen;
}

/// The best attack of the enemy's that would break through once `disabled` are out of the way, but not before.
int Staff::exposure(Places spent, Places disabled) const {
    const Places left = (fitToFight(m_enemy, Role::Attacker) & reachOf(m_enemy).frontSlots) - spent;
    if (left.empty() || disabled.empty())
        return 0;
    const Places before = fitToFight(m_army, Role::Defender) & reachOf(m_army).frontSlots;
    const Roster defenders(m_army, Role::Defender);
    int worst = 0;
    for (const Stack& stack : m_enemyAssets.doctrines) {
        const CardAppraisal& doctrine = appraise(stack.card);
        if (stack.used < stack.copies && !doctrine.attack.empty() &&
            !defenders.fills(doctrine.defence, before - disabled) && defenders.fills(doctrine.defence, before) &&
            covers(m_enemyAssets.available, m_game.facts(stack.card).useCost) &&
            Roster(m_enemy, Role::Attacker).fills(doctrine.attack, left))
            worst = std::max(worst, payoff(stack.card, m_enemyAssets));
    }
    return share(worst, m_weights.exposureShare);
}

/// The units for the best other attack that can be made besides one with `doctrine`.
Places Staff::sparedForLater(const Theatre& theatre, CardId doctrine, int used) const {
    Best<Places> best;
    for (const Theatre::Option& later : theatre.options)
        if (later.prize > best.points && later.copies > (later.doctrine == doctrine ? used : 0) &&
            theatre.attackers.fills(appraise(doctrine).attack, theatre.ready - later.force))
            best.consider(later.force, later.prize);
    return best.option;
}

/// What an attack that will be defended is worth: the battle, and the attacks that it would open the way for.
int Staff::battlePoints(const Theatre& theatre, CardId doctrine, CardId defendedAs, Places force) const {
    const auto [own, theirs] =
        skirmish(m_appraisal, m_army, force, m_enemy, expectedDefenders(theatre, defendedAs, force));
    const Stock left = afterPaying(m_assets.available, m_game.facts(doctrine).useCost);
    int opened = 0;
    int softened = 0;
    for (const Theatre::Option& later : theatre.options) {
        if (later.copies <= int{later.doctrine == doctrine} || !covers(left, m_game.facts(later.doctrine).useCost) ||
            !theatre.attackers.fills(appraise(later.doctrine).attack, theatre.ready - force))
            continue;
        softened = theirs.disabled.size();
        if (!theatre.defenders.fills(appraise(later.doctrine).defence, theatre.opposing - theirs.disabled))
            opened = std::max(opened, later.prize);
    }
    const int points = theirs.loss - share(own.loss, m_weights.ownLossShare) + share(opened, m_weights.followUpShare) +
                       softened * m_weights.softening;
    if (m_view.initiative() != m_seat)
        return points;
    return points - m_weights.exposure * force.size() - exposure(theirs.disabled, own.disabled);
}

void Staff::attack() {
    const Theatre theatre = survey();
    struct Choice {
        CardId doctrine = noCard;
        Lineup lineup{};
    };
    Best<Choice> best{.points = 0};
    Best<CardId> unopposed{.points = 0};
    for (const Theatre::Option& option : theatre.options)
        if (option.defendedAs == noCard)
            unopposed.consider(option.doctrine,
                               option.prize * 8 / (m_game.facts(option.doctrine).attacker.frontCount + 2));
    if (unopposed.found) {
        const Mission mission{{}, sparedForLater(theatre, unopposed.option, 1)};
        best.consider(
            {unopposed.option, lineUp(musterOf(m_game.facts(unopposed.option).attacker, Role::Attacker), mission)}, 1);
    } else if (!theatre.options.empty()) {
        const Ranking ranking(m_appraisal, m_army, theatre.ready, m_enemy, theatre.opposing);
        // Repairs cost a side little that has resources to spare.
        const int boldness = m_weights.aggression + m_weights.slack * std::min(outlay(m_assets.available), 6) / 2 +
                             m_weights.impatience * m_view.round() / 4;
        for (const Theatre::Option& option : theatre.options) {
            const CardFacts& facts = m_game.facts(option.doctrine);
            const int bonus = boldness - outlay(facts.useCost) * m_weights.useCost +
                              share(std::min(option.prize, 400), m_weights.threatShare);
            if (option.defendedAs == noCard || option.prize + bonus <= best.points)
                continue;
            const Lineup lineup = lineUp(musterOf(facts.attacker, Role::Attacker),
                                         {&ranking, sparedForLater(theatre, option.doctrine, 1)});
            best.consider(
                {option.doctrine, lineup},
                std::min(option.prize, battlePoints(theatre, option.doctrine, option.defendedAs, lineup.members)) +
                    bonus);
        }
    }
    if (playHq(Phase::Battle, best.option.doctrine))
        return;
    if (!best.found)
        return decide(Action::done());
    decide(Action::attack(best.option.doctrine));
    commit(best.option.lineup);
}

void Staff::respond() {
    const CardId faced = force(m_foe).doctrine;
    const Places attackers = force(m_foe).members - m_enemy.in(Condition::Killed);
    struct Choice {
        CardId doctrine = noCard;
        Lineup lineup{};
    };
    Best<Choice> best{-share(payoff(faced, m_enemyAssets), m_weights.concessionShare)};
    const Ranking ranking(m_appraisal, m_army, fitToFight(m_army, Role::Defender) & reachOf(m_army).frontSlots, m_enemy,
                          attackers);
    const auto weigh = [&](CardId doctrine, const CardFacts& facts, int bonus) {
        const Muster muster = musterOf(facts.defender, Role::Defender);
        if (facts.defender.frontCount == 0 || !muster.completable())
            return;
        const Lineup lineup = lineUp(muster, {&ranking, {}});
        const auto [theirs, own] = skirmish(m_appraisal, m_enemy, attackers, m_army, lineup.members);
        best.consider({doctrine, lineup}, theirs.loss - own.loss + bonus - exposure({}, own.disabled));
    };
    weigh(noCard, m_game.facts(faced), 0);
    for (const Stack& stack : m_assets.doctrines)
        if (const CardFacts& facts = m_game.facts(stack.card);
            !facts.canAttack() && m_view.allows(Action::defend(stack.card)))
            weigh(stack.card, facts, appraise(stack.card).worth - outlay(facts.useCost) * m_weights.useCost);
    if (best.found) {
        decide(Action::defend(best.option.doctrine));
        commit(best.option.lineup);
    } else if (!playHq(Phase::Combat)) {
        decide(Action::done());
    }
}

/// For a force that somebody else has begun, or when it is asked one action at a time.
void Staff::commit() {
    const Force& own = force(m_seat);
    const Muster muster(m_army, reachOf(m_army), own, role());
    const Places able = fitToFight(m_army, role()) & reachOf(m_army).frontSlots;
    if (role() == Role::Defender) {
        const Ranking ranking(m_appraisal, m_army, able, m_enemy, force(m_foe).members - m_enemy.in(Condition::Killed));
        return commit(lineUp(muster, {&ranking, {}}));
    }
    Theatre theatre = survey();
    theatre.ready |= own.members;
    const Ranking ranking(m_appraisal, m_army, able, m_enemy, theatre.opposing);
    commit(
        lineUp(muster, {expectsDefence(own.doctrine) ? &ranking : nullptr, sparedForLater(theatre, own.doctrine, 0)}));
}

} // namespace orbat::hoi
