#include "core/search/deck_statistics.h"

#include "core/cards/wording/names.h"
#include "core/decks/known_cards.h"
#include "core/search/card_index.h"
#include "core/search/search_fields.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr int shortestAxis = 4;
constexpr int longestAxis = 9; // Its last bar takes all above it too.

DeckBar barOf(const DeckSearch& search, std::string query) {
    const int cards = search.count(parseQuery(query).value());
    return {std::move(query), cards};
}

std::vector<Message> numberAxis(int highest) {
    std::vector<Message> labels;
    for (int number = 0; number <= std::clamp(highest, shortestAxis, longestAxis); ++number)
        labels.push_back(Message::verbatim(std::to_string(number) + (number == longestAxis ? "+" : "")));
    return labels;
}

std::string numberQuery(const std::string& field, std::size_t number) {
    return field + (number == longestAxis ? ">=" : "=") + std::to_string(number);
}

DeckSeries numberSeries(const DeckSearch& search, Message name, const std::string& field, std::size_t bars) {
    DeckSeries series{std::move(name)};
    for (std::size_t number = 0; number < bars; ++number)
        series.bars.push_back(barOf(search, numberQuery(field, number)));
    return series;
}

template <class Enum>
DeckHistogram wordHistogram(const DeckSearch& search, Message title, SearchField field) {
    DeckHistogram histogram{.title = std::move(title), .series = {DeckSeries{}}};
    for (const Enum value : allOf<Enum>()) {
        histogram.categories.push_back(nameOf(value));
        histogram.queries.push_back(spellTerm(field, spell(value)));
        histogram.series.front().bars.push_back(barOf(search, histogram.queries.back()));
    }
    return histogram;
}

} // namespace

std::vector<DeckHistogram> deckHistograms(const Deck& deck, const Catalogue& catalogue) {
    int dearest = 0;
    int hardest = 0;
    for (const auto& [entry, card] : knownCards(deck.main, catalogue)) {
        dearest = std::max(dearest, card->cost.total());
        hardest = std::max({hardest, card->armor, card->bestPiercing().value_or(0)});
    }
    const DeckSearch search(deck, catalogue);

    DeckHistogram cost{.title = msg("Decks", "Cost"), .categories = numberAxis(dearest), .stacked = true};
    for (const Kind kind : {Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq})
        cost.series
            .emplace_back(numberSeries(search, nameOf(kind), spellTerm(SearchField::Kind, spell(kind)) + " cost",
                                       cost.categories.size()))
            .kind = kind;
    for (std::size_t number = 0; number < cost.categories.size(); ++number)
        cost.queries.push_back(numberQuery("cost", number));

    DeckHistogram armor{.title = msg("Decks", "Piercing against armor"), .categories = numberAxis(hardest)};
    armor.series = {numberSeries(search, msg("Decks", "Piercing"), "piercing", armor.categories.size()),
                    numberSeries(search, msg("Decks", "Armor"), "armor", armor.categories.size())};

    for (std::size_t number = 0; number < armor.categories.size(); ++number)
        armor.queries.push_back(numberQuery("piercing", number) + " or " + numberQuery("armor", number));

    return {std::move(cost), wordHistogram<UnitType>(search, msg("Decks", "Units by type"), SearchField::Type),
            wordHistogram<Range>(search, msg("Decks", "Units by range"), SearchField::Range), std::move(armor)};
}

} // namespace orbat
