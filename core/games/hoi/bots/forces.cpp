#include "core/games/hoi/bots/staff.h"
#include "core/games/hoi/rules/allowances.h"

namespace orbat::hoi {

Muster Staff::musterOf(const SlotFacts& slots, Role role) const {
    return {m_army, fitToFight(m_army, role), reachOf(m_army), withAddedSlots(m_game, m_assets, slots), role};
}

/// Fills the open slots of a force that can be completed with the best units that keep it so.
Staff::Lineup Staff::lineUp(const Muster& muster, const Mission& mission) const {
    Places everyone;
    for (std::size_t slot = 0; slot < muster.slotCount(); ++slot)
        everyone |= muster.candidates(slot);
    const Ranking ranking(everyone, [&](Place unit) {
        if (mission.fight)
            return (*mission.fight)[unit] - int{mission.spared.has(unit)} * m_weights.sparing;
        // A breakthrough asks nothing of its units, so the weakest go, and ambushers stay hidden.
        return -appraise(m_army[unit].card).worth - 40 * int{m_army.faceDown.has(unit)} -
               1000 * int{mission.spared.has(unit)};
    });
    // Taking the best for each slot nearly always works, and looking ahead costs several times as much.
    for (const bool careful : {false, true}) {
        Muster filling = muster;
        Lineup lineup;
        lineup.slots = muster.slotCount();
        bool complete = true;
        for (std::size_t slot = 0; slot < muster.slotCount(); ++slot) {
            lineup.units[slot] = noPlace;
            const bool optional = slot >= muster.frontCount() && filling.spareEscorts() >= 0;
            if (!muster.isOpen(slot) || (optional && !mission.fight))
                continue;
            Places untried = filling.candidates(slot);
            if (optional)
                untried = (untried & m_army.in(Condition::Ready)) - mission.spared -
                          (filling.spareEscorts() == 0 ? filling.needy(slot) : Places());
            while (untried.any()) {
                const Place unit = ranking.bestOf(untried);
                if (optional && ranking[unit] < m_weights.extraUnit - 16)
                    break;
                if (!careful || optional || filling.completableWith(unit, slot)) {
                    filling.fill(unit, slot);
                    lineup.units[slot] = unit;
                    break;
                }
                untried.remove(unit);
            }
            if (slot < muster.frontCount())
                complete = complete && lineup.units[slot] != noPlace;
            if (!careful && slot + 1 >= muster.frontCount() && (!complete || filling.spareEscorts() < 0))
                break;
        }
        lineup.members = filling.taken();
        if (complete && filling.spareEscorts() >= 0)
            return lineup;
    }
    return {};
}

void Staff::commit(const Lineup& lineup) {
    for (std::size_t slot = 0; slot < lineup.slots; ++slot)
        if (lineup.units[slot] != noPlace)
            decide(Action::commit(lineup.units[slot], slot));
    decide(Action::done());
}

void Staff::bringReserves() {
    const Force& own = force(m_seat);
    const bool fromHand = m_game.classic() || handReservesAllowed(m_game, m_assets) > own.fromHand;
    const Places ready = m_game.classic() ? Places() : (m_army.in(Condition::Ready)&m_army.reserve()) - own.members;
    const Ranking::Opposition opposition(m_appraisal, m_enemy, force(m_foe).members);
    Best<Action> best{.points = m_weights.reserveUnit - 16};
    for (std::size_t slot = 0; slot < own.slots.size(); ++slot) {
        if (own.slots[slot].filled())
            continue;
        const auto weigh = [&](Action action, const Piece& unit) {
            if (const int points = opposition.rate(unit); points > best.points && m_view.allows(action))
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

/// Those that the doctrines on both sides call for, then the strongest. Units that reach the front from behind come
/// last.
Places Staff::idealFront() const {
    const Places ready = m_army.in(Condition::Ready);
    const Places able = ready | m_army.in(Condition::Pinned);
    const int room = m_game.rowCapacity();
    if (able.size() <= room)
        return able;
    const Outlook army = outlook(able);
    const Places longReach = able & (m_army.with(Trait::Artillery) | m_army.with(Trait::RapidReserves));
    const Ranking ranking(able, [&](Place unit) {
        return appraise(m_army[unit].card).worth - int{!ready.has(unit)} * 40 +
               int{m_army.front.has(unit)} * m_weights.staying;
    });
    Places front;
    int left = room;
    // Returns the units for a demand if there is room for them; those that are already in reach come first.
    const auto callUp = [&](const Roster& roster, const Demand& demand, Places pool) {
        const Filling filling = roster.fill(demand, pool, [&](Places choice) {
            const Places inReach = choice & (front | longReach);
            return ranking.bestOf(inReach.any() ? inReach : choice);
        });
        const Places added = filling.used - longReach - front;
        if (filling.missing > 0 || added.size() > left)
            return Places();
        front |= added;
        left -= added.size();
        return filling.used;
    };
    Places defenders;
    for (const Prospect& threat : army.threats)
        defenders |= callUp(army.defenders, appraise(threat.doctrine).defence, able);
    Places attackers = fitToFight(m_army, Role::Attacker);
    for (const Prospect& attack : army.attacks)
        if (left > m_weights.secondWave || attack.points >= army.attacks[0].points)
            attackers -= callUp(army.attackers, appraise(attack.doctrine).attack, attackers);
    for (const Prospect& threat : army.threats)
        if (left > 0)
            callUp(army.defenders, appraise(threat.doctrine).defence, able - defenders);
    for (const Places pool : {able - longReach, able})
        for (; left > 0 && (pool - front).any(); --left)
            front.add(ranking.bestOf(pool - front));
    return front;
}

void Staff::rearrange() {
    if (m_game.classic())
        return decide(Action::done());
    const Places ideal = idealFront();
    Places coming = ideal - m_army.front;
    Places leaving = m_army.front - ideal;
    for (int room = m_game.rowCapacity() - m_army.front.size(); coming.any() && room > 0; ++coming, --room)
        decide(Action::move(*coming));
    for (; coming.any() && leaving.any(); ++coming, ++leaving)
        decide(Action::trade(*leaving, *coming));
    decide(Action::done());
}

} // namespace orbat::hoi
