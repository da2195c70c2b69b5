#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {

/// What is left as purchases are planned.
struct Staff::Purse {
    Stock available;
    Stock owned;
    std::array<int, 2> inRow;
};

namespace {

/// Points for each resource spent, in a form that compares.
int bargain(int points, Stock price) {
    return points * 64 / (2 * outlay(price) + price.infrastructure + 1);
}

} // namespace

void Staff::repair() {
    if (playHq(Phase::Repair))
        return;
    struct Expense {
        int bargain;
        Stock price;
        Place unit; // `noPlace` for a card in the hand, which only holds its price back.
    };
    FixedVector<Expense, capacity::places + capacity::hand> expenses;
    const auto add = [&](int points, Stock price, Place unit) {
        const Expense expense{bargain(points, price), price, unit};
        std::size_t index = expenses.size();
        for (expenses.push_back(expense); index > 0 && expenses[index - 1].bargain < expense.bargain; --index)
            expenses[index] = expenses[index - 1];
        expenses[index] = expense;
    };
    Places broken = m_army.units - m_army.in(Condition::Ready);
    for (const Place unit : broken.onlyIf(m_game.tables().bans))
        broken.set(unit, !m_army[unit].isBanned(banOnRestoring(m_army[unit])));
    Stock bill;
    for (const Place unit : broken) {
        const Stock price = priceToRestore(unit);
        bill = Stock::of(bill.factory + price.factory, 0, bill.supply + price.supply);
    }
    // With plenty to spare there is nothing to weigh.
    if (covers(m_assets.available, Stock::of(bill.factory, 0, bill.supply + m_weights.repairMargin))) {
        for (const Place unit : broken)
            decide(Action::restore(unit));
        return decide(Action::done());
    }
    const Needs needs = needsOf(outlook(m_army.in(Condition::Ready) | m_army.in(Condition::Pinned)));
    for (const Place unit : broken) {
        const Piece& piece = m_army[unit];
        const int points =
            piece.condition == Condition::Pinned ? appraise(piece.card).worth : unitPoints(piece.card, needs);
        add(points + m_weights.repairBonus, priceToRestore(unit), unit);
    }
    if (m_army.occupied.size() < 2 * m_game.rowCapacity())
        for (const CardId card : m_view.hand())
            if (m_game.facts(card).kind == Kind::Unit)
                add(unitPoints(card, needs), priceOf(card), noPlace);

    // `real` follows the engine, which spends supply first; `budget` also counts what is held back.
    Stock real = m_assets.available;
    int budget = outlay(real) - std::min(needs.useCosts, outlay(real) / 3);
    for (const Expense& expense : expenses) {
        if (outlay(expense.price) > budget || !covers(real, expense.price))
            continue;
        budget -= outlay(expense.price);
        if (expense.unit != noPlace) {
            real = afterPaying(real, expense.price);
            decide(Action::restore(expense.unit));
        }
    }
    decide(Action::done());
}

std::optional<Row> Staff::rowFor(const CardFacts& card, const Purse& purse) const {
    const auto hasRoom = [&](Row row) { return purse.inRow[indexOf(row)] < m_game.rowCapacity(); };
    if (!card.takesPlace)
        return Row::Front;
    const Row liked = card.kind == Kind::Unit ? Row::Front : Row::Reserve;
    const Row other = liked == Row::Front ? Row::Reserve : Row::Front;
    if (hasRoom(liked))
        return liked;
    return hasRoom(other) ? std::optional(other) : std::nullopt;
}

int Staff::purchasePoints(CardId card, const Purse& purse, const Outlook& outlook, const Needs& needs) const {
    const CardFacts& facts = m_game.facts(card);
    const int crowd = purse.inRow[0] + purse.inRow[1];
    switch (facts.kind) {
    case Kind::Unit:
        return unitPoints(card, needs) - m_weights.crowding * std::max(0, crowd - (2 * m_game.rowCapacity() - 4));
    case Kind::Doctrine:
        return doctrinePoints(card, outlook, needs);
    default:
        break;
    }
    if (!canProvide(purse.owned, facts.provides) || (m_game.classic() && facts.provides.tech > 0))
        return 0;
    return economyPoints(facts, purse.owned, crowd) + appraise(card).worth;
}

/// Plans a purchase, and returns whether the plan can go on: after an effect it must look again.
bool Staff::purchase(Action action, Stock price, Purse& purse, Outlook& outlook) {
    const CardFacts& facts = m_game.facts(action.subject);
    decide(action);
    purse.available = afterPaying(purse.available, price);
    if (facts.takesPlace) {
        const Place place = (Places::all() - outlook.occupied).first();
        ++purse.inRow[action.detail];
        outlook.occupied.add(place);
        outlook.able.set(place, facts.kind == Kind::Unit);
        outlook.attackers.add(place, facts.types, appraise(action.subject).attacksAs);
        outlook.defenders.add(place, facts.types, appraise(action.subject).defendsAs);
    } else if (facts.canAttack()) {
        addProspect(outlook.attacks, prospectOf(action.subject, outlook));
    }
    if (facts.kind == Kind::Economy) {
        for (const Resource resource : allOf<Resource>()) {
            purse.owned[resource] = static_cast<std::int16_t>(
                std::min(purse.owned[resource] + facts.provides[resource], capacity::resource));
            purse.available[resource] = std::min(purse.available[resource], purse.owned[resource]);
        }
    }
    return !facts.reactsTo(Trigger::Play) && facts.provides.tech == 0;
}

