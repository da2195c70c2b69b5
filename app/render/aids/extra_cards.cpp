#include "app/common/text.h"
#include "app/render/aids/aids.h"
#include "core/cards/wording/names.h"
#include "core/decks/deck_edits.h"

namespace orbat {

Pile sideCardPile(const Format& format, const Catalogue& catalogue) {
    constexpr int techLevels = 2;
    constexpr int usualCopies = 5;
    Pile pile;
    for (const CardRef& ref : format.sideCards) {
        if (const Card* card = catalogue.find(ref))
            pile.push_back(entryFor(*card, card->provides.tech > 0 ? techLevels : usualCopies));
    }
    return pile;
}

std::vector<Card> startingResources(const std::string& set) {
    constexpr Resources starting{.factory = 5, .infrastructure = 3};
    std::vector<Card> cards;
    for (const Resource resource : allOf<Resource>()) {
        Card card{.set = set,
                  .id = std::string(spell(resource)),
                  .name = worded(nameOf(resource)).toStdString(),
                  .kind = Kind::Economy};
        card.provides[resource] = 1;
        card.text = worded(msg("Aids", "Starts in play. Turn it sideways while it is spent.")).toStdString();
        cards.insert(cards.end(), starting[resource], card);
    }
    return cards;
}

} // namespace orbat
