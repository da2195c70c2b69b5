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

/// The pictures of a deleted card leave the library with it.
Card withoutPictures(Card card) {
    card.art = card.face = {};
    return card;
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
            const bool wanted = !last || (withoutPictures(*last) != withoutPictures(theirs) &&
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
             {std::pair(SetColumn::Name, &CardSet::name), std::pair(SetColumn::Description, &CardSet::description)})
            mergeText(last.*detail, ours.*detail, theirs.*detail,
                      {std::string(spell(column)), ours.name, nameOf(column)});
        const std::string ourTheme = themeDigest(ours.theme);
        if (const std::string theirTheme = themeDigest(theirs.theme);
            theirTheme != last.theme && theirTheme != ourTheme &&
            (ourTheme == last.theme ||
             fileWins({std::string(spell(SetColumn::Theme)), ours.name, nameOf(SetColumn::Theme), nameOf(Fate::Changed),
                       nameOf(Fate::Changed)})))
            ours.theme = theirs.theme;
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

Result<Reload> Reload::prepare(const Library& library, const Catalogue& catalogue, const std::string& setId,
                               bool keepsEdits) {
    Reload reload(catalogue);
    reload.m_keepsEdits = keepsEdits;
    ORBAT_TRY(std::optional<ImportBaseline> baseline, readBaseline(library, setId));
    ORBAT_TRY(EarlierCards earlier,
              library.cards().earlier(setId, baseline ? std::optional(baseline->mark) : std::nullopt));
    reload.m_hasBaseline = baseline.has_value();
    reload.m_baseline = std::move(baseline).value_or(ImportBaseline{*catalogue.findSet(setId)});
    reload.m_baseline.set.theme = themeDigest(reload.m_baseline.set.theme);
    reload.m_unchanged = std::move(earlier.unchanged);
    for (std::vector<Card>* cards : {&earlier.changed, &reload.m_baseline.differing}) {
        for (Card& card : std::exchange(*cards, {})) {
            const CatalogueCardPtr entry = makeCatalogueCard(std::move(card));
            reload.m_lastCards[entry->card.id] = entry;
        }
    }
    if (keepsEdits && !reload.m_lastCards.empty())
        reload.makeCatalogue();
    return reload;
}

void Reload::makeCatalogue() {
    std::vector<CatalogueCardPtr> cards = m_catalogue->cards();
    std::erase_if(cards, [&](const CatalogueCardPtr& entry) {
        return entry->card.set == m_baseline.set.id && m_lastCards.contains(entry->card.id);
    });
    for (const auto& last : m_lastCards)
        cards.push_back(last.second);

    std::vector<CardSet> sets = m_catalogue->sets();
    CardSet& set = *std::ranges::find(sets, m_baseline.set.id, &CardSet::id);
    for (const auto labels :
         {&CardSet::factions, &CardSet::traits}) { // Those cards may use one that was deleted in Orbat.
        for (const Label& label : m_baseline.set.*labels) {
            if (!labelAmong(set.*labels, label.id))
                (set.*labels).push_back(label);
        }
    }
    m_asLeft.emplace(std::move(sets), std::move(cards));
}

/// A card that was made in Orbat before the set's first import counts as a file's.
const Card* Reload::lastSaid(const Card* ours, const std::string& id) const {
    if (const auto found = m_lastCards.find(id); found != m_lastCards.end())
        return &found->second->card;
    return m_unchanged.contains(id) || !m_hasBaseline ? ours : nullptr;
}

bool Reload::isEdited(const Card& card) const {
    const Card* last = lastSaid(&card, card.id);
    return !last || *last != card;
}

ImportPlan Reload::plan(SetContents contents, const std::set<std::string>& fileWins) const {
    const CardSet& stored = *m_catalogue->findSet(m_baseline.set.id);
    const ReleaseNote* release = contents.release ? &*contents.release : nullptr;
    ImportBaseline next{
        mergedSet(contents.set, &m_baseline.set, *m_catalogue, release != nullptr), {}, {}, m_baseline.decks};
    ThreeWayMerge merge(fileWins);
    contents.set = m_keepsEdits ? merge.mergeSet(m_baseline.set, stored, next.set)
                                : mergedSet(std::move(contents.set), &stored, *m_catalogue, release != nullptr);

    std::map<std::string, CatalogueCardPtr> unmentioned = m_lastCards;
    const auto mergeInPlace = [&](Card& card) { // A second list of 100,000 cards would double the memory.
        card.set = stored.id;
        unmentioned.erase(card.id);
        const Card* ours = m_catalogue->find(card.ref());
        const Card* last = m_keepsEdits ? lastSaid(ours, card.id) : ours;
        if (const Card* before = last ? last : ours)
            keepWhatFileLacks(card, *before, release);
        if (last == ours)
            return;
        std::optional<Card> merged = merge.mergeCard(last, ours, card);
        if (merged != card)
            next.differing.push_back(card);
        if (merged &&
            !checkLabels(*merged, m_catalogue->sets()).empty()) // It uses a faction or trait that was deleted in Orbat.
            adoptLabels(contents.set, *merged, {&next.set, 1});
        card = std::move(merged).value_or(Card());
    };
    std::ranges::for_each(contents.cards, mergeInPlace);
    std::erase_if(contents.cards, [](const Card& card) { return card.id.empty(); }); // Those that stay deleted.
    for (const auto& [id, last] : unmentioned) {
        if (const Card* ours = m_catalogue->find(last->card.ref()); !ours || *ours != last->card)
            next.differing.push_back(last->card);
    }

    ImportPlan plan = planChanges(std::move(contents), *m_catalogue);
    plan.baseline = std::move(next);
    plan.clashes = std::move(merge.clashes);
    plan.editsKept = merge.editsKept;
    plan.deletionsKept = merge.deletionsKept;
    return plan;
}

} // namespace orbat
