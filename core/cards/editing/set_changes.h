#pragma once

#include "core/cards/catalogue.h"
#include "core/cards/fields/cells.h"

#include <set>

namespace orbat {

/// One card in two versions of its set. It points into their catalogues.
struct CardChange {
    const Card* before = nullptr; // Null for a card that was added.
    const Card* after = nullptr;  // Null for one that was removed.
    std::vector<FieldChange> fields{};

    [[nodiscard]] const std::string& name() const { return (after ? after : before)->name; }
};

/// Each list is in the order of the names.
struct SetChanges {
    std::vector<CardChange> added{};
    std::vector<CardChange> removed{};
    std::vector<CardChange> changed{};
    bool lookChanged = false;

    [[nodiscard]] bool empty() const { return added.empty() && removed.empty() && changed.empty() && !lookChanged; }
    /// The added and changed cards.
    [[nodiscard]] std::vector<CardRef> toPrint() const;
};

/// Cards are matched by id. Of the custom fields only those named count. A card changes with the words of its traits.
SetChanges compareSets(const Catalogue& before, const Catalogue& after, const std::string& setId,
                       const std::set<std::string>& customFields);

} // namespace orbat
