#pragma once

#include "core/cards/card_set.h"
#include "database/formats/sets/sheets/cell_mending.h"
#include "database/formats/sets/sheets/sheet_table.h"

namespace orbat {

/// Finds the factions and traits that cells name, and declares new ones where that is the fix.
class SheetLabels {
public:
    /// `known` are the library's sets.
    SheetLabels(std::vector<CardSet> known, CardSet own);

    /// The library's sets, and last the file's own.
    [[nodiscard]] std::span<const CardSet> sets() const { return m_sets; }
    [[nodiscard]] CardSet& own() { return m_sets.back(); }

    /// Whether a tab lists factions or traits, and not cards.
    static bool listsLabels(const SheetTable& table);
    void declareAllIn(const SheetTable& table, Findings& findings, const Location& where);

    /// Empty if the library and the file know no such faction.
    [[nodiscard]] std::string findFaction(std::string_view name) const;
    /// The faction in "All cards are Axis" or "An Axis expansion", if any.
    [[nodiscard]] std::string factionOfAllIn(std::string_view note) const;
    void readFaction(Card& card, std::string_view cell, RowTroubles& troubles, const Location& where);
    /// Adds to the card's traits. Its kind must be known.
    void readTraits(Card& card, std::string_view cell, RowTroubles& troubles, const Location& where);
    /// Takes sentences that only name traits, such as "Frail.", off the start of a rules text, and returns the rest.
    std::string_view takeLeadingTraits(Card& card, std::string_view text) const;

private:
    using Labels = std::vector<Label> CardSet::*;

    [[nodiscard]] std::string find(Labels labels, std::string_view name) const;
    [[nodiscard]] std::string findTrait(std::string_view name) const;
    /// The id to use; empty for none.
    std::string settleUnknown(Field field, Label label, RowTroubles& troubles, const Location& where);

    std::vector<CardSet> m_sets;
};

} // namespace orbat
