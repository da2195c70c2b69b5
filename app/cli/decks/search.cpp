#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"
#include "core/search/card_index.h"
#include "database/formats/yaml/card_json.h"

#include <QJsonArray>

#include <limits>

namespace orbat::cli {
namespace {

QStringList searchRow(const Card& card, const Catalogue& catalogue) {
    const bool known = card.kind != Kind::Draft;
    const std::optional<int> piercing = card.bestPiercing();
    return {qs(card.name),
            worded(typeLine(card)),
            known ? worded(factionName(card.faction, catalogue.sets())) : QString(),
            known ? QString::number(card.cost.total()) : QString(),
            card.kind == Kind::Unit ? QString::number(card.armor) : QString(),
            piercing ? QString::number(*piercing) : QString(),
            qs(card.set)};
}

void printFound(Console& console, const Catalogue& catalogue, const CardRows& shown, std::size_t count) {
    std::vector<QStringList> rows;
    for (const std::uint32_t row : shown)
        rows.push_back(searchRow(catalogue.at(row), catalogue));
    if (!rows.empty()) {
        console.printTable({worded(msg("Decks", "Name")), worded(msg("Decks", "Kind")), worded(msg("Decks", "Faction")),
                            worded(msg("Decks", "Cost")), worded(msg("Decks", "Armor")),
                            worded(msg("Decks", "Piercing")), worded(msg("Decks", "Set"))},
                           rows);
    }
    const auto total = static_cast<std::int64_t>(count);
    console.print(shown.size() < count ? msgPlural("Decks", "%1 of %n card(s)").count(total).arg(shown.size())
                                       : msgPlural("Decks", "%n card(s)").count(total));
}

Result<Exit> runSearch(Invocation& call) {
    constexpr std::int64_t noLimit = std::numeric_limits<std::int64_t>::max();
    ORBAT_TRY(const std::int64_t limit, call.integer("limit", noLimit, 0, noLimit));
    ORBAT_TRY(const Query query, call.query(call.arguments().join(' ').toStdString()));
    std::optional<Deck> deck;
    if (call.has("deck")) {
        ORBAT_TRY(deck, call.deck(call.value("deck")));
    } else if (query.uses(SearchField::In)) {
        return fail(msg("Decks", "“in:” needs a deck. Name one with --deck."));
    }
    const Catalogue& catalogue = *call.catalogue();

    CardRows rows = CardIndex(call.catalogue()).search(query, deck ? &*deck : nullptr);
    const std::size_t count = rows.size();
    rows.resize(static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(rows), limit)));
    if (!call.json()) {
        printFound(call.console(), catalogue, rows, count);
        return Exit::Done;
    }
    QJsonArray cards;
    for (const std::uint32_t row : rows)
        cards.append(cardToJson(catalogue.at(row), catalogue.sets()));
    call.console().printJson({{"count", static_cast<qint64>(count)}, {"cards", cards}});
    return Exit::Done;
}

} // namespace

Command searchCommand() {
    return {"search",
            msg("Decks", "Find cards, sorted by name"),
            {{"QUERY", msg("Decks", "Words of a name, and terms such as %1").arg("faction:axis armor>=3"),
              Occurs::OnceOrMore}},
            {{"limit", "N", msg("Decks", "Show at most this many cards")},
             deckOption("deck", msg("Decks", "The deck that in:deck means"))},
            runSearch};
}

} // namespace orbat::cli
