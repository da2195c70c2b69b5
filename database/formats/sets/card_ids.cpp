#include "database/formats/sets/card_ids.h"

#include "core/cards/checks/card_checks.h"
#include "core/text/folding.h"

namespace orbat {

void CardIds::reserve(const std::string& id, std::string_view name) {
    m_taken.insert(id);
    if (!name.empty())
        m_byFoldedName.emplace(fold(name), id);
}

std::string CardIds::idFor(const std::string& name) {
    if (const Card* stored = storedNamesake(name); stored && !m_taken.contains(stored->id))
        return stored->id;
    const auto [known, isNew] = m_byFoldedName.try_emplace(fold(name));
    if (!isNew)
        return known->second;
    const std::string stem = idFromName(name);
    std::string& id = known->second = stem;
    while (!stem.empty() && (m_catalogue.find({m_setId, id}) || !m_taken.insert(id).second))
        id = stem + '-' + std::to_string(++m_clashes[stem] + 1);
    return id;
}

const Card* CardIds::storedNamesake(const std::string& name) const {
    const Card* namesake = nullptr;
    for (const CatalogueCardPtr& entry : m_catalogue.named(name)) {
        if (entry->card.set == m_setId && (!namesake || entry->card.name == name))
            namesake = &entry->card;
    }
    return namesake;
}

} // namespace orbat
