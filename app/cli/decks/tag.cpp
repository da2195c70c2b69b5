#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "database/formats/games/json_fields.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Tags> withoutTags(const StoredDeck& stored, const Tags& removed) {
    for (const std::string& tag : removed) {
        if (!hasTag(stored.tags, tag))
            return fail(msg("Decks", "“%1” has no tag “%2”.").arg(stored.deck.name).arg(tag));
    }
    Tags tags = stored.tags;
    std::erase_if(tags, [&](const std::string& tag) { return hasTag(removed, tag); });
    return tags;
}

Result<Exit> runTag(Invocation& call) {
    ORBAT_TRY(const Tags given, readTags(call.arguments().mid(1).join(',').toStdString()));
    StoredDeck stored;
    ORBAT_CHECK(call.library().transaction([&]() -> Result<> {
        ORBAT_TRY(stored, call.storedDeck(call.arguments().front()));
        ORBAT_TRY(stored.tags, call.has("remove") ? withoutTags(stored, given)
                                                  : readTags(tagsText(stored.tags) + ',' + tagsText(given)));
        return call.library().decks().setTags(stored.id, stored.tags);
    }));
    if (call.json())
        call.console().printJson({{"name", qs(stored.deck.name)}, {"tags", textsToJson(stored.tags)}});
    else if (stored.tags.empty())
        call.console().print(msg("Decks", "“%1” has no tags.").arg(stored.deck.name));
    else
        call.console().print(qs(stored.deck.name + ": " + tagsText(stored.tags)));
    return Exit::Done;
}

} // namespace

Command tagCommand() {
    return {
        "tag",
        msg("Decks", "Give a deck tags, or take them off"),
        {{"NAME", msg("Decks", "A deck in the library")}, {"TAG", msg("Decks", "The tags to add"), Occurs::OnceOrMore}},
        {{"remove", {}, msg("Decks", "Take these tags off")}},
        runTag};
}

} // namespace orbat::cli
