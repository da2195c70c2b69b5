#include "core/games/hoi/rules/prices.h"

#include "core/games/hoi/rules/field.h"

namespace orbat::hoi {
namespace {

/// Visits the lasting effects that are `wanted` and reach a card off the field, or a player if that is `noCard`.
template <class Test, class Visitor>
void forEachEffectOnCard(const Game& game, const State& state, Seat seat, CardId card, Test wanted, Visitor visit) {
    const CardFacts& facts = game.facts(card);
    for (const Seat owner : {seat, opponentOf(seat)}) {
        for (const Modifier modifier : state.players[owner].assets.modifiers) {
            const EffectFacts& effect = game.effect(modifier.effect);
            if (wanted(effect) && effect.reaches(owner) == seat && modifier.strength > 0 &&
                (card == noCard || facts.passes(effect.cards.filter, card)))
                visit(effect, modifier.strength);
        }
    }
    for (const EffectId id : facts.personal) {
        const Occasion occasion = Occasion::of({card, seat, noPlace, noSerial});
        if (const EffectFacts& effect = game.effect(id); wanted(effect))
            if (const int strength = Reckoner(game, state, occasion).strengthOf(effect); strength > 0)
                visit(effect, strength);
    }
}

/// All changes are summed, and then each cut with a minimum takes what it can (12.11).
/// `forEach` is given a test for effects and a visitor.
template <class ForEach>
Stock changed(Stock price, PriceOf kind, Resource usual, ForEach forEach) {
    std::array<int, 3> parts{price.factory, price.infrastructure, price.supply};
    bool limitedCuts = false;
    const auto isChange = [kind](const EffectFacts& effect) {
        return effect.operation == Operation::Cost && effect.price == kind;
    };
    forEach(isChange, [&](const EffectFacts& effect, int strength) {
        if (effect.minimum > 0 && effect.amount < 0)
            limitedCuts = true;
        else if (effect.amount == wholePrice && !effect.priceIn)
            parts.fill(wholePrice * capacity::resource);
        else
            parts[indexOf(effect.priceIn.value_or(usual)) % parts.size()] += effect.amount * strength;
    });
    if (limitedCuts) {
        forEach(isChange, [&](const EffectFacts& effect, int strength) {
            int& part = parts[indexOf(effect.priceIn.value_or(usual)) % parts.size()];
            if (effect.minimum > 0 && effect.amount < 0)
                part = std::max(part + effect.amount * strength, std::min(part, effect.minimum));
        });
    }
    const auto within = [](int part) { return std::clamp(part, 0, capacity::resource + 1); };
    return Stock::of(within(parts[0]), within(parts[1]), within(parts[2]));
}

Stock changedForCard(const Game& game, const State& state, Seat seat, CardId card, Stock price, PriceOf kind,
                     Resource usual) {
    if (!hasChangedPrices(game, state.players[0].assets, state.players[1].assets, card)) [[likely]]
        return price;
    return changed(price, kind, usual,
                   [&](auto wanted, auto visit) { forEachEffectOnCard(game, state, seat, card, wanted, visit); });
}

} // namespace

Stock priceToPlay(const Game& game, const State& state, Seat seat, CardId card) {
    const CardFacts& facts = game.facts(card);
    const Resource usual = facts.kind == Kind::Unit      ? Resource::Factory
                           : facts.kind == Kind::Economy ? Resource::Infrastructure
                                                         : Resource::Supply;
    return changedForCard(game, state, seat, card, printedPrice(game, state.players[seat].assets, facts),
                          PriceOf::Playing, usual);
}

Stock priceToRestore(const Game& game, const State& state, Seat seat, Place unit) {
    const Piece& piece = state.players[seat].army[unit];
    const Stock price = printedPriceToRestore(game, state.players[seat].assets, piece);
    if (!hasChangedPrices(game, state.players[0].assets, state.players[1].assets, piece.card) &&
        state.players[seat].marks.empty()) [[likely]]
        return price;
    const bool damaged = piece.condition == Condition::Damaged;
    return changed(price, damaged ? PriceOf::Repairing : PriceOf::Resupplying,
                   damaged ? Resource::Factory : Resource::Supply,
                   [&](auto wanted, auto visit) { forEachEffectOn(game, state, seat, piece, unit, wanted, visit); });
}

Stock priceToUse(const Game& game, const State& state, Seat seat, CardId doctrine) {
    const Stock price = game.facts(doctrine).useCost;
    const Resource usual = price.supply == 0 && price.factory > 0 ? Resource::Factory : Resource::Supply;
    return doctrine == noCard ? price
                              : changedForCard(game, state, seat, doctrine, price, PriceOf::UsingDoctrine, usual);
}

Stock priceToDraw(const Game& game, const State& state, Seat seat) {
    return changedForCard(game, state, seat, noCard, Stock::of(0, 1, 0), PriceOf::Drawing, Resource::Infrastructure);
}

bool isForbidden(const Game& game, const State& state, Seat seat, Ban ban, CardId card) {
    bool forbidden = false;
    if (game.tables().bans &&
        (isInfluenced(state, influence::players) || (game.facts(card).influence & influence::players) != 0))
        forEachEffectOnCard(
            game, state, seat, card,
            [ban](const EffectFacts& effect) { return effect.operation == Operation::Forbid && effect.ban == ban; },
            [&forbidden](const EffectFacts& /*effect*/, int /*strength*/) { forbidden = true; });
    return forbidden;
}

} // namespace orbat::hoi
