#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/abilities/playable/ability_check.h"

namespace orbat::grammar {
namespace {

using Form = Clause::Form;

Deed* firstDeed(Clauses& clauses) {
    Deed* first = nullptr;
    forEachDeed(clauses, [&](Deed& deed) { first = first != nullptr ? first : &deed; });
    return first;
}

bool asksOfPicked(const Requirement& requirement) {
    return std::ranges::any_of(requirement.parts, [](const Comparing& part) {
        return part.left.measured == Measured::Cards &&
               (part.left.cards.pointer == Pointer::Chosen || part.left.cards.where == Where::LookedAt);
    });
}

/// Splits a deed into the picking of its cards, which it returns, and the doing.
std::optional<Clause> pickedFirst(Deed& deed) {
    const Selection& cards = deed.cards;
    if (cards.pointer != Pointer::Matching || rowOf(deed.operation).reach.places == 0 ||
        (cards.where != Where::Play && cards.where != Where::DeckTop) || deed.operation == Operation::Look)
        return std::nullopt;
    const bool top = cards.where == Where::DeckTop;
    const Clause picking{.deed = {.operation = top ? Operation::Look : Operation::Select,
                                  .player = top ? Whose::Own : deed.player,
                                  .cards = cards}};
    deed.cards = top ? Selection{.where = Where::LookedAt} : Selection{.pointer = Pointer::Chosen};
    deed.player = Whose::Own;
    return picking;
}

/// The last clause of that form whose branch is still empty, looking first at the outer ones.
Clause* openClause(Clauses& clauses, Form form, std::size_t branch) {
    if (clauses.empty())
        return nullptr;
    Clause& last = clauses.back();
    if (last.form == form && (branch >= last.branches.size() || last.branches[branch].empty()))
        return &last;
    const auto filled =
        std::find_if(last.branches.rbegin(), last.branches.rend(), [](const Clauses& one) { return !one.empty(); });
    return filled != last.branches.rend() ? openClause(*filled, form, branch) : nullptr;
}

bool isStep(const Node& node) {
    constexpr std::array steps{Tag::Run,  Tag::Chain,  Tag::Choice, Tag::Choose, Tag::May,
                               Tag::Coin, Tag::Riding, Tag::Lead,   Tag::Act};
    return std::ranges::count(steps, node.tag) > 0 ||
           ((node.tag == Tag::If || node.tag == Tag::Unless) && node.has(Tag::Run));
}

/// Whether a step says "instead" of itself, and not of a condition within it.
bool saysInstead(const Node& node) {
    return std::ranges::any_of(node.children, [](const Node& child) {
        const bool passesOn = child.tag == Tag::Run || child.tag == Tag::Act || child.tag == Tag::Do ||
                              (child.tag == Tag::Chain && !(child.has(Tag::If) && child.has(Tag::Act)));
        return child.tag == Tag::Instead || (passesOn && saysInstead(child));
    });
}

} // namespace

bool fillDurations(Clauses& clauses, Duration duration) {
    bool any = false;
    forEachDeed(clauses, [&](Deed& deed) {
        if (shapeOf(deed.operation).lasting && deed.duration == Duration::Instant) {
            deed.duration = duration;
            any = true;
        }
    });
    return any;
}

Clauses Interpreter::branch(const Node& node) {
    Clauses made;
    steps(node, made);
    return made;
}

void Interpreter::replace(const Node& node, Clause fork, std::size_t kept, Clauses& into) {
    Clauses& better = fork.branches[kept - 1].empty() ? fork.branches.front() : fork.branches[kept - 1];
    Deed* first = firstDeed(better);
    if (into.empty() || first == nullptr)
        return refuse(node, msg("Abilities", "There is nothing before this that it could replace."), true);
    auto old = std::find_if(into.rbegin(), into.rend(), [&](const Clause& clause) {
        return clause.form == Form::Do && clause.deed.operation == first->operation;
    });
    if (old == into.rend() && m_clausesOfLastSentence > 1 && first->cards.pointer != Pointer::Chosen)
        return refuse(node, msg("Abilities", "It is not clear which part this replaces."));
    if (old == into.rend())
        old = into.rbegin();

    std::optional<Clause> picking;
    if (old->form == Form::Do) {
        if (old->deed.duration != Duration::Instant)
            fillDurations(better, old->deed.duration);
        if (asksOfPicked(fork.requirement)) {
            picking = pickedFirst(old->deed);
        } else if (first->cards.pointer == Pointer::Chosen && old->deed.cards.pointer == Pointer::Matching) {
            first->cards = old->deed.cards;
            first->player = old->deed.player;
            *first = normalised(*first, card());
        }
    }
    fork.branches[kept] = {*old};
    *old = std::move(fork);
    if (picking)
        into.insert(std::prev(old.base()), *picking);
}

/// "Your units get +1 armor. Tanks get +2 instead" gives the difference to those of them that are tanks.
bool Interpreter::replaceForSome(const Node& node, Clauses& into) {
    const Node* statement = node.find(Tag::Act);
    if (into.empty() || into.back().form != Form::Do || statement == nullptr ||
        statement->all(Tag::Cards).size() != 1 || node.children.size() > 2)
        return false;
    Deed deed = into.back().deed;
    const Node& verb = *statement->find(Tag::Do);
    const Node& gift = verb.has(Tag::Item) ? *verb.find(Tag::Item) : verb;
    const Noun some = noun(*statement->find(Tag::Cards), Use::Test);
    const bool isBonus = deed.operation == Operation::Armor || deed.operation == Operation::Piercing;
    if (!isBonus || !gift.has(Tag::Change) || gift.children.size() > 2 || verb.all(Tag::Item).size() > 1 ||
        statement->all(Tag::Do).size() > 1 ||
        gift.valueOf<Operation>(Tag::Operation).value_or(deed.operation) != deed.operation || some.limit != nullptr ||
        some.cards.pointer != Pointer::Matching || deed.cards.pointer != Pointer::Matching ||
        deed.cards.picking != Picking::All || (some.sided && some.cards.whose != deed.cards.whose))
        return false;
    if ((deed.cards.filter.types & some.cards.filter.types) == some.cards.filter.types && some.cards.filter.types != 0)
        deed.cards.filter.types = 0;
    deed.amount = *gift.valueOf<int>(Tag::Change) - deed.amount;
    if (!narrow(deed.cards.filter, some.cards.filter))
        return false;
    append(node, deed, into);
    return true;
}

/// "Destroy a unit. If it was a tank, ..." must ask before the unit is gone.
void Interpreter::addFork(const Node& condition, Clause fork, Clauses& into) {
    if (!into.empty() && into.back().form == Form::Do && asksOfPicked(fork.requirement) &&
        !says(condition, "chosen looked")) {
        Deed& deed = into.back().deed;
        const bool leaves = deed.operation == Operation::Destroy || deed.operation == Operation::Discard ||
                            deed.operation == Operation::Return;
        if (const auto picking = leaves || says(condition, "was were already") ? pickedFirst(deed) : std::nullopt) {
            for (Clauses& one : fork.branches)
                one.insert(one.begin(), into.back());
            into.back() = *picking;
        }
    }
    into.push_back(std::move(fork));
}

void Interpreter::conditional(const Node& condition, const Node& guarded, bool leads, bool instead, Clauses& into) {
    const Node& tests = *condition.find(Tag::Condition);
    const bool withoutSubject = tests.has(Tag::Is) && !tests.find(Tag::Is)->has(Tag::Cards);
    const bool ofThis = card().kind == Kind::Unit || !tests.holds(Tag::Stance);
    Requirement required;
    Clauses clauses;
    if (leads && (!withoutSubject || ofThis)) {
        required = requirement(tests, nullptr);
        clauses = branch(guarded);
    } else {
        const std::optional<Selection> before = m_it;
        clauses = branch(guarded);
        Deed* first = firstDeed(clauses);
        const bool hasCards = first != nullptr && rowOf(first->operation).reach.places != 0 &&
                              !reachesUnplayed(*first) && first->cards.where == Where::Play;
        const Selection whole = hasCards ? first->cards : Selection{};
        Selection narrowed = whole;
        if (!hasCards)
            m_it = before ? before : m_it;
        required = requirement(tests, hasCards ? &narrowed : nullptr);
        forEachDeed(clauses, [&](Deed& deed) {
            if (narrowed != whole && deed.cards == whole) {
                deed.cards = narrowed;
                deed = normalised(deed, card());
            }
        });
        if (narrowed != whole && (instead || condition.tag == Tag::Unless))
            refusePart(condition);
        if (const auto picking = hasCards && asksOfPicked(required) && !instead ? pickedFirst(*first) : std::nullopt)
            into.push_back(*picking);
    }
    if (required.parts.empty()) {
        if (instead || condition.tag == Tag::Unless)
            refusePart(condition);
        into.insert(into.end(), clauses.begin(), clauses.end());
        return;
    }
    if (says(condition, "while long") && !says(guarded, "while long") && anyDeed(clauses, [](const Deed& deed) {
            return shapeOf(deed.operation).lasting || deed.operation == Operation::Add;
        }))
        m_while = Origin{condition.begin, tests.end, {}, {}};
    Clause fork{Form::If, {}, condition.tag == Tag::Unless ? negated(required) : required, {std::move(clauses), {}}};
    if (instead)
        replace(condition, std::move(fork), 1, into);
    else
        addFork(tests, std::move(fork), into);
}

void Interpreter::chain(const Node& node, Clauses& into) {
    const auto suffix = std::find_if(node.children.rbegin(), node.children.rend(), [](const Node& child) {
        return (child.tag == Tag::If || child.tag == Tag::Unless) && !isStep(child);
    });
    if (suffix == node.children.rend()) {
        const bool stray = saysInstead(node) && !m_replacing && !m_saves;
        if (stray && replaceForSome(node, into))
            return;
        if (stray)
            refuse(node, msg("Abilities", "“Instead” needs a condition."), true);
        const auto before = std::ssize(into);
        for (const Node& step : node.children)
            steps(step, into);
        if (node.children.size() > 1 && m_last && m_last->duration != Duration::Instant && std::ssize(into) > before) {
            std::span added(into.begin() + before, into.end());
            forEachDeed(added, [&](Deed& deed) {
                if (shapeOf(deed.operation).lasting && deed.duration == Duration::Instant)
                    deed.duration = m_last->duration;
            });
        }
        return;
    }
    Node guarded = node;
    guarded.children.erase(guarded.children.begin() + (std::prev(suffix.base()) - node.children.begin()));
    guarded.end = suffix->begin > guarded.begin ? suffix->begin : guarded.end;
    if (const Node* price = suffix->find(Tag::Act)) {
        Clauses otherwise = branch(guarded);
        if (!m_triggered && staysInPlay(card()) && m_last && shapeOf(m_last->operation).lasting &&
            m_last->duration == Duration::Instant)
            refuse(*suffix, msg("Abilities", "This needs a moment at which it happens."));
        const Whose payer = whose(*price->find(Tag::Player));
        const bool outer = std::exchange(m_paying, true);
        into.push_back({Form::May, {.player = payer}, {}, {branch(*price), {}, std::move(otherwise)}});
        m_paying = outer;
        return;
    }
    const bool instead = saysInstead(node);
    const bool outer = std::exchange(m_replacing, m_replacing || instead);
    Node condition = *suffix;
    if (guarded.holds(Tag::Only))
        condition.tag = Tag::Unless;
    m_lifted = true;
    conditional(condition, guarded, false, instead, into);
    m_lifted = false;
    m_replacing = outer;
}

void Interpreter::choice(const Node& node, Clauses& into) {
    // "Gain 1 VP, or 2 VP if you have 2 tech" leaves no choice.
    if (const Node& last = node.children.back();
        node.children.size() == 2 && last.has(Tag::If) && !m_choosing && !node.children.front().has(Tag::If)) {
        steps(node.children.front(), into);
        Node replacing = last;
        replacing.children.push_back({Tag::Instead});
        m_clausesOfLastSentence = 1;
        return chain(replacing, into);
    }
    Clause made{Form::Choose, {.player = m_actor}};
    for (const Node& option : node.children) {
        made.branches.push_back(branch(option));
        if (&option == &node.children.front() && m_carried && !m_choosing)
            made.deed.player = *m_carried;
    }
    // "Your opponent loses 1 VP or you draw a card" is for the card's owner to choose.
    if (node.children.back().holds(Tag::Player))
        made.deed.player = m_actor;
    into.push_back(std::move(made));
}

void Interpreter::choose(const Node& node, Clauses& into) {
    const Whose outer = m_actor;
    if (const Node* player = node.find(Tag::Player))
        m_actor = whose(*player);
    Clause made{Form::Choose, {.player = node.has(Tag::Picker) ? Whose::Enemy : m_actor}};
    const std::vector<const Node*> options = node.all(Tag::Run);
    const std::optional<Selection> it = m_it;
    const bool choosing = std::exchange(m_choosing, true);
    for (const Node* option :
         options.size() == 1 && options.front()->children.size() == 1 && options.front()->has(Tag::Choice)
             ? options.front()->children.front().all(Tag::Chain)
             : options) {
        m_carried.reset();
        m_it = it;
        made.branches.push_back(branch(*option));
    }
    // "Choose one: gain 1 VP or 2 supply" has its options under one verb.
    if (const Clauses& only = made.branches.front();
        made.branches.size() == 1 && only.size() == 1 && only.front().form == Form::Choose && !says(node, "["))
        made.branches = Clause(only.front()).branches;
    m_choosing = choosing;
    m_actor = outer;
    into.push_back(std::move(made));
}

void Interpreter::may(const Node& node, Clauses& into) {
    const Node* player = node.find(Tag::Player);
    const Whose chooser = player != nullptr ? whose(*player) : m_actor;
    const bool instead = saysInstead(node) && !m_saves;
    const Whose outer = m_actor;
    const bool replacing = std::exchange(m_replacing, m_replacing || instead);
    const bool inTurn = m_eachInTurn;
    for (const Whose one : chooser == Whose::Both ? std::vector{Whose::Own, Whose::Enemy} : std::vector{chooser}) {
        m_actor = firstWord(node) == "if" ? outer : one;
        m_eachInTurn = inTurn || chooser == Whose::Both;
        const Node* purpose = node.find(Tag::Purpose);
        const bool paying = std::exchange(m_paying, purpose != nullptr);
        Clause made{Form::May,
                    {.player = one},
                    {},
                    {branch(purpose != nullptr ? *node.find(Tag::Chain) : *node.find(Tag::Run)), {}, {}}};
        m_paying = paying;
        if (purpose != nullptr) {
            const bool insteadOfAll = saysInstead(*purpose) && !m_saves;
            m_replacing = m_replacing || insteadOfAll;
            made.branches[1] = branch(purpose->children.front());
            if (insteadOfAll) {
                replace(node, std::move(made), 2, into);
                continue;
            }
        }
        if (instead)
            replace(node, std::move(made), 2, into);
        else
            into.push_back(std::move(made));
    }
    m_replacing = replacing;
    m_eachInTurn = inTurn;
    m_actor = outer;
}

void Interpreter::lead(const Node& node, Clauses& into) {
    const Node& first = node.children.front();
    std::optional<Multiplier> per;
    if (first.tag == Tag::Per) {
        per = multiplier(first);
        per->most = std::abs(node.valueOf<int>(Tag::Most).value_or(0));
        if (const Node* minimum = node.find(Tag::Minimum))
            refusePart(*minimum);
    }
    m_carried.reset();
    const Whose outer = std::exchange(m_actor, first.tag == Tag::Player ? Whose::Both : m_actor);
    Clauses made = branch(*node.find(Tag::Run));
    m_actor = outer;
    const auto lastsSo = [&](const Deed& deed) {
        return first.as<Duration>() == Duration::Round &&
               (deed.operation == Operation::Lend || deed.operation == Operation::Exhaust ||
                deed.operation == Operation::AttackAgain);
    };
    if (first.tag == Tag::Duration && !fillDurations(made, first.as<Duration>()) && !anyDeed(made, lastsSo))
        refuse(first, msg("Abilities", "This happens at once, so it cannot last or wait."));
    if (first.tag == Tag::Duration && first.as<Duration>() != Duration::InPlay && anyDeed(made, [&](const Deed& deed) {
            return !shapeOf(deed.operation).lasting && !lastsSo(deed) && first.as<Duration>() == Duration::NextRound;
        }))
        refuse(first, msg("Abilities", "This happens at once, so it cannot last or wait."));
    if (first.tag == Tag::Range)
        forEachDeed(made, [&](const Deed&) { m_ranged.push_back(first); });
    for (Clause& clause : made) {
        if (per && (clause.form != Form::Do || clause.deed.per))
            refusePart(first);
        if (per)
            clause.deed.per = per;
        if (first.tag == Tag::Picker)
            clause.deed.player = Whose::Enemy;
        if (clause.form == Form::Do)
            m_origins.push_back({node.begin, node.end, clause.deed, {}});
        into.push_back(std::move(clause));
    }
}

/// "Discard a card. If you do, ..." asks whether there was a card.
void Interpreter::ridingOnDeed(const Node& node, Clauses& into) {
    const auto rider = *node.valueOf<Rider>(Tag::Rider);
    const bool done = rider == Rider::IfDone;
    if (into.empty() || into.back().form != Form::Do || (!done && rider != Rider::IfNotDone))
        return refuse(*node.find(Tag::Rider), msg("Abilities", "There is nothing before this that it could follow."),
                      true);
    const Deed deed = into.back().deed;
    const bool outer = std::exchange(m_replacing, !done);
    Clauses then = branch(*node.find(Tag::Run));
    m_replacing = outer;
    if (rowOf(deed.operation).reach.places == 0 && deed.operation != Operation::Draw) {
        into.back() = {Form::May, {.player = deed.player}, {}, {{into.back()}, {}, {}}};
        into.back().branches[done ? 1 : 2] = std::move(then);
        return;
    }
    const int needed = deed.cards.picking == Picking::Exactly && !deed.per ? deed.cards.count : 1;
    const Comparing reached =
        compared({.measured = Measured::Reached}, done ? Relation::AtLeast : Relation::Less, needed);
    into.push_back({Form::If, {}, {{reached}}, {std::move(then), {}}});
}

void Interpreter::riding(const Node& node, Clauses& into) {
    struct Fit {
        Rider rider;
        Form form;
        std::size_t branch;
    };
    constexpr std::array fits{Fit{Rider::IfDone, Form::May, 1},     Fit{Rider::IfNotDone, Form::May, 2},
                              Fit{Rider::IfNotDone, Form::If, 1},   Fit{Rider::Otherwise, Form::If, 1},
                              Fit{Rider::Otherwise, Form::May, 2},  Fit{Rider::Otherwise, Form::Coin, 1},
                              Fit{Rider::Otherwise, Form::Coin, 0}, Fit{Rider::Heads, Form::Coin, 0},
                              Fit{Rider::Tails, Form::Coin, 1},     Fit{Rider::Or, Form::Choose, std::size_t(-1)}};
    const auto rider = *node.valueOf<Rider>(Tag::Rider);
    // The last clause itself comes before any within it.
    for (const bool outermost : {true, false}) {
        for (const Fit& fit : fits) {
            Clause* clause = fit.rider == rider ? openClause(into, fit.form, fit.branch) : nullptr;
            if (clause == nullptr || (outermost && clause != &into.back()))
                continue;
            const bool instead = saysInstead(node) && !m_saves;
            const bool outer = std::exchange(m_replacing, instead);
            Clauses made = branch(*node.find(Tag::Run));
            m_replacing = outer;
            (fit.form == Form::Choose ? clause->branches.emplace_back() : clause->branches[fit.branch]) =
                std::move(made);
            if (instead && rider == Rider::IfDone && clause == &into.back()) {
                Clause fork = std::move(into.back());
                into.pop_back();
                replace(node, std::move(fork), 2, into);
            } else if (instead && rider != Rider::IfNotDone && rider != Rider::Otherwise) {
                refusePart(node);
            }
            return;
        }
    }
    ridingOnDeed(node, into);
}

void Interpreter::steps(const Node& node, Clauses& into) {
    // "Each player may" reads its steps twice, so nesting it would double the work each time.
    if (--m_stepsLeft < 0)
        return refuse(node, msg("Abilities", "An ability does at most %1 things.").arg(abilityLimits::deeds));
    switch (node.tag) {
    case Tag::Run:
        for (const Node& step : node.children)
            steps(step, into);
        break;
    case Tag::Chain:
        return chain(node, into);
    case Tag::Choice:
        return choice(node, into);
    case Tag::Choose:
        return choose(node, into);
    case Tag::May:
        return may(node, into);
    case Tag::Lead:
        return lead(node, into);
    case Tag::Riding:
        return riding(node, into);
    case Tag::Coin:
        into.push_back({Form::Coin, {}, {}, {{}, {}}});
        break;
    case Tag::If:
    case Tag::Unless: {
        const bool instead = saysInstead(node);
        const bool outer = std::exchange(m_replacing, instead);
        conditional(node, *node.find(Tag::Run), true, instead, into);
        m_replacing = outer;
        break;
    }
    case Tag::Act:
        for (Clause& clause : act(node))
            into.push_back(std::move(clause));
        break;
    default:
        break;
    }
}

} // namespace orbat::grammar
