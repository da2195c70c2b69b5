#include "core/games/hoi/rules/reckoner.h"

#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

constexpr bool compare(int left, Relation relation, int right) {
    switch (relation) {
    case Relation::AtLeast:
        return left >= right;
    case Relation::AtMost:
        return left <= right;
    case Relation::Equal:
        return left == right;
    case Relation::Unequal:
        return left != right;
    case Relation::More:
        return left > right;
    case Relation::Less:
        break;
    }
    return left < right;
}

bool multipliesCount(const EffectFacts& effect) {
    return effect.count > 0 && !effect.lasting;
}

/// Of some cards, those that an operation would change. The bans on a face-down unit are secret until it is reached.
Places changedBy(const Game& game, const EffectFacts& effect, const Army& army, const Force& force, Places cards) {
    const auto without = [&](Ban ban) {
        for (const Place unit : (cards - army.faceDown).onlyIf(game.tables().bans))
            cards.set(unit, !army[unit].isBanned(ban));
        return cards;
    };
    if (effect.picks() && effect.side != effect.actor)
        without(Ban::BeingChosen);
    switch (effect.operation) {
    case Operation::Repair:
        return without(Ban::BeingRepaired) & army.in(Condition::Damaged);
    case Operation::Resupply:
        return without(Ban::BeingResupplied) & (army.in(Condition::Pinned) | army.in(Condition::Suppressed));
    case Operation::Restore:
        return (cards & army.units) - army.in(Condition::Ready)-army.in(Condition::Killed);
    case Operation::Reveal:
    case Operation::Look:
        return cards & army.faceDown;
    case Operation::Hide:
        return (cards & army.units) - army.faceDown - army.in(Condition::Killed);
    case Operation::Move:
        for (const Place place : cards - army.units)
            cards.set(place, game.facts(army[place].card).choosesRow());
        return without(Ban::Moving) - army.borrowed - army.front.onlyIf(effect.line == Line::Front) -
               army.reserve().onlyIf(effect.line == Line::Reserve);
    case Operation::Withdraw:
        return (cards & force.members) - army.in(Condition::Killed);
    case Operation::AttackAgain:
        return cards & army.attacked;
    case Operation::GiveToken:
        return (cards & army.units) - army.in(Condition::Killed);
    case Operation::Destroy:
        return cards - army.in(Condition::Killed);
    default:
        return cards;
    }
}

} // namespace

Places standingAs(const Game& game, const Battle& battle, const Army& army, Seat seat, const FilterFacts& filter) {
    Places cards = army.occupied;
    if (filter.line == Line::Front && !(game.classic() && game.options().frontReachesAll))
        cards = army.front;
    else if (filter.line == Line::Reserve)
        cards = army.reserve();
    else if (filter.line == Line::Battle)
        cards = battle.forces[seat].members;
    if (filter.stance != Stance::Any)
        cards &= battle.forces[seat].members.onlyIf((seat == battle.attacker) == (filter.stance == Stance::Attacking));
    return cards;
}

Places Reckoner::matching(const FilterFacts& filter, Seat seat, bool blind) const {
    const Army& reached = army(seat);
    Places cards = standingAs(m_game, m_state.battle, reached, seat, filter);
    if (filter.unitsOnly)
        cards &= reached.ofTypes(filter.types);
    if (blind && filter.telling)
        cards -= reached.faceDown;
    if (const Place own = placeOf(m_state, m_occasion.source);
        filter.others && seat == m_occasion.owner() && own != noPlace)
        cards.remove(own);
    for (const Place place : cards.onlyIf(!filter.byTypeAlone))
        cards.set(place, isLike(filter, reached[place], reached.faceDown.has(place)));
    return cards;
}

Ref Reckoner::pointedAt(Pointer pointer) const {
    return pointer == Pointer::This      ? m_occasion.source
           : pointer == Pointer::Subject ? m_occasion.subject
           : pointer == Pointer::Other   ? m_occasion.other
                                         : noRef;
}

