#include "app/cli/files/commands.h"
#include "app/cli/shell/invocation.h"
#include "app/render/card_painter.h"
#include "app/render/tabletop/tabletop_export.h"
#include "core/decks/resolve.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

/// Returns their names.
QJsonArray warnOfUnknownCards(const Invocation& call, const Deck& deck) {
    constexpr qsizetype mostSuggested = 20; // Each suggestion searches the whole library.
    QJsonArray names;
    for (const Pile* pile : {&deck.main, &deck.maybe}) {
        for (const DeckEntry& entry : *pile) {
            if (call.catalogue()->find(entry.card))
                continue;
            names.append(qs(entry.name));
            call.console().warn(
                Problems{{{},
                          Message::joined({describeUnknown(entry), msg("Export", "It is kept in the deck.")}, " "),
                          names.size() <= mostSuggested ? suggestNames(*call.catalogue(), entry.name) : Message()}});
        }
    }
    return names;
}

Result<> convertForTabletop(const Invocation& call, const Deck& deck, const QString& path) {
    CardPainter painter(call.catalogue(), call.library().pictures().source());
    ORBAT_TRY(const WrittenFiles written, call.console().withProgress([&](Progress& progress) {
        return writeTabletopDeck(deck, painter, path, {call.value("base-url")}, progress);
    }));
    call.console().warn(written.warnings);
    return {};
}

Result<Exit> printCode(const Invocation& call, const Deck& deck) {
    ORBAT_TRY(const std::string code, deckCodeOf(deck, *call.catalogue()));
    if (call.json())
        call.console().printJson({{"code", qs(code)}});
    else
        call.console().print(qs(code));
    return Exit::Done;
}

Result<Exit> runConvert(Invocation& call) {
    if (call.has("code") == call.has("output"))
        return fail(msg("Export", "Give either -o FILE or --code."));
    const QString path = call.value("output");
    ORBAT_TRY(const Deck deck, call.deck(call.arguments().first()));
    if (call.has("code"))
        return printCode(call, deck);
    ORBAT_CHECK(extensionOf(path) == u"json" ? convertForTabletop(call, deck, path)
                                             : writeDeckFile(path, deck, *call.catalogue()));
    const QJsonArray unknown = warnOfUnknownCards(call, deck);
    if (call.json())
        call.console().printJson({{"file", path}, {"cards", countCards(deck.main)}, {"unknown", unknown}});
    else
        call.console().print(
            msgPlural("Export", "Wrote %n card(s) to %1.").count(countCards(deck.main)).arg(displayName(path)));
    return Exit::Done;
}

} // namespace

Command convertCommand() {
    return {"convert",
            msg("Export", "Write a deck in another format"),
            {deckArgument()},
            {fileOption("output", msg("Export", "The file to write"), {Content::Deck, Content::TabletopSave}),
             {"code", {}, msg("Export", "Print a short deck code, in place of writing a file")},
             {"base-url", "URL", msg("Export", "Where you will upload the pictures of a Tabletop Simulator deck")}},
            runConvert};
}

} // namespace orbat::cli
