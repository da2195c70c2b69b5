#include "core/games/hoi/bots/skirmish.h"
#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {

Muster Staff::musterOf(const Army& army, const SlotFacts& slots, Role role) const {
    return {army, fitToFight(army, role), reachOf(army), withAddedSlots(m_game, m_assets, slots), role};
}

/// The harm that a unit would do to one of `opponents`, less what it would take from one.
int Staff::matchup(const Piece& unit, const Army& opposing, Places opponents) const {
    int dealt = 0;
    int taken = 0;
    int count = 0;
    for (const Place place : opponents) {
        const Piece& opponent = opposing[place];
        dealt += m_appraisal.harm(unit.card, opponent.card);
        taken += opponent.condition == Condition::Ready ? m_appraisal.harm(opponent.card, unit.card) : 0;
        ++count;
    }
    const int early = m_weights.earlyFire * (2 - static_cast<int>(appraise(unit.card).bestRange));
    return ((unit.condition == Condition::Ready ? dealt + early * count : 0) - taken / 2) / std::max(1, count);
}

/// Fills the open slots with the best units that keep the force legal; none if it cannot be filled.
std::optional<Staff::Lineup> Staff::lineUp(Muster muster, const Army& army, const Army& opposing,
                                           const Mission& mission) const {
    if (!muster.completable())
        return std::nullopt;
    Places everyone;
    for (std::size_t slot = 0; slot < muster.slotCount(); ++slot)
        everyone |= muster.candidates(slot);
    std::array<int, capacity::places> points; // NOLINT: only those of `everyone` are read.
    const bool fighting = mission.opponents.any();
    for (const Place unit : everyone) {
        // A breakthrough asks nothing of its units, so the weakest go; ambushers stay hidden.
        points[unit] = fighting ? matchup(army[unit], opposing, mission.opponents)
                                : -appraise(army[unit].card).worth - 40 * int{army.faceDown.has(unit)};
        points[unit] -= mission.spared.has(unit) ? (fighting ? m_weights.extraUnit * 2 : 1000) : 0;
    }
    Lineup lineup;
    lineup.units.fill(noPlace);
    for (std::size_t slot = 0; slot < muster.slotCount(); ++slot) {
        const bool extra = slot >= muster.frontCount();
        const bool optional = extra && muster.spareEscorts() >= 0;
        if (!muster.isOpen(slot) || (optional && !fighting))
            continue;
        for (Places untried = muster.candidates(slot) - (optional ? mission.spared : Places()); untried.any();) {
            Best<Place> best;
            for (const Place unit : untried)
                best.consider(unit, points[unit]);
            const Place unit = best.option;
            if (optional && (army[unit].condition != Condition::Ready || best.points < m_weights.extraUnit - 16))
                break;
            if (muster.completableWith(unit, slot)) {
                muster.fill(unit, slot);
                lineup.units[slot] = unit;
                break;
            }
            untried.remove(unit);
        }
    }
    lineup.members = muster.taken();
    return lineup;
}

Places Staff::enemyDefenders() const {
    return m_game.isGoldfish(m_foe) ? Places() : fitToFight(m_enemy, Role::Defender) & reachOf(m_enemy).frontSlots;
}

/// The force that the enemy would likely put up; none if it cannot defend. Without attackers, any such force.
Places Staff::expectedDefence(CardId doctrine, Places attackers) const {
    const Places able = enemyDefenders();
    const Roster roster(m_enemy, Role::Defender);
    CardId slotsOf = doctrine;
    Filling any = roster.fill(appraise(doctrine).defence, able);
    for (const Stack& stack : m_enemyAssets.doctrines) {
        const CardFacts& facts = m_game.facts(stack.card);
        if (facts.canAttack() || stack.used >= stack.copies ||
            facts.defender.frontClasses != m_game.facts(doctrine).defender.frontClasses ||
            !covers(m_enemyAssets.available, facts.useCost))
            continue;
        if (const Filling filling = roster.fill(appraise(stack.card).defence, able); filling.missing == 0) {
            any = filling;
            slotsOf = stack.card;
        }
    }
    if (any.missing > 0 || attackers.empty())
        return any.missing > 0 ? Places() : any.used;

    const SlotFacts& slots = m_game.facts(slotsOf).defender;
    const Places reserves = fitToFight(m_enemy, Role::Defender);
    std::array<int, capacity::places> points; // NOLINT: only those of `reserves` are read.
    for (const Place unit : reserves)
        points[unit] = matchup(m_enemy[unit], m_army, attackers);
    Places chosen;
    const auto addBest = [&](Places pool) {
        Best<Place> best;
        for (const Place unit : pool - chosen)
            best.consider(unit, points[unit]);
        if (best.found)
            chosen.add(best.option);
    };
    for (const UnitClass wanted : appraise(slotsOf).defence)
        addBest(able & roster.fits(wanted));
    for (std::size_t slot = slots.frontCount; slot < slots.wanted.size(); ++slot)
        addBest(m_enemy.in(Condition::Ready)&roster.fits(slots.wanted[slot]));
    return chosen;
}

