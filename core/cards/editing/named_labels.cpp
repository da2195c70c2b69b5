#include "core/cards/editing/named_labels.h"

namespace orbat {
namespace {

struct LabelCollector {
    NamedLabels named;

    void add(const CardFilter& filter) {
        named.factions.insert(filter.faction);
        named.traits.insert(filter.traits.begin(), filter.traits.end());
        named.traits.insert(filter.notTraits.begin(), filter.notTraits.end());
    }

    void add(const Deed& deed) {
        named.traits.insert(deed.trait);
        add(deed.cards.filter);
        if (deed.per)
            add(deed.per->of.cards.filter);
        if (deed.against)
            add(*deed.against);
    }

    void add(const Clauses& clauses) {
        for (const Clause& clause : clauses) {
            add(clause.deed);
            for (const Comparing& part : clause.requirement.parts) {
                add(part.left.cards.filter);
                add(part.right.cards.filter);
            }
            for (const Clauses& branch : clause.branches)
                add(branch);
        }
    }

    void add(const Ability& ability) {
        add(ability.about.filter);
        if (ability.other)
            add(*ability.other);
        for (const Deed& cost : ability.costs)
            add(cost);
        add(ability.clauses);
    }
};

} // namespace

NamedLabels labelsNamedBy(std::span<const Ability> abilities) {
    LabelCollector collector;
    for (const Ability& ability : abilities)
        collector.add(ability);
    return std::move(collector.named);
}

} // namespace orbat
