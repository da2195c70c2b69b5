#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "core/text/folding.h"

namespace orbat::cli {
namespace {

/// True if it replaced a deck.
Result<bool> storeDeck(const DeckRepository& decks, const Deck& deck, bool mayReplace) {
    ORBAT_TRY(const std::vector<StoredDeck> all, decks.all());
    const auto old =
        std::ranges::find(all, fold(deck.name), [](const StoredDeck& stored) { return fold(stored.deck.name); });
    if (old == all.end()) {
        ORBAT_CHECK(decks.add(deck));
        return false;
    }
    if (!mayReplace)
        return fail(msg("Decks", "There is already a deck named “%1”.").arg(old->deck.name),
                    msg("Decks", "Use --name or --replace."));
    ORBAT_CHECK(decks.addVersion(old->id, worded(msg("Decks", "Before it was replaced")).toStdString()));
    ORBAT_CHECK(decks.save(old->id, deck));
    return true;
}

Result<Exit> runSave(Invocation& call) {
    ORBAT_TRY(Deck deck, call.deck(call.arguments().front()));
    deck.name = call.value("name", qs(deck.name)).simplified().toStdString();
    if (deck.name.empty())
        return fail(msg("Decks", "A deck needs a name."));
    bool replaced = false;
    ORBAT_CHECK(call.library().transaction([&]() -> Result<> {
        ORBAT_TRY(replaced, storeDeck(call.library().decks(), deck, call.has("replace")));
        return {};
    }));
    if (call.json())
        call.console().printJson({{"name", qs(deck.name)}, {"cards", countCards(deck.main)}, {"replaced", replaced}});
    else
        call.console().print(
            msgPlural("Decks", "Saved “%1” with %n card(s).").count(countCards(deck.main)).arg(deck.name));
    return Exit::Done;
}

} // namespace

Command saveCommand() {
    return {"save",
            msg("Decks", "Put a deck into the library"),
            {deckArgument()},
            {{"name", "NAME", msg("Decks", "The name to save it under")},
             {"replace", {}, msg("Decks", "Replace a deck of that name, keeping the old list as a version")}},
            runSave};
}

} // namespace orbat::cli
