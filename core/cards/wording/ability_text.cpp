#include "core/cards/wording/ability_text.h"

#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/card_phrases.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

#include <algorithm>
#include <cstdlib>

// Each deed is a whole sentence, and all that governs it comes before a colon. So no fragment changes its form with
// its place, in any language.

namespace orbat {
namespace {

using Sets = std::span<const CardSet>;

Message ledBy(Message lead, Message sentences) {
    return msg("RulesText", "%1: %2").arg(std::move(lead)).arg(std::move(sentences));
}

Message subjectPhrase(Trigger trigger, const Selection& about, Sets sets) {
    if (rowOf(trigger).about == About::Card || about.pointer != Pointer::Matching)
        return singlePhrase(about, sets);
    return about.whose == Whose::Own     ? msg("RulesText", "your side")
           : about.whose == Whose::Enemy ? msg("RulesText", "your opponent")
                                         : msg("RulesText", "a player");
}

Message eventPhrase(Trigger trigger, const Selection& about, const std::optional<CardFilter>& other, Sets sets) {
    const FixedMessage& pattern = *rowOf(trigger).event;
    Message second =
        singlePhrase({.whose = Whose::Both, .filter = other.value_or(CardFilter{.kind = Kind::Unit})}, sets);
    Message event = pattern.message().arg(subjectPhrase(trigger, about, sets)).arg(second);
    if (!other || pattern.pattern().ends_with("%2"))
        return event;
    return (trigger == Trigger::Swaps ? msg("RulesText", "%1 with %2") : msg("RulesText", "%1 by %2"))
        .arg(std::move(event))
        .arg(std::move(second));
}

Message stockPhrase(const Quantity& quantity) {
    constexpr std::array resources{fixedMsg("RulesText", "factories"), fixedMsg("RulesText", "infrastructure"),
                                   fixedMsg("RulesText", "supply"), fixedMsg("RulesText", "tech")};
    Message stock = quantity.measured == Measured::Vp
                        ? msg("RulesText", "VP")
                        : resources[static_cast<std::size_t>(quantity.resource)].message();
    if (quantity.measured == Measured::Unspent)
        stock = msg("RulesText", "unspent %1").arg(std::move(stock));
    return (quantity.whose == Whose::Own ? msg("RulesText", "your %1") : msg("RulesText", "your opponent’s %1"))
        .arg(std::move(stock));
}

Message periodPhrase(Period period) {
    constexpr std::array periods{fixedMsg("Period", "this round"), fixedMsg("RulesText", "last round"),
                                 fixedMsg("RulesText", "this battle")};
    return periods[static_cast<std::size_t>(period)].message();
}

/// What a quantity counts, in the plural.
Message countedThings(const Quantity& quantity, Sets sets) {
    switch (quantity.measured) {
    case Measured::Cards:
        return countedPhrase(quantity.cards, sets);
    case Measured::Round:
        return msg("RulesText", "the rounds so far");
    case Measured::Happenings:
        return msg("RulesText", "the times that %1 %2")
            .arg(eventPhrase(quantity.happening, quantity.cards, {}, sets))
            .arg(periodPhrase(quantity.period));
    case Measured::Reached:
        return msg("RulesText", "the cards affected this way");
    default:
        return stockPhrase(quantity);
    }
}

Message valuePhrase(const Quantity& quantity, Sets sets) {
    if (quantity.measured == Measured::Number)
        return Message::verbatim(std::to_string(quantity.number));
    if (quantity.measured == Measured::Round)
        return msg("RulesText", "the round number");
    return msg("RulesText", "the number of %1").arg(countedThings(quantity, sets));
}

Message comparingPhrase(const Comparing& part, Sets sets) {
    constexpr std::array relations{fixedMsg("RulesText", "at least %1"),  fixedMsg("RulesText", "at most %1"),
                                   fixedMsg("RulesText", "exactly %1"),   fixedMsg("RulesText", "other than %1"),
                                   fixedMsg("RulesText", "more than %1"), fixedMsg("RulesText", "less than %1")};
    const Quantity& left = part.left;
    Message relation = relations[static_cast<std::size_t>(part.relation)].message();
    if (left.measured == Measured::Cards && left.cards.pointer != Pointer::Matching &&
        left.cards.pointer != Pointer::Chosen)
        return qualityPhrase(left.cards, part.relation == Relation::AtLeast, sets);
    const bool some = part.relation == Relation::AtLeast && part.right == Quantity{.number = 1};
    if (left.measured == Measured::Happenings &&
        (some || (part.relation == Relation::AtMost && part.right == Quantity{}))) {
        return (some ? msg("RulesText", "it has happened %1 that %2")
                     : msg("RulesText", "it has not happened %1 that %2"))
            .arg(periodPhrase(left.period))
            .arg(eventPhrase(left.happening, left.cards, {}, sets));
    }
    if ((left.measured == Measured::Owned || left.measured == Measured::Vp) &&
        part.right.measured == Measured::Number) {
        Message amount = left.measured == Measured::Vp ? msg("RulesText", "%1 VP").arg(part.right.number)
                                                       : resourceText(left.resource, part.right.number);
        return (left.whose == Whose::Own ? msg("RulesText", "you have %1") : msg("RulesText", "your opponent has %1"))
            .arg(std::move(relation).arg(std::move(amount)));
    }
    return msg("RulesText", "%1 is %2")
        .arg(valuePhrase(left, sets))
        .arg(std::move(relation).arg(valuePhrase(part.right, sets)));
}

Message chained(std::vector<Message> parts, const Message& joiner) {
    Message all = std::move(parts.front());
    for (Message& part : std::span(parts).subspan(1))
        all = Message(joiner).arg(std::move(all)).arg(std::move(part));
    return all;
}

Message requirementPhrase(const Requirement& requirement, Sets sets) {
    std::vector<Message> parts;
    for (const Comparing& part : requirement.parts)
        parts.push_back(comparingPhrase(part, sets));
    return chained(std::move(parts),
                   requirement.anyWillDo ? msg("RulesText", "%1 or %2") : msg("RulesText", "%1 and %2"));
}

Message termsPhrase(const Deed& deed, Sets sets) {
    constexpr std::array prices{fixedMsg("RulesText", "to play"), fixedMsg("RulesText", "to repair"),
                                fixedMsg("RulesText", "to resupply"), fixedMsg("RulesText", "to use"),
                                fixedMsg("RulesText", "to draw")};
    constexpr std::array durations{fixedMsg("RulesText", "for one battle"),
                                   fixedMsg("RulesText", "this round"),
                                   fixedMsg("RulesText", "until the end of the next round"),
                                   fixedMsg("RulesText", "next round"),
                                   fixedMsg("RulesText", "while this is in play"),
                                   fixedMsg("RulesText", "for good")};
    std::vector<Message> terms;
    if (deed.operation == Operation::Cost && (deed.price != PriceOf::Playing || isAboutPlayingThis(deed)))
        terms.push_back(prices[static_cast<std::size_t>(deed.price)].message());
    if (deed.nextOnly)
        terms.push_back(msg("RulesText", "the next time"));
    if (deed.minimum != 0)
        terms.push_back(msg("RulesText", "(minimum %1)").arg(deed.minimum));
    if (deed.against)
        terms.push_back(msg("RulesText", "against %1").arg(unitsPhrase(*deed.against, sets)));
    if (!isAboutPlayingThis(deed) && deed.duration != Duration::Instant)
        terms.push_back(durations[static_cast<std::size_t>(deed.duration) - 1].message());
    return Message::joined(std::move(terms), " ");
}

Message banPhrase(Ban ban) {
    constexpr std::array bans{
        fixedMsg("RulesText", "attacking"),        fixedMsg("RulesText", "defending"),
        fixedMsg("RulesText", "acting"),           fixedMsg("RulesText", "moving"),
        fixedMsg("RulesText", "being revealed"),   fixedMsg("RulesText", "being repaired"),
        fixedMsg("RulesText", "being resupplied"), fixedMsg("RulesText", "being pinned"),
        fixedMsg("RulesText", "being suppressed"), fixedMsg("RulesText", "being damaged"),
        fixedMsg("RulesText", "being killed"),     fixedMsg("RulesText", "being chosen by the enemy"),
        fixedMsg("RulesText", "being played"),     fixedMsg("RulesText", "being drawn")};
    static_assert(bans.size() == static_cast<std::size_t>(Ban::Drawing) + 1);
    return bans[static_cast<std::size_t>(ban)].message();
}

Message pricePhrase(const Deed& deed) {
    if (deed.amount == wholePrice && !deed.priceIn)
        return msg("RulesText", "nothing");
    const int size = deed.amount == wholePrice ? 0 : std::abs(deed.amount);
    return deed.priceIn ? resourceText(*deed.priceIn, size) : Message::verbatim(std::to_string(size));
}

Message filling(Gap gap, const Deed& deed, Sets sets) {
    const int size = std::abs(deed.amount);
    switch (gap) {
    case Gap::Number:
        return Message::verbatim(std::to_string(size));
    case Gap::Change:
        return Message::verbatim((deed.amount < 0 ? "−" : "+") + std::to_string(size));
    case Gap::Resources:
        return resourceText(deed.resource, size);
    case Gap::Price:
        return pricePhrase(deed);
    case Gap::Piercing:
        return Message::verbatim(std::to_string(deed.piercing));
    case Gap::Tokens:
        return (deed.piercing == ignoresArmor ? msgPlural("RulesText", "%n %1 token(s)")
                                              : msgPlural("RulesText", "%n %1 token(s) (piercing %2)"))
            .count(size)
            .arg(nameOf(deed.token))
            .arg(deed.piercing);
    case Gap::Cards:
        return reachedPhrase(deed, sets);
    case Gap::Filter:
        return filterWords(deed.cards.filter, sets);
    case Gap::Trait:
        return traitName(deed.trait, sets);
    case Gap::Slot:
        return nameOf(deed.slot);
    case Gap::Ban:
        return banPhrase(deed.ban);
    case Gap::Line:
        return deed.line == Line::Front     ? msg("RulesText", "the front line")
               : deed.line == Line::Reserve ? msg("RulesText", "the reserve line")
                                            : msg("RulesText", "the other line");
    case Gap::Terms:
        return termsPhrase(deed, sets);
    case Gap::None:
        break;
    }
    return {};
}

Message instruction(const Deed& deed, Sets sets) {
    if (deed.operation == Operation::Forbid && isAboutPlayingThis(deed))
        return msg("RulesText", "Stop this from being played.");
    const OperationRow& row = rowOf(deed.operation);
    const auto variant = std::ranges::find_if(row.variants, [&](const auto& one) { return one && one->fits(deed); });
    const bool varies = variant != row.variants.end();
    const FixedMessage& text = varies ? (*variant)->sentence : row.sentence;
    Message sentence = text.message();
    if (text.pattern().find("%n") != std::string_view::npos)
        sentence = std::move(sentence).count(row.reach.countsCards ? deed.cards.count : std::abs(deed.amount));
    for (const Gap gap : varies ? (*variant)->gaps.value_or(row.gaps) : row.gaps)
        sentence = std::move(sentence).arg(filling(gap, deed, sets));
    return sentence;
}

/// More than one sentence goes in brackets, which show where the branch ends.
Message branchText(Message lead, const Clauses& branch, Sets sets) {
    Message text = clausesText(branch, sets);
    const bool single = branch.size() == 1 && branch.front().form == Clause::Form::Do;
    return ledBy(std::move(lead), single ? std::move(text) : msg("RulesText", "[%1]").arg(std::move(text)));
}

Message clauseText(const Clause& clause, Sets sets) {
    const bool own = clause.deed.player == Whose::Own;
    std::vector<Message> sentences;
    std::vector<Message> leads;
    switch (clause.form) {
    case Clause::Form::Do:
        return deedText(clause.deed, sets);
    case Clause::Form::If:
        leads = {msg("RulesText", "If %1").arg(requirementPhrase(clause.requirement, sets)),
                 msg("RulesText", "Otherwise")};
        break;
    case Clause::Form::May:
        leads = {own ? msg("RulesText", "If you wish") : msg("RulesText", "If your opponent wishes"),
                 msg("RulesText", "If so"), msg("RulesText", "If not")};
        break;
    case Clause::Form::Choose:
        leads = {own ? msg("RulesText", "Choose one") : msg("RulesText", "One of these, as your opponent wishes")};
        leads.resize(clause.branches.size(), msg("RulesText", "Or"));
        break;
    case Clause::Form::Coin:
        sentences = {msg("RulesText", "Flip a coin.")};
        leads = {msg("RulesText", "Heads"), msg("RulesText", "Tails")};
        break;
    }
    for (std::size_t i = 0; i < std::min(leads.size(), clause.branches.size()); ++i) {
        if (!clause.branches[i].empty())
            sentences.push_back(branchText(std::move(leads[i]), clause.branches[i], sets));
    }
    return Message::joined(std::move(sentences), " ");
}

Message useText(const Ability& ability, Message effect, Sets sets) {
    if (ability.costs.empty())
        return ledBy(msg("RulesText", "Action"), std::move(effect));
    const bool onlyPays =
        std::ranges::all_of(ability.costs, [](const Deed& cost) { return cost.operation == Operation::Pay; });
    std::vector<Message> costs;
    for (const Deed& cost : ability.costs)
        costs.push_back(onlyPays ? resourceText(cost.resource, cost.amount) : deedText(cost, sets));
    if (onlyPays)
        return ledBy(msg("RulesText", "Pay %1").arg(chained(std::move(costs), msg("RulesText", "%1 and %2"))),
                     std::move(effect));
    return msg("RulesText", "Cost: %1 Effect: %2").arg(Message::joined(std::move(costs), " ")).arg(std::move(effect));
}

/// Empty where the sentence says by itself when it holds.
Message momentPhrase(const Ability& ability, const Card& card, Sets sets) {
    const TriggerRow& row = rowOf(ability.trigger);
    const Selection& about = ability.about;
    const Clause& first = ability.clauses.front();
    if (ability.trigger == Trigger::InPlay && ability.clauses.size() == 1)
        return {};
    if (ability.trigger == Trigger::Play && ability.clauses.size() == 1 && first.form == Clause::Form::Do &&
        first.deed.duration != Duration::InPlay && card.kind != Kind::Doctrine)
        return {};
    if (ability.trigger == Trigger::PhaseStart || ability.trigger == Trigger::PhaseEnd) {
        constexpr std::array phases{fixedMsg("RulesText", "your %1 phase"),
                                    fixedMsg("RulesText", "your opponent’s %1 phase"),
                                    fixedMsg("RulesText", "each player’s %1 phase")};
        return (ability.trigger == Trigger::PhaseStart ? msg("RulesText", "At the start of %1")
                                                       : msg("RulesText", "At the end of %1"))
            .arg(phases[static_cast<std::size_t>(about.whose)].message().arg(
                nameOf(ability.phase.value_or(Phase::Repair))));
    }
    if (ability.trigger == Trigger::RangeStart && ability.range)
        return msg("RulesText", "Before %1 range").arg(nameOf(*ability.range));
    if (row.about == About::Player && about.pointer == Pointer::This)
        return row.nameOnDoctrine ? row.nameOnDoctrine->message() : msg("Field", "Breakthrough");
    if (ability.trigger == Trigger::Breakthrough && about.whose == Whose::Own && card.kind == Kind::Doctrine)
        return msg("RulesText", "When you break through with any doctrine");
    const bool usual = row.about == About::Card ? about.pointer == Pointer::This : about.whose == Whose::Own;
    if (!row.event || (usual && !ability.other && !ability.range))
        return row.name.message();
    Message event = eventPhrase(ability.trigger, about, ability.other, sets);
    return ability.range ? msg("RulesText", "When %1 at %2 range").arg(std::move(event)).arg(nameOf(*ability.range))
                         : msg("RulesText", "When %1").arg(std::move(event));
}

} // namespace

Message deedText(const Deed& deed, Sets sets) {
    Message sentence = instruction(deed, sets);
    const bool picked = deed.cards.where != Where::DeckTop &&
                        (deed.cards.picking == Picking::Exactly || deed.cards.picking == Picking::UpTo);
    const bool saysWhoPicks = deed.operation == Operation::Discard && when::picksFromOwnHand<Whose::Enemy>(deed);
    if (deed.player == Whose::Both)
        sentence = ledBy(msg("RulesText", "Each player"), std::move(sentence));
    else if (deed.player == Whose::Enemy && picked && !saysWhoPicks)
        sentence = ledBy(msg("RulesText", "By your opponent’s choice"), std::move(sentence));
    if (!deed.per)
        return sentence;
    Message each =
        deed.per->every == 1
            ? msg("RulesText", "For each of %1").arg(countedThings(deed.per->of, sets))
            : msg("RulesText", "For every %1 of %2").arg(deed.per->every).arg(countedThings(deed.per->of, sets));
    if (deed.per->most != 0)
        each = msg("RulesText", "%1, to a maximum of %2").arg(std::move(each)).arg(deed.per->most);
    return ledBy(std::move(each), std::move(sentence));
}

Message clausesText(const Clauses& clauses, Sets sets) {
    std::vector<Message> sentences;
    for (const Clause& clause : clauses)
        sentences.push_back(clauseText(clause, sets));
    return Message::joined(std::move(sentences), " ");
}

Message abilityText(const Ability& ability, const Card& card, Sets sets) {
    if (ability.clauses.empty())
        return {};
    constexpr std::array limits{fixedMsg("RulesText", "Only once per battle."),
                                fixedMsg("RulesText", "Only once per round."),
                                fixedMsg("RulesText", "Only once per game.")};
    std::vector<Message> sentences{clausesText(ability.clauses, sets)};
    if (ability.trigger == Trigger::Used) {
        sentences.front() = useText(ability, sentences.front(), sets);
        if (ability.phase)
            sentences.push_back(msg("RulesText", "Only in the %1 phase.").arg(nameOf(*ability.phase)));
    } else if (Message moment = momentPhrase(ability, card, sets); !moment.empty()) {
        sentences.front() = ledBy(std::move(moment), sentences.front());
    }
    if (ability.often != Often::AtWill)
        sentences.push_back(limits[static_cast<std::size_t>(ability.often) - 1].message());
    return Message::joined(std::move(sentences), " ");
}

} // namespace orbat
