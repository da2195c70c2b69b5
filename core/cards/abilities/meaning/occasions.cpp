#include "core/cards/abilities/meaning/interpreter.h"

namespace orbat::grammar {
namespace {

using TriggerPair = std::pair<Trigger, Trigger>;

/// What a unit does, and what that is for the unit that it is done to.
constexpr auto activeAndPassive = std::to_array<TriggerPair>({{Trigger::Hits, Trigger::IsHit},
                                                              {Trigger::Pins, Trigger::IsPinned},
                                                              {Trigger::Suppresses, Trigger::IsSuppressed},
                                                              {Trigger::Damages, Trigger::IsDamaged},
                                                              {Trigger::Destroys, Trigger::IsDestroyed}});
/// What a unit does, and what its player does by that.
constexpr auto unitAndPlayer = std::to_array<TriggerPair>({{Trigger::Attacks, Trigger::Attack},
                                                           {Trigger::Defends, Trigger::Defend},
                                                           {Trigger::BreaksThrough, Trigger::Breakthrough}});
constexpr auto whenAndAfter = std::to_array<TriggerPair>({{Trigger::Attacks, Trigger::HasAttacked},
                                                          {Trigger::Defends, Trigger::HasDefended},
                                                          {Trigger::Fires, Trigger::HasFired}});

std::optional<Trigger> secondOf(std::span<const TriggerPair> pairs, Trigger first) {
    const auto found = std::ranges::find(pairs, first, &TriggerPair::first);
    return found != pairs.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Trigger> firstOf(std::span<const TriggerPair> pairs, Trigger second) {
    const auto found = std::ranges::find(pairs, second, &TriggerPair::second);
    return found != pairs.end() ? std::optional(found->first) : std::nullopt;
}

bool isThis(const Node& cards) {
    return cards.valueOf<Referent>(Tag::Referent) == Referent::This;
}

bool hasSingularPronoun(const Node& node) {
    return (node.tag == Tag::Referent &&
            (node.as<Referent>() == Referent::It || node.as<Referent>() == Referent::That)) ||
           std::ranges::any_of(node.children, hasSingularPronoun);
}

} // namespace

void Interpreter::settleSubject(const Node& cards, Whose unsided, Occasion& occasion) {
    m_itMayBeThis = true;
    Noun subject = noun(cards, Use::Test);
    m_itMayBeThis = false;
    const Trigger trigger = occasion.ability.trigger;
    if (trigger == Trigger::Played || trigger == Trigger::Discarded) {
        takeHiddenAsTrait(subject);
        if (subject.cards.where == Where::Hand && trigger == Trigger::Discarded)
            subject.cards.where = Where::Play;
    }
    if (subject.cards.pointer == Pointer::Matching) {
        if (!subject.sided)
            subject.cards.whose = unsided;
        // Where the roles are known, "attacking" only tells the side.
        Stance& stance = subject.cards.filter.stance;
        if (const auto side = sideThatIs(stance); side && stance != Stance::Any && !m_inTrigger) {
            subject.cards.whose = *side;
            stance = Stance::Any;
        }
        if (trigger != Trigger::Played && trigger != Trigger::Discarded && trigger != Trigger::Draws &&
            !subject.cards.filter.kind && !subject.saysCard)
            subject.cards.filter.kind = Kind::Unit;
    }
    occasion.ability.about = subject.cards;
    occasion.limit = subject.limit;
}

void Interpreter::settlePlayerEvent(const Node& event, const Node& happening, Occasion& occasion) {
    Ability& ability = occasion.ability;
    const Node* player = event.find(Tag::Player);
    Whose side = player != nullptr ? whose(*player) : Whose::Own;
    const bool reversed = &happening != &event.children.front() && (&happening - 1)->tag == Tag::Reversed;
    ability.about.whose = side = reversed ? opposed(side) : side;

    const Node* object = event.find(Tag::Object);
    if (object == nullptr || object->begin < happening.end)
        return;
    const Node& cards = object->children.empty() ? *event.find(Tag::Cards) : object->children.front();
    if (const auto passive = secondOf(activeAndPassive, ability.trigger)) {
        ability.trigger = *passive;
        side = opposed(side);
    }
    settleSubject(cards, side, occasion);
    if (ability.trigger == Trigger::Used && ability.about.pointer == Pointer::This)
        ability.trigger = card().isDefenceDoctrine() ? Trigger::Defend : Trigger::Attack;
    else if (ability.trigger == Trigger::Used)
        refusePart(happening);
}

void Interpreter::settleCardEvent(const Node& event, Occasion& occasion) {
    Ability& ability = occasion.ability;
    const Node* subject = event.find(Tag::Cards);
    const Node* object = event.has(Tag::Object) ? &event.find(Tag::Object)->children.front() : nullptr;
    // "An enemy destroys this" is about this card, and so is "units that this destroyed".
    const auto passive = secondOf(activeAndPassive, ability.trigger);
    if (passive && object != nullptr && object->begin < event.find(Tag::Happening)->begin) {
        std::swap(subject, object);
    } else if (passive && object != nullptr && object->has(Tag::Referent)) {
        std::swap(subject, object);
        ability.trigger = *passive;
        if (!m_inTrigger && object != nullptr && object->has(Tag::Referent))
            object = nullptr;
    } else if (const auto active = firstOf(activeAndPassive, ability.trigger);
               active && object != nullptr && isThis(*object)) {
        std::swap(subject, object);
        ability.trigger = *active;
    }

    occasion.swapped = subject != event.find(Tag::Cards);
    if (subject == nullptr)
        ability.about.pointer = Pointer::This;
    else
        settleSubject(*subject, Whose::Both, occasion);

    const bool fires = secondOf(activeAndPassive, ability.trigger).has_value();
    if (object != nullptr && rowOf(ability.trigger).hasSecondUnit) {
        occasion.namesOther = true;
        ability.other = unitFilter(*object);
        if (ability.other == CardFilter{.kind = Kind::Unit} && (fires || ability.trigger == Trigger::Swaps))
            ability.other.reset();
        const Node* side = object->find(Tag::Side);
        if (side != nullptr && ability.trigger != Trigger::Swaps && ability.about.whose == Whose::Both)
            ability.about.whose = opposed(whose(*side));
        else if (side != nullptr && (whose(*side) == ability.about.whose) != (ability.trigger == Trigger::Swaps))
            refusePart(*side);
    } else if (object != nullptr) {
        refusePart(*object);
    } else if (event.has(Tag::InCombat) && firstOf(activeAndPassive, ability.trigger)) {
        ability.other = {.kind = Kind::Unit};
    }

    if (ability.about.pointer != Pointer::This)
        return;
    if (ability.trigger == Trigger::BattleWon || ability.trigger == Trigger::BattleLost) {
        ability.about = {};
        occasion.conditions.push_back(thisInBattle());
    } else if (ability.trigger == Trigger::Used) {
        ability.trigger = card().isDefenceDoctrine() ? Trigger::Defend : Trigger::Attack;
    } else if (const auto ofPlayer = secondOf(unitAndPlayer, ability.trigger); ofPlayer && card().kind != Kind::Unit) {
        if (subject == nullptr && card().kind != Kind::Doctrine)
            ability.about = {};
        if (subject == nullptr || card().kind == Kind::Doctrine)
            ability.trigger = *ofPlayer;
    }
}

void Interpreter::settleCircumstances(const Node& event, Occasion& occasion) {
    Ability& ability = occasion.ability;
    ability.range = event.valueOf<Range>(Tag::Range);
    ability.phase = event.valueOf<Phase>(Tag::Phase);
    if (const Node* line = event.find(Tag::Line)) {
        if (ability.about.pointer == Pointer::Matching && rowOf(ability.trigger).about == About::Card)
            ability.about.filter.line = line->as<Line>();
        else if (ability.about.pointer == Pointer::This && card().kind != Kind::Doctrine)
            occasion.conditions.push_back(compared(
                countOf({.pointer = Pointer::This, .filter = {.line = line->as<Line>()}}), Relation::AtLeast, 1));
        else
            refusePart(*line);
    }
    if (const Node* would = event.find(Tag::Would);
        would != nullptr && (ability.trigger != Trigger::IsDestroyed || !m_inTrigger))
        refuse(*would, msg("Abilities", "An ability cannot step in before something happens."));
    if (const Node* side = event.find(Tag::Side))
        ability.about.whose = whose(*side);
    const bool ofThisBattle = (ability.trigger == Trigger::BattleWon || ability.trigger == Trigger::BattleLost ||
                               ability.trigger == Trigger::BattleEnd || ability.trigger == Trigger::RangeStart) &&
                              m_inTrigger && !event.has(Tag::Company) && occasion.conditions.empty() &&
                              !says(event, "a each every any range") &&
                              (card().kind == Kind::Doctrine || card().kind == Kind::Unit);
    if (event.has(Tag::WithThis) || ofThisBattle)
        occasion.conditions.push_back(thisInBattle());
    if (const Node* inCombat = event.find(Tag::InCombat); inCombat != nullptr &&
                                                          !rowOf(ability.trigger).hasSecondUnit &&
                                                          rowOf(ability.trigger).inBattle == InBattle::Nobody) {
        occasion.conditions.push_back(
            compared(countOf({.filter = {.kind = Kind::Unit, .line = Line::Battle}}), Relation::AtLeast, 1));
    }

    const Node* with = event.has(Tag::Company) ? &event.find(Tag::Company)->children.front() : nullptr;
    const auto ofUnit = firstOf(unitAndPlayer, ability.trigger);
    const bool alone = event.all(Tag::Company).size() == 1 && !event.has(Tag::Foe) && !event.has(Tag::Alone);
    Node others = event;
    if (with != nullptr && isThis(*with) && rowOf(ability.trigger).about == About::Player) {
        others.children.erase(std::ranges::find(others.children, Tag::Company, &Node::tag));
        if (ofUnit) {
            ability.trigger = card().kind == Kind::Doctrine ? ability.trigger : *ofUnit;
            ability.about = {.pointer = Pointer::This};
        } else {
            occasion.conditions.push_back(thisInBattle());
        }
    } else if (with != nullptr && alone && ofUnit && (m_pointsBack || !m_inTrigger)) {
        ability.trigger = *ofUnit;
        return settleSubject(*with, ability.about.whose, occasion);
    }
    for (Comparing& part : company(others, ability.about.whose))
        occasion.conditions.push_back(std::move(part));
}

std::vector<Occasion> Interpreter::occasionsOf(const Node& event) {
    std::vector<Occasion> found;
    for (const Node* happening : event.all(Tag::Happening)) {
        Occasion& occasion = found.emplace_back(Occasion{{.trigger = happening->as<Trigger>()}});
        const Trigger trigger = occasion.ability.trigger;
        const bool ofCard = event.has(Tag::Cards) || rowOf(trigger).about == About::Card || trigger == Trigger::Used;
        if (event.has(Tag::Player) || !ofCard)
            settlePlayerEvent(event, *happening, occasion);
        else
            settleCardEvent(event, occasion);
        settleCircumstances(event, occasion);
    }
    return found;
}

void Interpreter::settleAsTrigger(const Node& when, const Node& event, Occasion& occasion) {
    Ability& ability = occasion.ability;
    // A defended attack always comes to a battle, and never breaks through (7.7).
    if (ability.trigger == Trigger::Defend &&
        (when.has(Tag::After) || says(event, "successfully stop stops repel repels"))) {
        occasion.conditions.push_back(compared({.measured = Measured::Happenings,
                                                .cards = std::exchange(ability.about, {}),
                                                .happening = Trigger::Defend,
                                                .period = Period::ThisBattle},
                                               Relation::AtLeast, 1));
        ability.trigger = Trigger::BattleEnd;
    }
    if (when.has(Tag::After) && ability.trigger == Trigger::Attack)
        refusePart(*when.find(Tag::After));
    if (when.has(Tag::After))
        ability.trigger = secondOf(whenAndAfter, ability.trigger).value_or(ability.trigger);
    if (ability.trigger == Trigger::Breakthrough && ability.about == Selection{} && card().kind == Kind::Doctrine &&
        !card().isDefenceDoctrine() && !event.has(Tag::Everything))
        ability.about.pointer = Pointer::This;
    if (ability.trigger == Trigger::Defend && ability.about.whose == Whose::Enemy && card().kind == Kind::Doctrine &&
        says(event, "this the"))
        occasion.conditions.push_back(thisInBattle());
    if (const Node* guard = event.find(Tag::Guard)) {
        const Requirement required = requirement(guard->children.front(), nullptr);
        if (required.anyWillDo)
            refusePart(*guard);
        occasion.conditions = required.parts;
        ability.often = ability.trigger == Trigger::Scores ? Often::OncePerGame : Often::AtWill;
    }
    if (event.has(Tag::FirstTime))
        ability.often = Often::OncePerGame;
    if (says(event, "this") && event.has(Tag::Player) && !event.has(Tag::Company) && card().kind == Kind::Doctrine &&
        ability.trigger == Trigger::Attack)
        ability.about = {.pointer = Pointer::This};
    if (when.has(Tag::FirstTime))
        ability.often = when.valueOf<Often>(Tag::Often).value_or(Often::OncePerGame);
    if (ability.trigger == Trigger::Played && ability.about.pointer == Pointer::This)
        ability = {.trigger = Trigger::Play, .other = ability.other, .range = ability.range};
}

std::vector<Occasion> Interpreter::occasions(const Node& when, const Node& sentence) {
    m_pointsBack = std::ranges::any_of(
        sentence.children, [](const Node& part) { return part.tag == Tag::Run && hasSingularPronoun(part); });
    m_inTrigger = true;
    std::vector<Occasion> found;
    for (const Node* event : when.all(Tag::Event)) {
        if (const Node* denied = event->find(Tag::Not))
            refusePart(*denied);
        for (Occasion& occasion : occasionsOf(*event)) {
            const bool limited = when.has(Tag::FirstTime) || sentence.holds(Tag::Often);
            if (const Node* limit = occasion.limit;
                limit != nullptr && (limit->find(Tag::Amount)->value != 1 || (limit->has(Tag::Relation) && !limited)))
                refuse(*limit, msg("Abilities", "A trigger can only be about cards in play, one at a time."));
            settleAsTrigger(when, *event, occasion);
            found.push_back(std::move(occasion));
        }
    }
    return found;
}

} // namespace orbat::grammar
