#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/abilities/playable/ability_check.h"

// Settles when an ability happens and how long it lasts, where its words leave that to the card.

namespace orbat::grammar {
namespace {

bool onlyConditions(const Clauses& clauses) {
    return std::ranges::all_of(clauses, [](const Clause& clause) {
        return (clause.form == Clause::Form::Do || clause.form == Clause::Form::If) &&
               std::ranges::all_of(clause.branches, onlyConditions);
    });
}

/// Whether all of it can simply hold, with no moment at which it starts.
bool canStand(const Clauses& clauses) {
    return onlyConditions(clauses) && !anyDeed(clauses, [](const Deed& deed) {
               return !shapeOf(deed.operation).lasting || deed.nextOnly || deed.cards.picking != Picking::All ||
                      (deed.duration != Duration::Instant && deed.duration != Duration::InPlay);
           });
}

bool endsABattle(Trigger trigger) {
    constexpr std::array late{Trigger::BattleEnd,   Trigger::BattleWon, Trigger::BattleLost,   Trigger::HasAttacked,
                              Trigger::HasDefended, Trigger::HasFought, Trigger::BreaksThrough};
    return std::ranges::count(late, trigger) > 0;
}

} // namespace

void Interpreter::settleUse(const Node& sentence) {
    Clauses& clauses = m_ability.clauses;
    // Where the moment is given, a cost is something that the player may pay then.
    if (!m_ability.costs.empty() && (m_triggered || !staysInPlay(card()))) {
        Clauses costs;
        for (Deed& cost : std::exchange(m_ability.costs, {}))
            costs.push_back({.deed = std::move(cost)});
        clauses = {{Clause::Form::May, {}, {}, {std::move(costs), clauses, {}}}};
        m_ability.trigger = m_triggered ? m_ability.trigger : Trigger::Play;
    }
    if (m_triggered || !staysInPlay(card()) || clauses.empty())
        return;
    const Clause first = clauses.front();
    const bool offered = first.form == Clause::Form::May && first.deed.player == Whose::Own &&
                         first.branches[2].empty() && m_ability.costs.empty() &&
                         !(sentence.has(Tag::Action) && says(sentence, "wish"));
    const bool bargain = offered && !first.branches[1].empty() && onlyConditions(first.branches[0]);
    const bool limited = m_ability.often != Often::AtWill || sentence.has(Tag::Action);
    const bool onceOnly = !sentence.holds(Tag::Action) && card().kind == Kind::Doctrine;
    if (!limited && !(bargain && (m_ability.phase || (sentence.holds(Tag::Purpose) && !onceOnly))))
        return;
    m_ability.trigger = Trigger::Used;
    if (first.form == Clause::Form::Do && first.deed.operation == Operation::Pay && first.deed.player == Whose::Own &&
        clauses.size() > 1 && m_ability.costs.empty() && !sentence.has(Tag::Action)) {
        m_ability.costs = {first.deed};
        clauses.erase(clauses.begin());
    }
    if (!offered || (!bargain && !first.branches[1].empty()))
        return;
    if (bargain)
        forEachDeed(first.branches[0], [&](const Deed& cost) { m_ability.costs.push_back(cost); });
    const Clauses& gained = first.branches[bargain ? 1 : 0];
    clauses.insert(clauses.erase(clauses.begin()), gained.begin(), gained.end());
}

void Interpreter::settlePhase(const Node& sentence) {
    const Trigger trigger = m_ability.trigger;
    if (!m_ability.phase || trigger == Trigger::Used || trigger == Trigger::PhaseStart || trigger == Trigger::PhaseEnd)
        return;
    const Phase phase = *m_ability.phase;
    const bool fighting = phase == Phase::Battle || phase == Phase::Combat;
    const auto onlyMattersThen = [&](const Deed& deed) {
        if (deed.operation != Operation::Cost && deed.operation != Operation::Forbid)
            return fighting && shapeOf(deed.operation).lasting;
        constexpr std::array paidIn{Phase::Armament, Phase::Repair, Phase::Repair, Phase::Battle, Phase::Draw};
        return deed.operation == Operation::Cost && paidIn[static_cast<std::size_t>(deed.price)] == phase &&
               deed.cards.filter.kind != Kind::Hq;
    };
    const bool goesWithoutSaying =
        !staysInPlay(card())
            ? std::ranges::all_of(card().phases,
                                  [&](Phase shown) { return shown == phase || (fighting && shown == Phase::Combat); })
        : m_triggered ? fighting && (rowOf(trigger).inBattle != InBattle::Nobody ||
                                     (rowOf(trigger).hasSecondUnit && trigger >= Trigger::Hits))
                      : !anyDeed(m_ability.clauses, [&](const Deed& deed) { return !onlyMattersThen(deed); });
    if (goesWithoutSaying) {
        m_ability.phase.reset();
    } else if (staysInPlay(card()) &&
               (trigger == Trigger::RoundStart || (!m_triggered && !canStand(m_ability.clauses)))) {
        m_ability.trigger = Trigger::PhaseStart;
        m_triggered = true;
    } else {
        refuse(sentence.has(Tag::Phase) ? *sentence.find(Tag::Phase) : sentence,
               msg("Abilities", "This cannot be tied to that phase."));
    }
}

/// What holds "at close range" starts before that range, and ends with the battle. Other ranges end too soon for that.
void Interpreter::settleRange(const Node& sentence) {
    if (m_ranged.empty())
        return;
    const auto range = m_ranged.front().as<Range>();
    std::size_t deeds = 0;
    bool fits = std::ranges::count(m_ranged, m_ranged.front().value, &Node::value) == std::ssize(m_ranged);
    forEachDeed(m_ability.clauses, [&](const Deed& deed) {
        ++deeds;
        const bool lasts = shapeOf(deed.operation).lasting;
        fits = fits && (!lasts || (range == Range::Close && deed.operation != Operation::Cost &&
                                   deed.duration <= Duration::Battle));
    });
    if (!fits || deeds != m_ranged.size() || m_triggered || m_ability.trigger == Trigger::Used || !staysInPlay(card()))
        return refuse(m_ranged.front(), msg("Abilities", "This cannot be tied to a range."));
    const bool lasting = canStand(m_ability.clauses);
    standing = lasting && !sentence.holds(Tag::Imperative);
    m_ability.trigger = Trigger::RangeStart;
    m_ability.range = range;
    m_triggered = true;
    m_while.reset();
    if (card().kind == Kind::Doctrine ||
        (card().kind == Kind::Unit && (!lasting || m_withThis || anyDeed(m_ability.clauses, [](const Deed& deed) {
             return deed.cards.pointer == Pointer::This;
         }))))
        m_ability.clauses = {onlyIf({thisInBattle()}, m_ability.clauses)};
}

void Interpreter::settleTrigger(const Node& sentence) {
    Clauses& clauses = m_ability.clauses;
    const bool doctrine = card().kind == Kind::Doctrine;
    if (sentence.holds(Tag::Twice)) {
        if (openerOf(sentence) != nullptr || anyDeed(clauses, [](const Deed& deed) {
                return deed.operation != Operation::AttackAgain || deed.cards.pointer != Pointer::This;
            }))
            refusePart(sentence);
        m_ability = {.trigger = doctrine ? Trigger::Attack : Trigger::HasAttacked,
                     .about = {.pointer = Pointer::This},
                     .often = Often::OncePerRound,
                     .clauses = clauses};
        standing = m_triggered = true;
    }
    if (m_triggered || m_ability.trigger == Trigger::Used)
        return;
    // "If you have no tanks, discard this" wants to be judged all the time, and no deed can be.
    const bool endsItself = anyDeed(clauses, [](const Deed& deed) {
        return deed.operation == Operation::Destroy && deed.cards.pointer == Pointer::This;
    });
    if (endsItself && !doctrine && clauses.front().form == Clause::Form::If)
        refuse(sentence, msg("Abilities", "This needs a moment at which it happens."));
    // What a doctrine says of the forces, it says of its own battles.
    const auto isOfForces = [](const Deed& deed) {
        return deed.duration == Duration::Instant &&
               (deed.operation == Operation::AddSlot || deed.operation == Operation::HandReserves ||
                (shapeOf(deed.operation).lasting &&
                 (deed.cards.filter.stance != Stance::Any || deed.cards.filter.line == Line::Battle)));
    };
    m_withThis =
        m_withThis || (doctrine && !sentence.has(Tag::Passive) && canStand(clauses) && anyDeed(clauses, isOfForces));
    const bool ownRule = !anyDeed(clauses, [](const Deed& deed) { return !isAboutPlayingThis(deed); });
    const bool mayStand = canStand(clauses) && (staysInPlay(card()) || ownRule);
    standing =
        mayStand && !sentence.holds(Tag::Imperative) && !sentence.holds(Tag::Duration) && (!m_tookItForThis || m_while);
    if ((mayStand && !(doctrine && m_withThis)) || (sentence.has(Tag::Passive) && staysInPlay(card()))) {
        m_ability.trigger = Trigger::InPlay;
        if (m_withThis && card().kind == Kind::Unit && clauses.front().requirement.parts != std::vector{thisInBattle()})
            clauses = {onlyIf({thisInBattle()}, clauses)};
    } else if (doctrine) {
        const bool forTheBattle =
            m_withThis || anyDeed(clauses, [](const Deed& deed) { return deed.duration == Duration::Battle; });
        m_ability.trigger = card().isDefenceDoctrine() ? Trigger::Defend
                            : forTheBattle             ? Trigger::Attack
                                                       : Trigger::Breakthrough;
        m_ability.about.pointer = Pointer::This;
    }
}

/// What happened to "another" card is counted for all cards, less this one.
void Interpreter::settleOthers(Clauses& clauses) const {
    for (Clause& clause : clauses) {
        for (Comparing& part : clause.requirement.parts) {
            CardFilter& filter = part.left.cards.filter;
            const bool played = part.left.happening == Trigger::Played;
            if (part.left.measured != Measured::Happenings || !filter.others || part.right.measured != Measured::Number)
                continue;
            const bool isOne = filter.kind.value_or(card().kind) == card().kind &&
                               (filter.types == 0 || (filter.types & card().typeMask()) != 0);
            const bool unplayed =
                !anyDeed(clause.branches.front(), [](const Deed& deed) { return !isAboutPlayingThis(deed); });
            if (played && m_ability.trigger == Trigger::Play && part.left.period == Period::ThisRound)
                part.right.number += isOne ? 1 : 0;
            else if (isOne && !(played ? unplayed
                                       : part.left.happening == Trigger::IsDestroyed &&
                                             m_ability.trigger != Trigger::IsDestroyed))
                continue;
            filter.others = false;
        }
        for (Clauses& branch : clause.branches)
            settleOthers(branch);
    }
}

void Interpreter::settleDurations() {
    const Trigger trigger = m_ability.trigger;
    const bool onlyForCombat = std::ranges::all_of(card().phases, [](Phase phase) { return phase == Phase::Combat; });
    const bool inBattle = staysInPlay(card())
                              ? (rowOf(trigger).inBattle != InBattle::Nobody && !endsABattle(trigger)) ||
                                    m_ability.phase == Phase::Combat || m_ability.often == Often::OncePerBattle
                              : onlyForCombat;
    forEachDeed(m_ability.clauses, [&](Deed& deed) {
        if (!shapeOf(deed.operation).lasting || deed.duration != Duration::Instant)
            return;
        const bool particular = deed.cards.pointer != Pointer::Matching || deed.cards.picking != Picking::All;
        deed.duration = trigger == Trigger::InPlay                       ? Duration::InPlay
                        : deed.nextOnly                                  ? Duration::Game
                        : inBattle && deed.operation != Operation::Cost  ? Duration::Battle
                        : particular && staysInPlay(card()) && !inBattle ? Duration::Game
                                                                         : Duration::Round;
    });
}

/// "When this attacks, pin a defender" must wait until the defenders are there (7.4).
void Interpreter::awaitDefenders() {
    const Trigger trigger = m_ability.trigger;
    const bool ofThis = m_ability.about.pointer == Pointer::This;
    if (trigger != Trigger::Attack && !(trigger == Trigger::Attacks && ofThis))
        return;
    const auto asksOfDefenders = [&](const Comparing& part) {
        return part.left.measured == Measured::Cards && missesTheBattle({.cards = part.left.cards}, m_ability, card());
    };
    const auto waits = [&](const Deed& deed) { return missesTheBattle(deed, m_ability, card()); };
    if (m_ability.clauses.empty() ||
        (!anyDeed(m_ability.clauses, waits) &&
         !(m_foe && std::ranges::any_of(m_ability.clauses.front().requirement.parts, asksOfDefenders))))
        return;
    Selection attackers = m_ability.about;
    attackers.filter = {.kind = Kind::Unit, .stance = Stance::Attacking};
    const Comparing attacking =
        trigger == Trigger::Attack && ofThis ? thisInBattle() : compared(countOf(attackers), Relation::AtLeast, 1);
    m_ability.trigger = Trigger::RangeStart;
    m_ability.about = {};
    m_ability.range = Range::Artillery;
    m_ability.clauses = {onlyIf({attacking}, m_ability.clauses)};
}

/// "If you lost no unit in this battle" can only be judged when it is over.
void Interpreter::awaitOutcome() {
    const auto waits = [](const Clause& clause) {
        return (clause.deed.per && isOfTheFighting(clause.deed.per->of)) ||
               std::ranges::any_of(clause.requirement.parts, isOfTheFighting, &Comparing::left);
    };
    if (m_triggered || card().kind != Kind::Doctrine || m_ability.about.pointer != Pointer::This ||
        !std::ranges::all_of(m_ability.clauses, waits))
        return;
    m_ability.trigger = Trigger::BattleEnd;
    m_ability.about = {};
    m_ability.clauses = {onlyIf({thisInBattle()}, m_ability.clauses)};
}

/// "+2 factories" on a card that provides them is not 2 more.
bool Interpreter::repeatsProvides(const Node& sentence) const {
    Resources said;
    for (const Clause& clause : m_ability.clauses) {
        const Deed& deed = clause.deed;
        if (deed.player != Whose::Own || deed.per ||
            (deed.operation != Operation::Add && deed.operation != Operation::Remove))
            return false;
        said[deed.resource] += deed.operation == Operation::Add ? deed.amount : -deed.amount;
    }
    const auto agrees = [&](Resource resource) {
        return said[resource] == 0 || said[resource] == card().provides[resource];
    };
    return openerOf(sentence) == nullptr && !says(sentence, "good") && said != Resources{} &&
           std::ranges::all_of(allOf<Resource>(), agrees);
}

/// A label is only a name if the sentence says by itself when it happens.
void Interpreter::settleLabel(const Node& sentence) {
    const Node* label = sentence.find(Tag::Label);
    if (label == nullptr || sentence.has(Tag::When) || m_ability.trigger == Trigger::Used)
        return;
    const bool isName = label->value == 0 || m_source.names.ownName(m_source.words.subspan(label->begin)) > 0;
    if (!isName || (m_ability.trigger == Trigger::Play && staysInPlay(card())))
        refuse(*label, msg("Abilities", "Orbat does not know when this label makes the ability happen."));
}

} // namespace orbat::grammar
