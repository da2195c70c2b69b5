#include "database/importing/unplayed_rules.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"

#include <algorithm>

namespace orbat {
namespace {

/// Each warning looks for the nearest sentence, which is slow.
constexpr std::size_t mostCardsExplained = 30;

void warnOfSentences(Problems& warnings, const Card& card, std::span<const CardSet> sets) {
    const auto warnOf = [&](const std::string& text) {
        for (const Passage& passage : readAbilityText(text, card, sets, Suggest::Yes)) {
            if (!passage.objection)
                continue;
            const Objection& objection = *passage.objection;
            warnings.push_back({{},
                                Message::joined({msg("Import", "Not played on “%1”: “%2”")
                                                     .arg(card.name)
                                                     .arg(text.substr(passage.begin, passage.end - passage.begin)),
                                                 objection.cause},
                                                " "),
                                objection.nearest.empty()
                                    ? Message()
                                    : msg("Import", "This would play: “%1”").arg(objection.nearest)});
        }
    };
    warnOf(card.ability);
    for (const std::string& id : card.traits) {
        if (const Label* trait = findDeclaredTrait(sets, id, card.set))
            warnOf(trait->ability);
    }
}

} // namespace

std::vector<CardSet> setsAfter(const ImportPlan& plan, const Catalogue& catalogue) {
    std::vector<CardSet> sets = catalogue.sets();
    if (const auto stored = std::ranges::find(sets, plan.set.id, &CardSet::id); stored != sets.end())
        *stored = plan.set;
    else
        sets.insert(sets.begin(), plan.set);
    return sets;
}

Result<> noteUnplayedRules(ImportPlan& plan, const Catalogue& catalogue, const Progress& progress) {
    const std::vector<CardSet> sets = setsAfter(plan, catalogue);
    std::vector<const Card*> cards;
    for (const Card& card : plan.changes.cards)
        cards.push_back(&card);
    for (const CardRef& ref : plan.unchanged)
        cards.push_back(catalogue.find(ref));

    for (const Card* card : cards) {
        if (progress.cancelled())
            return cancelledFailure();
        if (std::vector<std::string> sentences = unplayedSentences(*card, sets); !sentences.empty()) {
            plan.unplayed[card->id] = std::move(sentences);
            if (plan.unplayed.size() <= mostCardsExplained)
                warnOfSentences(plan.warnings, *card, sets);
        }
        if (const std::optional<PrintOnlyRule> rule = findPrintOnlyRule(*card, sets)) {
            plan.abilityOffers += rule->playsWhole ? 1 : 0;
            if (!rule->repeats)
                plan.printOnly.insert(card->id);
        }
    }
    return {};
}

} // namespace orbat
