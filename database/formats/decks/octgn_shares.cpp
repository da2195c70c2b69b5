#include "database/formats/decks/octgn_shares.h"

#include "core/cards/fields/typed_text.h"
#include "core/decks/deck_edits.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>
#include <unordered_map>

namespace orbat {

void gatherOctgnShares(Pile& pile) {
    std::erase_if(pile, [](const DeckEntry& entry) { return entry.count == 0; });
    std::unordered_map<std::string, DeckEntry*> firstOfCard;
    for (DeckEntry& entry : pile) {
        if (entry.guid.empty())
            continue;
        const auto [place, isNew] = firstOfCard.emplace(cardKey(entry), &entry);
        if (isNew)
            continue;
        DeckEntry& first = *place->second;
        for (const OctgnShare& share : octgnShares(entry)) {
            if (share.guid == first.guid.substr(0, first.guid.find(';')) &&
                share.section == first.section.substr(0, first.section.find('\n')))
                continue;
            first.guid += "; " + std::to_string(share.copies) + "x " + share.guid;
            if (!first.section.empty())
                first.section += '\n' + share.section;
        }
    }
}

std::vector<OctgnShare> octgnShares(const DeckEntry& entry) {
    std::string_view sections = entry.section;
    const std::vector<std::string_view> parts = splitAny(entry.guid, ";");
    std::vector<OctgnShare> shares{
        {parts.size() < 2 ? entry.guid : std::string(parts.front()), std::string(takeLine(sections)), entry.count}};
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const std::string_view section = takeLine(sections);
        const std::size_t gap = parts[i].find(' ');
        const int copies = std::min(parseCopies(parts[i].substr(0, gap)).value_or(0), shares.front().copies - 1);
        if (copies > 0 && gap != std::string_view::npos) {
            shares.front().copies -= copies;
            shares.push_back({std::string(parts[i].substr(gap + 1)), std::string(section), copies});
        }
    }
    return shares;
}

} // namespace orbat
