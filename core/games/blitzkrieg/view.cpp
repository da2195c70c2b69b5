#include "core/games/blitzkrieg/view.h"

namespace orbat::blitzkrieg {

Pool View::heldByEnemy(bool special) const {
    const Supply& enemy = m_state->supplies[opponentOf(m_seat)];
    Pool held;
    for (const Pool* pool : {&enemy.bag, &enemy.reserve})
        for (const Kind kind : pool->kinds())
            if (m_layout->kinds[kind].special == special)
                held.add(kind, pool->count(kind));
    return held;
}

Pool View::enemyTokens() const {
    return heldByEnemy(false);
}

Pool View::unseenWeapons() const {
    Pool weapons = heldByEnemy(true);
    for (const Kind kind : m_state->research.kinds())
        weapons.add(kind, m_state->research.count(kind));
    return weapons;
}

std::vector<DrawChance> nextDraw(const View& view) {
    const Supply& supply = view.supply();
    const Pool weapons = view.unseenWeapons();
    std::vector<DrawChance> chances;
    for (Kind kind = 0; kind < most::kinds; ++kind) {
        double expected = supply.bag.count(kind);
        if (weapons.holds(kind))
            expected += static_cast<double>(supply.unseen) * weapons.count(kind) / weapons.size();
        if (expected > 0)
            chances.push_back({kind, supply.bag.count(kind), expected / supply.bagSize()});
    }
    return chances;
}

} // namespace orbat::blitzkrieg
