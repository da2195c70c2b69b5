#include "core/lab/balance/dials.h"

#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/cells.h"
#include "core/cards/operations.h"

#include "core/cards/fields/designer_words.h"
#include <algorithm>
#include <functional>

namespace orbat::lab {
namespace {

constexpr std::size_t mostSteps = 5;
/// A price far above this is a ban and no edit.
constexpr int dearestPrice = 6;
/// Of any other number. More would make another card of it.
constexpr int largestRaise = 2;

/// One number of a card.
struct Knob {
    Field field;
    std::function<int&(Card&)> number;
    int least;
    int most;
    bool isPrice = false; // So that more is weaker.

    [[nodiscard]] int in(Card card) const { return number(card); }
    [[nodiscard]] int directionOf(Turn turn) const {
        return isPrice ? -static_cast<int>(turn) : static_cast<int>(turn);
    }
};

Knob priceOf(const Card& card, Turn turn) {
    constexpr std::array costs{std::pair(Field::Factory, Resource::Factory),
                               std::pair(Field::Infrastructure, Resource::Infrastructure),
                               std::pair(Field::Supply, Resource::Supply)};
    const Resource usual = usualResource(card.kind);
    const auto largest = [&](const Resources& price) {
        return std::ranges::max(costs, {},
                                [&](const auto& cost) { return std::pair(price[cost.second], cost.second == usual); });
    };
    // A doctrine is bought once and used often.
    const bool byUse =
        card.kind == Kind::Doctrine && (turn == Turn::Weaker || card.useCost.total() > card.cost.total());
    const std::pair<Field, Resource> cost = largest(byUse ? card.useCost : card.cost);
    const auto number = [byUse, resource = cost.second](Card& edited) -> int& {
        return (byUse ? edited.useCost : edited.cost)[resource];
    };
    Knob knob{byUse ? Field::UseCost : cost.first, number, 1, 0, true};
    knob.most = std::min(cardLimits::cost, std::max(dearestPrice, 2 * knob.in(card)));
    return knob;
}

/// The one that decides whether the card is fair comes first.
std::vector<Knob> knobsOf(const Card& card, Turn turn) {
    std::vector<Knob> knobs{priceOf(card, turn)};
    // Words that repeat an effect would no longer match it, and then both would happen.
    for (const auto list : {&Card::breakthrough, &Card::effects}) {
        for (std::size_t i = 0; i < (card.*list).size() && card.ability.empty(); ++i) {
            const Effect& effect = (card.*list)[i];
            if (effect.amount < 2 || (effect.operation != Operation::Vp && effect.operation != Operation::Draw))
                continue;
            const bool payout = list == &Card::breakthrough;
            const bool decides = payout && effect.operation == Operation::Vp && turn == Turn::Weaker;
            knobs.insert(decides ? knobs.begin() : knobs.end(),
                         {payout ? Field::Breakthrough : Field::Effects,
                          [list, i](Card& edited) -> int& { return (edited.*list)[i].amount; }, 1, cardLimits::amount});
        }
    }
    if (card.kind == Kind::Unit)
        knobs.push_back({Field::Armor, [](Card& edited) -> int& { return edited.armor; }, 1, cardLimits::armor});
    for (std::size_t i = 0; i < card.attacks.size(); ++i)
        knobs.push_back({Field::Attacks, [i](Card& edited) -> int& { return edited.attacks[i].count; }, 1,
                         cardLimits::attackCount});
    for (const Resource resource : allOf<Resource>())
        if (card.provides[resource] > 0)
            knobs.push_back({Field::Provides, [resource](Card& edited) -> int& { return edited.provides[resource]; }, 1,
                             cardLimits::provides});
    return knobs;
}

std::optional<CardEdit> turned(const Card& card, const Knob& knob, int value) {
    CardEdit edit{card, card, knob.field};
    knob.number(edit.after) = value;
    const bool valid =
        value >= knob.least && value <= knob.most && edit.after != card && checkValues(edit.after).empty();
    return valid ? std::optional(edit) : std::nullopt;
}

int tolerableValue(const Card& card, const Knob& knob, Turn turn) {
    const int value = knob.in(card);
    if (!knob.isPrice)
        return std::max(1, value - std::max(2, value / 3));
    return turn == Turn::Weaker ? value + std::max(1, (value + 1) / 2) : std::max(value / 2, value - 2);
}

/// Values from `first` to the end of a knob's range, in even steps.
Dial dialFrom(const Card& card, const Knob& knob, int first, Turn turn) {
    const int direction = knob.directionOf(turn);
    const int most = knob.isPrice ? knob.most : std::min(knob.most, knob.in(card) + largestRaise);
    const int reach = direction > 0 ? most - first : first - knob.least;
    const int steps = std::min(reach, static_cast<int>(mostSteps) - 1);
    Dial dial;
    for (int step = 0; step <= steps; ++step)
        if (auto edit = turned(card, knob, first + direction * reach * step / std::max(1, steps)))
            dial.push_back(std::move(*edit));
    return dial;
}

} // namespace

std::optional<CardEdit> tolerableEdit(const Card& card, Turn turn) {
    const Knob knob = knobsOf(card, turn).front();
    return turned(card, knob, tolerableValue(card, knob, turn));
}

std::vector<Dial> dialsOf(const Card& card, Turn turn) {
    std::vector<Dial> dials;
    for (const Knob& knob : knobsOf(card, turn))
        dials.push_back(
            dialFrom(card, knob,
                     dials.empty() ? tolerableValue(card, knob, turn) : knob.in(card) + knob.directionOf(turn), turn));
    return dials;
}

CataloguePtr withEdit(const Catalogue& catalogue, const CardEdit& edit) {
    std::vector<CatalogueCardPtr> cards = catalogue.cards();
    *std::ranges::find(cards, *catalogue.findEntry(edit.before.ref())) = makeCatalogueCard(edit.after);
    return std::make_shared<const Catalogue>(catalogue.sets(), std::move(cards));
}

Message nameOfEdited(Field field) {
    const bool isCost = field == Field::Factory || field == Field::Infrastructure || field == Field::Supply;
    return isCost ? msg("Lab", "%1 cost").arg(nameOf(field)) : nameOf(field);
}

Message describe(const CardEdit& edit) {
    return msg("Lab", "%1: %2 from %3 to %4")
        .arg(edit.before.name)
        .arg(nameOfEdited(edit.field))
        .arg(cellText(edit.before, edit.field))
        .arg(cellText(edit.after, edit.field));
}

} // namespace orbat::lab
