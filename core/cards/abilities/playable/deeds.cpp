#include "core/cards/abilities/playable/deeds.h"

#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"

namespace orbat {
namespace {

constexpr std::uint8_t conditionBit(Condition condition) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(condition));
}

std::optional<Resource> usualResource(const Deed& deed, const Card& card) {
    if (deed.price != PriceOf::Playing) {
        return deed.price == PriceOf::Repairing ? Resource::Factory
               : deed.price == PriceOf::Drawing ? Resource::Infrastructure
                                                : Resource::Supply;
    }
    const std::optional<Kind> kind = deed.cards.pointer == Pointer::This ? card.kind : deed.cards.filter.kind;
    if (kind == Kind::Unit)
        return Resource::Factory;
    return kind == Kind::Hq || kind == Kind::Doctrine ? std::optional(Resource::Supply) : std::nullopt;
}

/// Leaves out what the operation asks of its cards anyway.
void dropImplied(CardFilter& filter, const Deed& deed) {
    const Operation operation = deed.operation;
    if ((operation == Operation::Repair && filter.conditions == conditionBit(Condition::Damaged)) ||
        (operation == Operation::Resupply &&
         filter.conditions == (conditionBit(Condition::Pinned) | conditionBit(Condition::Suppressed))))
        filter.conditions = 0;
    if (((operation == Operation::Reveal || operation == Operation::Look) && filter.faceDown == true) ||
        (operation == Operation::Hide && filter.faceDown == false))
        filter.faceDown.reset();
    if (operation == Operation::Withdraw && filter.line == Line::Battle)
        filter.line = Line::Any;
    if (operation == Operation::HandSwap && filter == CardFilter{.kind = Kind::Unit})
        filter = {};
    if (reachesUnplayed(deed) || deed.cards.where == Where::Hand || deed.cards.where == Where::Deck)
        filter.others = false;
}

} // namespace

bool staysInPlay(const Card& card) {
    return card.kind != Kind::Hq || card.persistent;
}

bool helps(const Deed& deed) {
    switch (deed.operation) {
    case Operation::Armor:
    case Operation::Piercing:
        return deed.amount > 0;
    case Operation::Cost:
        return deed.amount < 0;
    case Operation::GrantTrait:
    case Operation::LoseTrait: {
        const std::optional<Trait> trait = parseWord<Trait>(deed.trait);
        const bool drawback = trait && rowOf(*trait).granted == Granted::AsDrawback;
        return drawback == (deed.operation == Operation::LoseTrait);
    }
    case Operation::Forbid:
        return deed.ban == Ban::BeingRevealed || (deed.ban >= Ban::BeingPinned && deed.ban <= Ban::BeingChosen);
    default:
        return !rowOf(deed.operation).reach.harms;
    }
}

bool isAboutPlayingThis(const Deed& deed) {
    return deed.operation == Operation::CopyLimit || (deed.cards.pointer == Pointer::This && reachesUnplayed(deed));
}

bool reachesUnplayed(const Deed& deed) {
    return (deed.operation == Operation::Cost && (deed.price == PriceOf::Playing || deed.price == PriceOf::Drawing)) ||
           (deed.operation == Operation::Forbid && deed.ban >= Ban::Playing);
}

bool isOfTheFighting(const Quantity& quantity) {
    const Trigger happening = quantity.happening;
    return quantity.measured == Measured::Happenings && quantity.period == Period::ThisBattle &&
           (rowOf(happening).hasSecondUnit || (rowOf(happening).inBattle == InBattle::BothSides &&
                                               happening != Trigger::Defend && happening != Trigger::Defends));
}

bool needsTheField(const CardFilter& filter) {
    return filter.conditions != 0 || filter.faceDown || filter.line != Line::Any || filter.stance != Stance::Any ||
           filter.others;
}

CardFilter normalised(CardFilter filter) {
    const bool ofUnits = filter.types != 0 || filter.conditions != 0 || filter.faceDown ||
                         filter.stance != Stance::Any || filter.armor != Bounds{};
    if (ofUnits && !filter.kind)
        filter.kind = Kind::Unit;
    if (filter.types == maskOf(UnitClass::Any))
        filter.types = 0;
    return filter;
}

