#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/message.h"

#include <string_view>
#include <vector>

namespace orbat {

/// The card of that name, however it is typed: from `set` if one is given, else from the set of highest priority.
const Card* findNamedCard(const Catalogue& catalogue, std::string_view name, std::string_view set = {});

/// Whether another set has a card of this name, so that a deck list must write the set's id.
bool nameIsShared(const Catalogue& catalogue, const Card& card);

struct ResolvedDeck {
    Deck deck{};
    /// One for each name that could have meant another card. Unknown cards are for `checkDeck` to report.
    std::vector<Message> warnings{};
};

/// Ties each entry to a card, gives it that card's present name, and adds up repeated entries.
///
/// An entry whose `card` exists keeps it. Any other goes by its name, within `card.set` if that is given; if no card
/// has the name it stays as it is. Resolving a stored deck again picks up cards that have arrived since.
ResolvedDeck resolveDeck(Deck deck, const Catalogue& catalogue);

/// "Did you mean “A”, “B”?" for an unknown name; empty if nothing is close.
Message suggestNames(const Catalogue& catalogue, std::string_view name);
Message suggestNames(const std::vector<std::string>& nearest);

} // namespace orbat
