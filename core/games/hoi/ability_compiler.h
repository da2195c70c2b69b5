#pragma once

#include "core/cards/card.h"
#include "core/games/hoi/ability_facts.h"

#include <span>
#include <string>
#include <string_view>

namespace orbat::hoi {

/// The traits that have a bit in one game: the built-in ones, then the declared ones that abilities give or take away.
class TraitBits {
public:
    TraitBits() : m_ids(Spellings<Trait>::words.begin(), Spellings<Trait>::words.end()) {}

    void addThoseChangedBy(const Clauses& clauses);
    [[nodiscard]] const std::vector<std::string>& ids() const { return m_ids; }
    [[nodiscard]] std::span<const std::string> changing() const { return std::span(m_ids).subspan(traitCount); }
    /// 0 for a trait without a bit.
    [[nodiscard]] TraitMask operator[](std::string_view trait) const;

private:
    std::vector<std::string> m_ids;
};

/// Adds abilities to the tables of a game.
class AbilityCompiler {
public:
    AbilityCompiler(AbilityTables& tables, std::span<const Card> cards, const TraitBits& traits)
        : m_tables(tables), m_cards(cards), m_traits(traits) {}

    AbilityId add(const Ability& ability, TraitMask needs);

private:
    void addClauses(const Clauses& clauses);
    void addBranching(const Clause& clause);
    void addStanding(const Clauses& clauses, const std::vector<Guard>& guards);
    void addDeed(const Deed& deed, const std::vector<Guard>& guards = {});
    [[nodiscard]] EffectFacts effectOf(const Deed& deed);
    [[nodiscard]] Whose sidesOf(const Deed& deed, Scope scope) const;
    RequirementId addRequirement(const Requirement& requirement);
    QuantityFacts quantityOf(const Quantity& quantity);
    SelectionFacts selectionOf(const Selection& selection);
    FilterFacts filterOf(const CardFilter& filter);

    AbilityTables& m_tables;
    std::span<const Card> m_cards;
    const TraitBits& m_traits;
    AbilityFacts m_ability;       // The one being added.
    Whose m_chosen = Whose::Both; // Whose cards `Pointer::Chosen` can mean at this point.
};

} // namespace orbat::hoi
