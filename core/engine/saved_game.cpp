#include "core/engine/saved_game.h"

#include "core/cards/abilities/card_abilities.h"

#include <algorithm>
#include <set>

namespace orbat {

std::vector<std::string> CardSetup::unplayedOn(const Card& card) const {
    std::vector<std::string> sentences;
    const auto collect = [&](const std::string& text) {
        // Reading is slow, and most texts hold none of them.
        if (std::ranges::none_of(unplayed, [&](const std::string& one) { return text.find(one) != std::string::npos; }))
            return;
        for (const Passage& passage : readAbilityText(text, card, sets))
            if (std::string sentence = text.substr(passage.begin, passage.end - passage.begin);
                std::ranges::count(unplayed, sentence) > 0)
                sentences.push_back(std::move(sentence));
    };
    collect(card.ability);
    for (const std::string& id : card.traits)
        if (const Label* trait = findDeclaredTrait(sets, id, card.set))
            collect(trait->ability);
    return sentences;
}

CardSetup captureSetup(const Catalogue& catalogue, const Format& format, const std::array<Deck, 2>& decks,
                       const std::vector<CardRef>& extra) {
    CardSetup setup{.format = format};
    setup.format.builtIn = false;
    std::set<CardRef> wanted(format.sideCards.begin(), format.sideCards.end());
    wanted.insert(extra.begin(), extra.end());
    for (std::size_t seat = 0; seat < decks.size(); ++seat) {
        setup.decks[seat] = {.name = decks[seat].name, .format = format.id};
        for (const DeckEntry& entry : decks[seat].main) {
            setup.decks[seat].main.push_back({.name = entry.name, .card = entry.card, .count = entry.count});
            wanted.insert(entry.card);
        }
    }

    std::set<std::string> usedSets;
    for (const CardRef& ref : wanted) {
        if (const Card* card = catalogue.find(ref)) {
            setup.cards.push_back(*card);
            usedSets.insert(card->set);
        }
    }
    for (const CardSet& set : catalogue.sets()) {
        // A card may carry a faction or a trait that another set declares.
        if (usedSets.contains(set.id) || !set.factions.empty() || !set.traits.empty())
            setup.sets.push_back({.id = set.id, .name = set.name, .factions = set.factions, .traits = set.traits});
    }
    setup.unplayed = unplayedIn(setup);
    return setup;
}

std::vector<std::string> unplayedIn(const CardSetup& setup) {
    std::set<std::string> sentences;
    for (const Card& card : setup.cards)
        for (std::string& sentence : unplayedSentences(card, setup.sets))
            sentences.insert(std::move(sentence));
    return {sentences.begin(), sentences.end()};
}

} // namespace orbat
