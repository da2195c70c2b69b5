#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/abilities/playable/ability_check.h"
#include "core/cards/card_limits.h"
#include "core/cards/traits.h"

// Makes one deed of a verb, its cards and what follows them.

namespace orbat::grammar {
namespace {

bool fetches(Operation operation) {
    return operation == Operation::Return || operation == Operation::ShuffleIn || operation == Operation::PutOnTop ||
           operation == Operation::PutOnBottom || operation == Operation::Deploy;
}

bool costsNothingAnyway(Operation operation) {
    constexpr std::array free{Operation::Deploy, Operation::Repair, Operation::Resupply,     Operation::Restore,
                              Operation::Draw,   Operation::Search, Operation::HandReserves, Operation::Move};
    return std::ranges::count(free, operation) > 0;
}

/// Whether a duration only says what an instant deed does anyway.
bool goesWithoutSaying(Operation operation, Duration duration) {
    if (duration == Duration::Round)
        return operation == Operation::Lend || operation == Operation::Exhaust || operation == Operation::AttackAgain ||
               operation == Operation::Draw;
    if (duration == Duration::Game)
        return operation == Operation::Add || operation == Operation::Remove || operation == Operation::Destroy;
    return duration == Duration::NextRound && operation == Operation::TakeInitiative;
}

} // namespace

Deed Interpreter::verbOf(const Node& item) {
    if (item.has(Tag::Then)) {
        if (!m_last)
            refuse(item, msg("Abilities", "There is nothing before this that it could replace."), true);
        Deed repeated = m_last.value_or(Deed{});
        const int number = item.valueOf<int>(Tag::Amount).value_or(item.valueOf<int>(Tag::Change).value_or(1));
        if (withoutUnusedParts(Deed{.operation = repeated.operation, .amount = 2}).amount == 2)
            repeated.amount = item.has(Tag::Amount) && repeated.amount < 0 ? -number : number;
        else
            repeated.cards.count = number;
        if ((item.has(Tag::Vp) && repeated.operation != Operation::Vp) ||
            (says(item, "card cards") && repeated.operation == Operation::Vp))
            refusePart(item);
        return repeated;
    }
    const Node* destination = item.find(Tag::Destination);
    Deed deed{.operation = destination != nullptr ? destination->as<Operation>()
                           : item.has(Tag::Costs) ? Operation::Pay
                                                  : item.valueOf<Operation>(Tag::Operation).value_or(Operation::Lend)};
    if (destination != nullptr)
        deed.line = destination->valueOf<Line>(Tag::Line).value_or(Line::Any);
    if (const Node* trait = item.find(Tag::Trait))
        deed.trait = traitIn(*trait);
    else if (deed.operation == Operation::GrantTrait)
        deed.trait = spell(Trait::RapidReserves);
    if (deed.operation == Operation::GrantTrait && item.has(Tag::Lose))
        deed.operation = Operation::LoseTrait;
    else if (deed.operation == Operation::GiveToken && item.has(Tag::Lose))
        refusePart(item);
    deed.token = item.valueOf<Token>(Tag::Token).value_or(Token::Pin);
    deed.ban = item.valueOf<Ban>(Tag::Ban).value_or(Ban::Attacking);
    deed.price = item.valueOf<PriceOf>(Tag::Price).value_or(PriceOf::Playing);
    deed.slot = item.valueOf<UnitClass>(Tag::Type).value_or(UnitClass::Any);
    deed.player = !item.has(Tag::Reversed) ? m_actor : m_actor == Whose::Own ? Whose::Enemy : Whose::Own;
    settleAmount(item, deed);
    if (deed.operation == Operation::Cost)
        deed.priceIn = item.valueOf<Resource>(Tag::Resource);
    else if (item.has(Tag::Resource) || item.has(Tag::Vp))
        settleGoods(item, deed);
    return deed;
}

void Interpreter::settleAmount(const Node& item, Deed& deed) {
    const auto number = item.has(Tag::Change) ? item.valueOf<int>(Tag::Change) : item.valueOf<int>(Tag::Amount);
    const bool directed = item.has(Tag::Change) || item.has(Tag::Extra) || item.has(Tag::Fewer);
    deed.amount = number.value_or(deed.operation == Operation::HandReserves ? cardLimits::slots : 1);
    if (item.has(Tag::Fewer) || (item.has(Tag::Lose) && number))
        deed.amount = -std::abs(deed.amount);
    if (item.has(Tag::Same) && !number)
        refusePart(item);
    const bool isStat = deed.operation == Operation::Armor || deed.operation == Operation::Piercing;
    if (deed.operation == Operation::Cost && (item.has(Tag::Everything) || (number == 0 && !directed)))
        deed.amount = wholePrice;
    else if (item.has(Tag::Everything) && deed.operation == Operation::CopyLimit)
        deed.amount = 0;
    else if (item.has(Tag::Everything) && deed.operation == Operation::Refresh)
        deed.amount = abilityLimits::amount;
    else if ((item.has(Tag::Everything) && deed.operation != Operation::Forbid) ||
             (deed.operation == Operation::CopyLimit && number == 0))
        refusePart(item);
    else if (!directed && deed.operation == Operation::Cost &&
             (deed.price == PriceOf::Resupplying || deed.price == PriceOf::Drawing))
        deed.amount -= 1; // Both always cost 1 (4.3, 5.1).
    else if (!directed && (deed.operation == Operation::Cost ||
                           ((isStat || deed.operation == Operation::AddSlot) && item.has(Tag::Has))))
        refuse(item, msg("Abilities", "Say by how much it changes, as in “+1” or “1 less”."));
}

void Interpreter::settleGoods(const Node& item, Deed& deed) {
    if (deed.amount < 0 && deed.operation == Operation::Lend) {
        deed.operation = Operation::Exhaust;
        deed.amount = -deed.amount;
    }
    const bool loses = deed.operation != Operation::Lend && deed.operation != Operation::Refresh;
    if (const Node* side = item.find(Tag::Side))
        deed.player = whose(*side);
    if (const Node* victim = item.find(Tag::Player); victim != nullptr && loses)
        deed.player = whose(*victim);
    // Nobody would take less than they may, but they might well pay less.
    if (loses && deed.player == Whose::Own && says(item, "up") && !item.has(Tag::Most))
        refusePart(item);
    if (item.has(Tag::Vp)) {
        deed.operation = Operation::Vp;
        deed.amount = loses ? -std::abs(deed.amount) : deed.amount;
        return;
    }
    deed.resource = *item.valueOf<Resource>(Tag::Resource);
    const auto duration = item.valueOf<Duration>(Tag::Duration);
    const bool onPlay =
        m_ability.trigger == Trigger::Play && !m_ability.phase && m_ability.often == Often::AtWill && !m_paying;
    const bool forGood = duration ? duration == Duration::Game
                                  : deed.resource == Resource::Tech ||
                                        (card().kind == Kind::Economy && onPlay && !says(item, "exhaust exhausts"));
    if (forGood && deed.operation == Operation::Lend)
        deed.operation = Operation::Add;
    else if (forGood && deed.operation == Operation::Exhaust)
        deed.operation = Operation::Remove;
}

void Interpreter::settlePlace(const Node& item, Noun& noun, Deed& deed) {
    Selection& cards = noun.cards;
    const auto verb = item.valueOf<Operation>(Tag::Operation);
    const bool inPlay =
        needsTheField(CardFilter{.conditions = cards.filter.conditions, .stance = cards.filter.stance}) ||
        (noun.sided && (!noun.saysCard || says(item, "control controls")));
    if (!noun.placed && !noun.sided && says(item, "add adds") && verb != Operation::Search && !item.has(Tag::Where) &&
        item.has(Tag::Destination))
        refuse(item, msg("Abilities", "Say where the card comes from."));
    // After a look, "choose a card" is one of those seen.
    const bool afterLook = m_last && m_last->operation == Operation::Look && m_group && m_group->where != Where::Play;
    if (!noun.placed && !noun.sided && afterLook && verb != Operation::Search &&
        (fetches(deed.operation) || (deed.operation == Operation::Select && !inPlay))) {
        cards.where = m_group->where;
        cards.whose = m_group->whose;
        noun.placed = noun.sided = true;
    } else if (!noun.placed && !noun.sided && noun.saysCard && deed.operation == Operation::Select) {
        refuse(item, msg("Abilities", "Say where the card comes from."));
    }
    if (!noun.placed) {
        if (verb == Operation::Search)
            cards.where = Where::Deck;
        else if (item.has(Tag::Where))
            cards.where = *item.valueOf<Where>(Tag::Where);
        else if (verb == Operation::Deploy || deed.operation == Operation::Deploy ||
                 (deed.operation == Operation::Discard && !inPlay))
            cards.where = Where::Hand;
        else if (fetches(deed.operation) && noun.saysCard && !noun.sided)
            cards.where = deed.operation == Operation::Return ? Where::Discards : Where::Hand;
    }
    if (item.has(Tag::Keep) && cards.where != Where::LookedAt)
        refusePart(item);
    const bool gone = m_ability.trigger == Trigger::IsDestroyed &&
                      cards.pointer == (m_ability.about.pointer == Pointer::This ? Pointer::This : Pointer::Subject);
    if (deed.operation == Operation::Move && (cards.where != Where::Play || gone || verb == Operation::Deploy))
        deed.operation = Operation::Deploy;
    else if (deed.operation == Operation::Discard && cards.where == Where::Play)
        deed.operation = Operation::Destroy;
    else if (deed.operation == Operation::Reveal && cards.where != Where::Play)
        deed.operation = Operation::Look;
    else if (deed.operation == Operation::Withdraw && item.has(Tag::InCombat) && !item.has(Tag::Line) &&
             cards.filter.line != Line::Battle)
        refusePart(item);
    if (verb == Operation::Deploy && cards.where == Where::Hand && !item.has(Tag::Free))
        refuse(item, msg("Abilities", "An ability can only deploy a card “for free”."));
    if (cards.where != Where::Play || reachesUnplayed(deed))
        takeHiddenAsTrait(noun);
    if (cards.pointer == Pointer::Matching && cards.where == Where::Play && !cards.filter.kind &&
        !reachesUnplayed(deed)) {
        if (deed.operation == Operation::Cost && deed.price == PriceOf::UsingDoctrine)
            cards.filter.kind = Kind::Doctrine;
        else if (rowOf(deed.operation).reach.unitsOnly)
            cards.filter.kind = Kind::Unit;
    }
}

void Interpreter::settleSide(const Node& act, const Node& item, Noun& noun, Deed& deed) {
    Selection& cards = noun.cards;
    const Node* destination = item.find(Tag::Destination);
    const Node* named = destination != nullptr ? destination->find(Tag::Side) : act.find(Tag::Side);
    if (named != nullptr && named->as<Party>() != Party::Owner && named->as<Party>() != Party::They) {
        const Whose side = whose(*named);
        if (noun.sided && cards.pointer == Pointer::Matching && cards.where != Where::LookedAt && side != cards.whose)
            refuse(*named, msg("Abilities", "A card never changes sides."));
        if (!noun.sided)
            cards.whose = side;
        return;
    }
    if (noun.sided)
        return;
    const bool isRule = deed.operation == Operation::Cost || deed.operation == Operation::Forbid;
    if (cards.where != Where::Play || m_actor != Whose::Own || m_paying || item.has(Tag::Own) ||
        (isRule && act.has(Tag::Player)) || (deed.operation == Operation::Destroy && says(item, "discard")))
        cards.whose = m_actor;
    else if (const auto side = sideThatIs(cards.filter.stance);
             side && cards.filter.stance != Stance::Any && !noun.saysAll && (m_triggered || m_withThis))
        cards.whose = *side;
    else if (deed.operation == Operation::Select ||
             (noun.saysAll && deed.operation != Operation::Look && deed.operation != Operation::HandSwap))
        cards.whose = Whose::Both; // The side of a choice follows from what is done with it.
    else if (!helps(deed) && shapeOf(deed.operation).lasting && noun.limit == nullptr && !noun.single &&
             cards.filter.stance == Stance::Any && cards.filter.line != Line::Battle)
        cards.whose = Whose::Both; // "Bombers cannot attack this round."
    else
        cards.whose = helps(deed) ? Whose::Own : Whose::Enemy;
}

void Interpreter::settlePicking(const Node& item, const Node& node, Noun& noun, Deed& deed) {
    Selection& cards = noun.cards;
    const bool random = cards.picking == Picking::Random || item.has(Tag::Picking);
    if (cards.picking == Picking::UpTo) {
        cards.count = abilityLimits::amount;
    } else if (noun.limit != nullptr) {
        const Bounds count = bounds(*noun.limit);
        if (count.least != count.most && (count.least > 1 || count.most == Bounds{}.most))
            refusePart(*noun.limit);
        cards.picking = count.least == count.most ? Picking::Exactly : Picking::UpTo;
        cards.count = count.most;
    } else if (noun.thatMany || cards.where == Where::DeckTop || (noun.single && !noun.saysAll) ||
               says(item, "equal")) {
        cards.picking = Picking::Exactly;
        cards.count = 1;
    } else if (random && cards.count == 0) {
        refusePart(node);
    }
    // "Place 2 tokens on their tanks" shares them out, which no deed does.
    if (deed.operation == Operation::GiveToken && deed.amount > 1 && cards.picking == Picking::All && !noun.saysAll &&
        says(item, "place places put puts"))
        refusePart(node);
    if (noun.thatMany)
        deed.per = {{.measured = Measured::Reached}};
    if (random && cards.picking == Picking::UpTo)
        refusePart(node);
    if (random)
        cards.picking = Picking::Random;
    deed.player = noun.picker.value_or(deed.player);
}

void Interpreter::settleCards(const Node& act, const Node& item, const Node* cards, Deed& deed) {
    if (cards == nullptr && !act.has(Tag::Player) && !act.has(Tag::Price)) {
        if (m_outOfReach && !m_it)
            refusePart(act);
        deed.cards = m_it.value_or(Selection{.pointer = Pointer::This});
        return;
    }
    const Use use = fetches(deed.operation) ? Use::Fetch : helps(deed) ? Use::Help : Use::Harm;
    m_itMayBeThis = !act.has(Tag::Imperative) && !act.has(Tag::Player);
    Noun noun = cards != nullptr ? this->noun(*cards, use) : Noun{};
    m_itMayBeThis = false;
    if (m_pending && noun.cards == m_pending->cards) {
        deed.player = std::exchange(m_pending, std::nullopt)->player;
        if (deed.operation == Operation::Move)
            deed.operation = Operation::Deploy;
        deed.cards = noun.cards;
        return;
    }
    noun.saysAll = noun.saysAll || (deed.operation == Operation::Forbid && item.has(Tag::Everything));
    settlePlace(item, noun, deed);
    settleSide(act, item, noun, deed);
    if (act.has(Tag::Next) || act.has(Tag::First))
        noun.single = false;
    // "Drawing a card costs 1 more" is about each card.
    if (act.has(Tag::Price) && noun.limit != nullptr && isListed(firstWord(*noun.limit), "a an")) {
        noun.limit = nullptr;
        noun.single = false;
    }
    if (cards != nullptr)
        settlePicking(item, *cards, noun, deed);
    if (const auto state = item.valueOf<int>(Tag::State); state && noun.cards.pointer == Pointer::Matching)
        noun.cards.filter.conditions = static_cast<std::uint8_t>(*state);
    deed.cards = noun.cards;
}

void Interpreter::settleAdjuncts(const Node& item, Deed& deed) {
    for (const Tag once : {Tag::Duration, Tag::Per, Tag::Against, Tag::Piercing, Tag::Minimum, Tag::Most}) {
        if (const std::vector<const Node*> found = item.all(once); found.size() > 1)
            refusePart(*found.back());
    }
    if (const Node* duration = item.find(Tag::Duration)) {
        if (shapeOf(deed.operation).lasting)
            deed.duration = duration->as<Duration>();
        else if (!goesWithoutSaying(deed.operation, duration->as<Duration>()))
            refuse(*duration, msg("Abilities", "This happens at once, so it cannot last or wait."));
        if (says(*duration, "this") && says(*duration, "attack") && card().kind == Kind::Doctrine)
            m_withThis = true;
    }
    if (const Node* range = item.find(Tag::Range))
        m_ranged.push_back(*range);
    // Acting pins a unit by the rules (8.1), and no ban is about that.
    const bool afterActing = m_ability.trigger == Trigger::Fires || m_ability.trigger == Trigger::HasFired ||
                             m_ability.trigger == Trigger::HasAttacked ||
                             (m_ability.trigger == Trigger::Attacks && says(item, "does do"));
    if ((item.has(Tag::Only) && (!m_lifted || m_triggered || deed.cards.pointer == Pointer::Chosen)) ||
        (deed.operation == Operation::Forbid && deed.ban == Ban::BeingPinned && afterActing && !says(item, "stop")))
        refusePart(item);
    if (item.has(Tag::WithThis)) {
        m_withThis = true;
        if (card().kind != Kind::Doctrine || !shapeOf(deed.operation).lasting)
            refusePart(*item.find(Tag::WithThis));
    }
    if (const Node* anyTime = item.find(Tag::Action); anyTime != nullptr && (!m_paying || m_triggered))
        refusePart(*anyTime);
    if (item.has(Tag::ThatMany))
        deed.per = {{.measured = Measured::Reached}};
    if (const Node* per = item.find(Tag::Per))
        deed.per = multiplier(*per);
    if (deed.per && deed.per->of.measured == Measured::Reached && !m_last)
        refuse(item, msg("Abilities", "There is no number of cards here that this could point at."), true);
    // Only one number is remembered, and not one for each player.
    if (deed.per && deed.per->of.measured == Measured::Reached && m_eachInTurn && item.has(Tag::ThatMany))
        refusePart(*item.find(Tag::ThatMany));
    if (const Node* most = item.find(Tag::Most)) {
        if (deed.per && most->value != 0)
            deed.per->most = std::abs(most->value);
        else
            refusePart(*most);
    }
    if (const Node* against = item.find(Tag::Against))
        deed.against = unitFilter(against->children.front());
    if (const Node* free = item.find(Tag::Free); free != nullptr && !costsNothingAnyway(deed.operation))
        refusePart(*free);
    if (const Node* random = item.find(Tag::Picking); random != nullptr && deed.cards.picking != Picking::Random)
        refusePart(*random);
    deed.piercing = item.valueOf<int>(Tag::Piercing).value_or(deed.piercing);
    deed.minimum = item.valueOf<int>(Tag::Minimum).value_or(deed.minimum);
    deed.nextOnly = deed.nextOnly || item.has(Tag::Next);
}

} // namespace orbat::grammar
