#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/card_limits.h"

// Makes the deeds of a clause that may have several subjects, verbs and objects.

namespace orbat::grammar {
namespace {

/// One node for each thing that the verbs of an act do, with all that is said of it.
std::vector<Node> itemsOf(const Node& act) {
    std::vector<Node> items;
    for (const Node* verb : act.all(Tag::Do)) {
        Node shared = *verb;
        std::erase_if(shared.children, [](const Node& part) {
            return part.tag == Tag::Item || part.tag == Tag::Cards || part.tag == Tag::Either || part.tag == Tag::Price;
        });
        const std::vector<const Node*> listed = verb->all(Tag::Item);
        const bool apart = verb->has(Tag::Apart) ||
                           (!listed.empty() && listed.back()->has(Tag::Extra) && !listed.front()->has(Tag::Extra));
        for (const Node* item : listed) {
            Node& made = items.emplace_back(shared);
            made.children.insert(made.children.end(), item->children.begin(), item->children.end());
            for (const Node& part : item->has(Tag::Same) ? listed.front()->children : std::vector<Node>()) {
                if (part.tag == Tag::Amount || part.tag == Tag::Change || part.tag == Tag::Extra ||
                    part.tag == Tag::Fewer)
                    made.children.push_back(part);
            }
            for (const Tag spread : {Tag::Per, Tag::Against, Tag::Duration}) {
                if (const Node* last = listed.back()->find(spread);
                    last != nullptr && !made.has(spread) && (spread == Tag::Duration || !apart))
                    made.children.push_back(*last);
            }
        }
        const std::vector<const Node*> prices = verb->has(Tag::Price) ? verb->all(Tag::Price) : act.all(Tag::Price);
        for (const Node* price : listed.empty() ? prices : std::vector<const Node*>())
            items.emplace_back(shared).children.push_back(*price);
        if (listed.empty() && prices.empty())
            items.push_back(shared);
    }
    return items;
}

/// The deed that a change of price is a part of, for "the first ... each round".
Trigger happeningOf(PriceOf price) {
    constexpr std::array happenings{Trigger::Played, Trigger::IsRepaired, Trigger::IsResupplied, Trigger::Attack,
                                    Trigger::Draws};
    return happenings[static_cast<std::size_t>(price)];
}

/// In "your tanks and artillery", both are yours, and a card that is both counts once.
void shareWithEarlier(const Selection& earlier, const Node& node, Selection& cards) {
    if (earlier.pointer != Pointer::Matching || cards.pointer != Pointer::Matching || node.has(Tag::Side))
        return;
    cards.whose = earlier.whose == Whose::Both && cards.picking != Picking::All ? cards.whose : earlier.whose;
    const CardFilter& filter = earlier.filter;
    if (earlier.picking != Picking::All || cards.picking != Picking::All)
        return;
    cards.filter.others = cards.filter.others || filter.others;
    if (filter == CardFilter{.kind = Kind::Unit, .types = filter.types, .others = filter.others} &&
        cards.filter.types == 0)
        cards.filter.notTypes |= cards.filter.kind.value_or(Kind::Unit) == Kind::Unit ? filter.types : TypeMask{0};
    else if (filter == CardFilter{.kind = Kind::Unit, .traits = filter.traits, .others = filter.others} &&
             filter.traits.size() == 1 && cards.filter.traits != filter.traits)
        cards.filter.notTraits = filter.traits;
}

} // namespace

void Interpreter::append(const Node& node, Deed deed, Clauses& into) {
    deed = normalised(std::move(deed), card());
    m_origins.push_back({node.begin, node.end, deed, {}});
    const Selection& cards = deed.cards;
    if (deed.operation == Operation::Select && cards.where != Where::Play) {
        m_pending = deed;
        m_it = m_group = cards;
        return;
    }
    if (deed.operation == Operation::Look && cards.where != Where::Play) {
        m_it = m_group = cards.where == Where::DeckTop ? Selection{.where = Where::LookedAt} : cards;
        m_chosenSide = cards.whose;
    } else if (reachesUnplayed(deed) && cards.pointer == Pointer::Matching) {
        m_it = m_group = std::nullopt;
        m_outOfReach = true;
    } else if (rowOf(deed.operation).reach.places != 0 && cards.pointer != Pointer::Matching) {
        m_it = Selection{.pointer = cards.pointer};
    } else if (rowOf(deed.operation).reach.places != 0 &&
               (cards.where == Where::Play || deed.operation == Operation::Deploy)) {
        // "Unpin your tanks. They get +1 armor" is about them all, and not only those that were pinned.
        const bool stillAll = cards.picking == Picking::All && cards.where == Where::Play &&
                              cards.filter.conditions == 0 &&
                              (shapeOf(deed.operation).lasting || deed.operation == Operation::Resupply ||
                               deed.operation == Operation::Restore);
        m_it = m_group = stillAll ? cards : Selection{.pointer = Pointer::Chosen};
        m_chosenSide = cards.whose;
    } else if (deed.operation == Operation::Discard && cards.where == Where::DeckTop) {
        m_it = m_group = Selection{.where = Where::LookedAt};
    } else if ((rowOf(deed.operation).reach.places != 0 && cards.where != Where::LookedAt && !m_paying &&
                deed.operation != Operation::Discard) ||
               (deed.operation == Operation::Draw && !m_triggered && !m_it)) {
        m_it = m_group = std::nullopt;
        m_outOfReach = true;
    }
    m_last = deed;
    into.push_back({.deed = std::move(deed)});
}

void Interpreter::appendSequel(const Node& item, Clauses& into) {
    if (const Node* arrival = item.find(Tag::Arrives)) {
        append(
            *arrival,
            {.operation = *arrival->valueOf<Operation>(Tag::Operation),
             .cards = {.pointer = m_last->cards.pointer == Pointer::Matching ? Pointer::Chosen : m_last->cards.pointer},
             .token = arrival->valueOf<Token>(Tag::Token).value_or(Token::Pin)},
            into);
    } else if (item.has(Tag::Scry)) {
        append(item,
               {.operation = Operation::PutOnBottom,
                .cards = {.where = Where::LookedAt, .picking = Picking::UpTo, .count = m_last->cards.count}},
               into);
    }
}

/// "Cannot move to the reserve line" bans moving in the front line. True if that needed a clause of its own.
bool Interpreter::appendBanOnLine(const Node& act, const Node& item, Deed& deed, Clauses& into) {
    const Node* named = item.has(Tag::Object) ? item.find(Tag::Object)->find(Tag::Line) : item.find(Tag::Line);
    if (named == nullptr)
        return false;
    const Line from = (named->as<Line>() == Line::Front) != item.has(Tag::Object) ? Line::Reserve : Line::Front;
    if (deed.cards.pointer == Pointer::This && !m_triggered && deed.duration == Duration::Instant) {
        append(act, deed, into);
        into.back() =
            onlyIf({compared(countOf({.pointer = Pointer::This, .filter = {.line = from}}), Relation::AtLeast, 1)},
                   {into.back()});
        return true;
    }
    if (deed.cards.picking != Picking::All || !narrow(deed.cards.filter, {.line = from}))
        refusePart(*named);
    return false;
}

/// "The first tank that you deploy each round" holds while none has been.
void Interpreter::limitToFirst(const Node& act, const Deed& deed, Clauses& into) {
    if (into.empty())
        return;
    if (act.has(Tag::First) != act.has(Tag::Often) && !(act.has(Tag::First) && act.has(Tag::Duration)))
        return refusePart(act);
    if (act.valueOf<int>(Tag::First) == 0 && act.has(Tag::Duration)) {
        into.back().deed.nextOnly = true;
    } else if (act.has(Tag::First)) {
        const Trigger happening = happeningOf(deed.price);
        const Selection counted = rowOf(happening).about == About::Card || deed.cards.pointer == Pointer::This
                                      ? m_last->cards
                                      : Selection{.whose = deed.cards.whose};
        const Quantity sofar{.measured = Measured::Happenings, .cards = counted, .happening = happening};
        m_origins.push_back({act.begin, act.end, {}, sofar});
        into.back() = {Clause::Form::If,
                       {},
                       {{compared(sofar, Relation::Equal, act.find(Tag::First)->value)}},
                       {{into.back()}, {}}};
    }
}

void Interpreter::appendDeeds(const Node& act, const Node& item, const Node* cards, bool again, Clauses& into) {
    Deed deed = verbOf(item);
    const bool repeats = item.has(Tag::Then);
    // "Your tanks are repaired for free" is a price, where nothing says when.
    if (item.has(Tag::Free) && !m_triggered && m_ability.costs.empty() && staysInPlay(card()) && act.has(Tag::Cards) &&
        (deed.operation == Operation::Repair || deed.operation == Operation::Resupply)) {
        Node price = item;
        std::erase_if(price.children,
                      [](const Node& part) { return part.tag == Tag::Free || part.tag == Tag::Operation; });
        const PriceOf of = deed.operation == Operation::Repair ? PriceOf::Repairing : PriceOf::Resupplying;
        price.children.push_back({Tag::Operation, static_cast<int>(Operation::Cost)});
        price.children.push_back({Tag::Price, static_cast<int>(of)});
        price.children.push_back({Tag::Everything});
        return appendDeeds(act, price, cards, again, into);
    }
    if (repeats && cards != nullptr &&
        noun(*cards, Use::Test).cards.pointer !=
            (deed.cards.pointer == Pointer::Matching ? Pointer::Chosen : deed.cards.pointer))
        refusePart(*cards);
    if (again)
        deed.cards = m_last->cards.picking == Picking::All ? m_last->cards : Selection{.pointer = Pointer::Chosen};
    else if (rowOf(deed.operation).reach.places != 0 && !repeats)
        settleCards(act, item, cards, deed);
    if (cards != nullptr && !again && m_last && cards != act.find(Tag::Cards) &&
        cards != act.find(Tag::Do)->find(Tag::Cards) && !item.has(Tag::Cards))
        shareWithEarlier(m_last->cards, *cards, deed.cards);
    settleAdjuncts(item, deed);
    if (const Node* range = act.find(Tag::Range))
        m_ranged.push_back(*range);
    if (const Node* duration = act.find(Tag::Duration))
        deed.duration = duration->as<Duration>();
    deed.nextOnly = deed.nextOnly || act.has(Tag::Next);
    if ((act.has(Tag::Price) || act.has(Tag::First)) && deed.operation != Operation::Cost)
        refusePart(act);

    if (deed.operation == Operation::Destroy && deed.cards.pointer == Pointer::This && !staysInPlay(card()))
        return; // An active HQ is discarded anyway.
    const bool namesOwnTrait =
        deed.operation == Operation::GrantTrait && deed.cards.pointer == Pointer::This && card().hasTrait(deed.trait);
    if (namesOwnTrait && !act.has(Tag::Imperative) && !m_triggered && m_ability.costs.empty())
        return;
    if (item.has(Tag::Steal) || (item.has(Tag::Player) && deed.player == m_actor)) {
        Deed loss = deed;
        loss.player = m_actor == Whose::Own ? Whose::Enemy : Whose::Own;
        loss.operation = deed.operation == Operation::Vp    ? Operation::Vp
                         : deed.operation == Operation::Add ? Operation::Remove
                                                            : Operation::Exhaust;
        loss.amount = deed.operation == Operation::Vp ? -deed.amount : deed.amount;
        append(act, loss, into);
        deed.player = m_actor;
    }
    if (deed.operation == Operation::Forbid && appendBanOnLine(act, item, deed, into))
        return;
    const int slots = deed.operation == Operation::AddSlot ? std::exchange(deed.amount, 1) : 1;
    if (slots < 1 || slots > cardLimits::slots)
        return refuse(item, msg("Abilities", "This number must be from %1 to %2.").arg(1).arg(cardLimits::slots));
    for (int slot = 0; slot < slots; ++slot)
        append(act, deed, into);
    appendSequel(item, into);

    limitToFirst(act, deed, into);
}

Whose Interpreter::actorOf(const Node& node) {
    const Node& verb = *node.find(Tag::Do);
    const bool thirdPerson = firstWord(verb).ends_with('s') && firstWord(verb) != "suppress";
    if (const Node* player = node.find(Tag::Player)) {
        const Whose actor = whose(*player);
        m_carried = actor;
        m_carriesBaseForm = !thirdPerson;
        return actor;
    }
    return node.has(Tag::Imperative) && m_carried && (thirdPerson || m_carriesBaseForm) ? *m_carried : m_actor;
}

Clauses Interpreter::act(const Node& node) {
    const std::vector<Node> items = itemsOf(node);
    const Node& verb = *node.find(Tag::Do);
    std::vector<const Node*> shared = node.has(Tag::Cards) ? node.all(Tag::Cards) : verb.all(Tag::Cards);
    const bool onCards =
        !shared.empty() || node.holds(Tag::Destination) || node.holds(Tag::Ban) || node.holds(Tag::Price);
    if (shared.empty())
        shared.push_back(nullptr);
    const Whose actor = actorOf(node);
    const Whose outer = m_actor;

    const bool inTurn = std::exchange(m_eachInTurn, m_eachInTurn || actor == Whose::Both);
    std::vector<Clauses> parts;
    for (const Whose one :
         actor == Whose::Both && onCards ? std::vector{Whose::Own, Whose::Enemy} : std::vector{actor}) {
        m_actor = one;
        for (const Node* cards : shared) {
            for (const Node& item : items) {
                const bool again = cards != nullptr && &item != &items.front() && !verb.has(Tag::Either) && m_last &&
                                   !flaw && (m_last->cards.picking != Picking::All || !item.has(Tag::Price));
                for (const Node* own : item.has(Tag::Cards) ? item.all(Tag::Cards) : std::vector{cards})
                    appendDeeds(node, item, own, again, parts.emplace_back());
            }
        }
    }
    m_actor = outer;
    m_eachInTurn = inTurn;

    Clauses made;
    const bool either = verb.has(Tag::Either) || std::ranges::any_of(verb.all(Tag::Item), [](const Node* item) {
                            return item->has(Tag::Either);
                        });
    if (either && (items.size() > 1 || (m_last && m_last->cards.picking != Picking::All))) {
        if (shared.size() > 1 && (items.size() > 1 || m_last->cards.count > 1))
            refusePart(node);
        made.push_back({Clause::Form::Choose, {.player = actor}, {}, std::move(parts)});
    } else {
        for (Clauses& part : parts)
            made.insert(made.end(), part.begin(), part.end());
    }
    if (m_last && m_last->duration != Duration::Instant)
        fillDurations(made, m_last->duration);
    return made;
}

} // namespace orbat::grammar
