#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

enum class Fate : std::uint8_t { Added, Changed, Unchanged };

Message nameOf(Fate fate);
Message nameOf(SetColumn detail);

/// A field's cell, short and on one line.
Message shownValue(Field field, const std::string& cell);

/// "Armor: 1 → 2; Art"
Message describeChanges(const Card& before, const Card& after);

/// A card as the library has it and as a plan leaves it. It points into the catalogue and the plan.
struct PreviewRow {
    const Card* before = nullptr;
    const Card* after = nullptr;
    Message unplayed{}; // What the card will say and not do; empty if it plays as it reads.

    [[nodiscard]] Fate fate() const {
        return !before ? Fate::Added : before == after ? Fate::Unchanged : Fate::Changed;
    }
    /// "Armor: 1 → 2; Art" for a changed card, and what kind of card it is otherwise.
    [[nodiscard]] Message details() const;
};

/// The changed cards, then the added, then the unchanged.
std::vector<PreviewRow> previewRows(const ImportPlan& plan, const Catalogue& catalogue);

/// "3 added, 1 changed, 20 unchanged.", then which of the set's details change, what a reload keeps, and how
/// many cards will not play as they read.
Message countsOf(const ImportPlan& plan);

/// For a plan with `abilityOffers`.
Message describeAbilityOffers(const ImportPlan& plan);
/// For a plan with `resembles`.
Message describeResemblance(const CardSet& set);
Message describeClash(const Clash& clash);
Message describeDeck(const PlannedDeck& planned);
/// Names the set's cards that the file lacks, either those that go or those that stay; empty if there are none.
Message describeMissing(const ImportPlan& plan, bool removed);

} // namespace orbat
