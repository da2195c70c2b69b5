#include "core/games/hoi/bots/staff.h"

#include "core/games/hoi/bots/ability_worth.h"

namespace orbat::hoi {

void Staff::chooseDoctrine(CardId wish) {
    Best<CardId> best;
    m_view.forEachInDeck([&](CardId card) {
        if (m_game.facts(card).kind == Kind::Doctrine)
            best.consider(card, card == wish ? std::numeric_limits<int>::max() : deck().ease[card]);
    });
    decide(Action::choose(best.option));
}

/// How much it wants to hold a card, as one of `alike` cards of its kind.
int Staff::usefulness(CardId card, int alike) const {
    const CardFacts& facts = m_game.facts(card);
    const CardAppraisal& appraised = appraise(card);
    const int crowd = m_army.occupied.size();

    if (facts.takesPlace && crowd >= 2 * m_game.rowCapacity())
        return appraised.worth / 8;
    switch (facts.kind) {
    case Kind::Unit: {
        const CardId opening = m_view.secretDoctrine();
        const auto& demand = appraise(opening).attack.slots;
        const bool wanted = opening == noCard
                                ? (appraised.attacksAs & deck().wanted) != 0
                                : std::any_of(demand.begin(), demand.end(), [&](UnitClass slot) {
                                      return includes(appraised.attacksAs, slot) && !needsEscort(facts.types, slot);
                                  });
        const int price = outlay(priceOf(card));
        const int points = (appraised.worth + (wanted ? 2 * m_weights.unwantedUnit : 0)) * 2 / (price + 2) - alike;
        return price > m_assets.owned.factory + m_assets.owned.supply ? points / 4 : points;
    }
    case Kind::Economy: {
        const int points = economyPoints(facts, m_assets.owned, crowd) + appraised.worth;
        return points * m_weights.keepEconomy / (48 + 16 * priceOf(card).infrastructure) - 3 * (alike - 1);
    }
    case Kind::Doctrine:
        return (appraised.attack.empty() ? m_weights.defenceDoctrine / 2
                                         : m_weights.keepDoctrine + deck().ease[card] / 16) -
               8 * (alike - 1);
    default:
        return facts.phases == 0 ? 0 : std::min(appraised.worth / 2, 2 * m_weights.card) - 4 * (alike - 1);
    }
}

Best<std::size_t> Staff::leastUseful(const Hand& hand) const {
    std::array<int, Spellings<Kind>::words.size()> alike{};
    for (const CardId card : hand)
        ++alike[indexOf(m_game.facts(card).kind)];
    Best<std::size_t> worst;
    for (std::size_t index = 0; index < hand.size(); ++index)
        worst.consider(index, -usefulness(hand[index], alike[indexOf(m_game.facts(hand[index]).kind)]));
    worst.points = -worst.points;
    return worst;
}

void Staff::returnCards() {
    Hand hand = m_view.hand();
    const auto units =
        std::count_if(hand.begin(), hand.end(), [&](CardId card) { return appraise(card).attacksAs != 0; });
    if (units < 2 && m_view.allows(Action::mulligan()))
        return decide(Action::mulligan());
    for (int left = m_view.choicesLeft(); left > 0; --left) {
        const std::size_t index = leastUseful(hand).option;
        decide(Action::putBack(hand[index]));
        hand.takeAt(index);
    }
}

void Staff::discard() {
    Hand allowed;
    for (const CardId card : m_view.hand())
        if (m_game.facts(card).passes(m_view.effect().cards.filter, card))
            allowed.add({card});
    const Best<std::size_t> worst = leastUseful(allowed);
    const bool stops = m_view.effect().picking == Picking::UpTo && worst.points > 2 * m_weights.discardBelow;
    decide(stops ? Action::done() : Action::discard(allowed[worst.option]));
}

/// The best card if that is to its own good or the enemy's harm, and otherwise the worst.
void Staff::search() {
    const EffectFacts& effect = m_view.effect();
    const Occasion& occasion = m_view.pendingAbility().occasion;
    const bool own = effect.reaches(occasion.owner()) == m_seat;
    const bool leavesTheGame = effect.operation == Operation::PutOnBottom && effect.cards.where != Where::Discards;
    const bool helps = benefitOf(effect, m_weights) > 0 && !leavesTheGame;
    const bool ordering = effect.operation == Operation::PutOnTop && effect.picking == Picking::All;
    const int sign = (own == helps) != ordering ? 1 : -1;
    const Outlook army = outlook(m_army.units);
    const Needs needs = needsOf(army);
    Best<CardId> best;
    CardId previous = noCard;
    m_view.reckoner(occasion).forEachOnOffer(effect, [&](CardId card) {
        const CardFacts& facts = m_game.facts(card);
        if (card == std::exchange(previous, card))
            return;
        int points = own ? usefulness(card, 1) : appraise(card).worth + payoff(card, m_enemyAssets);
        if (own && facts.kind == Kind::Unit)
            points += (unitPoints(card, needs) - appraise(card).worth) / 2;
        else if (own && facts.kind == Kind::Doctrine)
            points += doctrinePoints(card, army, needs) / 2;
        best.consider(card, sign * points);
    });
    const bool emptiesDeck = own && effect.cards.where == Where::Deck && cardsToDraw() <= 0;
    const bool unwanted = emptiesDeck || (sign < 0 && -best.points > m_weights.discardBelow);
    decide(!best.found || (effect.picking == Picking::UpTo && unwanted) ? Action::done() : Action::take(best.option));
}

/// The last card stays in the deck where drawing it would lose the game, or draw one that is not lost (10.2, 10.3).
int Staff::cardsToDraw() const {
    const bool losing = m_assets.victoryPoints < m_enemyAssets.victoryPoints;
    constexpr int hopeless = 35; // By this round it gives a stalemate up for drawn.
    const bool keepLast =
        m_game.options().emptyDeckLoses || (!losing && !m_game.isGoldfish(m_foe) && m_view.round() < hopeless);
    return m_view.deckSize(m_seat) - int{keepLast};
}

/// For the economy cards and tech that are worth more than the cards that it could draw instead.
int Staff::infrastructureToKeep() const {
    const int available = m_assets.available.infrastructure;
    int kept = 0;
    Stock owned = m_assets.owned;
    const auto keepFor = [&](CardId card, int points) {
        const int price = priceOf(card).infrastructure;
        if (kept + price > available || points <= price * m_weights.infrastructurePoint)
            return false;
        kept += price;
        return true;
    };
    for (const CardId card : m_view.hand()) {
        const CardFacts& facts = m_game.facts(card);
        if (facts.kind != Kind::Economy) {
            if (facts.cost.infrastructure > 0)
                keepFor(card, appraise(card).worth + appraise(card).victoryPoints * m_weights.victoryPoint);
        } else if (keepFor(card, economyPoints(facts, owned, m_army.occupied.size()) + appraise(card).worth)) {
            owned.factory = static_cast<std::int16_t>(owned.factory + facts.provides.factory);
            owned.supply = static_cast<std::int16_t>(owned.supply + facts.provides.supply);
        }
    }
    for (const CardId card : m_game.sideCards())
        if (const CardFacts& facts = m_game.facts(card);
            facts.cost.infrastructure > 0 && kept + facts.cost.infrastructure <= available)
            keepFor(card, economyPoints(facts, owned, m_army.occupied.size()));
    for (const Stack& doctrine : m_assets.doctrines)
        kept += m_game.facts(doctrine.card).useCost.infrastructure;
    return kept;
}

void Staff::draw() {
    if (playHq(Phase::Draw))
        return;
    const Hand& hand = m_view.hand();
    const int available = m_assets.available.infrastructure;
    const int wanted = available == 0 ? 0 : std::min(available - infrastructureToKeep(), cardsToDraw());
    if (wanted <= 0)
        return decide(Action::done());
    if (hand.size() < handLimit) {
        // It looks at its cards before the last draws, in case one of them wants the infrastructure.
        for (int left = std::clamp(wanted - m_weights.carefulDraws, 1, handLimit - static_cast<int>(hand.size()));
             left > 0; --left)
            decide(Action::draw());
        if (available == 1 && m_plan.size() == 1 && !m_appraisal.decks[m_seat].hasDrawHq)
            decide(Action::done());
        return;
    }
    const Best<std::size_t> worst = leastUseful(hand);
    const bool stuck = m_assets.doctrines.empty() || m_army.units.size() < 2;
    decide(stuck || worst.points < m_weights.discardBelow ? Action::discard(hand[worst.option]) : Action::done());
}

} // namespace orbat::hoi
