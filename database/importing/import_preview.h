#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

enum class Fate : std::uint8_t { Added, Changed, Unchanged };

Message nameOf(Fate fate);

/// A card of a plan, beside the library's. It refers to both.
struct PreviewRow {
    const Card* before = nullptr;
    const Card* after = nullptr;

    [[nodiscard]] Fate fate() const {
        return !before ? Fate::Added : before == after ? Fate::Unchanged : Fate::Changed;
    }
    /// "Armor: 1 → 2; Art" for a changed card, and what kind of card it is otherwise.
    [[nodiscard]] Message details() const;
};

/// The changed cards, then the added, then the unchanged.
std::vector<PreviewRow> previewRows(const ImportPlan& plan, const Catalogue& catalogue);

/// "3 added, 1 changed, 20 unchanged."
Message countsOf(const ImportPlan& plan);

Message describeNewDeck(const Deck& deck);

} // namespace orbat