Places Reckoner::selected(const SelectionFacts& cards, Seat seat, bool blind) const {
    const Places found = matching(cards.filter, seat, blind);
    if (cards.pointer == Pointer::Matching)
        return found - army(seat).in(Condition::Killed);
    if (cards.pointer == Pointer::Chosen)
        return found & m_state.resolution.chosen[seat];
    const Ref ref = pointedAt(cards.pointer);
    const Place place = placeOf(m_state, ref);
    return place == noPlace || ref.seat != seat ? Places() : found & Places::only(place);
}

bool Reckoner::passes(const FilterFacts& filter, Ref card) const {
    if (card.card == noCard)
        return false;
    if (const Place place = placeOf(m_state, card); place != noPlace)
        return matching(filter, card.seat, true).has(place);
    const bool isThis = card.seat == m_occasion.owner() && card.serial == m_occasion.source.serial;
    const bool wantsField =
        filter.line != Line::Any || filter.stance != Stance::Any || filter.conditions != 0 || filter.faceDown == true;
    return !wantsField && !(filter.others && isThis) && m_game.facts(card.card).passes(filter, card.card);
}

int Reckoner::cardsOf(const SelectionFacts& cards, Seat seat) const {
    const FilterFacts& filter = cards.filter;
    if (cards.pointer == Pointer::Chosen)
        return selected(cards, seat, true).size();
    if (cards.pointer != Pointer::Matching)
        return int{pointedAt(cards.pointer).seat == seat && passes(filter, pointedAt(cards.pointer))};
    const Player& player = m_state.players[seat];
    if (seat != m_occasion.owner() && (cards.where == Where::Hand || cards.where == Where::Deck))
        return cards.where == Where::Hand ? static_cast<int>(player.hand.size()) : player.deck.size();
    int count = cards.where == Where::Play ? selected(cards, seat, true).size() : 0;
    if (cards.where == Where::Play && (filter.unitsOnly || filter.line != Line::Any))
        return count;
    forEachIn(cards.where, seat, [&](CardId card) { count += int{m_game.facts(card).passes(filter, card)}; });
    if (cards.where != Where::Play)
        return count;
    for (const CardId card : player.assets.activeHqs)
        count += int{m_game.facts(card).passes(filter, card)};
    const CardFacts& own = m_game.facts(m_occasion.source.card);
    const bool countedItself =
        seat == m_occasion.owner() && !own.takesPlace && own.passes(filter, m_occasion.source.card);
    return std::max(0, count - int{filter.others && countedItself});
}

int Reckoner::valueFor(const QuantityFacts& quantity, Seat seat) const {
    const Assets& assets = m_state.players[seat].assets;
    switch (quantity.measured) {
    case Measured::Owned:
        return assets.owned[quantity.resource];
    case Measured::Unspent:
        return assets.available[quantity.resource];
    case Measured::Vp:
        return assets.victoryPoints;
    case Measured::Cards:
        return cardsOf(quantity.cards, seat);
    default:
        break;
    }
    const Memory& memory = assets.memories[quantity.memory];
    const Places places(memory.places[indexOf(quantity.period)]);
    const Pointer pointer = quantity.cards.pointer;
    if (pointer == Pointer::Chosen)
        return (places & m_state.resolution.chosen[seat]).size();
    const Ref ref = pointedAt(pointer);
    if (pointer != Pointer::Matching && ref.seat != seat)
        return 0;
    const bool hasPlace = pointer != Pointer::Matching && m_game.facts(ref.card).takesPlace;
    return hasPlace ? int{places.has(placeOf(m_state, ref))} : memory.times[indexOf(quantity.period)];
}

