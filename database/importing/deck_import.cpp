#include "database/importing/deck_import.h"

#include "core/cards/fields/typed_text.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"

#include <algorithm>

namespace orbat {
namespace {

/// Any text can be read as a list of unknown cards, so this asks for at least one known card.
Result<> checkNamesKnownCard(const Deck& deck, const Catalogue& catalogue, const QString& path) {
    const auto known = [&](const DeckEntry& entry) { return catalogue.find(entry.card) != nullptr; };
    if (std::ranges::any_of(deck.main, known) || std::ranges::any_of(deck.maybe, known))
        return {};
    const Pile& pile = deck.main.empty() ? deck.maybe : deck.main;
    std::vector<Message> remedies{
        msg("Import", "Import their set first, or keep the list as it is with “orbat-cli save”.")};
    if (isSpreadsheetName(path))
        remedies.push_back(msg("Import", "If the rows are new cards, name their set with --set."));
    return fail({displayName(path)},
                msg("Import", "This reads as a deck list, but the library has none of its cards, such as “%1”.")
                    .arg(excerpt(pile.front().name)),
                Message::joined(std::move(remedies), " "));
}

bool holdTheSame(const Deck& one, const Deck& other) {
    return one.notes == other.notes && one.format == other.format && one.sections == other.sections &&
           std::ranges::is_permutation(one.main, other.main) && std::ranges::is_permutation(one.maybe, other.maybe);
}

} // namespace

Result<ImportPlan> planDeckImport(const Library& library, const Catalogue& catalogue, const QString& path,
                                  const std::string& encoding) {
    ORBAT_TRY(DeckReading reading, readDeckFile(path, catalogue, encoding));
    ORBAT_CHECK(checkNamesKnownCard(reading.deck, catalogue, path));
    ORBAT_TRY(const std::vector<StoredDeck> stored, library.decks().all());
    ImportPlan plan{.warnings = std::move(reading.warnings)};
    if (!findSameDeck(stored, reading.deck))
        plan.decks.push_back({std::move(reading.deck)});
    return plan;
}

const StoredDeck* findSameDeck(const std::vector<StoredDeck>& stored, const Deck& deck) {
    std::multimap<std::string, const StoredDeck*> byName;
    for (const StoredDeck& other : stored)
        byName.emplace(fold(other.deck.name), &other);
    // The names that the library would try in turn: "Panzer", "Panzer 2", and so on to the first that is free.
    for (int number = 1;; ++number) {
        const auto [first, last] =
            byName.equal_range(fold(number == 1 ? deck.name : deck.name + ' ' + std::to_string(number)));
        if (first == last)
            return nullptr;
        for (auto namesake = first; namesake != last; ++namesake) {
            if (holdTheSame(namesake->second->deck, deck))
                return namesake->second;
        }
    }
}

} // namespace orbat
