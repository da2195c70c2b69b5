#include "app/cli/lab/lab_command.h"
#include "core/lab/odds/deck_odds.h"

#include <QLocale>

namespace orbat::cli {
namespace {

Result<Exit> runOdds(Invocation& call) {
    if (call.has("seen") == call.has("opening"))
        return fail(msg("Lab", "Give either --seen or --opening."));
    if (call.has("seen") && (call.has("doctrine") || call.has("output")))
        return fail(msg("Lab", "%1 needs %2.").arg(call.has("doctrine") ? "--doctrine" : "--output").arg("--opening"));
    ORBAT_TRY(const Deck deck, call.deck(call.arguments().front()));
    std::vector<lab::Want> wants;
    for (const QString& text : call.values("want")) {
        ORBAT_TRY(lab::Want want, lab::parseWant(text.trimmed().toStdString()));
        ORBAT_CHECK(call.query(want.query));
        wants.push_back(std::move(want));
    }
    if (call.has("opening")) {
        CardRef doctrine;
        if (call.has("doctrine")) {
            ORBAT_TRY(const Card* card, cardOf(call, call.value("doctrine")));
            doctrine = card->ref();
        }
        ORBAT_TRY(const lab::Report report, lab::oddsReport(deck, *call.catalogue(), wants, doctrine));
        return deliverReport(call, report);
    }
    ORBAT_TRY(const std::int64_t seen, call.integer("seen", 0, 0, 1'000'000));
    ORBAT_TRY(const double chance, lab::deckOdds(deck, *call.catalogue(), wants, static_cast<int>(seen)));
    if (call.json())
        call.console().printJson({{"probability", chance}});
    else
        call.console().print(msg("Lab", "%1%").arg(QLocale().toString(chance * 100, 'g', 6).toStdString()));
    return Exit::Done;
}

} // namespace

Command oddsCommand() {
    return {"odds",
            msg("Lab", "Work out the exact chance of drawing what you want"),
            {deckArgument()},
            {{"want", "N:QUERY", msg("Lab", "At least N cards that match the search"), Occurs::OnceOrMore},
             {"seen", "K", msg("Lab", "Among K cards of the shuffled deck")},
             {"opening", "", msg("Lab", "A curve by cards seen instead, with the real opening")},
             {"doctrine", "CARD", msg("Lab", "The starting doctrine of that opening")},
             fileOption("output", msg("Lab", "Also write the report to a file"), {Content::Report})},
            runOdds};
}

} // namespace orbat::cli
