#include "core/cards/abilities/playable/ability_check.h"

#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/card_limits.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"

#include <algorithm>

namespace orbat {
namespace {

/// Empty if there is nothing against it.
using Verdict = Message;

template <class Item, class... Items>
bool isOneOf(Item item, Items... items) {
    return ((item == items) || ...);
}

Verdict withinLimit(int value, int least, int most) {
    if (value >= least && value <= most)
        return {};
    return msg("Abilities", "This number must be from %1 to %2.").arg(least).arg(most);
}

/// Whether a trigger about a card can be about one that is no unit.
bool isForAnyCard(Trigger trigger) {
    return isOneOf(trigger, Trigger::Played, Trigger::Discarded, Trigger::IsDestroyed);
}

Verdict checkFilter(const CardFilter& filter) {
    const bool ofUnits = normalised(CardFilter{filter}).kind == Kind::Unit;
    CardFilter kindless = filter;
    kindless.kind.reset();
    if (filter.kind == Kind::Draft || (!ofUnits && normalised(kindless).kind))
        return msg("Abilities", "Only units have a type, armor or a condition.");
    if ((filter.types & filter.notTypes) != 0 ||
        std::ranges::find_first_of(filter.traits, filter.notTraits) != filter.traits.end())
        return msg("Abilities", "No card can be all of that.");
    for (const Bounds& bounds : {filter.cost, filter.tech, filter.armor}) {
        if (bounds.least > bounds.most || bounds.most < 0)
            return msg("Abilities", "No card can be all of that.");
        if (Verdict range =
                withinLimit(bounds.most == Bounds{}.most ? bounds.least : bounds.most, 0, abilityLimits::amount);
            !range.empty())
            return range;
    }
    return {};
}

Verdict checkSubject(Trigger trigger, const Selection& about, const Card& card) {
    const TriggerRow& row = rowOf(trigger);
    if (about.where != Where::Play || about.picking != Picking::All)
        return msg("Abilities", "A trigger can only be about cards in play, one at a time.");
    if (row.about == About::Nothing)
        return about == Selection{} ? Verdict() : msg("Abilities", "This happens to both players at once.");
    if (row.about == About::Player) {
        if (about.pointer == Pointer::Matching && about.filter == CardFilter{})
            return {};
        if (about.pointer != Pointer::This || card.kind != Kind::Doctrine ||
            !isOneOf(trigger, Trigger::Attack, Trigger::Defend, Trigger::Breakthrough))
            return msg("Abilities", "This happens to a player, and not to a card.");
        if (card.isDefenceDoctrine() != (row.doctrines == Doctrines::Defending))
            return card.isDefenceDoctrine() ? msg("Abilities", "A defence doctrine is never attacked with.")
                                            : msg("Abilities", "Only a defence doctrine is defended with.");
        return {};
    }
    const bool isUnit = about.pointer == Pointer::This       ? card.kind == Kind::Unit
                        : about.pointer == Pointer::Matching ? about.filter.kind == Kind::Unit
                                                             : true;
    if (!isUnit && !isForAnyCard(trigger))
        return msg("Abilities", "This only happens to units.");
    if (trigger == Trigger::Discarded && needsTheField(about.filter))
        return msg("Abilities", "That can only be said of cards on the field.");
    return checkFilter(about.filter);
}

/// Goes through an ability in the order of its text, and keeps what later parts may point back at.
class ClauseCheck {
public:
    ClauseCheck(const Ability& ability, const Card& card) : m_ability(ability), m_card(card) {}

    std::optional<AbilityFault> run() {
        for (const Deed& cost : m_ability.costs) {
            if (Verdict verdict = checkCost(cost); !verdict.empty())
                return AbilityFault{std::move(verdict), &cost};
        }
        if (auto fault = check(m_ability.clauses, 0))
            return fault;
        if (!anyDeed(m_ability.clauses, [](const Deed& deed) { return deed.operation != Operation::Select; }))
            return AbilityFault{msg("Abilities", "Nothing comes of this."), m_last};
        return std::nullopt;
    }

private:
    [[nodiscard]] bool standing() const { return m_ability.trigger == Trigger::InPlay; }

