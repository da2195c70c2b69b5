#include "database/formats/decks/deck_guids.h"

#include "core/cards/fields/typed_text.h"
#include "core/decks/deck_edits.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>
#include <unordered_map>

namespace orbat {

void gatherGuids(Pile& pile) {
    std::erase_if(pile, [](const DeckEntry& entry) { return entry.count == 0; });
    std::unordered_map<std::string, DeckEntry*> firstOfCard;
    for (DeckEntry& entry : pile) {
        if (entry.guid.empty())
            continue;
        const auto [first, isNew] = firstOfCard.emplace(cardKey(entry), &entry);
        if (isNew)
            continue;
        std::string& all = first->second->guid;
        for (const GuidShare& share : guidShares(entry)) {
            if (share.guid != std::string_view(all).substr(0, all.find(';')))
                all += "; " + std::to_string(share.copies) + "x " + share.guid;
        }
    }
}

std::vector<GuidShare> guidShares(const DeckEntry& entry) {
    const std::vector<std::string_view> parts = splitAny(entry.guid, ";");
    if (parts.size() < 2)
        return {{entry.guid, entry.count}};
    std::vector<GuidShare> shares{{std::string(parts.front()), entry.count}};
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::size_t gap = part.find(' ');
        const int copies = std::min(parseCopies(part.substr(0, gap)).value_or(0), shares.front().copies - 1);
        if (copies > 0 && gap != part.npos) {
            shares.front().copies -= copies;
            shares.push_back({std::string(part.substr(gap + 1)), copies});
        }
    }
    return shares;
}

} // namespace orbat