int Reckoner::valueOf(const QuantityFacts& quantity) const {
    Whose whose = quantity.whose;
    switch (quantity.measured) {
    case Measured::Number:
        return quantity.number;
    case Measured::Round:
        return m_state.round;
    case Measured::Reached:
        return m_state.resolution.reached;
    case Measured::Cards:
    case Measured::Happenings:
        whose = quantity.cards.pointer == Pointer::Matching ? quantity.cards.whose
                : quantity.cards.pointer == Pointer::This   ? Whose::Own
                                                            : Whose::Both;
        break;
    default:
        break;
    }
    const Seat owner = m_occasion.owner();
    return (whose == Whose::Enemy ? 0 : valueFor(quantity, owner)) +
           (whose == Whose::Own ? 0 : valueFor(quantity, opponentOf(owner)));
}

bool Reckoner::holds(RequirementId requirement) const {
    const RequirementFacts& facts = m_game.tables().requirements[requirement];
    for (const auto& [left, relation, right] : facts.parts)
        if (compare(valueOf(left), relation, valueOf(right)) == facts.anyWillDo)
            return facts.anyWillDo;
    return !facts.anyWillDo;
}

int Reckoner::timesOf(const EffectFacts& effect) const {
    if (!effect.per)
        return 1;
    const int times = std::min(valueOf(*effect.per) / effect.every, capacity::resource);
    const int each = std::max(1, multipliesCount(effect) ? effect.count : std::abs(effect.amount));
    return effect.most > 0 ? std::min(times, effect.most / each) : times;
}

int Reckoner::amountOf(const EffectFacts& effect) const {
    return multipliesCount(effect) ? effect.amount : effect.amount * timesOf(effect);
}

int Reckoner::countOf(const EffectFacts& effect) const {
    return multipliesCount(effect) ? std::min<int>(effect.count * timesOf(effect), capacity::deck) : effect.count;
}

int Reckoner::strengthOf(const EffectFacts& effect) const {
    if (effect.needs != 0 && (m_game.traitsOf(m_state, m_occasion.source) & effect.needs) == 0)
        return 0;
    for (const Guard guard : effect.guards)
        if (holds(guard.requirement) != guard.wanted)
            return 0;
    return timesOf(effect);
}

Places Reckoner::eligibleFor(const EffectFacts& effect) const {
    const Seat seat = effect.reaches(m_occasion.owner());
    const bool blind = effect.picking == Picking::Random || (effect.picks() && effect.side != effect.actor);
    return changedBy(m_game, effect, army(seat), m_state.battle.forces[seat], selected(effect.cards, seat, blind));
}

std::optional<Row> Reckoner::rowFor(const EffectFacts& effect, Seat seat, CardId card) const {
    const CardFacts& facts = m_game.facts(card);
    const auto hasRoom = [&](Row row) {
        return army(seat).row(row).size() < m_game.rowCapacity() && army(seat).occupied != Places::all();
    };
    if (!facts.takesPlace || (facts.choosesRow() && effect.line != Line::Reserve && hasRoom(Row::Front)))
        return Row::Front;
    const bool mayStandBehind = effect.line != Line::Front || !facts.choosesRow();
    return mayStandBehind && hasRoom(Row::Reserve) ? std::optional(Row::Reserve) : std::nullopt;
}

bool Reckoner::canGo(const EffectFacts& effect, Seat seat, CardId card) const {
    const Player& player = m_state.players[seat];
    const CardFacts& facts = m_game.facts(card);
    switch (effect.operation) {
    case Operation::Search:
    case Operation::Return:
        return player.hand.size() < handLimit || effect.cards.where == Where::Play;
    case Operation::Deploy:
        return !facts.isActiveHq() && canProvide(player.assets.owned, facts.provides) &&
               !(m_game.classic() && facts.provides.tech > 0) && rowFor(effect, seat, card);
    case Operation::AttackAgain: {
        const Stack* stack = findStack(player.assets.doctrines, card);
        return stack != nullptr && stack->used > 0;
    }
    default:
        return true;
    }
}

