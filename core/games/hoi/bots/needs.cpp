#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {
namespace {

void raise(std::array<int, classCount>& needs, const Filling& filling, int points) {
    for (unsigned left = filling.lacking; left != 0; left &= left - 1U) {
        int& need = needs[static_cast<std::size_t>(std::countr_zero(left))];
        need = std::max(need, points / filling.missing);
    }
}

} // namespace

int Staff::payoff(CardId doctrine, const Assets& scorer) const {
    const CardAppraisal& card = appraise(doctrine);
    const int goal = m_game.options().victoryPoints;
    constexpr int decisive = 600;
    if (card.victoryPoints > 0 && scorer.victoryPoints + card.victoryPoints >= goal)
        return decisive + card.victoryPoints;
    const int urgency = m_weights.victoryPointUrgency * std::max(0, scorer.victoryPoints + 10 - goal);
    return card.victoryPoints * (m_weights.victoryPoint + urgency) + card.payoff;
}

/// Keeps the best few, the best first.
void Staff::addProspect(Prospects& prospects, Prospect prospect) {
    if (prospects.full() && prospects.back().points >= prospect.points)
        return;
    if (!prospects.full())
        prospects.push_back(prospect);
    std::size_t index = prospects.size() - 1;
    for (; index > 0 && prospects[index - 1].points < prospect.points; --index)
        prospects[index] = prospects[index - 1];
    prospects[index] = prospect;
}

/// An attack is worth more if the enemy has nothing to meet it with.
Staff::Prospect Staff::prospectOf(CardId doctrine, const Outlook& outlook) const {
    const Filling defence = outlook.opponents.fill(appraise(doctrine).defence, outlook.opposing);
    return {doctrine, share(payoff(doctrine, m_assets), defence.missing > 0 ? m_weights.openShare : 16) +
                          share(appraise(doctrine).barrage, m_weights.barrageShare)};
}

Staff::Outlook Staff::outlook(Places able) const {
    const Places opposing = m_enemy.units.onlyIf(!m_game.isGoldfish(m_foe));
    Outlook outlook{{m_army, Role::Attacker},
                    {m_army, Role::Defender},
                    {m_enemy, Role::Defender},
                    able,
                    m_army.occupied,
                    opposing,
                    {},
                    {}};
    for (const Stack& stack : m_assets.doctrines) {
        if (!m_game.facts(stack.card).canAttack())
            continue;
        const Prospect prospect = prospectOf(stack.card, outlook);
        addProspect(outlook.attacks, prospect);
        if (stack.copies > 1)
            addProspect(outlook.attacks, {stack.card, share(prospect.points, m_weights.repeatShare)});
    }
    if (m_game.isGoldfish(m_foe))
        return outlook;
    const Roster raiders(m_enemy, Role::Attacker);
    for (const Stack& stack : m_enemyAssets.doctrines)
        if (const Demand& demand = appraise(stack.card).attack; !demand.empty())
            addProspect(outlook.threats,
                        {stack.card, share(payoff(stack.card, m_enemyAssets),
                                           raiders.fills(demand, opposing) ? 16 : m_weights.unmannedShare)});
    return outlook;
}

Staff::Needs Staff::needsOf(const Outlook& outlook) const {
    Needs needs;
    needs.idle = outlook.able - m_army.with(Trait::Obstacle);
    for (const Prospect& attack : outlook.attacks) {
        const Filling filling = outlook.attackers.fill(appraise(attack.doctrine).attack, needs.idle);
        if (filling.missing == 0) {
            needs.idle -= filling.used;
            needs.useCosts += outlay(m_game.facts(attack.doctrine).useCost);
        } else {
            raise(needs.attack, filling, share(attack.points, m_weights.attackNeedShare));
            needs.urgent |= filling.lacking;
        }
    }
    for (const Prospect& threat : outlook.threats) {
        // Once it can be met, the need is for stand-ins.
        const Demand& demand = appraise(threat.doctrine).defence;
        const Filling first = outlook.defenders.fill(demand, outlook.able);
        const Filling filling = first.missing > 0 ? first : outlook.defenders.fill(demand, outlook.able - first.used);
        raise(needs.defence, filling,
              share(threat.points, first.missing > 0 ? m_weights.defenceNeedShare : m_weights.standInShare));
        needs.urgent |= filling.lacking;
    }
    return needs;
}

int Staff::unitPoints(CardId unit, const Needs& needs) const {
    const CardAppraisal& card = appraise(unit);
    int attack = 0;
    int defence = 0;
    for (unsigned left = needs.urgent & card.defendsAs; left != 0; left &= left - 1U) {
        const auto wanted = static_cast<UnitClass>(std::countr_zero(left));
        // What an infantry slot lacks is mostly the escort.
        const int divisor = needsEscort(m_game.facts(unit).types, wanted) ? 3 : 1;
        if (includes(card.attacksAs, wanted))
            attack = std::max(attack, needs.attack[indexOf(wanted)] / divisor);
        defence = std::max(defence, needs.defence[indexOf(wanted)] / divisor);
    }
    return card.worth + attack + defence - ((card.attacksAs & deck().wanted) == 0 ? m_weights.unwantedUnit : 0);
}

int Staff::doctrinePoints(CardId doctrine, const Outlook& outlook, const Needs& needs) const {
    const CardAppraisal& card = appraise(doctrine);
    const bool held = std::any_of(m_assets.doctrines.begin(), m_assets.doctrines.end(),
                                  [&](const Stack& stack) { return stack.card == doctrine; });
    if (card.attack.empty())
        return card.defence.empty() ? card.worth : m_weights.defenceDoctrine / (held ? 4 : 1);
    // It can take units that no other attack uses, or be one more way to use them all.
    const int points = share(prospectOf(doctrine, outlook).points, m_weights.doctrineShare);
    const int missing = outlook.attackers.fill(card.attack, needs.idle).missing;
    if (missing == 0)
        return 2 * points;
    if (!held && outlook.attackers.fills(card.attack, outlook.able))
        return points;
    return std::max(1, points / (1 + 2 * missing));
}

int Staff::techPoints(int level) const {
    if (m_game.classic() || level >= 2)
        return 0;
    int points = deck().needsTech[static_cast<std::size_t>(level)] * std::min(m_view.deckSize(m_seat), 30) *
                 m_weights.techInDeck / 256;
    for (const CardId card : m_view.hand())
        points += m_game.facts(card).tech > level ? m_weights.techInHand : 0;
    for (const Place unit : m_army.units)
        points += m_game.facts(m_army[unit].card).tech > level ? m_weights.techOnField : 0;
    return points;
}

int Staff::economyPoints(const CardFacts& card, Stock owned, int crowd) const {
    const Stock gain = card.provides;
    const int fade = std::clamp(16 - m_weights.economyFade * (owned.factory - 5) / 2, 5, 20);
    const int usefulSupply = std::min<int>(gain.supply, std::max(0, 4 - owned.supply));
    int points = share(gain.factory * m_weights.factory, fade) + usefulSupply * m_weights.supply +
                 (gain.supply - usefulSupply) * m_weights.spareSupply;
    if (m_view.deckSize(m_seat) > 2 * owned.infrastructure)
        points += gain.infrastructure * (m_weights.factory - 3 * owned.infrastructure);
    for (int level = 0; level < gain.tech; ++level)
        points += techPoints(owned.tech + level);
    return card.takesPlace ? points - crowd * m_weights.placeCost : points;
}

} // namespace orbat::hoi
