#include "core/cards/editing/set_changes.h"

#include "core/cards/abilities/card_abilities.h"

namespace orbat {
namespace {

std::string wordsOfTrait(const std::string& id, const Card& card, const Catalogue& catalogue) {
    const Label* trait = findDeclaredTrait(catalogue.sets(), id, card.set);
    return trait ? trait->name + ": " + (trait->ability.empty() ? trait->reminder : trait->ability) : std::string();
}

} // namespace

std::vector<CardRef> SetChanges::toPrint() const {
    std::vector<CardRef> cards;
    for (const std::vector<CardChange>* list : {&added, &changed}) {
        for (const CardChange& change : *list)
            cards.push_back(change.after->ref());
    }
    return cards;
}

SetChanges compareSets(const Catalogue& before, const Catalogue& after, const std::string& setId,
                       const std::set<std::string>& customFields) {
    SetChanges changes;
    changes.lookChanged = before.findSet(setId)->theme != after.findSet(setId)->theme;
    for (const CatalogueCardPtr& entry : before.cards()) {
        if (entry->card.set == setId && !after.find(entry->card.ref()))
            changes.removed.push_back({&entry->card});
    }
    for (const CatalogueCardPtr& entry : after.cards()) {
        if (entry->card.set != setId)
            continue;
        CardChange change{before.find(entry->card.ref()), &entry->card};
        if (!change.before) {
            changes.added.push_back(change);
            continue;
        }
        change.fields = diffCards(*change.before, *change.after);
        std::erase_if(change.fields, [&](const FieldChange& field) {
            return field.field == Field::Tabletop ||
                   (field.field == Field::Custom && !customFields.contains(field.customName));
        });
        for (const std::string& trait : change.after->traits) {
            FieldChange words{Field::Traits,
                              {},
                              wordsOfTrait(trait, *change.before, before),
                              wordsOfTrait(trait, *change.after, after)};
            if (change.before->hasTrait(trait) && words.before != words.after)
                change.fields.push_back(std::move(words));
        }
        if (!change.fields.empty())
            changes.changed.push_back(std::move(change));
    }
    return changes;
}

} // namespace orbat