    std::optional<AbilityFault> check(const Clauses& clauses, int depth) {
        for (const Clause& clause : clauses) {
            if (clause.form == Clause::Form::Do) {
                if (Verdict verdict = checkDeed(clause.deed); !verdict.empty())
                    return AbilityFault{std::move(verdict), &clause.deed};
                continue;
            }
            if (Verdict verdict = checkForm(clause, depth); !verdict.empty())
                return AbilityFault{std::move(verdict)};
            for (const Comparing& part : clause.requirement.parts) {
                if (Verdict verdict = checkComparing(part); !verdict.empty())
                    return AbilityFault{std::move(verdict), nullptr, &part};
            }
            for (const Clauses& branch : clause.branches) {
                if (auto fault = check(branch, depth + 1))
                    return fault;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Verdict checkForm(const Clause& clause, int depth) const {
        const auto branches = std::ssize(clause.branches);
        const auto empty = std::ranges::count_if(clause.branches, &Clauses::empty);
        if (depth >= abilityLimits::depth)
            return msg("Abilities", "Conditions and choices go at most %1 deep.").arg(abilityLimits::depth);
        if (standing() && clause.form != Clause::Form::If)
            return msg("Abilities", "A choice or a coin needs a moment at which it happens.");
        if (std::ssize(clause.requirement.parts) > abilityLimits::comparisons)
            return msg("Abilities", "A condition has at most %1 parts.").arg(abilityLimits::comparisons);
        if (clause.deed.player == Whose::Both)
            return msg("Abilities", "Only one player can make this choice.");
        if (clause.form == Clause::Form::Choose && (branches < 2 || branches > abilityLimits::options || empty > 0))
            return msg("Abilities", "A choice has from 2 to %1 options.").arg(abilityLimits::options);
        const bool whole = clause.form == Clause::Form::Choose ||
                           (branches == (clause.form == Clause::Form::May ? 3 : 2) && empty < branches &&
                            (clause.form == Clause::Form::Coin || !clause.branches.front().empty()));
        if (!whole || clause.requirement.parts.empty() == (clause.form == Clause::Form::If))
            return msg("Abilities", "Nothing comes of this.");
        return {};
    }

    [[nodiscard]] Verdict checkPointer(const Selection& cards) const {
        const TriggerRow& row = rowOf(m_ability.trigger);
        const bool found = cards.pointer == Pointer::Subject
                               ? row.about == About::Card && m_ability.about.pointer == Pointer::Matching
                           : cards.pointer == Pointer::Other  ? row.hasSecondUnit
                           : cards.pointer == Pointer::Chosen ? m_chosen && !standing()
                           : cards.where == Where::LookedAt   ? m_lookedAt.has_value()
                                                              : true;
        return found ? Verdict() : msg("Abilities", "There is no card here that this could point at.");
    }

    [[nodiscard]] Verdict checkSelection(const Selection& cards) const {
        if (Verdict verdict = checkPointer(cards); !verdict.empty())
            return verdict;
        if (cards.pointer != Pointer::Matching && cards != Selection{.pointer = cards.pointer, .filter = cards.filter})
            return msg("Abilities", "Orbat cannot pick again among cards that were picked.");
        if (cards.where != Where::Play && needsTheField(cards.filter))
            return msg("Abilities", "That can only be said of cards on the field.");
        if (cards.whose == Whose::Both && (cards.picking != Picking::All || cards.where != Where::Play))
            return msg("Abilities", "Say whose cards these are.");
        if (cards.where == Where::DeckTop && (cards.picking != Picking::Exactly || cards.filter != CardFilter{}))
            return msg("Abilities", "The top of a deck is a number of cards, of any kind.");
        if (cards.picking != Picking::All) {
            if (Verdict range = withinLimit(cards.count, 1, abilityLimits::amount); !range.empty())
                return range;
        }
        return checkFilter(cards.filter);
    }

    [[nodiscard]] Verdict checkHappenings(const Quantity& quantity) const {
        const Selection& cards = quantity.cards;
        const bool oneClass = std::ranges::any_of(allOf<UnitClass>(), [&](UnitClass unitClass) {
            return cards.filter.types == 0 || cards.filter.types == maskOf(unitClass);
        });
        const CardFilter counted{.kind = cards.filter.kind, .types = cards.filter.types};
        if (rowOf(quantity.happening).about == About::Nothing ||
            isOneOf(quantity.happening, Trigger::PhaseStart, Trigger::PhaseEnd) || !oneClass ||
            cards.filter != (cards.pointer == Pointer::Matching ? counted : CardFilter{}))
            return msg("Abilities", "Orbat remembers what happened only by side, and by one kind or type of card.");
        if (isOfTheFighting(quantity) &&
            isOneOf(m_ability.trigger, Trigger::Attack, Trigger::Defend, Trigger::Attacks, Trigger::Defends) &&
            cards.pointer != Pointer::Chosen)
            return msg("Abilities", "This has not happened yet, and Orbat cannot wait for it here.");
        if (Verdict verdict = checkPointer(cards); !verdict.empty())
            return verdict;
        return checkSubject(quantity.happening, cards, m_card);
    }

    [[nodiscard]] Verdict checkQuantity(const Quantity& quantity) const {
        const Selection& cards = quantity.cards;
        switch (quantity.measured) {
        case Measured::Number:
            return withinLimit(quantity.number, 0, abilityLimits::amount);
        case Measured::Cards:
            if (cards.picking != Picking::All || cards.where == Where::DeckTop)
                return msg("Abilities", "Only whole groups of cards can be counted.");
            if (cards.whose != Whose::Own && isOneOf(cards.where, Where::Hand, Where::Deck) &&
                cards.filter != CardFilter{})
                return msg("Abilities", "Your opponent’s hand and deck are secret, but for their size.");
            return checkSelection(cards);
        case Measured::Owned:
        case Measured::Unspent:
        case Measured::Vp:
            if (quantity.measured == Measured::Unspent && quantity.resource == Resource::Tech)
                return msg("Abilities", "Tech is never spent.");
            return quantity.whose == Whose::Both ? msg("Abilities", "Say which player this is about.") : Verdict();
        case Measured::Round:
            return {};
        case Measured::Happenings:
            return checkHappenings(quantity);
        case Measured::Reached:
            break;
        }
        const bool counted = m_last != nullptr && !standing() &&
                             (rowOf(m_last->operation).reach.places != 0 || m_last->operation == Operation::Draw);
        return counted ? Verdict() : msg("Abilities", "There is no number of cards here that this could point at.");
    }

    static bool countsOneCard(const Quantity& quantity) {
        return quantity.measured == Measured::Cards &&
               !isOneOf(quantity.cards.pointer, Pointer::Matching, Pointer::Chosen);
    }

    [[nodiscard]] Verdict checkComparing(const Comparing& part) const {
        const Quantity& right = part.right;
        const bool yesOrNo =
            right.measured == Measured::Number && ((part.relation == Relation::AtLeast && right.number == 1) ||
                                                   (part.relation == Relation::AtMost && right.number == 0));
        const CardFilter& asked = part.left.cards.filter;
        if (part.left.measured == Measured::Number || countsOneCard(right) ||
            (countsOneCard(part.left) && (!yesOrNo || asked == CardFilter{} || asked.others)))
            return msg("Abilities", "This condition is always the same.");
        if (countsOneCard(part.left) && part.left.cards.pointer == Pointer::This && m_card.kind != Kind::Unit &&
            (asked.kind == Kind::Unit || asked.line == Line::Battle))
            return msg("Abilities", "This card is no unit.");
        Verdict verdict = checkQuantity(part.left);
        return verdict.empty() ? checkQuantity(right) : verdict;
    }

    [[nodiscard]] Verdict checkNumbers(const Deed& deed) const {
        const int most = abilityLimits::amount;
        if (deed.amount == 0 && deed.operation != Operation::CopyLimit)
            return msg("CardChecks", "An amount of 0 does nothing.");
        const int least = shapeOf(deed.operation).negative ? -most : 0;
        std::vector<Verdict> verdicts{withinLimit(deed.minimum, 0, most)};
        if (deed.amount != wholePrice || deed.operation != Operation::Cost)
            verdicts.push_back(withinLimit(deed.amount, least, most));
        if (deed.piercing != ignoresArmor)
            verdicts.push_back(withinLimit(deed.piercing, 0, cardLimits::piercing));
        if (deed.operation == Operation::Look && deed.cards.where == Where::DeckTop)
            verdicts.push_back(withinLimit(deed.cards.count, 1, abilityLimits::lookedAt));
        if (deed.per) {
            verdicts.push_back(withinLimit(deed.per->every, 1, most));
            verdicts.push_back(withinLimit(deed.per->most, 0, most));
            const bool varies = deed.per->of.measured != Measured::Number && !countsOneCard(deed.per->of);
            verdicts.push_back(varies ? checkQuantity(deed.per->of)
                                      : msg("Abilities", "This count is always the same."));
        }
        const auto against = std::ranges::find_if_not(verdicts, &Verdict::empty);
        return against == verdicts.end() ? Verdict() : *against;
    }

    /// The kind of card that a deed needs, if it cannot take just any.
    [[nodiscard]] std::optional<Kind> neededKind(const Deed& deed) const {
        const bool doctrine = deed.cards.pointer == Pointer::This ? m_card.kind == Kind::Doctrine
                                                                  : deed.cards.filter.kind == Kind::Doctrine;
        if ((deed.operation == Operation::Cost && deed.price == PriceOf::UsingDoctrine) ||
            (deed.operation == Operation::AttackAgain && doctrine))
            return Kind::Doctrine;
        if (reachesUnplayed(deed) || (deed.operation == Operation::HandSwap && deed.cards == Selection{}))
            return std::nullopt;
        const bool units = rowOf(deed.operation).reach.unitsOnly && deed.cards.where == Where::Play;
        return units ? std::optional(Kind::Unit) : std::nullopt;
    }

    [[nodiscard]] Verdict checkPlace(const Deed& deed) const {
        const Selection& cards = deed.cards;
        const Operation operation = deed.operation;
        const Whose holder = cards.where == Where::LookedAt ? m_lookedAt.value_or(Whose::Own) : cards.whose;
        const bool drawing = (operation == Operation::Cost && deed.price == PriceOf::Drawing) ||
                             (operation == Operation::Forbid && deed.ban == Ban::Drawing);
        const bool pointed = cards.pointer != Pointer::Matching;
        const bool fromPointer = pointed && operation == Operation::Deploy && cards.pointer != Pointer::Chosen &&
                                 isOneOf(m_ability.trigger, Trigger::IsDestroyed, Trigger::Discarded);
        if (!rowOf(operation).reach.takes(cards.where) && !fromPointer)
            return msg("Abilities", "That cannot be done to cards in this place.");
        if (holder != Whose::Own &&
            (isOneOf(operation, Operation::Deploy, Operation::HandSwap) || cards.where == Where::Deck ||
             (operation == Operation::Return && cards.where == Where::LookedAt)))
            return msg("Abilities", "That can only be done with your own cards.");
        if (cards.where == Where::Deck && (cards.picking != Picking::UpTo || deed.player != Whose::Own))
            return msg("Abilities", "Say how many cards you search for.");
        if (operation == Operation::Look && cards.where != Where::DeckTop && !pointed && cards.whose != Whose::Enemy)
            return msg("Abilities", "You can see your own cards anyway.");
        if ((drawing && cards != Selection{.whose = cards.whose}) ||
            (reachesUnplayed(deed) && (cards.picking != Picking::All || (pointed && cards.pointer != Pointer::This))))
            return msg("Abilities", "This cannot be limited to those cards.");
        if (reachesUnplayed(deed) && needsTheField(cards.filter))
            return msg("Abilities", "That can only be said of cards on the field.");
        return {};
    }

    [[nodiscard]] Verdict checkCards(const Deed& deed) const {
        const Selection& cards = deed.cards;
        for (Verdict verdict : {checkSelection(cards), checkPlace(deed)}) {
            if (!verdict.empty())
                return verdict;
        }
        if (deed.player == Whose::Both)
            return msg("Abilities", "Only one player can make this choice.");
        if (!isOneOf(cards.pointer, Pointer::Matching, Pointer::Chosen) && cards.filter != CardFilter{})
            return msg("Abilities", "This cannot be limited to those cards.");
        const std::optional<Kind> needed = neededKind(deed);
        const bool unfit = cards.pointer == Pointer::This       ? m_card.kind != needed
                           : cards.pointer == Pointer::Matching ? cards.filter.kind != needed
                                                                : needed == Kind::Doctrine;
        if (needed && unfit)
            return needed == Kind::Unit ? msg("Abilities", "That can only be done to units.")
                                        : msg("Abilities", "Only a doctrine has a cost to use.");
        const bool gone =
            isOneOf(m_ability.trigger, Trigger::IsDestroyed, Trigger::Discarded) &&
            cards.pointer == (m_ability.about.pointer == Pointer::This ? Pointer::This : Pointer::Subject);
        const bool fetches = isOneOf(deed.operation, Operation::Return, Operation::ShuffleIn, Operation::PutOnTop,
                                     Operation::PutOnBottom, Operation::Deploy);
        if (gone && !fetches)
            return msg("Abilities", "By then, that card is in the discards.");
        if (deed.operation == Operation::Destroy && cards.pointer == Pointer::This && !staysInPlay(m_card))
            return msg("Abilities", "An active HQ does not stay in play.");
        if (missesTheBattle(deed, m_ability, m_card))
            return msg("Abilities", "Those units are in no battle at that moment.");
        return {};
    }

    [[nodiscard]] Verdict checkDuration(const Deed& deed) const {
        const bool lasting = shapeOf(deed.operation).lasting;
        const Selection& cards = deed.cards;
        if (standing() && (deed.duration != Duration::InPlay || deed.nextOnly || cards.picking != Picking::All))
            return msg("Abilities", "This needs a moment at which it happens.");
        if (lasting && deed.duration == Duration::Instant)
            return msg("Abilities", "Say for how long this holds.");
        if (isAboutPlayingThis(deed)) {
            const bool alone = m_ability.clauses.size() == 1 && &m_ability.clauses.front().deed == &deed;
            const bool fits = standing() && (alone || deed.operation != Operation::CopyLimit);
            return fits ? Verdict() : msg("Abilities", "A rule for playing this card needs a sentence of its own.");
        }
        if (deed.duration == Duration::InPlay && !staysInPlay(m_card))
            return msg("Abilities", "An active HQ does not stay in play.");
        if (deed.duration == Duration::Battle && deed.operation == Operation::Cost)
            return msg("Abilities", "A price cannot change for only one battle.");
        return {};
    }

    [[nodiscard]] static Verdict checkValues(const Deed& deed) {
        const EffectShape& shape = shapeOf(deed.operation);
        if (deed != withoutUnusedParts(deed))
            return msg("Abilities", "A part of this does not go with its verb.");
        if ((deed.resource == Resource::Tech && !shape.tech) || deed.priceIn == Resource::Tech)
            return msg("Abilities", "Tech is never spent.");
        if (deed.token > Token::Kill || deed.line == Line::Battle)
            return msg("Abilities", "A part of this does not go with its verb.");
        if (deed.player == Whose::Both && isOneOf(deed.operation, Operation::Win, Operation::TakeInitiative))
            return msg("Abilities", "Say which player this is about.");
        const std::optional<Trait> trait = parseWord<Trait>(deed.trait);
        if (shape.main == MainValue::Trait &&
            (deed.trait.empty() || (trait && rowOf(*trait).granted == Granted::Never)))
            return msg("CardChecks", "The trait “%1” cannot be granted.").arg(deed.trait);
        if (deed.against && (deed.against->kind != Kind::Unit || deed.against->others))
            return msg("Abilities", "Only units fire and are fired at.");
        return deed.against ? checkFilter(*deed.against) : Verdict();
    }

    Verdict checkDeed(const Deed& deed) {
        if (++m_deeds > abilityLimits::deeds)
            return msg("Abilities", "An ability does at most %1 things.").arg(abilityLimits::deeds);
        const bool hasCards = rowOf(deed.operation).reach.places != 0;
        for (Verdict verdict :
             {checkValues(deed), checkNumbers(deed), hasCards ? checkCards(deed) : Verdict(), checkDuration(deed)}) {
            if (!verdict.empty())
                return verdict;
        }
        m_last = &deed;
        if (hasCards && deed.cards.pointer == Pointer::Matching && !reachesUnplayed(deed))
            m_chosen = m_chosen || deed.cards.where == Where::Play || deed.operation == Operation::Deploy;
        if (deed.operation == Operation::Look && deed.cards.where == Where::DeckTop)
            m_lookedAt = deed.cards.whose;
        return {};
    }

    Verdict checkCost(const Deed& cost) {
        const bool givesUp = isOneOf(cost.operation, Operation::Pay, Operation::Exhaust, Operation::Remove,
                                     Operation::Discard, Operation::Destroy, Operation::GiveToken, Operation::Return,
                                     Operation::ShuffleIn, Operation::PutOnTop, Operation::PutOnBottom,
                                     Operation::Reveal, Operation::Move, Operation::Withdraw) ||
                             (cost.operation == Operation::Vp && cost.amount < 0);
        if (!givesUp || cost.player != Whose::Own || cost.cards.whose != Whose::Own || cost.per ||
            cost.cards.picking == Picking::UpTo)
            return msg("Abilities", "A cost must be a fixed amount of something of your own.");
        return checkDeed(cost);
    }

    const Ability& m_ability;
    const Card& m_card;
    const Deed* m_last = nullptr;
    std::optional<Whose> m_lookedAt; // Whose deck.
    bool m_chosen = false;
    int m_deeds = 0;
};

Verdict checkTiming(const Ability& ability) {
    const Trigger trigger = ability.trigger;
    const bool ofPhase = isOneOf(trigger, Trigger::PhaseStart, Trigger::PhaseEnd);
    if (ofPhase ? ability.phase.value_or(Phase::Combat) == Phase::Combat : ability.phase && trigger != Trigger::Used)
        return msg("Abilities", "This cannot be tied to that phase.");
    if (ability.range && !isOneOf(trigger, Trigger::RangeStart, Trigger::Fires))
        return msg("Abilities", "This cannot be tied to a range.");
    if (ability.often != Often::AtWill && isOneOf(trigger, Trigger::Play, Trigger::InPlay))
        return msg("Abilities", "This does not happen again and again, so it needs no limit.");
    if (trigger == Trigger::Used ? ability.costs.empty() && ability.often == Often::AtWill : !ability.costs.empty())
        return msg("Abilities", "An ability that you use needs a cost, or a limit such as “once per round”.");
    if (ability.other && (!rowOf(trigger).hasSecondUnit || ability.other->kind != Kind::Unit || ability.other->others))
        return msg("Abilities", "This trigger has no such second unit.");
    return ability.other ? checkFilter(*ability.other) : Verdict();
}

} // namespace

bool missesTheBattle(const Deed& deed, const Ability& ability, const Card& card) {
    const Selection& cards = deed.cards;
    const bool inBattle = cards.filter.line == Line::Battle || cards.filter.stance != Stance::Any ||
                          deed.operation == Operation::Withdraw;
    if (!inBattle || (shapeOf(deed.operation).lasting && cards.picking == Picking::All))
        return false;
    if (ability.trigger == Trigger::Play)
        return card.kind != Kind::Hq || (!card.phases.empty() && std::ranges::count(card.phases, Phase::Combat) == 0);
    if (rowOf(ability.trigger).inBattle == InBattle::OwnUnits || ability.trigger == Trigger::Breakthrough) {
        const Whose attacker = ability.about.whose;
        return cards.filter.stance == Stance::Defending ||
               (attacker != Whose::Both && cards.whose != Whose::Both && cards.whose != attacker &&
                cards.pointer == Pointer::Matching);
    }
    return isOneOf(ability.trigger, Trigger::RoundStart, Trigger::RoundEnd, Trigger::PhaseStart, Trigger::PhaseEnd);
}

std::optional<AbilityFault> checkOccasion(const Ability& ability, const Card& card) {
    const bool ofThis = ability.about.pointer == Pointer::This;
    const bool withoutStaying =
        isOneOf(ability.trigger, Trigger::Play, Trigger::InPlay) || (ability.trigger == Trigger::Discarded && ofThis);
    if (!staysInPlay(card) && !withoutStaying)
        return AbilityFault{
            msg("Abilities", "An active HQ is gone once it has been played. Only a persistent one can wait for this.")};
    if ((!ofThis && ability.about.pointer != Pointer::Matching) || (ofThis && ability.trigger == Trigger::Played) ||
        (ofThis && ability.about.filter != CardFilter{}))
        return AbilityFault{msg("Abilities", "There is no card here that this could point at.")};
    for (Verdict verdict : {checkSubject(ability.trigger, ability.about, card), checkTiming(ability)}) {
        if (!verdict.empty())
            return AbilityFault{std::move(verdict)};
    }
    return std::nullopt;
}

std::optional<AbilityFault> checkClauses(const Ability& ability, const Card& card) {
    return ClauseCheck(ability, card).run();
}

std::optional<AbilityFault> checkAbility(const Ability& ability, const Card& card) {
    std::optional<AbilityFault> fault = checkOccasion(ability, card);
    return fault ? fault : checkClauses(ability, card);
}

} // namespace orbat