Comparing normalised(Comparing comparing) {
    if (comparing.right.measured != Measured::Number)
        return comparing;
    int& number = comparing.right.number;
    if (comparing.relation == Relation::More || (comparing.relation == Relation::Unequal && number == 0)) {
        comparing.relation = Relation::AtLeast;
        ++number;
    } else if (comparing.relation == Relation::Less) {
        comparing.relation = Relation::AtMost;
        --number;
    } else if (comparing.relation == Relation::Equal && number == 0) {
        comparing.relation = Relation::AtMost;
    }
    return comparing;
}

Deed normalised(Deed deed, const Card& card) {
    Selection& cards = deed.cards;
    if (deed.operation == Operation::GiveToken && deed.token == Token::Kill && deed.piercing == ignoresArmor) {
        deed.operation = Operation::Destroy;
        deed.token = Token::Pin;
        deed.amount = 1;
    }
    if (deed.operation == Operation::Return && cards.where == Where::Deck)
        deed.operation = Operation::Search;
    if (cards.where == Where::Deck && cards.picking == Picking::Exactly)
        cards.picking = Picking::UpTo; // A search may always find nothing.
    cards.filter = normalised(cards.filter);
    dropImplied(cards.filter, deed);
    if (deed.against)
        deed.against = normalised(*deed.against);
    if (deed.operation == Operation::Cost && deed.priceIn == usualResource(deed, card))
        deed.priceIn.reset();

    const bool picked = cards.pointer == Pointer::Matching && cards.where != Where::DeckTop &&
                        (cards.picking == Picking::Exactly || cards.picking == Picking::UpTo);
    if (rowOf(deed.operation).reach.places != 0 && !picked)
        deed.player = deed.operation == Operation::Discard ? cards.whose : Whose::Own;
    return deed;
}

Deed withoutUnusedParts(const Deed& deed) {
    const OperationRow& row = rowOf(deed.operation);
    Deed kept{.operation = deed.operation};
    if (row.reach.places != 0)
        kept.cards = deed.cards;
    if (row.reach.places != 0 || row.shape.side)
        kept.player = deed.player;
    const bool hasAmount =
        (row.shape.main == MainValue::Amount && !row.reach.countsCards) || deed.operation == Operation::GiveToken;
    if (hasAmount)
        kept.amount = deed.amount;
    if (deed.operation != Operation::CopyLimit && deed.amount != wholePrice && (hasAmount || kept.cards.count > 0))
        kept.per = deed.per;
    if (row.shape.resource)
        kept.resource = deed.resource;
    if (row.shape.lasting)
        kept.duration = deed.duration;
    if (row.shape.main == MainValue::Trait)
        kept.trait = deed.trait;
    if (row.shape.main == MainValue::Slot)
        kept.slot = deed.slot;
    if (row.shape.main == MainValue::Token) {
        kept.token = deed.token;
        kept.piercing = deed.piercing;
    }
    if (deed.operation == Operation::Move || deed.operation == Operation::Deploy)
        kept.line = deed.line;
    if (deed.operation == Operation::Forbid)
        kept.ban = deed.ban;
    if (deed.operation == Operation::Armor || deed.operation == Operation::Piercing)
        kept.against = deed.against;
    if (deed.operation == Operation::Cost) {
        kept.price = deed.price;
        kept.priceIn = deed.priceIn;
        kept.minimum = deed.amount < 0 ? deed.minimum : 0;
        kept.nextOnly = deed.nextOnly;
    }
    return kept;
}

Requirement negated(Requirement requirement) {
    constexpr std::array opposites{Relation::Less,  Relation::More,   Relation::Unequal,
                                   Relation::Equal, Relation::AtMost, Relation::AtLeast};
    for (Comparing& part : requirement.parts) {
        part.relation = opposites[static_cast<std::size_t>(part.relation)];
        part = normalised(part);
    }
    requirement.anyWillDo = requirement.parts.size() > 1 && !requirement.anyWillDo;
    return requirement;
}

} // namespace orbat
