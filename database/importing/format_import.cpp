#include "database/importing/format_import.h"

#include "core/decks/resolve.h"
#include "core/support/try.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_identity.h"

#include <algorithm>

namespace orbat {
namespace {

void spellSetsAsStored(Format& format, const Catalogue& catalogue) {
    for (std::string& set : format.sets)
        set = storedSetId(catalogue, set);
    for (CardRef& card : format.sideCards)
        card.set = storedSetId(catalogue, card.set);
}

Problems findWhatIsMissing(const Format& format, const Catalogue& catalogue, const Location& where) {
    constexpr std::size_t mostSuggested = 20; // Each suggestion searches the whole library.
    Problems missing;
    const auto add = [&](Message cause, const auto& suggest) {
        if (std::ssize(missing) < limits::problemsReported)
            missing.push_back({where, std::move(cause), missing.size() < mostSuggested ? suggest() : Message()});
    };
    for (const std::string& set : format.sets) {
        if (!catalogue.findSet(set))
            add(msg("Files", "There is no set “%1”.").arg(set), [&] { return suggestSet(catalogue, set); });
    }
    for (const Restriction& restriction : format.restrictions) {
        if (catalogue.named(restriction.name).empty())
            add(msg("Decks", "The library has no card “%1”.").arg(restriction.name),
                [&] { return suggestNames(catalogue, restriction.name); });
    }
    for (const CardRef& ref : format.sideCards) {
        const Card* card = catalogue.find(ref);
        if (!card || !card->side)
            add(msg("Import", "The library has no side card “%1”.").arg(ref.set + '/' + ref.id),
                [] { return Message(); });
    }
    return missing;
}

} // namespace

Result<FormatImport> importFormat(const Library& library, const Catalogue& catalogue, const QString& path) {
    FormatImport imported;
    ORBAT_TRY(imported.format, readFormatFile(path));
    spellSetsAsStored(imported.format, catalogue);
    imported.warnings = findWhatIsMissing(imported.format, catalogue, {displayName(path)});
    ORBAT_TRY(const std::vector<Format> stored, library.formats().all());
    imported.replaced = std::ranges::find(stored, imported.format.id, &Format::id) != stored.end();
    ORBAT_CHECK(library.formats().save(imported.format));
    return imported;
}

} // namespace orbat
