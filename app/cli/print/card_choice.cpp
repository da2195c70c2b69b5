#include "app/cli/print/card_choice.h"

#include "app/render/exporting/changelog.h"
#include "core/decks/card_lookup.h"
#include "core/decks/deck_diff.h"
#include "core/search/card_index.h"
#include "database/formats/sets/set_identity.h"

#include <QRegularExpression>

namespace orbat::cli {
namespace {

Result<Pile> changedSince(const Invocation& invocation, const std::string& set, Pile cards) {
    if (set.empty())
        return fail(msg("PrintCommands", "--since needs a set."));
    ORBAT_TRY(const Changelog log, readChangelog(invocation.library(), invocation.catalogue(), set,
                                                 invocation.value("since").toStdString(), {}));
    const std::vector<CardRef> list = log.changes.toPrint();
    const std::set<CardRef> changed(list.begin(), list.end());
    std::erase_if(cards, [&](const DeckEntry& entry) { return !changed.contains(entry.card); });
    if (cards.empty())
        return fail(msg("Releases", "No card has changed since version %1.").arg(log.from));
    return cards;
}

Result<Pile> matchingCards(const Invocation& invocation, const std::optional<Pile>& among) {
    ORBAT_TRY(const Query query, invocation.query(invocation.value("query").toStdString()));
    const CataloguePtr& catalogue = invocation.catalogue();
    Pile found;
    if (!among) {
        for (const std::uint32_t row : CardIndex(catalogue).search(query))
            found.push_back(entryFor(catalogue->at(row)));
        return found;
    }
    const std::vector<bool> matches = DeckSearch(Deck{.main = *among}, *catalogue).matches(query, *among);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (matches[i])
            found.push_back((*among)[i]);
    }
    return found;
}

} // namespace

std::vector<Option> cardChoiceOptions() {
    return {
        {"set", "ID", msg("PrintCommands", "One of each card of a set, in place of a deck")},
        {"since", "VERSION", msg("PrintCommands", "With --set: only the cards added or changed since this release")},
        deckOption("minus", msg("PrintCommands", "Leave out the copies that this deck has")),
        {"query", "QUERY", msg("PrintCommands", "Only the cards that match a search")},
        {"card", "[N:]CARD", msg("PrintCommands", "Add a card, or set its count; 0 leaves it out"), Occurs::AnyNumber}};
}

Result<CardChoice> chooseCards(const Invocation& invocation) {
    const bool hasDeck = !invocation.arguments().isEmpty();
    const bool hasPile = hasDeck || invocation.has("set");
    if ((hasDeck && invocation.has("set")) ||
        (!hasPile && !invocation.has("query") && !invocation.has("card") && !invocation.has("extras")))
        return fail(msg("PrintCommands", "Name either a deck or a set, or choose cards with --query or --card."));

    CardChoice choice;
    PrintJob& job = choice.job;
    job.title = worded(msg("Printing", "Chosen cards")).toStdString();
    if (hasDeck) {
        ORBAT_TRY(job.deck, invocation.deck(invocation.arguments().first()));
        job.title = job.deck->name;
        job.cards = job.deck->main;
    } else if (hasPile) {
        ORBAT_TRY(choice.set, findSetId(*invocation.catalogue(), invocation.value("set").toStdString()));
        job.title = invocation.catalogue()->findSet(choice.set)->name;
        job.cards = pileOfSet(*invocation.catalogue(), choice.set);
    }
    if (invocation.has("since")) {
        ORBAT_TRY(job.cards, changedSince(invocation, choice.set, std::move(job.cards)));
    }
    if (invocation.has("query")) {
        ORBAT_TRY(job.cards, matchingCards(invocation, hasPile ? std::optional(job.cards) : std::nullopt));
    }
    if (invocation.has("minus")) {
        ORBAT_TRY(const Deck owned, invocation.deck(invocation.value("minus")));
        job.cards = cardsAdded(owned, Deck{.main = job.cards});
    }
    return choice;
}

Result<Pile> adjustCounts(Pile pile, const Invocation& invocation) {
    ORBAT_TRY(const std::int64_t copies, invocation.integer("copies", 0, 1, mostCopiesInDeck));
    for (DeckEntry& entry : pile)
        entry.count = copies > 0 ? static_cast<int>(copies) : entry.count;

    const QRegularExpression counted(QStringLiteral("^([0-9]{1,4}):(.+)$"));
    for (const QString& word : invocation.values("card")) {
        const QRegularExpressionMatch match = counted.match(word);
        const bool hasCount = match.hasMatch() && invocation.catalogue()->named(word.toStdString()).empty();
        ORBAT_TRY(const FoundCard found,
                  lookUpCard(*invocation.catalogue(), (hasCount ? match.captured(2) : word).toStdString()));
        if (!found.warning.empty())
            invocation.console().warn(found.warning);
        const DeckEntry entry = entryFor(*found.card);
        const int more =
            hasCount ? match.captured(1).toInt() - copiesIn(pile, entry) : std::max(1, static_cast<int>(copies));
        pile = applyEdits(Deck{.main = std::move(pile)}, DeckEdits{{entry, more}}).main;
    }
    return pile;
}

} // namespace orbat::cli
