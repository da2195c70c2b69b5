#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/message.h"

#include <string_view>
#include <vector>

namespace orbat {

/// The card of that name, however it is typed: from `set` (an id or a name) if one is given, else from the set of
/// highest priority. Of names that differ only in accents or punctuation, the one closest to `name` wins.
const Card* findNamedCard(const Catalogue& catalogue, std::string_view name, std::string_view set = {});

/// Whether another set has a card of this name, so that a deck list must write the set's id.
bool nameIsShared(const Catalogue& catalogue, const Card& card);

struct ResolvedDeck {
    Deck deck{};
    /// One for each name that could have meant another card. Unknown cards are for `checkDeck` to report.
    std::vector<Message> warnings{};
};

/// Where a deck comes from decides what becomes of an entry whose card the library lacks.
enum class DeckSource : std::uint8_t {
    Library, // The card was deleted. Another set's card of that name is another card, so the entry is unknown.
    File,    // The file may come from a library whose sets have other ids, so any set's card will do.
};

/// Ties each entry to a card, gives it that card's present name, and adds up repeated entries.
///
/// An entry whose `card` exists keeps it. Any other goes by its name, first within `card.set`; if no card has the
/// name it stays as it is. Resolving a stored deck again picks up cards that have arrived since.
ResolvedDeck resolveDeck(Deck deck, const Catalogue& catalogue, DeckSource source = DeckSource::Library);

/// "The library has no card …", with the set that the entry names.
Message describeUnknown(const DeckEntry& entry);

/// "Did you mean “A”, “B”?" for an unknown name; empty if nothing is close.
Message suggestNames(const Catalogue& catalogue, std::string_view name);
Message suggestNames(const std::vector<std::string>& nearest);

} // namespace orbat
