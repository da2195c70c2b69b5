#include "app/cli/print/card_choice.h"
#include "app/cli/print/commands.h"
#include "app/cli/print/outcome.h"
#include "app/render/print/print_memory.h"
#include "app/render/print/print_output.h"
#include "app/render/themes.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"

namespace orbat::cli {
namespace {

Result<PrintSettings> chosenSettings(const Invocation& invocation) {
    PrintSettings settings;
    if (invocation.has("preset")) {
        ORBAT_TRY(settings, printPreset(invocation.library(), invocation.value("preset").toStdString()));
    }
    if (invocation.has("backs") && settings.backs == Backs::None)
        settings.backs = Backs::LongEdge;
    for (const auto& option : printOptions(settings)) {
        if (!invocation.has(option.first))
            continue;
        if (const Result<> set = setPrintOption(settings, option.first, invocation.value(option.first)); !set)
            return fail(
                Message::joined({Message::verbatim("--" + option.first.toStdString()), describe(set.error())}, ": "));
    }
    if (invocation.has("theme")) {
        ORBAT_TRY(settings.theme, packTheme(invocation.value("theme")));
    }
    if (invocation.has("ink-saver"))
        settings.theme = inkSaverThemeId;
    return settings;
}

Result<PageChoice> chosenPages(const Invocation& invocation) {
    PageChoice pages{.reversed = invocation.has("reverse")};
    if (invocation.has("pages")) {
        ORBAT_TRY(pages.ranges, parsePageRanges(invocation.value("pages")));
    }
    return pages;
}

Result<> checkWhereToPrint(const Invocation& invocation) {
    if (invocation.has("output") == invocation.has("printer"))
        return fail(msg("PrintCommands", "Say where to print, with either -o FILE.pdf or --printer NAME."));
    if (invocation.has("output") && !isNameOf(invocation.value("output"), Content::Sheets, Access::Write))
        return unknownExtension({displayName(invocation.value("output"))},
                                extensionList({Content::Sheets}, Access::Write));
    return {};
}

Result<Problems> putOut(const PrintDocument& document, const PageChoice& pages, const Invocation& invocation) {
    CardPainter cards(invocation.catalogue(), invocation.library().pictures().source());
    ORBAT_TRY(Problems warnings, invocation.console().withProgress([&](Progress& progress) {
        return invocation.has("printer") ? sendToPrinter(document, invocation.value("printer"), cards, progress, pages)
                                         : writePdf(document, invocation.value("output"), cards, progress, pages);
    }));
    if (invocation.has("save-preset"))
        ORBAT_CHECK(
            savePrintPreset(invocation.library(), invocation.value("save-preset").toStdString(), document.settings()));
    return warnings;
}

Exit reportPrinted(const PrintDocument& document, const PageChoice& choice, const Invocation& invocation,
                   const Problems& warnings) {
    const QString where = invocation.value("output", invocation.value("printer"));
    const std::vector<int> pages = choice.among(document.pageCount()).value_or(std::vector<int>());
    return reportOutput(invocation,
                        {{"cards", document.cardCount(pages)},
                         {"pages", static_cast<int>(pages.size())},
                         {"columns", document.layout().columns},
                         {"rows", document.layout().rows}},
                        Message::joined({Message::verbatim(where.toStdString()), document.summary(pages)}, ": "),
                        warnings);
}

/// None for a choice of cards that has no name to remember it by.
Result<std::optional<PrintRecord>> recordOf(const CardChoice& choice, const Invocation& invocation) {
    if (choice.job.deck)
        return PrintRecord::ofDeck(invocation.library(), *choice.job.deck);
    if (!choice.set.empty())
        return PrintRecord::ofSet(invocation.library(), choice.set);
    if (invocation.has("changed"))
        return fail(msg("PrintCommands", "--changed needs a deck or a set."));
    return std::nullopt;
}

Result<Exit> runPrint(Invocation& invocation) {
    ORBAT_CHECK(checkWhereToPrint(invocation));
    ORBAT_TRY(const PrintSettings settings, chosenSettings(invocation));
    ORBAT_TRY(const PageChoice pages, chosenPages(invocation));
    if (invocation.has("calibration")) {
        ORBAT_TRY(const PrintDocument sheet, PrintDocument::calibration(settings));
        return putOut(sheet, pages, invocation).map([&](const Problems& warnings) {
            return reportPrinted(sheet, pages, invocation, warnings);
        });
    }

    ORBAT_TRY(CardChoice choice, chooseCards(invocation));
    PrintJob& job = choice.job;
    FaceLooks looks(invocation.catalogue(), settings.theme);
    ORBAT_TRY(job.format, invocation.format(job.deck ? job.deck->format : standardFormat));
    ORBAT_TRY(job.cards, adjustCounts(std::move(job.cards), invocation));
    ORBAT_TRY(std::optional<PrintRecord> record, recordOf(choice, invocation));
    if (invocation.has("changed")) {
        job.cards = record->stillToPrint(job.cards, looks);
        if (job.cards.empty() && settings.extras.empty())
            return reportOutput(invocation, {{"cards", 0}, {"pages", 0}},
                                msg("Printing", "Nothing has changed since the last print."), {});
    }

    ORBAT_TRY(const PrintDocument document, PrintDocument::plan(job, settings, invocation.catalogue()));
    ORBAT_TRY(Problems warnings, putOut(document, pages, invocation));
    if (record && pages.takesAllOf(document.pageCount())) {
        const Result<> noted = record->notePrinted(invocation.library(), job.cards, looks, invocation.has("changed"));
        if (!noted)
            warnings.push_back(noted.error().front());
    }
    return reportPrinted(document, pages, invocation, warnings);
}

} // namespace

Command printCommand() {
    std::vector<Option> options = cardChoiceOptions();
    options.insert(options.begin(),
                   {fileOption("output", msg("PrintCommands", "The PDF to write"), {Content::Sheets}),
                    {"printer", "NAME", msg("PrintCommands", "Send the pages to a printer, or to “default”")}});
    options.insert(
        options.end(),
        {{"copies", "N", msg("PrintCommands", "This many of every card")},
         {"changed", {}, msg("Printing", "Only what changed since the last print")},
         {"pages", "LIST", msg("PrintCommands", "Only these pages, such as 1-3,7")},
         {"reverse", {}, msg("PrintCommands", "The last page first")},
         {"dpi", "N", msg("PrintCommands", "The most pixels to an inch that pictures get (300)")},
         {"paper", "SIZE", msg("PrintCommands", "a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm")},
         {"orientation", "WAY", msg("PrintCommands", "auto (default: the most cards), portrait or landscape")},
         {"card-size", "SIZE",
          msg("PrintCommands", "standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm")},
         {"margin", "MM", msg("PrintCommands", "The least distance from the paper’s edge to a card (4)")},
         {"gap", "MM", msg("PrintCommands", "Space between cards")},
         {"bleed", "MM", msg("PrintCommands", "How far each card extends beyond its cut")},
         {"cut", "GUIDE", msg("PrintCommands", "marks (default), lines or none")},
         {"rounded", {}, msg("Printing", "Rounded corners")},
         {"version-mark", {}, msg("Printing", "The set’s version on each card")},
         {"backs", {}, msg("PrintCommands", "Add the backs")},
         {"flip", "WAY", msg("PrintCommands", "Backs for long-edge (default) or short-edge duplex, or to fold")},
         {"offset", "X,Y", msg("PrintCommands", "Move the backs right and down, in mm")},
         {"calibration", {}, msg("PrintCommands", "Print the sheet that shows the offset, in place of cards")},
         {"theme", "THEME", msg("PrintCommands", "default, ink-saver, full-art, or a theme file")},
         {"ink-saver", {}, msg("PrintCommands", "Short for --theme ink-saver")},
         {"extras", "LIST",
          msg("PrintCommands", "all, or some of side-cards, resources, tokens, track, rules, deck-sheet")},
         {"format", "ID", msg("PrintCommands", "The format of the extras, if not the deck’s")},
         {"preset", "NAME", msg("PrintCommands", "Start from saved settings")},
         {"save-preset", "NAME", msg("PrintCommands", "Save these settings")}});
    return {"print",
            msg("PrintCommands", "Make proxy sheets, as a PDF or on a printer"),
            {deckArgument(Occurs::Optional)},
            options,
            runPrint};
}

} // namespace orbat::cli
