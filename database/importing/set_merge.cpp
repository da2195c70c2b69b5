#include "database/importing/set_merge.h"

#include <algorithm>

namespace orbat {
namespace {

void mergeLabels(std::vector<Label>& labels, const std::vector<Label>& incoming, const Catalogue& catalogue,
                 const Label* (Catalogue::*findLabel)(std::string_view) const) {
    for (const Label& label : incoming) {
        const auto own = std::ranges::find(labels, label.id, &Label::id);
        const Label* borrowed = (catalogue.*findLabel)(label.id);
        if (own != labels.end())
            *own = label;
        else if (!borrowed || *borrowed != label)
            labels.push_back(label);
    }
}

CardSet mergedSet(CardSet incoming, const Catalogue& catalogue) {
    const CardSet* stored = catalogue.findSet(incoming.id);
    if (!stored) {
        if (incoming.name.empty())
            incoming.name = incoming.id;
        return incoming;
    }
    CardSet set = *stored;
    for (const auto detail : {&CardSet::name, &CardSet::description, &CardSet::theme}) {
        if (!(incoming.*detail).empty())
            set.*detail = incoming.*detail;
    }
    mergeLabels(set.factions, incoming.factions, catalogue, &Catalogue::findFaction);
    mergeLabels(set.traits, incoming.traits, catalogue, &Catalogue::findTrait);
    return set;
}

void keepWhatFileLacks(Card& card, const Card& stored) {
    if (card.kind == Kind::Draft && stored.kind != Kind::Draft && !card.tabletop.empty()) {
        std::string face = std::move(card.face);
        card = stored;
        card.face = std::move(face);
    }
    if (card.art.empty())
        card.art = stored.art;
    if (card.face.empty())
        card.face = stored.face;
    if (card.tabletop.empty())
        card.tabletop = stored.tabletop;
}

} // namespace

ImportPlan planMerge(SetContents contents, const Catalogue& catalogue) {
    ImportPlan plan{.set = mergedSet(std::move(contents.set), catalogue), .warnings = std::move(contents.warnings)};
    const CardSet* storedSet = catalogue.findSet(plan.set.id);
    if (!storedSet || *storedSet != plan.set)
        plan.changes.sets.push_back(plan.set);

    // In place, since a second list of 100,000 cards would double the memory.
    std::vector<Card>& cards = plan.changes.cards = std::move(contents.cards);
    std::size_t kept = 0;
    for (Card& card : cards) {
        card.set = plan.set.id;
        const Card* stored = storedSet ? catalogue.find(card.ref()) : nullptr;
        if (stored)
            keepWhatFileLacks(card, *stored);
        plan.drafts += card.kind == Kind::Draft ? 1 : 0;
        if (stored && *stored == card) {
            plan.unchanged.push_back(card.ref());
            continue;
        }
        ++(stored ? plan.updated : plan.added);
        plan.pictures.insert(contents.pictures.extract(card.art));
        plan.pictures.insert(contents.pictures.extract(card.face));
        if (&cards[kept] != &card)
            cards[kept] = std::move(card);
        ++kept;
    }
    cards.resize(kept);
    return plan;
}

} // namespace orbat