/// Tech comes first, as it makes this round's cards cheaper. Returns whether it bought any.
bool Staff::buyTech(const Purse& purse) {
    for (const CardId card : m_game.sideCards()) {
        const CardFacts& facts = m_game.facts(card);
        if (facts.provides.tech <= 0 || purse.owned.tech >= cardLimits::tech || !covers(purse.available, priceOf(card)))
            continue;
        const Stock price = priceOf(card);
        int forHand = 0;
        for (const CardId held : m_view.hand())
            forHand += m_game.facts(held).kind == Kind::Economy ? m_game.facts(held).cost.infrastructure : 0;
        const int displaced =
            std::clamp(forHand + price.infrastructure - purse.available.infrastructure, 0, int{price.infrastructure});
        const std::optional<Row> row = rowFor(facts, purse);
        if (row && canProvide(purse.owned, facts.provides) &&
            economyPoints(facts, purse.owned, m_army.occupied.size()) >
                displaced * m_weights.factory + outlay(price) * factoryPoints) {
            decide(Action::buy(card, *row));
            return true;
        }
    }
    return false;
}

void Staff::arm() {
    Purse purse{m_assets.available, m_assets.owned, {m_army.front.size(), m_army.reserve().size()}};
    if (buyTech(purse) || playHq(Phase::Armament))
        return;
    Outlook army = outlook(m_army.in(Condition::Ready) | m_army.in(Condition::Pinned));
    struct Offer {
        CardId card;
        Stock price;
    };
    FixedVector<Offer, capacity::hand> offers;
    for (const CardId card : m_view.hand())
        if (const Stock price = priceOf(card);
            m_game.facts(card).kind != Kind::Hq && covers(purse.available, price) &&
            (((m_assets.influence | m_enemyAssets.influence | m_game.facts(card).influence) & influence::players) ==
                 0 ||
             m_view.allows(Action::play(card)) || m_view.allows(Action::play(card, Row::Reserve))))
            offers.push_back({card, price});
    for (Needs needs = needsOf(army);;) {
        Best<std::size_t> best;
        for (std::size_t index = offers.size(); index-- > 0;) {
            const auto [card, price] = offers[index];
            if (!covers(purse.available, price) || !rowFor(m_game.facts(card), purse)) {
                offers.eraseAt(index);
                best.option -= std::size_t{best.found};
                continue;
            }
            // What the attacks cost is only given up for something better than they are.
            const int shortfall =
                outlay(price) == 0 ? 0 : std::max(0, needs.useCosts + outlay(price) - outlay(purse.available));
            const int points = purchasePoints(card, purse, army, needs) - shortfall * m_weights.victoryPoint * 3 / 2;
            if (points > 0)
                best.consider(index, bargain(points, price));
        }
        if (!best.found)
            return spendLeftovers(purse, army, needs.useCosts);
        const auto [card, price] = offers[best.option];
        offers.eraseAt(best.option);
        if (!purchase(Action::play(card, *rowFor(m_game.facts(card), purse)), price, purse, army))
            return;
        if (m_game.facts(card).kind != Kind::Economy && !offers.empty() && outlay(purse.available) > 0)
            needs = needsOf(army);
    }
}

/// Side cards: idle factories are better off as infrastructure, which finds them work.
void Staff::spendLeftovers(const Purse& purse, const Outlook& outlook, int kept) {
    for (const CardId card : m_game.sideCards()) {
        const CardFacts& facts = m_game.facts(card);
        const Stock price = priceOf(card);
        const Stock gain = facts.provides;
        const std::optional<Row> row = rowFor(facts, purse);
        if (gain.tech > 0 || !row || !covers(purse.available, price) || !canProvide(purse.owned, gain))
            continue;
        const int idle = outlay(purse.available) - outlay(price) - kept;
        bool wanted = price != Stock() && idle >= 0 && gain != Stock() &&
                      economyPoints(facts, purse.owned, outlook.occupied.size()) > 0;
        if (gain.factory < 0 && gain.infrastructure > 0) {
            const int factories = purse.owned.factory + gain.factory;
            wanted = std::min<int>(idle, purse.available.factory) >= m_weights.idleFactories &&
                     m_view.deckSize(m_seat) > 3 * purse.owned.infrastructure &&
                     16 * factories >=
                         m_weights.factoriesPerInfrastructure * (purse.owned.infrastructure + gain.infrastructure) &&
                     outlook.occupied.size() < 2 * m_game.rowCapacity() - 2;
        }
        if (wanted &&
            std::cmp_less(purse.owned.infrastructure + purse.owned.factory + purse.owned.supply, capacity::hand * 2)) {
            // Of a free one, one a round: the next round shows whether more factories are idle.
            decide(Action::buy(card, *row));
            if (price == Stock() && !facts.reactsTo(Trigger::Play))
                decide(Action::done());
            return;
        }
    }
    decide(Action::done());
}

} // namespace orbat::hoi
