#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/abilities/playable/ability_check.h"

namespace orbat::grammar {
namespace {

Clause unplayableUnless(const Requirement& required) {
    const Deed ban{.operation = Operation::Forbid, .cards = {.pointer = Pointer::This}, .ban = Ban::Playing};
    return {Clause::Form::If, {}, negated(required), {{{.deed = ban}}, {}}};
}

/// "Choose a unit. It gets +1 armor" is a choice among your own.
void settleSidesOfChoices(Clauses& clauses) {
    Deed* open = nullptr;
    forEachDeed(clauses, [&](Deed& deed) {
        if (open != nullptr && deed.cards.pointer == Pointer::Chosen)
            std::exchange(open, nullptr)->cards.whose = helps(deed) ? Whose::Own : Whose::Enemy;
        if (deed.operation == Operation::Select && deed.cards.whose == Whose::Both &&
            deed.cards.picking != Picking::All)
            open = &deed;
    });
}

/// "If this is destroyed, draw a card" has a trigger, as its event is yet to come.
template <class IsPresent>
Node withTriggerForIf(Node sentence, IsPresent isPresent) {
    Node* step = &sentence;
    for (const Tag tag : {Tag::Run, Tag::Run, Tag::Chain, Tag::If}) {
        const auto found = std::ranges::find(step->children, tag, &Node::tag);
        if (found == step->children.end() || (step != &sentence && step->children.size() > 1 && tag != Tag::If))
            return sentence;
        step = &*found;
    }
    const Node* tests = step->find(Tag::Condition);
    const Node* event = tests->children.size() == 1 ? tests->children.front().find(Tag::Event) : nullptr;
    if (event == nullptr || sentence.has(Tag::When) || tests->children.front().children.size() > 1 ||
        event->has(Tag::Not) || !isPresent(*event) || step->holds(Tag::Instead))
        return sentence;
    const Node* subject = event->find(Tag::Cards);
    const auto pronoun = [](const Node* cards) {
        return cards != nullptr && cards->valueOf<Referent>(Tag::Referent).value_or(Referent::This) != Referent::This;
    };
    if (const Node* limit = subject != nullptr ? subject->find(Tag::Limit) : nullptr;
        limit != nullptr && limit->find(Tag::Amount)->value != 1)
        return sentence;
    const bool survives = event->valueOf<Trigger>(Tag::Happening) == Trigger::HasFought;
    if ((pronoun(subject) && !survives) ||
        (event->has(Tag::Object) && pronoun(event->find(Tag::Object)->find(Tag::Cards))))
        return sentence;
    const Node when{Tag::When, 0, step->begin, tests->end, {*event}};
    *step = step->has(Tag::Run) ? Node(*step->find(Tag::Run)) : Node{Tag::Run};
    sentence.children.insert(sentence.children.begin(), when);
    return sentence;
}

} // namespace

const Node* openerOf(const Node& sentence) {
    constexpr std::array openers{Tag::When,   Tag::Costs, Tag::Often,    Tag::Phase, Tag::Passive,
                                 Tag::Action, Tag::Label, Tag::PlayOnly, Tag::Toll};
    const auto found = std::ranges::find_first_of(sentence.children, openers, {}, &Node::tag);
    return found != sentence.children.end() ? &*found : nullptr;
}

Clause onlyIf(std::vector<Comparing> parts, Clauses clauses) {
    return {Clause::Form::If, {}, {std::move(parts)}, {std::move(clauses), {}}};
}

bool Interpreter::says(const Node& node, std::string_view anyOf) const {
    return std::ranges::any_of(m_source.words.subspan(node.begin, node.end - node.begin),
                               [&](const Word& word) { return isListed(word.text, anyOf); });
}

void Interpreter::refuse(const Node& node, Message cause, bool leans) {
    if (!flaw)
        flaw = {node.begin, node.end, std::move(cause), leans};
}

void Interpreter::refusePart(const Node& node) {
    refuse(node, msg("Abilities", "Orbat cannot play these words in this place."));
}

void Interpreter::readOpeners(const Node& sentence) {
    for (const Tag once : {Tag::When, Tag::Costs, Tag::Often, Tag::Phase}) {
        if (const std::vector<const Node*> found = sentence.all(once); found.size() > 1)
            refusePart(*found.back());
    }
    const Node* costs = sentence.find(Tag::Costs);
    for (const Node* holder : {&sentence, costs != nullptr ? costs : &sentence}) {
        m_ability.often = holder->valueOf<Often>(Tag::Often).value_or(m_ability.often);
        if (holder->has(Tag::Phase))
            m_ability.phase = holder->valueOf<Phase>(Tag::Phase);
    }
    if (costs == nullptr)
        return;
    m_paying = true;
    for (const Node* cost : costs->all(Tag::Act)) {
        for (const Clause& clause : act(*cost)) {
            if (clause.form != Clause::Form::Do)
                refusePart(*cost);
            m_ability.costs.push_back(clause.deed);
        }
    }
    m_paying = false;
    if (!m_triggered)
        m_ability.trigger = Trigger::Used;
}

void Interpreter::readProviso(const Node& proviso, Clauses& clauses) {
    if (clauses.empty())
        return refuse(proviso, msg("Abilities", "There is nothing before this that it could limit."), true);
    for (const Node& part : proviso.children) {
        bool applies = true;
        if (part.tag == Tag::Often) {
            applies = std::exchange(m_ability.often, part.as<Often>()) == Often::AtWill;
        } else if (part.tag == Tag::Phase) {
            applies = !std::exchange(m_ability.phase, part.as<Phase>());
        } else if (part.tag == Tag::If) {
            Requirement required = requirement(*part.find(Tag::Condition), nullptr);
            if (!required.parts.empty())
                clauses = {{Clause::Form::If, {}, std::move(required), {clauses, {}}}};
        } else {
            applies = false;
            forEachDeed(clauses, [&](Deed& deed) {
                if (part.tag == Tag::Minimum && deed.operation == Operation::Cost)
                    deed.minimum = part.value;
                else if (part.tag == Tag::Most && deed.per)
                    deed.per->most = std::abs(part.value);
                else if (part.tag != Tag::Piercing || deed.operation != Operation::GiveToken ||
                         deed.piercing != part.value)
                    return;
                applies = true;
            });
        }
        if (!applies)
            refusePart(part);
    }
}

void Interpreter::readPlayOnly(const Node& node) {
    if (const Node* phase = node.find(Tag::Phase)) {
        const auto fits = [&](Phase shown) {
            return shown == phase->as<Phase>() || (shown == Phase::Combat && phase->as<Phase>() == Phase::Battle);
        };
        if (card().kind != Kind::Hq || !std::ranges::all_of(card().phases, fits))
            refuse(*phase, msg("Abilities", "The card’s own phases say when it is played, and they say otherwise."));
        return;
    }
    if (const auto most = node.valueOf<int>(Tag::Amount)) {
        CardFilter copies{.name = card().name};
        std::erase(copies.name, '"');
        m_ability.clauses = {unplayableUnless({{compared(countOf({.filter = copies}), Relation::Less, *most)}})};
        return;
    }
    m_ability.clauses = {unplayableUnless(requirement(*node.find(Tag::If)->find(Tag::Condition), nullptr))};
}

/// The card cannot be played unless the cost can be paid, and then pays it first.
void Interpreter::readToll(const Node& node) {
    Requirement affordable;
    m_paying = true;
    for (const Node* cost : node.all(Tag::Act)) {
        for (Clause& clause : act(*cost)) {
            const Deed& deed = clause.deed;
            Selection cards = deed.cards;
            cards.picking = Picking::All;
            cards.count = 0;
            // While it is still in the hand, this card counts there too.
            const int needed =
                deed.cards.count +
                (cards.where == Where::Hand && cards.filter.kind.value_or(card().kind) == card().kind ? 1 : 0);
            if (deed.operation == Operation::Remove)
                affordable.parts.push_back(
                    compared({.measured = Measured::Owned, .resource = deed.resource}, Relation::AtLeast, deed.amount));
            else if (deed.operation == Operation::Vp && deed.amount < 0)
                affordable.parts.push_back(compared({.measured = Measured::Vp}, Relation::AtLeast, -deed.amount));
            else if (deed.cards.count > 0 && cards.where != Where::DeckTop &&
                     (needed == deed.cards.count || cards.filter == CardFilter{}))
                affordable.parts.push_back(compared(countOf(cards), Relation::AtLeast, needed));
            else
                refusePart(*cost);
            m_ability.clauses.push_back(std::move(clause));
        }
    }
    m_paying = false;
    m_triggered = true;
    precondition = {.trigger = Trigger::InPlay, .clauses = {unplayableUnless(affordable)}};
    fillDurations(precondition->clauses, Duration::InPlay);
    if (checkAbility(*precondition, card()))
        refusePart(node);
}

void Interpreter::readSteps(const Node& sentence, bool isFirst) {
    const Node opening{.begin = sentence.begin, .end = std::min(sentence.begin + 3, sentence.end)};
    if ((sentence.has(Tag::Then) || (says(opening, "then") && says(opening, "you opponent they"))) && isFirst &&
        openerOf(sentence) == nullptr)
        refuse(opening, msg("Abilities", "There is nothing before this that it could follow."), true);
    if (const Node* instead = sentence.find(Tag::Instead); instead != nullptr && !m_saves)
        refuse(*instead, msg("Abilities", "“Instead” needs a condition."), true);
    if (sentence.holds(Tag::Twice) && !isFirst)
        refusePart(sentence);
    for (const Node* run : sentence.all(Tag::Run)) {
        // "Gain 1 supply each round for every tank" has its count after its trigger.
        Node step =
            sentence.has(Tag::Lead) && run == sentence.find(Tag::Run) ? *sentence.find(Tag::Lead) : Node{Tag::Run};
        step.children.push_back(*run);
        steps(step, m_ability.clauses);
    }
}

void Interpreter::readKeywords(const Node& sentence) {
    for (const Node& word : sentence.children) {
        if (word.tag == Tag::Trait && !card().hasTrait(traitIn(word)))
            append(word,
                   {.operation = Operation::GrantTrait, .cards = {.pointer = Pointer::This}, .trait = traitIn(word)},
                   m_ability.clauses);
        if (word.tag != Tag::Restated)
            continue;
        const bool holds =
            word.as<Restatement>() == Restatement::DefenceDoctrine
                ? card().isDefenceDoctrine()
                : card().kind == Kind::Hq && card().persistent == (word.as<Restatement>() == Restatement::Persistent);
        if (!holds)
            refuse(word, msg("Abilities", "The card’s own fields say otherwise."));
    }
}

void Interpreter::check(const Node& sentence) {
    const std::optional<AbilityFault> fault = checkAbility(m_ability, card());
    if (!fault)
        return;
    Node place = openerOf(sentence) != nullptr ? *openerOf(sentence) : sentence;
    // A part may have been changed since it was made, so the most alike one counts.
    int best = 0;
    for (const Origin& origin : m_origins) {
        int likeness = 0;
        if (fault->deed != nullptr && origin.deed && origin.deed->operation == fault->deed->operation)
            likeness = 1 + (origin.deed->cards == fault->deed->cards) + (origin.deed->amount == fault->deed->amount) +
                       (*origin.deed == *fault->deed);
        else if (fault->comparing != nullptr && origin.compared == fault->comparing->left)
            likeness = 1;
        if (likeness > best) {
            best = likeness;
            place = {.begin = origin.begin, .end = origin.end};
        }
    }
    refuse(place, fault->cause);
}

std::optional<Ability> Interpreter::ability(std::span<const Node> sentences, const Occasion* occasion) {
    const Node& first = sentences.front();
    if (occasion != nullptr) {
        m_ability = occasion->ability;
        m_triggered = true;
        m_namesOther = occasion->namesOther;
        m_foe = first.holds(Tag::Foe);
        m_saves = first.holds(Tag::Would) || (m_ability.trigger == Trigger::IsDestroyed && says(first, "discarding"));
        if (first.find(Tag::When)->holds(Tag::WithThis) && card().kind == Kind::Unit)
            m_it = {.pointer = Pointer::This};
        if (first.holds(Tag::Relative))
            m_it = {.pointer = occasion->swapped ? Pointer::Other : Pointer::Subject};
        if (m_ability.about.pointer == Pointer::Matching && m_ability.about.whose != Whose::Own)
            m_lastPlayer = m_ability.about.whose == Whose::Enemy ? std::optional(Whose::Enemy) : std::nullopt;
    }
    readOpeners(first);
    Clauses& clauses = m_ability.clauses;
    for (const Node& sentence : sentences) {
        if (const Node* opener = openerOf(sentence); opener != nullptr && &sentence != &first)
            refuse(*opener,
                   msg("Abilities", "An ability happens all at once, so this part cannot wait for a later moment."));
        const std::size_t before = clauses.size();
        m_carried.reset();
        if (const Node* proviso = sentence.find(Tag::Proviso)) {
            readProviso(*proviso, clauses);
        } else if (const Node* playOnly = sentence.find(Tag::PlayOnly)) {
            readPlayOnly(*playOnly);
        } else if (const Node* toll = sentence.find(Tag::Toll)) {
            readToll(*toll);
        } else if (sentence.has(Tag::Run)) {
            readSteps(sentence, &sentence == &first);
        } else {
            readKeywords(sentence);
            standing = true;
        }
        m_clausesOfLastSentence = clauses.size() - std::min(before, clauses.size());
    }
    // A card that comes back from the discards is as good as saved. Nothing else can undo what has happened.
    const auto saves = [](const Deed& deed) {
        return deed.cards.pointer != Pointer::Matching && rowOf(deed.operation).reach.takes(Where::Discards);
    };
    if (m_saves && !anyDeed(clauses, saves))
        refuse(*first.find(Tag::When), msg("Abilities", "An ability cannot step in before something happens."));
    if (m_pending)
        refuse(sentences.back(), msg("Abilities", "Nothing comes of this."));
    if ((clauses.empty() && !m_triggered && !first.has(Tag::Costs)) || repeatsProvides(first)) {
        standing = true;
        return std::nullopt;
    }

    settleSidesOfChoices(clauses);
    settleUse(first);
    settlePhase(first);
    if (const Node* guard = first.find(Tag::Guard)) {
        if (Requirement required = requirement(*guard->find(Tag::Condition), nullptr); !required.parts.empty())
            clauses = {{Clause::Form::If, {}, std::move(required), {clauses, {}}}};
    }
    if (occasion != nullptr && !occasion->conditions.empty())
        clauses = {onlyIf(occasion->conditions, clauses)};
    settleRange(first);
    settleTrigger(first);
    settleOthers(clauses);
    settleDurations();
    awaitDefenders();
    awaitOutcome();
    settleLabel(first);
    if (m_while && m_ability.trigger != Trigger::InPlay)
        refuse({.begin = m_while->begin, .end = m_while->end},
               msg("Abilities", "Here a condition is judged only once. Write “if”, or give it a sentence of its own."));
    check(first);
    return m_ability;
}

Meaning meaningOf(std::span<const Node> sentences, const Source& source, bool afterPick) {
    Interpreter opening(source, afterPick);
    std::vector<Node> trees;
    for (const Node& sentence : sentences)
        trees.push_back(withTriggerForIf(sentence, [&](const Node& event) { return opening.isPresentTense(event); }));
    const Node& first = trees.front();
    const Node* when = first.find(Tag::When);
    const std::vector<Occasion> occasions =
        when != nullptr ? opening.occasions(*when, first) : std::vector<Occasion>(1);

    Meaning meaning{.flaw = opening.flaw, .opens = openerOf(first) != nullptr};
    if (std::ssize(occasions) > abilityLimits::abilities) {
        meaning.flaw = {when->begin, when->end,
                        msg("Abilities", "A card has at most %1 abilities.").arg(abilityLimits::abilities)};
        return meaning;
    }
    for (const Occasion& occasion : occasions) {
        Interpreter interpreter(source, afterPick);
        if (std::optional<Ability> ability = interpreter.ability(trees, when != nullptr ? &occasion : nullptr))
            meaning.abilities.push_back(std::move(*ability));
        if (interpreter.precondition)
            meaning.abilities.push_back(*interpreter.precondition);
        meaning.flaw = meaning.flaw ? meaning.flaw : interpreter.flaw;
        meaning.standing = interpreter.standing;
        meaning.picks = interpreter.picks();
    }
    if (!meaning.flaw && occasions.size() > 1 && meaning.abilities.front().often >= Often::OncePerRound)
        meaning.flaw = {when->begin, when->end, msg("Abilities", "Two triggers cannot share one limit.")};
    if (meaning.flaw)
        meaning.abilities.clear();
    return meaning;
}

} // namespace orbat::grammar
