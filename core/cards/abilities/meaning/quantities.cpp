#include "core/cards/abilities/meaning/interpreter.h"

namespace orbat::grammar {
namespace {

/// Whether a deed that reached a card has made this happen to it, for sure.
bool bringsAbout(const Deed& deed, Trigger happening) {
    switch (happening) {
    case Trigger::Discarded:
        return deed.operation == Operation::Discard || deed.operation == Operation::Destroy;
    case Trigger::IsDestroyed:
        return deed.operation == Operation::Destroy;
    case Trigger::IsRepaired:
        return deed.operation == Operation::Repair;
    case Trigger::IsResupplied:
        return deed.operation == Operation::Resupply;
    case Trigger::IsRevealed:
        return deed.operation == Operation::Reveal;
    case Trigger::Moves:
        return deed.operation == Operation::Move;
    case Trigger::Played:
        return deed.operation == Operation::Deploy;
    case Trigger::Draws:
        return deed.operation == Operation::Draw;
    default:
        return false;
    }
}

} // namespace

bool narrow(CardFilter& filter, const CardFilter& more) {
    const CardFilter none;
    bool agrees = true;
    const auto take = [&](auto member) {
        if (more.*member == none.*member)
            return;
        agrees = agrees && (filter.*member == none.*member || filter.*member == more.*member);
        filter.*member = more.*member;
    };
    std::apply([&](auto... members) { (take(members), ...); },
               std::tuple(&CardFilter::kind, &CardFilter::types, &CardFilter::notTypes, &CardFilter::traits,
                          &CardFilter::notTraits, &CardFilter::faction, &CardFilter::name, &CardFilter::cost,
                          &CardFilter::tech, &CardFilter::armor, &CardFilter::conditions, &CardFilter::faceDown,
                          &CardFilter::line, &CardFilter::stance, &CardFilter::others));
    return agrees;
}

Comparing compared(Quantity left, Relation relation, int number) {
    return normalised(Comparing{std::move(left), relation, {.number = number}});
}

Quantity countOf(Selection cards) {
    return {.measured = Measured::Cards, .cards = std::move(cards)};
}

bool Interpreter::isPresentTense(const Node& event) const {
    const Node* verb = event.find(Tag::Happening);
    if (event.has(Tag::Past) || verb == nullptr)
        return false;
    const std::string_view word = firstWord(*verb);
    return says(event, "is are becomes become gets") ||
           !(word.ends_with("ed") ||
             isListed(word, "won lost broke drew took fought made built bought dealt got came"));
}

Comparing Interpreter::thisInBattle() const {
    if (card().kind != Kind::Doctrine)
        return compared(countOf({.pointer = Pointer::This, .filter = {.line = Line::Battle}}), Relation::AtLeast, 1);
    return compared({.measured = Measured::Happenings,
                     .cards = {.pointer = Pointer::This},
                     .happening = card().isDefenceDoctrine() ? Trigger::Defend : Trigger::Attack,
                     .period = Period::ThisBattle},
                    Relation::AtLeast, 1);
}

Quantity Interpreter::happenings(const Node& event, const Occasion& occasion, const Node& holder) {
    const Ability& what = occasion.ability;
    const bool byAnyUnit = what.other == CardFilter{.kind = Kind::Unit} && event.has(Tag::InCombat) &&
                           says(event, "battle combat") && rowOf(m_ability.trigger).inBattle != InBattle::Nobody;
    if ((what.other && !byAnyUnit) || what.range || !occasion.conditions.empty())
        refuse(event, msg("Abilities", "Orbat remembers what happened only by side, and by one kind or type of card."));
    Quantity made{.measured = Measured::Happenings, .cards = what.about, .happening = what.trigger};
    if (event.has(Tag::ThisWay) || holder.has(Tag::ThisWay)) {
        if (!m_last) {
            refuse(event, msg("Abilities", "There is no number of cards here that this could point at."), true);
            return made;
        }
        const CardFilter& asked = what.about.filter;
        if (asked != CardFilter{} && asked != CardFilter{.kind = m_last->cards.filter.kind} &&
            asked != CardFilter{.kind = m_last->cards.filter.kind, .types = m_last->cards.filter.types})
            refusePart(event);
        const bool landsAsItIs =
            m_last->operation == Operation::GiveToken && m_last->piercing == ignoresArmor &&
            what.trigger == std::array{Trigger::IsPinned, Trigger::IsSuppressed, Trigger::IsDamaged,
                                       Trigger::IsDestroyed}[static_cast<std::size_t>(m_last->token)];
        if (bringsAbout(*m_last, what.trigger) || landsAsItIs)
            return {.measured = Measured::Reached};
        made.cards = {.pointer = Pointer::Chosen};
        return made;
    }
    const bool ofBattle =
        m_triggered ? rowOf(m_ability.trigger).inBattle != InBattle::Nobody
                    : card().kind == Kind::Doctrine && (isPresentTense(event) || what.trigger == Trigger::Attacks ||
                                                        card().isDefenceDoctrine() || says(event, "battle"));
    const auto period =
        event.has(Tag::Period) ? event.valueOf<Period>(Tag::Period) : holder.valueOf<Period>(Tag::Period);
    made.period = period.value_or(ofBattle ? Period::ThisBattle : Period::ThisRound);
    return made;
}

Quantity Interpreter::quantity(const Node& node, std::optional<Whose> holder, const Node** limit) {
    if (const Node* event = node.find(Tag::Event)) {
        const std::vector<Occasion> found = occasionsOf(*event);
        if (found.size() != 1 || event->has(Tag::Not))
            refusePart(*event);
        return happenings(*event, found.front(), node);
    }
    if (const Node* cards = node.find(Tag::Cards)) {
        Noun counted = noun(*cards, Use::Test);
        if (counted.limit != nullptr && limit == nullptr)
            refusePart(*counted.limit);
        else if (counted.limit != nullptr && *limit == nullptr)
            *limit = counted.limit;
        if (counted.cards.where != Where::Play)
            takeHiddenAsTrait(counted);
        if (!counted.sided)
            counted.cards.whose = holder.value_or(counted.cards.where == Where::Play ? Whose::Both : m_actor);
        // "If you have 3 cards" are those in the hand.
        if (holder && !counted.placed && counted.saysCard && counted.cards.filter == CardFilter{})
            counted.cards.where = Where::Hand;
        return countOf(counted.cards);
    }
    const auto measured = node.valueOf<Measured>(Tag::Measured);
    if (measured == Measured::Reached && !m_last)
        refuse(node, msg("Abilities", "There is no number of cards here that this could point at."), true);
    if (measured && measured != Measured::Unspent)
        return {.measured = *measured};
    const Node* side = node.has(Tag::Side) ? node.find(Tag::Side) : node.find(Tag::Player);
    const Whose owner = side != nullptr ? whose(*side) : holder.value_or(Whose::Own);
    if (node.has(Tag::Vp))
        return {.measured = Measured::Vp, .whose = owner};
    return {.measured = measured.value_or(Measured::Owned),
            .whose = owner,
            .resource = *node.valueOf<Resource>(Tag::Resource)};
}

Multiplier Interpreter::multiplier(const Node& node) {
    return {quantity(*node.find(Tag::Quantity), std::nullopt), node.valueOf<int>(Tag::Amount).value_or(1)};
}

std::vector<Comparing> Interpreter::atLimit(const Quantity& left, const Node* limit, bool denied) {
    std::vector<Comparing> parts{compared(left, Relation::AtLeast, 1)};
    if (limit != nullptr) {
        const std::vector<const Node*> numbers = limit->all(Tag::Amount);
        const int number = numbers.front()->value;
        const bool exact = number == 0 || left.measured == Measured::Round;
        parts = {compared(left,
                          limit->valueOf<Relation>(Tag::Relation)
                              .value_or(exact && numbers.size() == 1 ? Relation::Equal : Relation::AtLeast),
                          number)};
        if (numbers.size() > 1)
            parts.push_back(compared(left, Relation::AtMost, numbers.back()->value));
        if (numbers.size() > 1 && denied)
            refusePart(*limit);
    }
    return denied ? negated({parts}).parts : parts;
}

std::vector<Comparing> Interpreter::having(const Node& node) {
    std::optional<Whose> holder = node.has(Tag::Then) ? m_lastHolder : std::nullopt;
    if (const Node* player = node.find(Tag::Player))
        holder = whose(*player);
    m_lastHolder = holder;
    const std::vector<const Node*> counted = node.all(Tag::Quantity);
    const Node* limit = node.find(Tag::Limit);
    Quantity left = quantity(*counted.front(), node.has(Tag::Others) ? Whose::Own : holder, &limit);
    left.cards.filter.others = left.cards.filter.others || node.has(Tag::Others);
    const auto relation = node.valueOf<Relation>(Tag::Relation);
    const Node* rival = node.find(Tag::Object);
    if (rival == nullptr && counted.size() == 1) {
        if (!relation || limit == nullptr)
            return atLimit(left, limit, node.has(Tag::Not));
        Node openEnded = *limit;
        openEnded.children.push_back(*node.find(Tag::Relation));
        return atLimit(left, &openEnded, node.has(Tag::Not));
    }
    const Node* other = rival != nullptr ? rival->find(Tag::Player) : nullptr;
    const std::optional<Whose> otherHolder = other != nullptr       ? whose(*other)
                                             : rival == nullptr     ? holder
                                             : holder == Whose::Own ? Whose::Enemy
                                                                    : Whose::Own;
    Quantity right = quantity(*counted.back(), otherHolder);
    // "More cards in your hand than your opponent" speaks of two hands.
    if (rival != nullptr && right.measured == Measured::Cards)
        right.cards.whose = *otherHolder;
    const Requirement made{{{left, *relation, right}}};
    return node.has(Tag::Not) ? negated(made).parts : made.parts;
}

std::vector<Comparing> Interpreter::company(const Node& node, Whose side) {
    std::vector<Comparing> parts;
    const Selection force{.whose = side, .filter = {.kind = Kind::Unit, .line = Line::Battle}};
    if (node.has(Tag::Alone))
        parts.push_back(compared(countOf(force), Relation::AtMost, 1));
    for (const Node& child : node.children) {
        if (child.tag != Tag::Company && child.tag != Tag::Foe)
            continue;
        Noun units = noun(child.children.front(), Use::Test);
        if (units.cards.pointer != Pointer::Matching || side == Whose::Both ||
            !narrow(units.cards.filter, force.filter))
            refusePart(child);
        units.cards.whose = (child.tag == Tag::Company) == (side == Whose::Own) ? Whose::Own : Whose::Enemy;
        for (Comparing& part : atLimit(countOf(units.cards), units.limit))
            parts.push_back(std::move(part));
    }
    return parts;
}

std::vector<Comparing> Interpreter::being(const Node& node, Selection* subject, bool mayNarrow) {
    const Node* cards = node.find(Tag::Cards);
    const auto pronoun = cards != nullptr ? cards->valueOf<Referent>(Tag::Referent) : std::nullopt;
    const bool ofSubject =
        subject != nullptr && (cards == nullptr || pronoun == Referent::It || pronoun == Referent::They);
    m_itMayBeThis = true;
    Noun asked = cards != nullptr && !ofSubject ? noun(*cards, Use::Test)
                                                : Noun{.cards = {.pointer = Pointer::This}, .sided = true};
    m_itMayBeThis = false;
    if (cards == nullptr && subject == nullptr)
        m_it = asked.cards;
    Noun quality;
    describe(node.find(Tag::Object)->children.front(), quality);
    if (cards == nullptr && !ofSubject && card().kind != Kind::Unit && quality.cards.filter.stance != Stance::Any)
        asked.cards = {}; // On a card that never fights, it is the player who is "defending".
    if (ofSubject && subject->pointer == Pointer::Matching && subject->picking == Picking::All) {
        if (!mayNarrow || node.has(Tag::Not) || quality.cards.where != Where::Play ||
            !narrow(subject->filter, quality.cards.filter))
            refusePart(node);
        return company(node, subject->whose);
    }
    if (ofSubject)
        asked.cards = {.pointer = subject->pointer == Pointer::Matching ? Pointer::Chosen : subject->pointer};

    const bool matching = asked.cards.pointer == Pointer::Matching && asked.cards.where != Where::LookedAt;
    if (asked.cards.where != Where::Play)
        takeHiddenAsTrait(quality);
    if (matching && quality.placed)
        asked.cards.where = quality.cards.where;
    if (matching && !asked.sided)
        asked.cards.whose = quality.sided                      ? quality.cards.whose
                            : asked.cards.where == Where::Play ? Whose::Both
                                                               : Whose::Own;
    const bool sideSaysMore =
        quality.sided && (matching ? quality.cards.whose != asked.cards.whose : asked.cards.pointer != Pointer::This);
    if (!narrow(asked.cards.filter, quality.cards.filter) || sideSaysMore ||
        (quality.placed && quality.cards.where != asked.cards.where))
        refusePart(node);
    if (matching && asked.saysAll)
        refusePart(*cards);
    if (asked.cards == Selection{.pointer = Pointer::This} && !node.has(Tag::Not))
        return {}; // "While this is in play"
    std::vector<Comparing> parts = atLimit(countOf(asked.cards), asked.limit, node.has(Tag::Not));
    for (Comparing& part : company(node, Whose::Own)) {
        if (node.has(Tag::Not) || asked.cards.pointer != Pointer::This)
            refusePart(node);
        parts.push_back(std::move(part));
    }
    return parts;
}

Requirement Interpreter::happened(const Node& node) {
    const Node& event = *node.find(Tag::Event);
    const std::vector<Occasion> found = occasionsOf(event);
    const Ability& asked = found.front().ability;
    // A step may just have harmed the chosen cards, but their battle is still to come.
    const bool byLastStep = asked.about.pointer == Pointer::Chosen && m_last && asked.trigger != Trigger::HasFought &&
                            (m_last->operation == Operation::GiveToken || bringsAbout(*m_last, asked.trigger));
    const bool justNow = byLastStep || node.has(Tag::ThisWay) || node.has(Tag::Past) ||
                         m_ability.trigger == Trigger::BattleEnd ||
                         (!m_triggered && card().kind == Kind::Doctrine && !node.has(Tag::Period));
    if (isPresentTense(event) && !justNow && (!node.has(Tag::Period) || m_ability.trigger == Trigger::Play) &&
        !says(event, "not"))
        refuse(event, msg("Abilities", "This has not happened yet, and Orbat cannot wait for it here."));
    Requirement made;
    for (const Occasion& occasion : found) {
        for (Comparing& part : atLimit(happenings(event, occasion, node), occasion.limit))
            made.parts.push_back(std::move(part));
    }
    made.anyWillDo = found.size() > 1;
    return event.has(Tag::Not) != node.has(Tag::Not) ? negated(made) : made;
}

Requirement Interpreter::test(const Node& node, Selection* subject, bool mayNarrow) {
    if (node.tag == Tag::Have)
        return {having(node)};
    if (node.tag == Tag::Is)
        return {being(node, subject, mayNarrow)};
    if (node.has(Tag::Event))
        return happened(node);
    const std::vector<const Node*> sides = node.all(Tag::Quantity);
    return {{{quantity(*sides.front(), std::nullopt), *node.valueOf<Relation>(Tag::Relation),
              quantity(*sides.back(), std::nullopt)}}};
}

Requirement Interpreter::requirement(const Node& condition, Selection* subject) {
    Requirement made{{}, condition.has(Tag::Either)};
    for (const Node& node : condition.children) {
        if (node.tag == Tag::Either)
            continue;
        Requirement part = test(node, subject, !made.anyWillDo);
        if (condition.children.size() == 1)
            made.anyWillDo = part.anyWillDo;
        if (part.parts.size() > 1 && part.anyWillDo != made.anyWillDo)
            refuse(node, msg("Abilities", "A condition cannot mix “and” with “or”."));
        for (Comparing& comparing : part.parts) {
            m_origins.push_back({node.begin, node.end, {}, comparing.left});
            made.parts.push_back(std::move(comparing));
        }
    }
    made.anyWillDo = made.anyWillDo && made.parts.size() > 1;
    return made;
}

} // namespace orbat::grammar