/// The best further attack that would break through once `disabled` are out of the way, but not before.
int Staff::followUp(const Assets& assets, const Army& attackers, Places spent, CardId current, const Army& defenders,
                    Places disabled) const {
    const Places left = (fitToFight(attackers, Role::Attacker) & reachOf(attackers).frontSlots) - spent;
    const Places before = fitToFight(defenders, Role::Defender) & reachOf(defenders).frontSlots;
    if (left.empty() || disabled.empty())
        return 0;
    const Roster attacking(attackers, Role::Attacker);
    const Roster defending(defenders, Role::Defender);
    int best = 0;
    for (const Stack& stack : assets.doctrines) {
        const CardAppraisal& doctrine = appraise(stack.card);
        if (doctrine.attack.empty() || stack.used + int{stack.card == current} >= stack.copies ||
            outlay(m_game.facts(stack.card).useCost) + outlay(m_game.facts(current).useCost) > outlay(assets.available))
            continue;
        if (defending.fill(doctrine.defence, before - disabled).missing > 0 &&
            attacking.fill(doctrine.attack, left).missing == 0 && defending.fill(doctrine.defence, before).missing == 0)
            best = std::max(best, payoff(stack.card, assets));
    }
    return share(best, m_weights.followUpShare);
}

/// The units for the best other attack that can still be made besides `current`.
Places Staff::sparedForLater(CardId current) const {
    const Places able = (fitToFight(m_army, Role::Attacker) & reachOf(m_army).frontSlots);
    const bool declared = m_view.battle().underway;
    Best<Places> best;
    std::optional<Roster> roster;
    for (const Stack& stack : m_assets.doctrines) {
        const Demand& demand = appraise(stack.card).attack;
        if (demand.empty() || stack.used + int{!declared && stack.card == current} >= stack.copies ||
            !covers(m_assets.available, m_game.facts(stack.card).useCost))
            continue;
        if (!roster)
            roster.emplace(m_army, Role::Attacker);
        const Filling later = roster->fill(demand, able);
        if (later.missing == 0 &&
            roster->fill(appraise(current).attack, (able | force(m_seat).members) - later.used).missing == 0)
            best.consider(later.used, payoff(stack.card, m_assets));
    }
    return best.option;
}

std::optional<int> Staff::attackPoints(CardId doctrine) const {
    const CardFacts& facts = m_game.facts(doctrine);
    const Muster muster = musterOf(m_army, facts.attacker, Role::Attacker);
    const int prize = payoff(doctrine, m_assets);
    const int price = outlay(facts.useCost) * m_weights.useCost;
    if (expectedDefence(doctrine, {}).empty()) {
        constexpr int certain = 1000;
        return muster.completable() && prize > 0 ? std::optional(certain + prize * 4 / (facts.attacker.frontCount + 2))
                                                 : std::nullopt;
    }
    const Mission mission{Role::Attacker, enemyDefenders(), sparedForLater(doctrine)};
    const std::optional<Lineup> lineup = lineUp(muster, m_army, m_enemy, mission);
    if (!lineup)
        return std::nullopt;
    const auto [own, theirs] = Skirmish(m_game, m_appraisal)
                                   .fight(m_army, lineup->members, m_enemy, expectedDefence(doctrine, lineup->members));
    int points =
        theirs.loss - own.loss + followUp(m_assets, m_army, lineup->members, doctrine, m_enemy, theirs.disabled);
    if (m_view.initiative() == m_seat)
        points -= m_weights.exposure * lineup->members.size() +
                  followUp(m_enemyAssets, m_enemy, theirs.disabled, noCard, m_army, own.disabled);
    return std::min(points, prize) + m_weights.aggression - price;
}

