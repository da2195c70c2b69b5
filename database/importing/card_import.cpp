#include "database/importing/card_import.h"

#include "core/decks/deck_diff.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/importing/choice_memory.h"
#include "database/importing/deck_import.h"
#include "database/importing/reload_merge.h"
#include "database/importing/set_merge.h"
#include "database/importing/transcriptions.h"
#include "database/importing/unplayed_rules.h"

#include <QFileInfo>

#include <algorithm>

namespace orbat {
namespace {

/// Names the set's cards that the file lacks. A release removes those that came from files and have not been edited.
Result<> planRemovals(ImportPlan& plan, const Reload& reload, const Library& library, const Catalogue& catalogue,
                      const ImportRequest& request) {
    std::unordered_set<std::string_view> inFile;
    for (const Card& card : plan.changes.cards)
        inFile.insert(card.id);
    for (const CardRef& ref : plan.unchanged)
        inFile.insert(ref.id);
    EarlierCards imported;
    if (plan.release) {
        ORBAT_TRY(imported, library.cards().earlier(plan.set.id, std::nullopt));
    }
    for (const Card& card : imported.changed)
        imported.unchanged.insert(card.id);

    for (const Card* card : catalogue.cardsOf(plan.set.id)) {
        if (inFile.contains(card->id))
            continue;
        const auto chosen = request.removals.find(card->id);
        const bool cut = imported.unchanged.contains(card->id) && (request.overwrite || !reload.isEdited(*card));
        const bool removed = chosen != request.removals.end() ? chosen->second : request.removeMissing || cut;
        plan.missing.push_back({card->id, card->name, removed});
        if (removed) {
            plan.changes.removedCards.push_back(card->ref());
            std::erase_if(plan.baseline->differing, [&](const Card& last) { return last.id == card->id; });
        }
    }
    return {};
}

/// A deck that an earlier edition of the file made gets the file's changes, and keeps the user's.
Result<> planFileDecks(ImportPlan& plan, std::vector<FileDeck> decks, const Library& library) {
    if (decks.empty())
        return {};
    ORBAT_TRY(const std::vector<StoredDeck> stored, library.decks().all());
    std::vector<ImportedDeck>& imported = plan.baseline->decks;
    for (FileDeck& given : decks) {
        Deck& deck = given.deck;
        deck.main = mergedPile(std::move(deck.main));
        auto earlier = std::ranges::find(imported, given.key, [](const ImportedDeck& one) { return one.given.key; });
        if (earlier == imported.end())
            earlier = imported.insert(earlier, ImportedDeck{FileDeck{given.key}});
        const Deck before = earlier->given.deck;
        if (deck.name.empty())
            deck.name = earlier->id != 0    ? before.name
                        : given.key.empty() ? plan.set.name
                                            : plan.set.name + " – " + given.key;
        earlier->given.deck = deck;

        const auto place = static_cast<std::size_t>(earlier - imported.begin());
        if (earlier->id != 0 && diffDecks(before, deck).empty() && before.format == deck.format)
            continue;
        if (std::ranges::count(stored, earlier->id, &StoredDeck::id) > 0)
            plan.decks.push_back({std::move(deck), {}, earlier->id, before, place});
        else if (const StoredDeck* same = findSameDeck(stored, deck))
            earlier->id = same->id;
        else
            plan.decks.push_back({std::move(deck), {}, 0, {}, place});
    }
    return {};
}

/// Forgets a release that the library has already, or that the set will not be quite like.
Result<> checkRelease(ImportPlan& plan, const Library& library, const Catalogue& catalogue,
                      const ImportRequest& request) {
    ORBAT_TRY(const std::vector<Release> known, library.releases().of(plan.set.id));
    const bool isKnown = std::ranges::count(known, plan.release->version, &Release::version) > 0;
    if (catalogue.findSet(plan.set.id) && !known.empty() && known.back().madeAt > plan.release->madeAt &&
        known.back().version != plan.release->version && !request.overwrite)
        return fail(
            {displayName(request.path)},
            msg("Releases", "This is version %1 of “%2”, and the library has the later %3.")
                .arg(plan.release->version)
                .arg(plan.set.name)
                .arg(known.back().version),
            msg("Releases", "To go back to it, import it without keeping the edits made in Orbat (--overwrite)."));
    if ((isKnown && plan.changes.empty()) || plan.editsKept + plan.deletionsKept > 0)
        plan.release.reset();
    return {};
}

} // namespace

Result<ImportPlan> planCardImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                                  const LinkedFile* link, Progress& progress, std::vector<SheetColumn>& columns) {
    SetReading reading{.catalogue = catalogue,
                       .progress = progress,
                       .setId = request.setId,
                       .columns = &columns,
                       .encoding = request.encoding,
                       .pictureFolders = request.pictureFolders,
                       .textAsAbility = request.textAsAbility,
                       .leniency = request.leniency,
                       .path = QFileInfo(request.path).absoluteFilePath()};
    ORBAT_TRY(reading.mapping, withRememberedChoices(request.mapping, library));
    ORBAT_TRY(reading.choices, withRememberedChoices(request.choices, library));
    ORBAT_TRY(reading.sources, importSources(library));
    if (link && catalogue.findSet(link->setId))
        reading.linkedSet = link->setId;

    // A file that Orbat may have exported a moment ago holds Orbat's edits itself, so it simply wins.
    std::optional<Reload> reload;
    std::string reloadedSet;
    reading.catalogueFor = [&](const std::string& setId, bool isHome) -> Result<const Catalogue*> {
        reload.reset();
        reloadedSet = setId;
        if (!catalogue.findSet(setId))
            return &catalogue;
        const bool cameFromIt = setId == reading.linkedSet ||
                                (reading.sources.contains(setId) && reading.sources.at(setId) == reading.path);
        ORBAT_TRY(reload, Reload::prepare(library, catalogue, setId, (isHome || cameFromIt) && !request.overwrite));
        return &reload->asFilesLeftIt();
    };
    Result<SetContents> contents = readSetFile(request.path, reading);

    // A remembered choice may be what made the reading fail, so it is named then too.
    Problems& notes = contents ? contents->warnings : contents.error();
    for (Message& note : describeRememberedChoices(columns, reading.mapping, request.mapping))
        notes.push_back({{displayName(request.path)}, std::move(note)});
    if (!contents)
        return fail(std::move(notes));

    joinTranscriptions(*contents, catalogue, !request.setId.empty());
    if (contents->set.id != reloadedSet)
        ORBAT_CHECK(reading.catalogueFor(contents->set.id, false));
    if (!request.newSetName.empty() && !reload)
        contents->set.name = request.newSetName;
    std::vector<FileDeck> decks = std::move(contents->decks);
    ImportPlan plan =
        reload ? reload->plan(std::move(*contents), request.fileWins) : planMerge(std::move(*contents), catalogue);
    if (reload)
        ORBAT_CHECK(planRemovals(plan, *reload, library, catalogue, request));
    else
        plan.baseline = {plan.set};
    plan.baseline->set.theme = themeDigest(plan.baseline->set.theme);
    ORBAT_CHECK(planFileDecks(plan, std::move(decks), library));
    if (plan.release)
        ORBAT_CHECK(checkRelease(plan, library, catalogue, request));
    plan.mapping = request.mapping;
    plan.choices = request.choices;
    ORBAT_CHECK(noteUnplayedRules(plan, catalogue, progress));
    return plan;
}

} // namespace orbat
