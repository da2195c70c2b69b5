#include "database/importing/reload_merge.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/fields/cells.h"
#include "core/support/try.h"
#include "database/importing/import_preview.h"
#include "database/importing/set_merge.h"

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

const Label* labelAmong(const std::vector<Label>& labels, const std::string& id) {
    const auto found = std::ranges::find(labels, id, &Label::id);
    return found == labels.end() ? nullptr : &*found;
}

/// Throughout, `last` is what the file last said, `ours` what the library holds, and `theirs` what the file says now.
class ThreeWayMerge {
public:
    explicit ThreeWayMerge(const std::set<std::string>& fileWins) : m_fileWins(fileWins) {}

    std::vector<Clash> clashes;
    int editsKept = 0;
    int deletionsKept = 0;

    /// None if the card stays deleted.
    std::optional<Card> mergeCard(const Card* last, const Card* ours, const Card& theirs) {
        if (!ours) {
            const bool wanted = !last || (*last != theirs &&
                                          fileWins({theirs.id + "/card", theirs.name, msg("Import", "The whole card"),
                                                    msg("Import", "Deleted"), describeChanges(*last, theirs)}));
            deletionsKept += wanted ? 0 : 1;
            return wanted ? std::optional(theirs) : std::nullopt;
        }
        if (*ours == theirs || (last && *last == *ours))
            return theirs;
        Card merged = last && *last == theirs ? *ours : mergeTwoEdits(last, *ours, theirs);
        editsKept += merged == theirs ? 0 : 1;
        return merged;
    }

    CardSet mergeSet(const CardSet& last, CardSet ours, const CardSet& theirs) {
        for (const auto& [column, detail] :
             {std::pair(SetColumn::Name, &CardSet::name), std::pair(SetColumn::Description, &CardSet::description),
              std::pair(SetColumn::Theme, &CardSet::theme)})
            mergeText(last.*detail, ours.*detail, theirs.*detail,
                      {std::string(spell(column)), ours.name, nameOf(column)});
        mergeDeclarations(last.factions, ours.factions, theirs.factions, "faction:");
        mergeDeclarations(last.traits, ours.traits, theirs.traits, "trait:");
        return ours;
    }

private:
    bool fileWins(Clash clash) {
        clashes.push_back(std::move(clash));
        return m_fileWins.contains(clashes.back().key);
    }

    /// Field by field, unless the two edits do not add up to one sound card.
    Card mergeTwoEdits(const Card* last, const Card& ours, const Card& theirs) {
        const std::size_t clashesBefore = clashes.size();
        if (ours.kind == theirs.kind) {
            Card merged = mergeFields(last, ours, theirs);
            if (checkValues(merged).empty())
                return merged;
        }
        clashes.resize(clashesBefore);
        return fileWins({ours.id + "/card", ours.name, msg("Import", "The whole card"),
                         describeChanges(last ? *last : theirs, ours), describeChanges(last ? *last : ours, theirs)})
                   ? theirs
                   : ours;
    }

    Card mergeFields(const Card* last, const Card& ours, const Card& theirs) {
        Card merged = ours;
        for (const FieldChange& change : diffCards(ours, theirs)) {
            const bool custom = change.field == Field::Custom;
            const auto isAsLast = [&](const Card& card) {
                return last && (custom ? customValue(*last, change.customName) == customValue(card, change.customName)
                                       : sameField(*last, card, change.field));
            };
            if (isAsLast(theirs))
                continue;
            const std::string key =
                ours.id + '/' + (custom ? ':' + change.customName : std::string(spell(change.field)));
            if (!isAsLast(ours) && !fileWins({key, ours.name, change.label(), shownValue(change.field, change.before),
                                              shownValue(change.field, change.after)}))
                continue;
            if (custom)
                setCustomValue(merged, change.customName, change.after);
            else
                copyField(theirs, merged, change.field);
        }
        return merged;
    }

    void mergeText(const std::string& last, std::string& ours, const std::string& theirs, Clash clash) {
        if (theirs == last || theirs == ours)
            return;
        clash.inOrbat = shownValue(Field::Text, ours);
        clash.inFile = shownValue(Field::Text, theirs);
        if (ours == last || fileWins(std::move(clash)))
            ours = theirs;
    }

