#pragma once

#include "core/cards/catalogue.h"

#include <unordered_map>
#include <unordered_set>

namespace orbat {

/// Finds the ids of the cards that a file gives none. "T-34" and "T-34+" make the same id, yet are two cards.
class CardIds {
public:
    CardIds(const Catalogue& catalogue, std::string setId) : m_catalogue(catalogue), m_setId(std::move(setId)) {}

    /// Keeps an id that the file gives from all cards but those called `name`.
    void reserve(const std::string& id, std::string_view name = {});
    /// That of the set's card of this name, or else a free one. The same name always gets the same.
    std::string idFor(const std::string& name);

private:
    [[nodiscard]] const Card* storedNamesake(const std::string& name) const;

    const Catalogue& m_catalogue;
    std::string m_setId;
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, std::string> m_byFoldedName;
    std::unordered_map<std::string, int> m_clashes; // By the id made from a name, so that no number is tried twice.
};

} // namespace orbat
