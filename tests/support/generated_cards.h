#pragma once

#include "core/support/random.h"
#include "database/store/repositories/card_repository.h"

#include <QStringList>

namespace orbat::test {

/// The starter cards over and over, under names made of their own words.
inline CardChanges generatedCards(const Catalogue& starter, int count) {
    QStringList words;
    for (const CatalogueCardPtr& entry : starter.cards())
        words << QString::fromStdString(entry->card.name).split(' ');
    CardChanges changes;
    for (int set = 0; set < 20; ++set) {
        CardSet& added = changes.sets.emplace_back(starter.sets().front());
        added.id = added.name = "set-" + std::to_string(set);
        added.builtIn = false;
    }
    Random random(1);
    const auto word = [&] {
        return words[static_cast<int>(random.below(static_cast<std::size_t>(words.size())))].toStdString();
    };
    for (int number = 0; number < count; ++number) {
        Card& card = changes.cards.emplace_back(starter.at(random.below(starter.size())));
        card.set = changes.sets[random.below(changes.sets.size())].id;
        card.id = "card-" + std::to_string(number);
        card.name = word() + ' ' + word() + ' ' + word() + ' ' + std::to_string(number % 1000);
    }
    return changes;
}

} // namespace orbat::test
