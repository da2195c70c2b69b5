#include "database/importing/import_plan.h"

#include "core/support/try.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/text_file.h"
#include "database/importing/file_kind.h"
#include "database/importing/set_merge.h"
#include "database/importing/tabletop_import.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr const char* mappingGroup = "column-mapping";

Result<HeaderMapping> withRememberedChoices(HeaderMapping mapping, const Library& library) {
    ORBAT_TRY(const auto remembered, library.settings().group(mappingGroup));
    for (const auto& [heading, word] : remembered) {
        if (const Result<ColumnTarget> target = parseTarget(word))
            mapping.emplace(heading, *target);
    }
    return mapping;
}

Result<ImportPlan> planDeckImport(const Library& library, const Catalogue& catalogue, const QString& path) {
    ORBAT_TRY(DeckReading reading, readDeckFile(path, catalogue));
    // Any text at all reads as a list of unknown cards.
    if (std::ranges::all_of(reading.deck.main, [](const DeckEntry& entry) { return entry.card.empty(); }))
        return fail({displayName(path)},
                    msg("Import", "This is neither a file of cards nor a list of cards that the library has."));
    ORBAT_TRY(const std::vector<StoredDeck> stored, library.decks().all());
    ImportPlan plan{.warnings = std::move(reading.warnings)};
    if (!findSameDeck(stored, reading.deck))
        plan.decks.push_back({std::move(reading.deck)});
    return plan;
}

Result<ImportOutcome> writePlan(const Library& library, const ImportPlan& plan, Progress& progress) {
    progress.start(std::ssize(plan.pictures));
    for (const auto& [key, bytes] : plan.pictures) {
        if (progress.cancelled())
            return cancelledFailure();
        ORBAT_CHECK(library.pictures().add(bytes));
        progress.advance();
    }
    ImportOutcome outcome;
    ORBAT_TRY(outcome.undoing, library.cards().apply(plan.changes, CardOrigin::Import, &progress));
    for (const PlannedDeck& planned : plan.decks) {
        ORBAT_TRY(const DeckId id, library.decks().add(planned.deck));
        if (!planned.pileKey.empty())
            ORBAT_CHECK(library.settings().set(importedPilesGroup, planned.pileKey, std::to_string(id)));
        outcome.decks.push_back(id);
    }
    for (const auto& [heading, target] : plan.mapping)
        ORBAT_CHECK(library.settings().set(mappingGroup, heading, std::string(spellTarget(target))));
    if (progress.cancelled())
        return cancelledFailure();
    return outcome;
}

} // namespace

QStringList ImportPlan::missingUrls() const {
    QStringList urls;
    for (const MissingSheet& sheet : missingSheets)
        urls.append(sheet.url);
    return urls;
}

const StoredDeck* findSameDeck(const std::vector<StoredDeck>& stored, const Deck& deck) {
    const auto found = std::ranges::find_if(stored, [&](const StoredDeck& other) {
        // The library adds a number to a name that is taken.
        return other.deck.name.starts_with(deck.name) &&
               other.deck.name.find_first_not_of(" ()0123456789", deck.name.size()) == std::string::npos &&
               other.deck.notes == deck.notes && other.deck.format == deck.format &&
               std::ranges::is_permutation(other.deck.main, deck.main) &&
               std::ranges::is_permutation(other.deck.maybe, deck.maybe);
    });
    return found == stored.end() ? nullptr : &*found;
}

Result<ImportPlan> planImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              Progress& progress, std::vector<SheetColumn>* columns) {
    const FileKind kind = kindOfFile(request.path);
    if (kind == FileKind::Deck && request.setId.empty() && request.mapping.empty())
        return planDeckImport(library, catalogue, request.path);
    if (kind == FileKind::TabletopSave)
        return planTabletopImport(library, catalogue, request, progress);
    ORBAT_TRY(HeaderMapping mapping, withRememberedChoices(request.mapping, library));
    ORBAT_TRY(SetContents contents,
              readSetFile(request.path, {catalogue, progress, request.setId, std::move(mapping), columns}));
    joinTranscriptions(contents, catalogue, !request.setId.empty());
    if (!request.newSetName.empty() && !catalogue.findSet(contents.set.id))
        contents.set.name = request.newSetName;
    ImportPlan plan = planMerge(std::move(contents), catalogue);
    plan.mapping = request.mapping;
    return plan;
}

Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress) {
    ImportOutcome outcome;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        ORBAT_TRY(outcome, writePlan(library, plan, progress));
        return {};
    }));
    return outcome;
}

} // namespace orbat
