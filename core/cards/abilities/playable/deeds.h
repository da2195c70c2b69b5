#pragma once

#include "core/cards/ability.h"
#include "core/cards/card.h"

// What the grammar, the check and the printer all need to know of the parts of an ability.

namespace orbat {

/// All but an active HQ.
bool staysInPlay(const Card& card);

/// Whether the owner of the cards that a deed reaches is glad of it.
bool helps(const Deed& deed);

/// Whether a deed changes only what its own card costs, when it may be played, or how often it may be in a deck.
bool isAboutPlayingThis(const Deed& deed);

/// Whether a deed reaches cards that are yet to be played or drawn.
bool reachesUnplayed(const Deed& deed);

/// Whether it counts something of this battle that can only happen once shots are fired.
bool isOfTheFighting(const Quantity& quantity);

/// Whether a filter has a part that only a card on the field can meet.
bool needsTheField(const CardFilter& filter);

/// Of the ways to write the same, the one that the grammar makes.
CardFilter normalised(CardFilter filter);
Comparing normalised(Comparing comparing);
Deed normalised(Deed deed, const Card& card);

/// `deed` with all that its operation does not use put back to the default.
Deed withoutUnusedParts(const Deed& deed);

Requirement negated(Requirement requirement);

/// Visits the deeds of some clauses and of all their branches, in the order of the text.
template <class AnyClauses, class Visit>
void forEachDeed(AnyClauses& clauses, const Visit& visit) {
    for (auto& clause : clauses) {
        if (clause.form == Clause::Form::Do)
            visit(clause.deed);
        for (auto& branch : clause.branches)
            forEachDeed(branch, visit);
    }
}

template <class Test>
bool anyDeed(const Clauses& clauses, const Test& test) {
    bool found = false;
    forEachDeed(clauses, [&](const Deed& deed) { found = found || test(deed); });
    return found;
}

} // namespace orbat
