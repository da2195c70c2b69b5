#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "core/cards/wording/names.h"
#include "core/decks/legality.h"
#include "core/decks/resolve.h"
#include "database/formats/games/json_fields.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Exit> runDecks(Invocation& call) {
    ORBAT_TRY(const std::vector<StoredDeck> decks, call.library().decks().all());
    ORBAT_TRY(const std::vector<Format> formats, call.library().formats().all());
    ORBAT_TRY(const Tags wanted, readTags(call.values("tag").join(',').toStdString()));
    const Catalogue& catalogue = *call.catalogue();
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const StoredDeck& stored : decks) {
        if (!std::ranges::all_of(wanted, [&](const std::string& tag) { return hasTag(stored.tags, tag); }))
            continue;
        const Deck deck = resolveDeck(stored.deck, catalogue).deck;
        const auto own = std::ranges::find(formats, deck.format, &Format::id);
        const Format& format = own != formats.end() ? *own : formats.front();
        const Legality legality = checkDeck(deck, format, catalogue, Advice::None);
        const std::string faction = deckFaction(deck, catalogue);
        const DeckRecord& record = stored.record;
        list.append(QJsonObject{
            {"name", qs(deck.name)},
            {"faction", qs(faction)},
            {"cards", legality.cards},
            {"format", qs(format.id)},
            {"legal", legality.legal()},
            {"verdict", qs(spell(legality.verdict()))},
            {"tags", textsToJson(stored.tags)},
            {"record", QJsonObject{{"wins", record.wins}, {"losses", record.losses}, {"draws", record.draws}}}});
        rows.push_back({qs(deck.name), worded(factionName(faction, catalogue.sets())), QString::number(legality.cards),
                        worded(describeVerdict(legality, format)),
                        record.games() > 0 ? qs(record.figures()) : QString(), qs(tagsText(stored.tags))});
    }
    if (call.json())
        call.console().printJson({{"decks", list}});
    else
        call.console().printTable({worded(msg("Decks", "Name")), worded(msg("Decks", "Faction")),
                                   worded(msg("Decks", "Cards")), worded(msg("Decks", "Legality")),
                                   worded(msg("Decks", "Won–lost")), worded(msg("Decks", "Tags"))},
                                  rows);
    return Exit::Done;
}

} // namespace

Command decksCommand() {
    return {"decks",
            msg("Decks", "List the library’s decks"),
            {},
            {{"tag", "TAG", msg("Decks", "Only the decks with all these tags"), Occurs::AnyNumber}},
            runDecks};
}

} // namespace orbat::cli
