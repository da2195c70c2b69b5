#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "core/decks/legality.h"
#include "core/decks/resolve.h"
#include "core/decks/warnings.h"
#include "database/formats/decks/deck_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace orbat::cli {
namespace {

QJsonObject findingJson(std::string_view rule, const Message& message, const Pile& cards) {
    QJsonArray names;
    for (const DeckEntry& card : cards)
        names.append(qs(card.name));
    return {{"rule", qs(rule)}, {"message", qs(message.english())}, {"cards", names}};
}

QJsonObject legalityJson(const Legality& legality, const std::vector<DeckWarning>& warnings, const Format& format) {
    QJsonArray problems;
    for (const DeckProblem& problem : legality.problems)
        problems.append(findingJson(spell(problem.rule), problem.message, problem.cards));
    QJsonArray cautions;
    for (const DeckWarning& warning : warnings)
        cautions.append(findingJson(spell(warning.caution), warning.message, warning.cards));
    return {{"legal", legality.legal()}, {"verdict", qs(spell(legality.verdict()))},
            {"format", qs(format.id)},   {"cards", legality.cards},
            {"problems", problems},      {"warnings", cautions}};
}

void printLegality(Console& console, const Deck& deck, const Legality& legality,
                   const std::vector<DeckWarning>& warnings, const Format& format) {
    console.print(Message::joined({Message::verbatim(deck.name), msgPlural("Decks", "%n card(s)").count(legality.cards),
                                   describeVerdict(legality, format)},
                                  " · "));
    for (const DeckProblem& problem : legality.problems) {
        console.print("  - " + worded(problem.describe()));
        QStringList cards;
        for (const DeckEntry& card : problem.cards)
            cards << QString::number(card.count) + ' ' + qs(card.name);
        if (problem.rule == DeckRule::SingleFaction || problem.undecided)
            console.print("    " + cards.join(", "));
    }
    if (!warnings.empty())
        console.print(msgPlural("Decks", "%n warning(s)").count(std::ssize(warnings)));
    for (const DeckWarning& warning : warnings)
        console.print("  - " + worded(warning.message));
}

Result<Exit> runValidate(Invocation& call) {
    ORBAT_TRY(const DeckReading reading, call.readDeck(call.arguments().front()));
    const Deck& deck = reading.deck;
    std::vector<DeckWarning> warnings;
    const Caution doubt = reading.fromCode ? Caution::ChangedCards : Caution::AmbiguousName;
    const auto doubts = reading.warnings.begin() + static_cast<std::ptrdiff_t>(reading.layoutGuesses);
    call.console().warn(Problems(reading.warnings.begin(), doubts));
    for (auto warning = call.json() ? reading.warnings.begin() : doubts; warning != reading.warnings.end(); ++warning)
        warnings.push_back({warning < doubts ? Caution::GuessedLayout : doubt, warning->describe()});
    // Another program's deck file may name a format of another game.
    const bool formatKnown = call.library().formats().get(deck.format).has_value();
    ORBAT_TRY(const Format format, call.format(formatKnown ? std::string_view(deck.format) : standardFormat));
    if (!formatKnown && !call.has("format"))
        warnings.push_back(unknownFormatWarning(deck, format));

    const Legality legality = checkDeck(deck, format, *call.catalogue());
    std::ranges::move(deckWarnings(deck, format, *call.catalogue()), std::back_inserter(warnings));
    if (call.json())
        call.console().printJson(legalityJson(legality, warnings, format));
    else
        printLegality(call.console(), deck, legality, warnings, format);
    return legality.legal() ? Exit::Done : Exit::No;
}

} // namespace

Command validateCommand() {
    return {"validate",
            msg("Decks", "Check that a deck is legal; exit 1 if it is not"),
            {deckArgument()},
            {{"format", "ID", msg("Decks", "The format to check against, instead of the deck’s own")}},
            runValidate};
}

} // namespace orbat::cli
