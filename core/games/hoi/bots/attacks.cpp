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

    Theatre(const Army& army, const Army& enemy, Places able, Places enemies)
        : attackers(army, Role::Attacker), defenders(enemy, Role::Defender), ready(able), opposing(enemies) {}

    Roster attackers;
    Roster defenders;
    Places ready;
    Places opposing;
    FixedVector<Option, capacity::deck> options;
};

Staff::Theatre Staff::survey() const {
    Theatre theatre(m_army, m_enemy, fitToFight(m_army, Role::Attacker) & reachOf(m_army).frontSlots, enemyDefenders());
    for (const Stack& stack : m_assets.doctrines) {
        const CardFacts& facts = m_game.facts(stack.card);
        if (stack.used >= stack.copies || !facts.canAttack() || !covers(m_assets.available, priceToUse(stack.card)))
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

/// The units for the best other attack that can be made besides one with `doctrine`.
Places Staff::sparedForLater(const Theatre& theatre, CardId doctrine, int used) const {
    Best<Places> best;
    for (const Theatre::Option& later : theatre.options)
        if (later.prize > best.points && later.copies > (later.doctrine == doctrine ? used : 0) &&
            theatre.attackers.fills(appraise(doctrine).attack, theatre.ready - later.force))
            best.consider(later.force, later.prize);
    return best.option;
}

/// Whether an attack that will be defended costs more than `stakes` and the harm that it does.
bool Staff::isFutile(const Theatre& theatre, CardId defendedAs, Places force, int stakes) const {
    int atWorst = 0;
    for (const Place unit : force)
        atWorst += appraise(m_army[unit].card).loss[indexOf(Condition::Killed)];
    if (stakes > share(atWorst, m_weights.ownLossShare))
        return false;
    const auto [own, theirs] =
        skirmish(m_appraisal, m_army, force, m_enemy, expectedDefenders(theatre, defendedAs, force));
    // The stakes are mostly a threat, which a defender who would win the battle need not heed.
    return stakes / 2 + theirs <= share(own, m_weights.ownLossShare);
}

/// Whether what a doctrine does before the enemy can answer should leave too few to defend, without `disabled`.
bool Staff::isOpenAfterBarrage(const Theatre& theatre, CardId doctrine, CardId defendedAs, Places disabled) const {
    const Demand& defence = appraise(defendedAs).defence;
    Places left = theatre.opposing - disabled;
    for (int knockout = 0; knockout < appraise(doctrine).knockouts && !defence.empty(); ++knockout)
        left -= (left & theatre.defenders.fits(defence.slots[0])).lowest();
    return !theatre.defenders.fills(defence, left);
}

int Staff::barragePoints(const Theatre& theatre, CardId doctrine, CardId defendedAs) const {
    const CardAppraisal& card = appraise(doctrine);
    const bool opens = card.knockouts > 0 && isOpenAfterBarrage(theatre, doctrine, defendedAs, {});
    return share(card.barrage, m_weights.barrageShare) +
           (opens ? share(payoff(doctrine, m_assets), m_weights.knockoutShare) : 0);
}

/// The best attack that would break through once `disabled` are out of the way and `price` is paid, but not before.
int Staff::openedBy(Places disabled, Stock price) const {
    const Theatre theatre = survey();
    int best = 0;
    for (const Theatre::Option& option : theatre.options) {
        if (option.defendedAs == noCard ||
            outlay(price) + outlay(m_game.facts(option.doctrine).useCost) > outlay(m_assets.available))
            continue;
        const bool opens = isOpenAfterBarrage(theatre, option.doctrine, option.defendedAs, disabled);
        if (opens && !isOpenAfterBarrage(theatre, option.doctrine, option.defendedAs, {}))
            best = std::max(best, option.prize);
    }
    return best;
}

/// The attack to make next, if any: one that cannot be defended, or else the most threatening that is not futile.
std::optional<Staff::Sortie> Staff::bestAttack() const {
    const Theatre theatre = survey();
    std::array<int, capacity::deck> points; // By option. Clearing the rest would cost more than the loop below.
    constexpr int certain = 100'000;
    for (std::size_t index = 0; index < theatre.options.size(); ++index) {
        const Theatre::Option& option = theatre.options[index];
        const CardFacts& facts = m_game.facts(option.doctrine);
        if (option.defendedAs == noCard)
            points[index] = option.prize + appraise(option.doctrine).barrage > 0
                                ? certain + option.prize * 8 / (facts.attacker.frontCount + 2)
                                : 0;
        else
            points[index] = std::max(1, m_weights.aggression - outlay(facts.useCost) * m_weights.useCost +
                                            share(std::min(option.prize, 400), m_weights.threatShare) +
                                            barragePoints(theatre, option.doctrine, option.defendedAs));
    }
    for (;;) {
        const auto index = static_cast<std::size_t>(
            std::max_element(points.begin(), points.begin() + theatre.options.size()) - points.begin());
        if (theatre.options.empty() || points[index] <= 0)
            return std::nullopt;
        const Theatre::Option& option = theatre.options[index];
        const Muster muster = musterOf(m_game.facts(option.doctrine).attacker, Role::Attacker);
        const Places spared = sparedForLater(theatre, option.doctrine, 1);
        if (option.defendedAs == noCard)
            return Sortie{option.doctrine, lineUp(muster, {nullptr, spared})};
        const Ranking ranking(m_appraisal, m_army, theatre.ready, m_enemy, theatre.opposing);
        const Lineup lineup = lineUp(muster, {&ranking, spared});
        if (!isFutile(theatre, option.defendedAs, lineup.members, points[index]))
            return Sortie{option.doctrine, lineup};
        points[index] = 0;
    }
}

void Staff::attack() {
    const std::optional<Sortie> sortie = bestAttack();
    if (playHq(Phase::Battle, sortie ? sortie->doctrine : noCard))
        return;
    if (!sortie)
        return decide(Action::done());
    decide(Action::attack(sortie->doctrine));
    commit(sortie->lineup);
}

void Staff::respond() {
    const CardId faced = force(m_foe).doctrine;
    const Places attackers = force(m_foe).members - m_enemy.in(Condition::Killed);
    Best<Sortie> best{-share(payoff(faced, m_enemyAssets), m_weights.concessionShare)};
    const Ranking ranking(m_appraisal, m_army, fitToFight(m_army, Role::Defender) & reachOf(m_army).frontSlots, m_enemy,
                          attackers);
    const auto weigh = [&](CardId doctrine, const CardFacts& facts, int bonus) {
        const Muster muster = musterOf(facts.defender, Role::Defender);
        if (facts.defender.frontCount == 0 || !muster.completable())
            return;
        const Lineup lineup = lineUp(muster, {&ranking, {}});

        const auto [theirs, own] = skirmish(m_appraisal, m_enemy, attackers, m_army, lineup.members);
        best.consider({doctrine, lineup}, theirs - own + bonus);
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
