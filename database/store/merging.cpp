#include "database/store/merging.h"

#include <algorithm>
#include <functional>

namespace orbat {
namespace {

/// Starts from `ours`, and takes from `theirs` each of `fields` in which `ours` still equals `base`.
template <class Whole, class... Fields>
Whole mergeFields(const Whole& base, Whole ours, const Whole& theirs, Fields Whole::*... fields) {
    ((ours.*fields == base.*fields ? void(ours.*fields = theirs.*fields) : void()), ...);
    return ours;
}

/// Keeps what either side added to a list and drops what either removed. An item that both have is merged.
template <class Item, class Key, class MergeItem>
std::vector<Item> mergeLists(const std::vector<Item>& base, const std::vector<Item>& ours,
                             const std::vector<Item>& theirs, Key key, MergeItem mergeItem) {
    if (ours == base)
        return theirs;
    const auto find = [&key](const std::vector<Item>& list, const Item& item) {
        const auto found = std::ranges::find(list, std::invoke(key, item), key);
        return found == list.end() ? nullptr : &*found;
    };
    std::vector<Item> merged;
    for (const Item& our : ours) {
        const Item* old = find(base, our);
        const Item* their = find(theirs, our);
        if (old != nullptr && their != nullptr)
            merged.push_back(mergeItem(*old, our, *their));
        else if (old == nullptr || our != *old)
            merged.push_back(our);
    }
    for (const Item& their : theirs) {
        if (find(base, their) == nullptr && find(ours, their) == nullptr)
            merged.push_back(their);
    }
    return merged;
}

constexpr auto mergeAsOneValue = [](const auto& base, const auto& ours, const auto& theirs) {
    return ours == base ? theirs : ours;
};

Label mergeLabel(const Label& base, const Label& ours, const Label& theirs) {
    return mergeFields(base, ours, theirs, &Label::name, &Label::reminder, &Label::color);
}

} // namespace

CardSet mergeSets(const CardSet& base, const CardSet& ours, const CardSet& theirs) {
    CardSet merged = mergeFields(base, ours, theirs, &CardSet::name, &CardSet::description, &CardSet::theme);
    for (const auto labels : {&CardSet::factions, &CardSet::traits})
        merged.*labels = mergeLists(base.*labels, ours.*labels, theirs.*labels, &Label::id, mergeLabel);
    return merged;
}

Format mergeFormats(const Format& base, const Format& ours, const Format& theirs) {
    Format merged = mergeFields(base, ours, theirs, &Format::name, &Format::rules, &Format::minCards, &Format::maxCards,
                                &Format::copyLimit, &Format::minDoctrines, &Format::singleFaction);
    merged.options =
        mergeFields(base.options, ours.options, theirs.options, &GameOptions::mulligan, &GameOptions::activeHqs,
                    &GameOptions::victoryPoints, &GameOptions::emptyDeckLoses, &GameOptions::resourceDecay,
                    &GameOptions::roundCap, &GameOptions::fieldLimit, &GameOptions::frontReachesAll);
    merged.restrictions =
        mergeLists(base.restrictions, ours.restrictions, theirs.restrictions, &Restriction::name, mergeAsOneValue);
    merged.sets = mergeLists(base.sets, ours.sets, theirs.sets, std::identity(), mergeAsOneValue);
    merged.sideCards = mergeLists(base.sideCards, ours.sideCards, theirs.sideCards, std::identity(), mergeAsOneValue);
    return merged;
}

} // namespace orbat
