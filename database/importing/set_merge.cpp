#include "database/importing/set_merge.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/tabletop/sheet_url.h"

#include "core/cards/fields/cells.h"
#include <algorithm>
#include <utility>

namespace orbat {
namespace {

using LabelFinder = const Label* (Catalogue::*)(std::string_view) const;

/// A file may list a faction or trait by its name or id alone.
Label completedLabel(Label label, const Label& known) {
    if (label.name.empty() || label.name == label.id)
        label.name = known.name;
    if (label.reminder.empty())
        label.reminder = known.reminder;
    if (label.color.empty())
        label.color = known.color;
    if (label.ability.empty())
        label.ability = known.ability;
    return label;
}

void mergeLabels(std::vector<Label>& labels, const std::vector<Label>& incoming, const Catalogue& catalogue,
                 LabelFinder findLabel, bool setIsNew) {
    for (const Label& label : incoming) {
        const auto own = std::ranges::find(labels, label.id, &Label::id);
        if (own != labels.end()) {
            *own = completedLabel(label, *own);
            continue;
        }
        // A bare name must not hide the colour, reminder and ability that another set has declared.
        const Label* borrowed = (catalogue.*findLabel)(label.id);
        const bool bare = label.reminder.empty() && label.color.empty() && label.ability.empty();
        const Label whole = borrowed && bare ? completedLabel(label, *borrowed) : label;
        if (setIsNew || !borrowed || *borrowed != whole)
            labels.push_back(whole);
    }
}

/// Fills in from the stored cell what a file may lack: local folders, which exports leave out, and the back, turning
/// and shape, which version 1 did not write.
SheetCell completedCell(SheetCell cell, const SheetCell& stored) {
    if (cell.empty())
        return stored;
    const SheetCell shared = withoutLocalPaths(stored);
    if (cell.faceUrl == shared.faceUrl && cell.backUrl == shared.backUrl) {
        cell.faceUrl = stored.faceUrl;
        cell.backUrl = stored.backUrl;
    }
    if (cell.faceUrl == stored.faceUrl && !cell.uniqueBack && !cell.sideways && cell.shape == 0) {
        cell.uniqueBack = stored.uniqueBack;
        cell.sideways = stored.sideways;
        cell.shape = stored.shape;
    }
    return cell;
}

/// Decks hold cards by id. So when rows are numbered afresh, a deck's cards turn into other cards.
void warnOfMovedNames(ImportPlan& plan, const Catalogue& catalogue) {
    std::set<std::string_view> renamed;
    for (const Card& card : plan.changes.cards) {
        if (const Card* stored = catalogue.find(card.ref()); stored && fold(stored->name) != fold(card.name))
            renamed.insert(card.id);
    }
    for (auto card = plan.changes.cards.begin(); !renamed.empty() && card != plan.changes.cards.end(); ++card) {
        const bool isRenamed = renamed.contains(card->id);
        if (!isRenamed && catalogue.find(card->ref()))
            continue;
        const auto namesakes = catalogue.named(card->name);
        const auto former = std::ranges::find_if(namesakes, [&](const CatalogueCardPtr& other) {
            return other->card.set == card->set && (isRenamed || renamed.contains(other->card.id));
        });
        if (former == namesakes.end() || std::ssize(plan.warnings) >= limits::problemsReported)
            continue;
        plan.warnings.push_back(
            {{},
             msg("Import", "The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.")
                 .arg(card->name)
                 .arg((*former)->card.id)
                 .arg(card->id),
             msg("Import", "If the rows were numbered afresh, give each card its old id again.")});
    }
}

} // namespace

CardSet mergedSet(CardSet incoming, const CardSet* before, const Catalogue& catalogue, bool whole) {
    CardSet set = before ? *before : CardSet{incoming.id, incoming.id};
    for (const auto detail : {&CardSet::description, &CardSet::theme, &CardSet::name}) {
        if (!(incoming.*detail).empty() || (whole && !incoming.name.empty() && detail != &CardSet::name))
            set.*detail = std::move(incoming.*detail);
    }
    mergeLabels(set.factions, incoming.factions, catalogue, &Catalogue::findFaction, !before);
    mergeLabels(set.traits, incoming.traits, catalogue, &Catalogue::findTrait, !before);
    return set;
}

void keepWhatFileLacks(Card& card, const Card& stored, const ReleaseNote* release) {
    if (release) {
        for (const CustomField& field : stored.custom) {
            if (!release->customFields.contains(field.name) && customValue(card, field.name).empty())
                setCustomValue(card, field.name, field.value);
        }
        return;
    }
    if (card.kind == Kind::Draft && stored.kind != Kind::Draft && !card.tabletop.empty()) {
        const Card draft = std::exchange(card, stored);
        card.face = draft.face;
        card.faceBleed = draft.faceBleed;
    }
    if (card.art.empty())
        card.art = stored.art;
    if (card.face.empty() && !card.faceBleed)
        card.faceBleed = stored.faceBleed;
    if (card.face.empty())
        card.face = stored.face;
    card.tabletop = completedCell(std::move(card.tabletop), stored.tabletop);
}

ImportPlan planMerge(SetContents contents, const Catalogue& catalogue) {
    const CardSet* storedSet = catalogue.findSet(contents.set.id);
    contents.set = mergedSet(std::move(contents.set), storedSet, catalogue);
    for (Card& card : contents.cards) {
        if (const Card* stored = storedSet ? catalogue.find({contents.set.id, card.id}) : nullptr)
            keepWhatFileLacks(card, *stored);
    }
    return planChanges(std::move(contents), catalogue);
}

ImportPlan planChanges(SetContents contents, const Catalogue& catalogue) {
    ImportPlan plan{.set = std::move(contents.set),
                    .picturesOutside = contents.picturesOutside,
                    .warnings = std::move(contents.warnings),
                    .findings = std::move(contents.findings),
                    .resembles = std::move(contents.resembles),
                    .release = std::move(contents.release)};
    const CardSet* storedSet = catalogue.findSet(plan.set.id);
    if (!storedSet || *storedSet != plan.set)
        plan.changes.sets.push_back(plan.set);
    for (const SetColumn column : allOf<SetColumn>()) {
        if (storedSet && setCellText(*storedSet, column) != setCellText(plan.set, column))
            plan.changedDetails.push_back(column);
    }

    // In place, since a second list of 100,000 cards would double the memory.
    std::vector<Card>& cards = plan.changes.cards = std::move(contents.cards);
    std::size_t kept = 0;
    for (Card& card : cards) {
        card.set = plan.set.id;
        const Card* stored = storedSet ? catalogue.find(card.ref()) : nullptr;
        plan.drafts += card.kind == Kind::Draft ? 1 : 0;
        if (stored && *stored == card) {
            plan.unchanged.push_back(card.ref());
            continue;
        }
        ++(stored ? plan.updated : plan.added);
        plan.pictures.insert(contents.pictures.extract(card.art));
        plan.pictures.insert(contents.pictures.extract(card.face));
        if (&cards[kept] != &card)
            cards[kept] = std::move(card);
        ++kept;
    }
    cards.resize(kept);
    warnOfMovedNames(plan, catalogue);
    return plan;
}

} // namespace orbat
