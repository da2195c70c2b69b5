#include "core/lab/odds/deck_odds.h"

#include "core/lab/odds/draw_odds.h"
#include "core/search/card_index.h"
#include "core/support/try.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace orbat::lab {
namespace {

constexpr int curveDraws = 20;

/// Which entries of a deck match each want, and how many cards each want needs.
struct Question {
    std::vector<std::uint32_t> matches; // For each entry, one bit a want.
    std::vector<int> needs;

    [[nodiscard]] std::vector<CardClass> classes(const Pile& pile) const {
        std::map<std::uint32_t, int> counts;
        for (std::size_t entry = 0; entry < pile.size(); ++entry)
            if (pile[entry].count > 0)
                counts[matches[entry]] += pile[entry].count;
        std::vector<CardClass> all;
        for (const auto& [wants, count] : counts)
            all.push_back({wants, count});
        return all;
    }

    [[nodiscard]] int matching(const Pile& pile, std::size_t want) const {
        int cards = 0;
        for (std::size_t entry = 0; entry < pile.size(); ++entry)
            cards += (matches[entry] >> want & 1U) != 0 ? pile[entry].count : 0;
        return cards;
    }
};

Result<> checkCardsAreKnown(const Deck& deck, const Catalogue& catalogue) {
    std::vector<Message> names;
    for (const DeckEntry& entry : deck.main)
        if (const Card* card = catalogue.find(entry.card); !card || card->kind == Kind::Draft)
            names.push_back(Message::verbatim(entry.name));
    if (!names.empty())
        return fail(
            msg("Lab", "“%1” has unknown or draft cards: %2.").arg(deck.name).arg(Message::joined(std::move(names))));
    return {};
}

Result<Question> ask(const Deck& deck, const Catalogue& catalogue, std::span<const Want> wants, int mostHeld) {
    ORBAT_CHECK(checkCardsAreKnown(deck, catalogue));
    if (wants.empty() || wants.size() > mostWants)
        return fail(msg("Lab", "Ask for 1 to %1 things at once.").arg(mostWants));
    const DeckSearch search(deck, catalogue);
    Question question{std::vector<std::uint32_t>(deck.main.size()), {}};
    for (const Want& want : wants) {
        if (want.count > mostHeld)
            return fail(msg("Lab", "It is impossible to find %1 cards among %2.").arg(want.count).arg(mostHeld));
        ORBAT_TRY(const Query query, readQuery(want.query, &catalogue));
        const std::vector<bool> matches = search.matches(query, deck.main);
        for (std::size_t entry = 0; entry < matches.size(); ++entry)
            question.matches[entry] |= std::uint32_t{matches[entry]} << question.needs.size();
        question.needs.push_back(want.count);
    }
    return question;
}

Result<std::optional<std::size_t>> startingEntry(const Deck& deck, const Catalogue& catalogue,
                                                 const CardRef& doctrine) {
    std::optional<std::size_t> found;
    for (std::size_t entry = 0; entry < deck.main.size(); ++entry) {
        const Card& card = *catalogue.find(deck.main[entry].card);
        if (card.kind != Kind::Doctrine || (!doctrine.empty() && card.ref() != doctrine))
            continue;
        if (!card.isDefenceDoctrine())
            return entry;
        found = found.value_or(entry);
    }
    if (!found && !doctrine.empty())
        return fail(msg("Lab", "The starting doctrine must be a doctrine of the deck."));
    return found;
}

Section wantsSection(const Deck& deck, std::span<const Want> wants, const Question& question) {
    Section section{.key = "wants",
                    .title = msg("Lab", "What you want"),
                    .columns = {{"query", msg("Lab", "Search")},
                                {"at_least", msg("Lab", "At least"), Unit::Count},
                                {"in_deck", msg("Lab", "In the deck"), Unit::Count}}};
    for (std::size_t want = 0; want < wants.size(); ++want)
        section.rows.push_back({{Message::verbatim(wants[want].query), static_cast<double>(wants[want].count),
                                 static_cast<double>(question.matching(deck.main, want))}});
    return section;
}

} // namespace

Result<Want> parseWant(std::string_view text) {
    Want want;
    const char* end = text.data() + text.size();
    const auto [colon, error] = std::from_chars(text.data(), end, want.count);
    if (error != std::errc() || want.count < 0 || colon == end || *colon != ':' || colon + 1 == end)
        return fail(msg("Lab", "“%1” is not a count and a search.").arg(text),
                    msg("Lab", "Write it like 2:type:tank."));
    want.query.assign(colon + 1, end);
    return want;
}

Result<double> deckOdds(const Deck& deck, const Catalogue& catalogue, std::span<const Want> wants, int seen) {
    if (seen < 0 || seen > countCards(deck.main))
        return fail(
            msg("Lab", "It is impossible to see %1 cards of a deck of %2.").arg(seen).arg(countCards(deck.main)));
    ORBAT_TRY(const Question question, ask(deck, catalogue, wants, seen));
    ORBAT_TRY(const std::vector<double> odds, drawOdds(question.classes(deck.main), question.needs, seen));
    return odds.back();
}

Result<Report> oddsReport(const Deck& deck, const Catalogue& catalogue, std::span<const Want> wants,
                          const CardRef& doctrine) {
    ORBAT_TRY(Question question, ask(deck, catalogue, wants, countCards(deck.main)));
    ORBAT_TRY(const std::optional<std::size_t> starting, startingEntry(deck, catalogue, doctrine));
    Report report{.kind = "odds",
                  .title = msg("Lab", "Exact odds for %1").arg(deck.name),
                  .sections = {wantsSection(deck, wants, question)}};
    Pile pile = deck.main;
    if (starting) {
        --pile[*starting].count;
        for (std::size_t want = 0; want < wants.size(); ++want)
            question.needs[want] =
                std::max(0, question.needs[want] - static_cast<int>(question.matches[*starting] >> want & 1U));
        report.findings.push_back(msg("Lab", "%1 starts in play, and counts.").arg(pile[*starting].name));
    }
    if (countCards(pile) < dealtCards)
        return fail(
            msg("Lab", "It is impossible to see %1 cards of a deck of %2.").arg(dealtCards).arg(countCards(pile)));
    ORBAT_TRY(const std::vector<double> odds,
              openingOdds(question.classes(pile), question.needs, std::min(curveDraws, countCards(pile) - keptCards)));

    Section curve{.key = "curve",
                  .title = msg("Lab", "Chance by cards seen"),
                  .note = msg("Lab", "Ten cards are dealt, the best six for this question are kept, and draws follow."),
                  .plot = Plot::Lines,
                  .columns = {{"seen", msg("Lab", "Cards seen"), Unit::Count},
                              {"draws", msg("Lab", "Draws"), Unit::Count},
                              {"probability", msg("Lab", "Chance"), Unit::Share, {}, true}}};
    for (std::size_t draws = 0; draws < odds.size(); ++draws)
        curve.rows.push_back({{static_cast<double>(dealtCards + draws), static_cast<double>(draws), odds[draws]}});
    report.sections.push_back(std::move(curve));
    report.answer =
        msg("Lab", "%1 opens with all that you want in %2 of its games.").arg(deck.name).arg(inPercent(odds.front()));
    return report;
}

} // namespace orbat::lab