void Staff::attack() {
    Best<CardId> best{.points = 0};
    const int able = fitToFight(m_army, Role::Attacker).size();
    for (const Stack& stack : m_assets.doctrines) {
        const CardFacts& facts = m_game.facts(stack.card);
        if (facts.canAttack() && stack.used < stack.copies && able >= facts.attacker.frontCount &&
            covers(m_assets.available, facts.useCost))
            best.consider(stack.card, attackPoints(stack.card).value_or(0));
    }
    if (!playHq(Phase::Battle, best.found ? best.option : noCard))
        decide(best.found ? Action::attack(best.option) : Action::done());
}

void Staff::respond() {
    const CardId faced = force(m_foe).doctrine;
    const Places attackers = force(m_foe).members - m_enemy.in(Condition::Killed);
    Best<Action> best{-payoff(faced, m_enemyAssets) - m_weights.defenceBias, Action::done()};
    const auto weigh = [&](CardId doctrine, const CardFacts& facts, int bonus) {
        const Mission mission{Role::Defender, attackers, {}};
        const std::optional<Lineup> lineup =
            lineUp(musterOf(m_army, facts.defender, Role::Defender), m_army, m_enemy, mission);
        if (!lineup)
            return;
        const auto [theirs, own] = Skirmish(m_game, m_appraisal).fight(m_enemy, attackers, m_army, lineup->members);
        best.consider(Action::defend(doctrine),
                      theirs.loss - own.loss + bonus -
                          followUp(m_enemyAssets, m_enemy, attackers, noCard, m_army, own.disabled));
    };
    if (m_game.facts(faced).defender.frontCount > 0)
        weigh(noCard, m_game.facts(faced), 0);
    for (const Stack& stack : m_assets.doctrines)
        if (const CardFacts& facts = m_game.facts(stack.card);
            !facts.canAttack() && m_view.allows(Action::defend(stack.card)))
            weigh(stack.card, facts, appraise(stack.card).worth - outlay(facts.useCost) * m_weights.useCost);
    if (best.found || !playHq(Phase::Combat))
        decide(best.option);
}

void Staff::commit() {
    const Force& own = force(m_seat);
    Mission mission{role(), force(m_foe).members, {}};
    if (mission.role == Role::Attacker) {
        mission.opponents = expectedDefence(own.doctrine, {}).empty() ? Places() : enemyDefenders();
        mission.spared = sparedForLater(own.doctrine);
    }
    if (const std::optional<Lineup> lineup =
            lineUp(Muster(m_army, reachOf(m_army), own, mission.role), m_army, m_enemy, mission))
        for (std::size_t slot = 0; slot < own.slots.size(); ++slot)
            if (lineup->units[slot] != noPlace)
                decide(Action::commit(lineup->units[slot], slot));
    decide(Action::done());
}

void Staff::bringReserves() {
    const Force& own = force(m_seat);
    const bool fromHand = m_game.classic() || !m_assets.modifiers.empty();
    const Places ready = m_game.classic() ? Places() : (m_army.in(Condition::Ready)&m_army.reserve()) - own.members;
    Best<Action> best{.points = m_weights.extraUnit - 17};
    for (std::size_t slot = 0; slot < own.slots.size(); ++slot) {
        if (own.slots[slot].filled())
            continue;
        const auto weigh = [&](Action action, const Piece& unit) {
            if (const int points = matchup(unit, m_enemy, force(m_foe).members);
                points > best.points && m_view.allows(action))
                best.consider(action, points);
        };
        for (const Place unit : ready& fitting(m_army, own.slots[slot].wanted, role()))
            weigh(Action::commit(unit, slot), m_army[unit]);
        if (fromHand)
            for (const CardId card : m_view.hand())
                if (m_game.facts(card).kind == Kind::Unit)
                    weigh(Action::commitFromHand(card, slot), {.card = card});
    }
    if (best.found || !playHq(Phase::Combat))
        decide(best.option);
}

} // namespace orbat::hoi