    void mergeDeclarations(const std::vector<Label>& last, std::vector<Label>& ours, const std::vector<Label>& theirs,
                           const std::string& keyPrefix) {
        const Label none;
        for (const Label& label : theirs) {
            const Label* before = labelAmong(last, label.id);
            const auto own = std::ranges::find(ours, label.id, &Label::id);
            if (own == ours.end()) {
                if (!before)
                    ours.push_back(label);
                continue;
            }
            for (const auto& [member, part] : {std::pair(&Label::name, msg("Import", "Name")),
                                               std::pair(&Label::reminder, msg("Import", "Reminder")),
                                               std::pair(&Label::color, msg("Import", "Colour")),
                                               std::pair(&Label::ability, nameOf(Field::Ability))})
                mergeText((before ? *before : none).*member, (*own).*member, label.*member,
                          {keyPrefix + label.id + ':' + part.english(), own->name, part});
        }
    }

    const std::set<std::string>& m_fileWins;
};

} // namespace

Result<Reload> Reload::prepare(const Library& library, const Catalogue& catalogue, const LinkedFile& link) {
    Reload reload(library, catalogue);
    const CardSet& stored = *catalogue.findSet(link.setId);
    ORBAT_TRY(std::optional<FileSnapshot> snapshot, readSnapshot(library, link.path));
    reload.m_hasSnapshot = snapshot && snapshot->set.id == link.setId;
    if (reload.m_hasSnapshot) {
        reload.m_lastSet = std::move(snapshot->set);
        for (Card& card : snapshot->cards) {
            const CatalogueCardPtr entry = makeCatalogueCard(std::move(card));
            reload.m_lastCards[entry->card.id] = entry;
        }
    } else {
        reload.m_lastSet.id = link.setId;
        for (const Card* card : catalogue.cardsOf(link.setId))
            ORBAT_CHECK(reload.recallFromHistory(card->ref()));
    }

    std::vector<CatalogueCardPtr> cards = catalogue.cards();
    std::erase_if(cards, [&](const CatalogueCardPtr& entry) {
        return entry->card.set == link.setId && reload.m_lastCards.contains(entry->card.id);
    });
    for (const auto& last : reload.m_lastCards)
        cards.push_back(last.second);
    std::vector<CardSet> sets = catalogue.sets();
    CardSet& set = *std::ranges::find(sets, link.setId, &CardSet::id);
    if (reload.m_hasSnapshot) {
        set = reload.m_lastSet;
        for (const auto labels : {&CardSet::factions, &CardSet::traits}) { // The file may use those made in Orbat.
            for (const Label& label : stored.*labels) {
                if (!labelAmong(set.*labels, label.id))
                    (set.*labels).push_back(label);
            }
        }
    }
    reload.m_asLeft = Catalogue(std::move(sets), std::move(cards));
    return reload;
}

/// Without a snapshot, the card's latest imported revision stands for what the file said.
Result<> Reload::recallFromHistory(const CardRef& ref) {
    ORBAT_TRY(const std::vector<CardRevision> history, m_library->cards().history(ref));
    const auto imported = std::ranges::find(history, CardOrigin::Import, &CardRevision::origin);
    if (imported != history.end())
        m_lastCards[ref.id] = makeCatalogueCard(imported->card);
    return {};
}

Result<ImportPlan> Reload::plan(SetContents contents, const std::set<std::string>& fileWins) {
    if (contents.set.id != m_lastSet.id) // The file now names another set.
        return planMerge(std::move(contents), *m_catalogue);
    FileSnapshot says{mergedSet(std::move(contents.set), m_asLeft), std::exchange(contents.cards, {})};
    ThreeWayMerge merge(fileWins);
    contents.set = merge.mergeSet(m_lastSet, *m_catalogue->findSet(says.set.id), says.set);
    for (Card& theirs : says.cards) {
        theirs.set = says.set.id;
        const Card* ours = m_catalogue->find(theirs.ref());
        if (!ours && !m_hasSnapshot)
            ORBAT_CHECK(recallFromHistory(theirs.ref()));
        const auto found = m_lastCards.find(theirs.id);
        const Card* last = found == m_lastCards.end() ? nullptr : &found->second->card;
        if (const Card* before = last ? last : ours)
            keepWhatFileLacks(theirs, *before);
        std::optional<Card> merged = merge.mergeCard(last, ours, theirs);
        if (!merged)
            continue;
        if (!checkLabels(*merged, m_catalogue->sets()).empty()) // It uses a faction or trait that was deleted in Orbat.
            adoptLabels(contents.set, *merged, {&says.set, 1});
        contents.cards.push_back(std::move(*merged));
    }
    ImportPlan plan = planMerge(std::move(contents), *m_catalogue);
    plan.fileSays = std::move(says);
    plan.clashes = std::move(merge.clashes);
    plan.editsKept = merge.editsKept;
    plan.deletionsKept = merge.deletionsKept;
    return plan;
}

} // namespace orbat
