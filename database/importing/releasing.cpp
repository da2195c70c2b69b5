#include "database/importing/releasing.h"

#include "core/cards/card_limits.h"
#include "core/cards/editing/set_changes.h"
#include "core/support/try.h"
#include "database/formats/sets/fitted_text.h"
#include "database/formats/sets/zip_extras.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr const char* tickedFieldsGroup = "shared-fields"; // By set, a name on each line.

} // namespace

Result<bool> makeRelease(const Library& library, const std::string& setId, const Release& release) {
    ORBAT_CHECK(checkVersionName(release.version));
    if (fittedText(release.note, cardLimits::textLength) != cleanText(release.note))
        return fail(msg("Releases", "A note is plain text of up to %1 characters.").arg(cardLimits::textLength));
    bool made = true;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        if (const Result<CataloguePtr> then = library.releases().contents(setId, release.version)) {
            ORBAT_TRY(const CataloguePtr now, library.cards().load());
            ORBAT_TRY(const std::vector<Release> all, library.releases().of(setId));
            const bool otherNote = std::ranges::any_of(all, [&](const Release& stored) {
                return stored.version == release.version && !release.note.empty() &&
                       stored.note != cleanText(release.note);
            });
            made = otherNote || !now->findSet(setId) ||
                   !compareSets(**then, *now, setId, customFieldsOf(*now, setId)).empty();
        }
        return made ? library.releases().add(setId, {release.version, cleanText(release.note)}) : Result<>();
    }));
    return made;
}

std::set<std::string> customFieldsOf(const Catalogue& catalogue, const std::string& setId) {
    std::set<std::string> names;
    for (const Card* card : catalogue.cardsOf(setId)) {
        for (const CustomField& field : card->custom)
            names.insert(field.name);
    }
    return names;
}

Result<std::set<std::string>> tickedFields(const Library& library, const std::string& setId) {
    ORBAT_TRY(const std::string lines, library.settings().get(tickedFieldsGroup, setId));
    std::set<std::string> names;
    for (const std::string_view name : splitAny(lines, "\n"))
        names.emplace(name);
    return names;
}

Result<> setTickedFields(const Library& library, const std::string& setId, const std::set<std::string>& names) {
    std::string lines;
    for (const std::string& name : names)
        lines += name + '\n';
    return library.settings().set(tickedFieldsGroup, setId, lines);
}

std::vector<StoredDeck> decksUsingSet(std::vector<StoredDeck> decks, const std::string& setId) {
    std::erase_if(decks, [&](const StoredDeck& stored) {
        return stored.builtIn ||
               std::ranges::none_of(stored.deck.main, [&](const DeckEntry& entry) { return entry.card.set == setId; });
    });
    return decks;
}

} // namespace orbat
