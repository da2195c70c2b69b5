#include "app/render/print/print_job.h"

#include "app/render/print/sheet_layout.h"
#include "core/decks/deck_edits.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <map>

namespace orbat {

Pile pileOfSet(const Catalogue& catalogue, std::string_view set) {
    Pile pile;
    for (const Kind kind : allOf<Kind>()) {
        for (const CatalogueCardPtr& entry : catalogue.cards()) {
            if (entry->card.kind == kind && entry->card.set == set)
                pile.push_back(entryFor(entry->card));
        }
    }
    return pile;
}

Pile sortedByKind(Pile pile, const Catalogue& catalogue) {
    const auto kindOf = [&](const DeckEntry& entry) {
        const Card* card = catalogue.find(entry.card);
        return card ? card->kind : Kind::Draft;
    };
    std::stable_sort(pile.begin(), pile.end(),
                     [&](const DeckEntry& one, const DeckEntry& other) { return kindOf(one) < kindOf(other); });
    return pile;
}

std::shared_ptr<const Card> cardOfEntry(const Catalogue& catalogue, const DeckEntry& entry) {
    if (const CatalogueCardPtr* found = catalogue.findEntry(entry.card))
        return {*found, &(*found)->card};
    return std::make_shared<const Card>(unknownCard(entry.name));
}

std::string backSetOf(const Pile& pile) {
    std::map<std::string, int> copies;
    for (const DeckEntry& entry : pile)
        copies[entry.card.set] += entry.count;
    const auto most = std::max_element(copies.begin(), copies.end(),
                                       [](const auto& one, const auto& other) { return one.second < other.second; });
    return most == copies.end() ? std::string() : most->first;
}

Result<> checkPileSize(const Pile& pile) {
    const int cards = countCards(pile);
    if (cards > limits::cardsInDeck)
        return tooManyCards({}, limits::cardsInDeck);
    if (cards <= 0)
        return fail(msg("Files", "There are no cards in it."));
    return {};
}

void FaceWarnings::add(const Card& card, const FaceReport& report) {
    constexpr int softBelowDpi = 200;
    if (card.id.empty() && card.kind == Kind::Draft)
        note(msg("CardFace", "This card is not in the library."), card.name);
    else if (card.kind == Kind::Draft && card.face.empty())
        note(msg("CardFace", "The picture is missing."), card.name);
    for (const Problem& problem : report.problems)
        note(problem.describe(), card.name);
    if (!report.missingLetters.isEmpty() && (m_withBoxes.empty() || m_withBoxes.back() != card.name)) {
        constexpr qsizetype mostLettersShown = 12;
        m_withBoxes.push_back(card.name);
        (m_missingLetters << report.missingLetters).removeDuplicates();
        m_missingLetters = m_missingLetters.mid(0, mostLettersShown);
    }
    if (report.textClipped)
        note(msg("Printing", "The text is too long for the card, and is cut short."), card.name);
    const double dpi = m_cardWidth > 0 ? report.picturePixelsAcross / m_cardWidth * millimetresPerInch : 0;
    if (dpi > 0 && dpi < softBelowDpi)
        note(msg("Printing", "The picture has less than %1 dpi at this size, and will look soft.").arg(softBelowDpi),
             card.name);
}

void FaceWarnings::note(const Message& cause, const std::string& name) {
    const std::string wording = cause.english();
    const auto group = std::find_if(m_groups.begin(), m_groups.end(),
                                    [&](const Group& known) { return known.cause.english() == wording; });
    if (group == m_groups.end())
        m_groups.push_back({cause, {name}});
    else if (group->names.back() != name)
        group->names.push_back(name);
}

Problems FaceWarnings::problems() const {
    constexpr std::size_t mostNamed = 4;
    std::vector<Group> groups = m_groups;
    if (!m_withBoxes.empty())
        groups.push_back({msg("Printing", "No installed font has these letters, so they print as boxes: %1")
                              .arg(m_missingLetters.join(' ').toStdString()),
                          m_withBoxes});
    Problems problems;
    for (const Group& group : groups) {
        std::vector<Message> names;
        for (std::size_t i = 0; i < std::min(group.names.size(), mostNamed); ++i)
            names.push_back(Message::verbatim(group.names[i]));
        if (group.names.size() > mostNamed)
            names.push_back(msg("Printing", "and %1 more").arg(group.names.size() - mostNamed));
        problems.push_back({{}, Message::joined({Message::joined(std::move(names)), group.cause}, ": ")});
    }
    return problems;
}

} // namespace orbat
