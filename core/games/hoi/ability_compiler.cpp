#include "core/games/hoi/ability_compiler.h"

#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <algorithm>

namespace orbat::hoi {
namespace {

template <class Table>
std::uint16_t endOf(const Table& table) {
    return static_cast<std::uint16_t>(table.size());
}

constexpr Whose otherSide(Whose whose) {
    return whose == Whose::Both ? whose : whose == Whose::Own ? Whose::Enemy : Whose::Own;
}

bool isForPlayer(const Deed& deed) {
    switch (deed.operation) {
    case Operation::Vp:
    case Operation::Draw:
    case Operation::Add:
    case Operation::Remove:
    case Operation::Exhaust:
    case Operation::Refresh:
    case Operation::Shuffle:
    case Operation::Lend:
    case Operation::Pay:
    case Operation::TakeInitiative:
    case Operation::Win:
    case Operation::AddSlot:
    case Operation::HandReserves:
        return true;
    default:
        return false;
    }
}

bool changesPieces(const Deed& deed) {
    switch (deed.operation) {
    case Operation::Armor:
    case Operation::Piercing:
        return !deed.against;
    case Operation::Forbid:
        return deed.ban != Ban::Playing && deed.ban != Ban::Drawing;
    case Operation::GrantTrait:
    case Operation::LoseTrait:
    case Operation::HandSwap:
        return true;
    default:
        return false;
    }
}

Scope scopeOf(const Deed& deed) {
    const Selection& cards = deed.cards;
    const bool pointed = cards.pointer != Pointer::Matching;
    if (!shapeOf(deed.operation).lasting) {
        if (isForPlayer(deed))
            return Scope::Player;
        return pointed || (cards.where == Where::Play && cards.filter.kind != Kind::Doctrine) ? Scope::Field
                                                                                              : Scope::Pile;
    }
    if (deed.duration == Duration::InPlay && cards.pointer == Pointer::This)
        return Scope::Personal;
    const bool single = pointed || cards.picking != Picking::All;
    const bool onUnits =
        deed.operation != Operation::Cost || deed.price == PriceOf::Repairing || deed.price == PriceOf::Resupplying;
    const bool allButThis = cards.filter.others && deed.duration != Duration::InPlay && onUnits;
    return !isForPlayer(deed) && (single || allButThis) ? Scope::Field : Scope::Modifier;
}

/// Whether a unit can come to pass it, or cease to, without moving.
bool isShifting(const FilterFacts& filter) {
    return filter.conditions != 0 || filter.faceDown || filter.armor != Bounds();
}

std::uint8_t aspectsOf(const FilterFacts& filter) {
    const bool inBattle = filter.line == Line::Battle || filter.stance != Stance::Any;
    return aspect::board | (inBattle ? aspect::battle : 0) | (filter.conditions != 0 ? aspect::anything : 0);
}

std::uint8_t aspectsOf(const QuantityFacts& quantity) {
    switch (quantity.measured) {
    case Measured::Cards:
        return quantity.cards.where == Where::Play ? aspectsOf(quantity.cards.filter) : aspect::anything;
    case Measured::Unspent:
    case Measured::Happenings:
    case Measured::Reached:
        return aspect::anything;
    default:
        return aspect::board;
    }
}

std::uint8_t influenceOf(const EffectFacts& effect) {
    const FilterFacts& filter = effect.cards.filter;
    if (effect.changesPieces)
        return influence::pieces |
               (filter.line != Line::Any || filter.stance != Stance::Any ? influence::byPosition : 0);
    return effect.against                          ? influence::byTarget
           : effect.operation == Operation::Cost   ? influence::prices
           : effect.operation == Operation::Forbid ? influence::players
                                                   : 0;
}

bool isPlain(const Clauses& clauses) {
    return std::ranges::all_of(clauses, [](const Clause& clause) {
        return clause.form == Clause::Form::Do && !shapeOf(clause.deed.operation).lasting;
    });
}

} // namespace

void TraitBits::addThoseChangedBy(const Clauses& clauses) {
    for (const Clause& clause : clauses) {
        if (!clause.deed.trait.empty() && std::ranges::count(m_ids, clause.deed.trait) == 0)
            m_ids.push_back(clause.deed.trait);
        for (const Clauses& branch : clause.branches)
            addThoseChangedBy(branch);
    }
}

TraitMask TraitBits::operator[](std::string_view trait) const {
    const auto found = std::ranges::find(m_ids, trait);
    return found == m_ids.end() ? 0 : TraitMask{1} << (found - m_ids.begin());
}

AbilityId AbilityCompiler::add(const Ability& ability, TraitMask needs) {
    m_chosen = Whose::Both;
    m_ability = {.trigger = ability.trigger,
                 .phase = ability.phase,
                 .range = ability.range,
                 .often = ability.often,
                 .needs = needs,
                 .tellsCopiesApart = needs != 0 || ability.often != Often::AtWill,
                 .begin = endOf(m_tables.instructions),
                 .firstEffect = endOf(m_tables.effects),
                 .written = ability};
    m_ability.about = selectionOf(ability.about);
    if (ability.other)
        m_ability.other = filterOf(*ability.other);
    for (const Deed& cost : ability.costs)
        addDeed(cost);
    m_ability.endOfCosts = endOf(m_tables.effects);
    if (ability.trigger == Trigger::InPlay)
        addStanding(ability.clauses, {});
    else
        addClauses(ability.clauses);
    m_ability.end = endOf(m_tables.instructions);
    m_ability.endEffect = endOf(m_tables.effects);
    m_ability.announced = !(ability.trigger == Trigger::Play || m_ability.isPayoff()) || !isPlain(ability.clauses);
    if (ability.trigger != Trigger::InPlay && ability.clauses.size() == 1 &&
        ability.clauses[0].form == Clause::Form::If) {
        const Instruction& test = m_tables.instructions[m_ability.begin + m_ability.endOfCosts - m_ability.firstEffect];
        if (test.branches[1].begin == test.branches[1].end)
            m_ability.gate = test.requirement;
    }
    m_tables.triggers |= bitOf(ability.trigger);
    if (ability.about.pointer == Pointer::Matching && ability.about.whose != Whose::Own)
        m_tables.enemyTriggers |= bitOf(ability.trigger);
    m_tables.abilities.push_back(std::move(m_ability));
    return static_cast<AbilityId>(m_tables.abilities.size() - 1);
}

void AbilityCompiler::addClauses(const Clauses& clauses) {
    for (const Clause& clause : clauses) {
        if (clause.form == Clause::Form::Do)
            addDeed(clause.deed);
        else
            addBranching(clause);
    }
}

void AbilityCompiler::addBranching(const Clause& clause) {
    using enum Instruction::Code;
    const Clause::Form form = clause.form;
    Instruction made{.code = form == Clause::Form::If     ? If
                             : form == Clause::Form::May  ? May
                             : form == Clause::Form::Coin ? Coin
                                                          : Choose,
                     .actor = clause.deed.player == Whose::Enemy ? Side::Enemy : Side::Own,
                     .effect = endOf(m_tables.effects),
                     .endEffect = endOf(m_tables.effects)};
    if (made.code == If)
        made.requirement = addRequirement(clause.requirement);
    std::vector<Clauses> branches = clause.branches;
    branches.resize(made.code == Choose ? branches.size() : made.code == May ? 3 : 2);
    const std::size_t place = m_tables.instructions.size();
    m_tables.instructions.emplace_back();

    const Whose chosenBefore = m_chosen;
    std::optional<Whose> chosenAfter;
    for (std::size_t index = 0; index < branches.size(); ++index) {
        m_chosen = chosenBefore;
        Branch branch{
            .begin = endOf(m_tables.instructions), .written = branches[index], .firstEffect = endOf(m_tables.effects)};
        addClauses(branches[index]);
        branch.endOfPayments = branch.firstEffect;
        for (const Instruction& step : std::span(m_tables.instructions).subspan(branch.begin)) {
            if (step.code != Do || m_tables.effects[step.effect].operation != Operation::Pay)
                break;
            ++branch.endOfPayments;
        }
        if (made.code == May && index == 0) {
            const auto isDeed = [](const Clause& part) { return part.form == Clause::Form::Do; };
            made.endEffect = std::ranges::all_of(branches[0], isDeed) ? endOf(m_tables.effects) : made.effect;
            addClauses(branches[++index]);
        }
        branch.end = endOf(m_tables.instructions);
        m_tables.instructions.push_back({.code = Jump});
        if (branch.begin != branch.end)
            chosenAfter = chosenAfter.value_or(m_chosen) == m_chosen ? m_chosen : Whose::Both;
        made.branches.push_back(std::move(branch));
    }
    m_chosen = chosenAfter.value_or(chosenBefore);
    made.after = endOf(m_tables.instructions);
    for (const Branch& branch : made.branches)
        m_tables.instructions[branch.end].after = made.after;
    m_tables.instructions[place] = std::move(made);
}

void AbilityCompiler::addStanding(const Clauses& clauses, const std::vector<Guard>& guards) {
    for (const Clause& clause : clauses) {
        if (clause.form == Clause::Form::Do) {
            if (clause.deed.operation != Operation::CopyLimit) // That is a rule for decks, not for games.
                addDeed(clause.deed, guards);
            continue;
        }
        std::vector<Guard> narrower = guards;
        narrower.push_back({addRequirement(clause.requirement), true});
        for (const Clauses& branch : clause.branches) {
            addStanding(branch, narrower);
            narrower.back().wanted = false;
        }
    }
}

void AbilityCompiler::addDeed(const Deed& deed, const std::vector<Guard>& guards) {
    EffectFacts effect = effectOf(deed);
    const FilterFacts& filter = effect.cards.filter;
    const bool standing = deed.duration == Duration::InPlay;
    effect.guards = guards;
    for (const Guard guard : guards)
        effect.restless |= m_tables.requirements[guard.requirement].aspects;
    if (standing)
        effect.restless |= (effect.per ? aspectsOf(*effect.per) : 0) | (effect.needs != 0 ? aspect::board : 0);
    if (effect.changesPieces && effect.scope != Scope::Field && isShifting(filter))
        effect.restless |= aspectsOf(filter);
    effect.influence = influenceOf(effect);
    if (effect.changesPieces || effect.scope == Scope::Modifier) // Its own price is worked out when it is asked.
        m_tables.restless |= effect.restless;
    m_tables.reachesSingleUnits |= effect.lasting && effect.scope != Scope::Modifier;
    m_tables.dependsOnTarget |= deed.against.has_value();
    m_tables.bans |= deed.operation == Operation::Forbid;
    m_tables.hides |= deed.operation == Operation::Hide;

    const Whose sides = sidesOf(deed, effect.scope);
    if (effect.scope != Scope::Player && effect.scope != Scope::Personal && deed.cards.pointer == Pointer::Matching)
        m_chosen = sides;
    for (const Side side : {Side::Own, Side::Enemy}) {
        if (sides == (side == Side::Own ? Whose::Enemy : Whose::Own))
            continue;
        effect.side = side;
        effect.actor = deed.player == Whose::Both ? side : deed.player == Whose::Own ? Side::Own : Side::Enemy;
        effect.firstHalf = sides == Whose::Both && side == Side::Own;
        effect.secondHalf = sides == Whose::Both && side == Side::Enemy;
        if (effect.scope != Scope::Personal)
            m_tables.instructions.push_back({.effect = endOf(m_tables.effects)});
        m_tables.effects.push_back(effect);
    }
}

EffectFacts AbilityCompiler::effectOf(const Deed& deed) {
    Selection cards = deed.cards;
    if (changesPieces(deed))
        cards.filter.kind = Kind::Unit;
    EffectFacts effect{.ability = endOf(m_tables.abilities),
                       .operation = deed.operation,
                       .scope = scopeOf(deed),
                       .duration = deed.duration,
                       .picking = cards.picking,
                       .count = cards.count,
                       .amount = deed.amount,
                       .piercing = deed.piercing,
                       .resource = deed.resource,
                       .token = deed.token,
                       .slot = deed.slot,
                       .line = deed.line,
                       .ban = deed.ban,
                       .price = deed.price,
                       .priceIn = deed.priceIn,
                       .minimum = deed.minimum,
                       .nextOnly = deed.nextOnly,
                       .lasting = shapeOf(deed.operation).lasting,
                       .changesPieces = changesPieces(deed),
                       .trait = m_traits[deed.trait],
                       .needs = m_ability.needs,
                       .cards = selectionOf(cards)};
    if (deed.against)
        effect.against = filterOf(*deed.against);
    if (deed.per) {
        effect.per = quantityOf(deed.per->of);
        effect.every = std::max(1, deed.per->every);
        effect.most = deed.per->most;
    }
    return effect;
}

Whose AbilityCompiler::sidesOf(const Deed& deed, Scope scope) const {
    if (scope == Scope::Player || isForPlayer(deed) || deed.player == Whose::Both)
        return deed.player;
    const Whose subject = m_ability.about.pointer == Pointer::This ? Whose::Own : m_ability.about.whose;
    switch (deed.cards.pointer) {
    case Pointer::This:
        return Whose::Own;
    case Pointer::Subject:
        return subject;
    case Pointer::Other:
        return m_ability.trigger == Trigger::Swaps ? subject : otherSide(subject);
    case Pointer::Chosen:
        return m_chosen;
    case Pointer::Matching:
        break;
    }
    return deed.cards.whose;
}

RequirementId AbilityCompiler::addRequirement(const Requirement& requirement) {
    RequirementFacts facts{.anyWillDo = requirement.anyWillDo};
    for (const Comparing& part : requirement.parts) {
        facts.parts.push_back({quantityOf(part.left), part.relation, quantityOf(part.right)});
        facts.aspects |= aspectsOf(facts.parts.back().left) | aspectsOf(facts.parts.back().right);
    }
    m_tables.requirements.push_back(std::move(facts));
    return static_cast<RequirementId>(m_tables.requirements.size() - 1);
}

QuantityFacts AbilityCompiler::quantityOf(const Quantity& quantity) {
    QuantityFacts facts{quantity.measured, quantity.number, quantity.whose, quantity.resource, {}, 0, quantity.period};
    if (quantity.measured != Measured::Cards && quantity.measured != Measured::Happenings)
        return facts;
    facts.cards = selectionOf(quantity.cards);
    if (quantity.measured == Measured::Happenings) {
        const MemoryFacts memory{quantity.happening == Trigger::Play ? Trigger::Played : quantity.happening,
                                 facts.cards.filter};
        facts.memory =
            static_cast<std::size_t>(std::ranges::find(m_tables.memories, memory) - m_tables.memories.begin());
        if (facts.memory == m_tables.memories.size())
            m_tables.memories.push_back(memory);
        m_tables.triggers |= bitOf(memory.trigger);
    }
    return facts;
}

SelectionFacts AbilityCompiler::selectionOf(const Selection& selection) {
    m_ability.tellsCopiesApart |= selection.pointer == Pointer::This || selection.filter.others;
    return {selection.pointer, selection.whose, selection.where, filterOf(selection.filter)};
}

FilterFacts AbilityCompiler::filterOf(const CardFilter& filter) {
    FilterFacts facts{.types = filter.types == 0 ? maskOf(UnitClass::Any) : filter.types,
                      .armor = filter.armor,
                      .conditions = filter.conditions,
                      .faceDown = filter.faceDown,
                      .line = filter.line,
                      .stance = filter.stance,
                      .others = filter.others,
                      .takesUnits = filter.kind.value_or(Kind::Unit) == Kind::Unit,
                      .unitsOnly = filter.kind == Kind::Unit};
    for (const std::string& trait : filter.traits)
        facts.required |= m_traits[trait];
    for (const std::string& trait : filter.notTraits)
        facts.excluded |= m_traits[trait];
    const NamePart name(fold(filter.name));
    for (std::size_t id = 0; id < m_cards.size(); ++id) {
        const Card& card = m_cards[id];
        const TypeMask types = card.kind == Kind::Unit ? card.typeMask() : 0;
        const auto lacks = [&](const std::string& trait) { return m_traits[trait] == 0 && !card.hasTrait(trait); };
        const auto has = [&](const std::string& trait) { return m_traits[trait] == 0 && card.hasTrait(trait); };
        facts.cards[id] = filter.kind.value_or(card.kind) == card.kind &&
                          (filter.types == 0 || (types & filter.types) != 0) && (types & filter.notTypes) == 0 &&
                          (filter.faction.empty() || filter.faction == card.faction) &&
                          filter.cost.hold(card.cost.total()) && filter.tech.hold(card.tech) &&
                          std::ranges::none_of(filter.traits, lacks) && std::ranges::none_of(filter.notTraits, has) &&
                          (filter.name.empty() || name.beginsWordOf(fold(card.name)));
    }
    CardFilter rest = filter;
    rest.kind.reset();
    rest.line = Line::Any;
    rest.stance = Stance::Any;
    rest.others = false;
    facts.byTypeAlone = facts.unitsOnly && rest == CardFilter{.types = filter.types};
    rest.conditions = 0;
    rest.faceDown.reset();
    std::erase(rest.traits, spell(Trait::Hidden));
    facts.telling = rest != CardFilter();
    return facts;
}

} // namespace orbat::hoi
