#include "app/cli/print/card_choice.h"
#include "app/cli/print/commands.h"
#include "app/cli/print/outcome.h"
#include "app/render/images/deck_picture.h"
#include "app/render/themes.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"

namespace orbat::cli {
namespace {

Result<PngShape> chosenShape(const Invocation& invocation) {
    if (invocation.has("shop")) {
        if (invocation.has("dpi") || invocation.has("bleed") || invocation.has("card-size"))
            return fail(msg("PrintCommands", "A print shop fixes the size, bleed and resolution, so leave those out."));
        ORBAT_TRY(const std::size_t shop, invocation.choice("shop", 0, spellings(printShops[0].id, printShops[1].id)));
        return PngShape::forShop(printShops[shop]);
    }
    ORBAT_TRY(const double dpi, invocation.number("dpi", PngShape().dpi, dpiSpan.least, dpiSpan.most));
    ORBAT_TRY(const double bleed, invocation.number("bleed", 0, spacingSpan.least, spacingSpan.most));
    ORBAT_TRY(const QSizeF card, parseSize(invocation.value("card-size", "standard"), cardSizes, cardSideSpan));
    PngShape shape = PngShape::atResolution(dpi, card, bleed);
    shape.rounded = invocation.has("rounded");
    return shape;
}

Result<Exit> runRender(Invocation& invocation) {
    ORBAT_TRY(const PngShape shape, chosenShape(invocation));
    ORBAT_TRY(const CardChoice choice, chooseCards(invocation));
    ORBAT_TRY(const Pile pile, adjustCounts(choice.job.cards, invocation));
    CardPainter cards(invocation.catalogue(), invocation.library().pictures().source());
    if (invocation.has("theme"))
        ORBAT_CHECK(packTheme(invocation.value("theme")).and_then([&](const std::string& theme) {
            return cards.overrideTheme(theme);
        }));

    const QString output = invocation.value("output");
    ORBAT_TRY(const WrittenFiles written, invocation.console().withProgress([&](Progress& progress) {
        return isNameOf(output, Content::Picture, Access::Write)
                   ? writeDeckPicture(choice.job.title, pile, output, cards, progress)
                   : writeCardPngs(pile, output, shape, invocation.has("backs"), cards, progress);
    }));
    return reportOutput(
        invocation, {{"files", QJsonArray::fromStringList(written.paths)}},
        msgPlural("Printing", "Wrote %n file(s) to %1.").count(written.paths.size()).arg(displayName(output)),
        written.warnings);
}

} // namespace

Command renderCommand() {
    std::vector<Option> options = cardChoiceOptions();
    options.insert(
        options.begin(),
        {"output", "PATH",
         msg("PrintCommands", "A folder for a PNG of each card, or a .png or .jpg file for one picture of them all"),
         Occurs::Once});
    options.insert(options.end(),
                   {{"dpi", "N", msg("PrintCommands", "The resolution (300)")},
                    {"card-size", "SIZE",
                     msg("PrintCommands", "standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm")},
                    {"bleed", "MM", msg("PrintCommands", "How far each card extends beyond its cut")},
                    {"shop", "SHOP", msg("PrintCommands", "The size that a print shop wants: mpc or game-crafter")},
                    {"rounded", {}, msg("Printing", "Rounded corners")},
                    {"backs", {}, msg("PrintCommands", "Add the backs")},
                    {"theme", "THEME", msg("PrintCommands", "default, ink-saver, full-art, or a theme file")}});
    return {"render",
            msg("PrintCommands", "Make pictures of cards, or one of a whole deck"),
            {deckArgument(Occurs::Optional)},
            options,
            runRender};
}

} // namespace orbat::cli
