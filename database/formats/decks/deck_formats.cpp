#include "database/formats/decks/deck_formats.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/typed_text.h"
#include "core/decks/listed_name.h"
#include "core/decks/resolve.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"

#include <algorithm>

namespace orbat {

const std::string& presentName(const DeckEntry& entry, const Catalogue& catalogue) {
    const Card* card = catalogue.find(entry.card);
    return card ? card->name : entry.name;
}

std::string sourceHint(const DeckEntry& entry, const Catalogue& catalogue) {
    const Card* card = catalogue.find(entry.card);
    if (!card) { // The hint will matter once its set is imported.
        const bool idHelps = !entry.card.id.empty() && entry.card.id != idFromName(entry.name);
        return idHelps ? entry.card.set + '/' + entry.card.id : entry.card.set;
    }
    if (findNamedCard(catalogue, card->name, card->set) != card)
        return card->set + '/' + card->id;
    return nameIsShared(catalogue, *card) ? card->set : std::string();
}

CardRef hintedCard(std::string_view hint, const Catalogue& catalogue) {
    CardRef card = parseSourceHint(hint);
    if (const CardSet* set = card.set.empty() ? nullptr : findNamedSet(catalogue, card.set))
        card.set = set->id;
    else if (const CardSet* slashed = card.id.empty() ? nullptr : findNamedSet(catalogue, hint)) // "Winter 1941/42"
        card = {slashed->id};
    return card;
}

std::optional<int> parseCopies(std::string_view text) {
    text = trimmed(text);
    if (text.ends_with('x') || text.ends_with('X'))
        text.remove_suffix(1);
    const std::size_t point = text.find_first_of(".,");
    if (point != std::string_view::npos) {
        // Three zeros could be a thousand.
        if (const std::string_view decimals = text.substr(point + 1); decimals != "0" && decimals != "00")
            return std::nullopt;
        text = text.substr(0, point);
    }
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    int copies = 0;
    for (const char digit : text)
        copies = std::min(copies * 10 + (digit - '0'), limits::cardsInDeck + 1);
    return copies;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

Problem noCopiesNote(Location where, std::string_view name) {
    return {std::move(where), msg("Files", "“%1” and any other card with 0 copies are left out.").arg(excerpt(name))};
}

Failure namelessCard(Location where) {
    return fail(std::move(where), msg("CardChecks", "The card has no name."));
}

Failure notACount(Location where, std::string_view text) {
    return fail(std::move(where), msg("Files", "“%1” is not a number of copies.").arg(text),
                msg("Files", "Write a whole number, such as 3."));
}

} // namespace orbat
