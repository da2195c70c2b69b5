#include "database/formats/sets/set_identity.h"

#include "core/cards/checks/card_checks.h"

namespace orbat {

std::string storedSetId(const Catalogue& catalogue, const std::string& id) {
    if (id.empty() || catalogue.findSet(id))
        return id;
    for (const CardSet& set : catalogue.sets()) {
        if (idFromName(set.id) == idFromName(id))
            return set.id;
    }
    return id;
}

Message suggestSet(const Catalogue& catalogue, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const CardSet& set : catalogue.sets())
        ids.emplace_back(set.id);
    return suggestWord(id, ids);
}

void joinStoredSet(CardSet& set, const std::string& writtenId, const std::string& writtenName,
                   const Catalogue& catalogue) {
    set.id = storedSetId(catalogue, set.id);
    const CardSet* stored = catalogue.findSet(set.id);
    if (!stored)
        return;
    const std::string& own = writtenId.empty() ? writtenName : writtenId;
    const bool foreign = !own.empty() && storedSetId(catalogue, own) != set.id && own != stored->name;
    if (foreign || writtenName.empty())
        set.name.clear();
    if (foreign) {
        set.description.clear();
        set.theme.clear();
    }
}

} // namespace orbat
