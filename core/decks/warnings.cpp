#include "core/decks/warnings.h"

#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/decks/engine_limits.h"
#include "core/decks/known_cards.h"
#include "core/decks/slot_filling.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

using Warnings = std::vector<DeckWarning>;

/// With fewer than one economy card in this many, a player can expect none in the opening draw of ten (2.3).
constexpr int cardsPerEconomyCard = 10;

void warnOfDoctrines(Warnings& warnings, std::span<const KnownCard> cards) {
    for (const auto& [entry, card] : cards) {
        if (card->kind == Kind::Doctrine && !canFillDoctrine(*card, cards)) {
            warnings.push_back({Caution::UnfillableDoctrine,
                                msg("Decks", "The deck’s units cannot fill the slots of “%1”.").arg(card->name),
                                {*entry}});
        }
    }
}

void warnOfSupport(Warnings& warnings, std::span<const KnownCard> cards) {
    Pile support = entriesWhere(cards, [](const Card& card) {
        return card.typeMask() == maskOf(UnitType::Support) && !card.hasTrait(Trait::FieldFactory);
    });
    const int infantry = countCards(entriesWhere(cards, [](const Card& card) {
        return (card.typeMask() & maskOf(UnitType::Infantry)) != 0 && !card.hasTrait(Trait::FieldFactory);
    }));
    if (const int needy = countCards(support); needy > infantry) {
        warnings.push_back(
            {Caution::SupportWithoutInfantry,
             msg("Decks", "A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.")
                 .arg(needy)
                 .arg(infantry),
             std::move(support)});
    }
}

void warnOfEconomy(Warnings& warnings, std::span<const KnownCard> cards, int size, const Format& format) {
    Pile economy = entriesWhere(cards, [](const Card& card) { return card.kind == Kind::Economy; });
    const int held = countCards(economy);
    const int advised = (size + cardsPerEconomyCard - 1) / cardsPerEconomyCard;
    // A deck that has hardly been begun lacks everything.
    if (held < advised && size >= format.minCards / 2) {
        warnings.push_back(
            {Caution::LowEconomy,
             msgPlural("Decks", "The deck has %n economy card(s). With fewer than %1, production will hardly grow.")
                 .count(held)
                 .arg(advised),
             std::move(economy)});
    }
}

void warnOfTech(Warnings& warnings, std::span<const KnownCard> cards, const Format& format,
                const Catalogue& catalogue) {
    int level = 0;
    Pile advanced = entriesWhere(cards, [&level](const Card& card) {
        level = std::max(level, card.tech);
        return card.tech > 0;
    });
    if (advanced.empty())
        return;
    std::optional<int> price;
    for (const CardRef& ref : format.sideCards) {
        if (const Card* side = catalogue.find(ref); side != nullptr && side->provides.tech > 0)
            price = std::min(price.value_or(side->cost.total()), side->cost.total());
    }
    Message need = msgPlural("Decks", "%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.")
                       .count(countCards(advanced))
                       .arg(level);
    Message offer = price ? msg("Decks", "Tech from the side starts at a cost of %1.").arg(*price)
                          : msg("Decks", "The format has no tech card at the side.");
    warnings.push_back(
        {Caution::TechCost, Message::joined({std::move(need), std::move(offer)}, " "), std::move(advanced)});
}

/// Some limits cover both decks together. Those warn above half the limit, as the other deck may need as much.
void warnOfEngineLimits(Warnings& warnings, std::span<const KnownCard> cards, const Format& format,
                        const Catalogue& catalogue) {
    std::set<const Card*> different;
    for (const KnownCard& known : cards)
        different.insert(known.card);
    const std::size_t own = different.size();
    for (const CardRef& ref : format.sideCards)
        if (const Card* side = catalogue.find(ref))
            different.insert(side);
    std::set<std::string_view> traits;
    std::size_t lasting = 0;
    std::size_t triggered = 0;
    for (const Card* card : different) {
        for (const std::vector<Effect>* effects : {&card->effects, &card->breakthrough}) {
            for (const Effect& effect : *effects) {
                lasting += std::size_t{shapeOf(effect.operation).lasting};
                triggered += std::size_t{effect.trigger != Trigger::Play};
                if (!effect.selector.trait.empty() && !parseWord<Trait>(effect.selector.trait))
                    traits.insert(effect.selector.trait);
            }
        }
    }
    const auto warn = [&](bool beyond, Message text, std::size_t has, std::size_t most) {
        if (beyond)
            warnings.push_back({Caution::EngineLimit, std::move(text).arg(has).arg(most)});
    };
    warn(own + different.size() > engineLimits::cards,
         msg("Decks",
             "The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2."),
         own, engineLimits::cards);
    warn(2 * traits.size() > engineLimits::namedTraits,
         msg("Decks",
             "The deck’s effects name %1 declared traits. Orbat plays a game only if both decks name at most %2."),
         traits.size(), engineLimits::namedTraits);
    warn(lasting > engineLimits::lastingEffects,
         msg("Decks", "The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2."),
         lasting, engineLimits::lastingEffects);
    warn(triggered > engineLimits::triggeredEffects,
         msg("Decks", "The deck’s different cards have %1 triggered effects. Orbat plays a deck with at most %2."),
         triggered, engineLimits::triggeredEffects);
}

} // namespace

DeckWarning unknownFormatWarning(const Deck& deck, const Format& instead) {
    return {Caution::UnknownFormat, msg("Decks", "The library has no format “%1”, so the deck is checked against %2.")
                                        .arg(deck.format)
                                        .arg(instead.name)};
}

std::vector<DeckWarning> deckWarnings(const Deck& deck, const Format& format, const Catalogue& catalogue) {
    Warnings warnings;
    const std::vector<KnownCard> cards = knownCards(deck.main, catalogue);
    if (std::ranges::none_of(cards, [](const KnownCard& known) { return known.card->kind == Kind::Draft; })) {
        warnOfDoctrines(warnings, cards);
        warnOfSupport(warnings, cards);
        warnOfEconomy(warnings, cards, countCards(deck.main), format);
    }
    if (format.rules != RuleSet::Classic) // 11.1
        warnOfTech(warnings, cards, format, catalogue);
    for (const CardRef& ref : format.sideCards) {
        if (catalogue.find(ref) == nullptr) {
            warnings.push_back(
                {Caution::MissingSideCard,
                 msg("Decks", "The format’s side card “%1” is not in the library.").arg(ref.set + '/' + ref.id)});
        }
    }
    warnOfEngineLimits(warnings, cards, format, catalogue);
    return warnings;
}

} // namespace orbat