bool Reckoner::canDo(const EffectFacts& effect) const {
    const Seat seat = effect.reaches(m_occasion.owner());
    const Player& player = m_state.players[seat];
    const int wanted = effect.picking == Picking::Exactly || effect.picking == Picking::Random ? countOf(effect) : 1;
    if (effect.scope == Scope::Field) {
        const Ref ref = pointedAt(effect.cards.pointer);
        const bool offTheField = ref.card != noCard && placeOf(m_state, ref) == noPlace;
        if (effect.cards.pointer == Pointer::Chosen || effect.firstHalf || effect.secondHalf)
            return true;
        if (offTheField)
            return effect.operation != Operation::GiveToken;
        Places cards = eligibleFor(effect);
        // A token is no cost for a unit that it cannot make worse.
        for (const Place unit : cards.onlyIf(effect.operation == Operation::GiveToken && effect.side == Side::Own))
            cards.set(unit, army(seat)[unit].condition < faceValue(effect.token));
        return cards.size() >= wanted;
    }
    if (effect.scope == Scope::Pile) {
        const Where where = effect.cards.where;
        if (where == Where::LookedAt)
            return true;
        if (where == Where::DeckTop || where == Where::Deck)
            return player.deck.size() >= (where == Where::Deck ? 1 : wanted);
        if (where == Where::Hand && effect.side != effect.actor)
            return std::cmp_greater_equal(player.hand.size(), wanted);
        int there = 0;
        forEachOnOffer(effect, [&there](CardId /*card*/) { ++there; });
        return there >= wanted;
    }
    switch (effect.operation) {
    case Operation::Vp:
        return player.assets.victoryPoints + amountOf(effect) >= 0;
    case Operation::Remove:
        return player.assets.owned[effect.resource] >= amountOf(effect);
    case Operation::Exhaust:
        return player.assets.available[effect.resource] >= amountOf(effect);
    case Operation::Draw:
        return !player.deck.empty();
    default:
        return true;
    }
}

bool Reckoner::canDo(EffectId first, EffectId end) const {
    std::array<Stock, 2> prices{};
    for (EffectId id = first; id < end; ++id) {
        const EffectFacts& effect = m_game.effect(id);
        std::int16_t& price = prices[effect.reaches(m_occasion.owner())][effect.resource];
        if (effect.operation == Operation::Pay)
            price = static_cast<std::int16_t>(std::min(price + amountOf(effect), capacity::resource + 1));
        else if (!canDo(effect))
            return false;
    }
    return covers(m_state.players[0].assets.available, prices[0]) &&
           covers(m_state.players[1].assets.available, prices[1]);
}

bool Reckoner::canChoose(const Instruction& asking, std::size_t option) const {
    const auto payable = [this](const Branch& branch) { return canDo(branch.firstEffect, branch.endOfPayments); };
    return asking.code != Instruction::Code::Choose || m_game.rulings().unpaidOptions ||
           payable(asking.branches[option]) || std::ranges::none_of(asking.branches, payable);
}

bool Reckoner::hasPoint(const AbilityFacts& ability) const {
    if (ability.gate && !holds(*ability.gate))
        return false;
    bool costsHitUnits = false; // Then they change what there is to repair or resupply.
    for (EffectId id = ability.firstEffect; id < ability.endOfCosts; ++id)
        costsHitUnits |= m_game.effect(id).operation == Operation::GiveToken;
    for (EffectId id = ability.endOfCosts; id < ability.endEffect; ++id) {
        const EffectFacts& effect = m_game.effect(id);
        const Pointer pointer = effect.cards.pointer;
        const bool onField =
            effect.scope == Scope::Field && (pointer == Pointer::Matching || m_occasion.source.place != noPlace);
        const bool unknown =
            effect.side == Side::Own ? costsHitUnits : army(opponentOf(m_occasion.owner())).faceDown.any();
        if (pointer != Pointer::Chosen && (!onField || unknown || eligibleFor(effect).any()))
            return true;
    }
    return false;
}

} // namespace orbat::hoi
