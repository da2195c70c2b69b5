#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "core/decks/deck_diff.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Exit> runDiff(Invocation& call) {
    ORBAT_TRY(const Deck before, call.deck(call.arguments()[0]));
    ORBAT_TRY(const Deck after, call.deck(call.arguments()[1]));
    QJsonArray changes;
    std::vector<QStringList> rows;
    for (const DeckDifference& change : diffDecks(before, after)) {
        changes.append(QJsonObject{{"name", qs(change.card.name)},
                                   {"set", qs(change.card.card.set)},
                                   {"pile", qs(spell(change.pile))},
                                   {"before", change.before},
                                   {"after", change.after}});
        rows.push_back({qs(change.signedChange()), worded(change.label()), QString::number(change.before),
                        QString::number(change.after)});
    }
    if (call.json())
        call.console().printJson({{"changes", changes}});
    else if (rows.empty())
        call.console().print(msg("Decks", "Both have the same cards."));
    else
        call.console().printTable({{}, worded(msg("Decks", "Name")), qs(before.name), qs(after.name)}, rows);
    return Exit::Done;
}

} // namespace

Command diffCommand() {
    return {"diff",
            msg("Decks", "List the cards by which two decks differ"),
            {deckArgument(), deckArgument()},
            {},
            runDiff};
}

} // namespace orbat::cli
