#include "database/formats/decks/quick_entry.h"

#include "core/decks/known_cards.h"
#include "core/decks/legality.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"
#include "core/text/spelling.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_line.h"

#include <algorithm>
#include <optional>

namespace orbat {
namespace {

std::vector<std::string_view> spacedWords(std::string_view folded) {
    std::vector<std::string_view> words;
    while (!folded.empty()) {
        words.push_back(folded.substr(0, folded.find(' ')));
        folded.remove_prefix(std::min(words.back().size() + 1, folded.size()));
    }
    return words;
}

/// "shermans" finds Sherman, and "factories" Factory.
std::string_view withoutPluralEnding(std::string_view word) {
    for (const std::string_view ending : {"ies", "es", "s"}) {
        if (word.size() >= ending.size() + 4 && word.ends_with(ending))
            return word.substr(0, word.size() - ending.size());
    }
    return word.size() >= 4 && word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
}

/// Finds cards for what has been typed of a name, among those that the line may mean.
class NameFinder {
public:
    explicit NameFinder(std::span<const CatalogueCardPtr> cards) : m_cards(cards) {}

    /// The cards of the closest kind of match that has any.
    [[nodiscard]] std::vector<const Card*> matching(const std::string& typed) const {
        const NamePart whole(typed);
        std::vector<const Card*> cards = where([&](std::string_view name) { return whole.beginsWordOf(name); });
        if (cards.empty())
            cards = withWords(typed, [](std::string_view word) { return word; });
        if (cards.empty() && isDigit(typed.back())) // "panzer 3" is Panzer III.
            cards = where([part = NamePart(typed)](std::string_view name) {
                return part.beginsWordOf(withArabicNumerals(name));
            });
        if (cards.empty())
            cards = withWords(typed, withoutPluralEnding);
        if (cards.empty() && typed.size() >= 3)
            cards = where([&](std::string_view name) { return name.find(typed) != std::string_view::npos; });
        return cards;
    }

    /// For a line whose count may belong to the name: "25 pound" may be one 25-Pounder, but "4 sherman" is not one M4
    /// Sherman.
    [[nodiscard]] std::vector<const Card*> withNumber(const std::string& line) const {
        const std::string number = ' ' + line.substr(0, line.find_first_not_of("0123456789"));
        return where([&, part = NamePart(line)](std::string_view name) {
            return part.beginsWordOf(name) && (' ' + std::string(name)).find(number) != std::string::npos;
        });
    }

    /// Those that have each word but for a slip or two.
    [[nodiscard]] std::vector<const Card*> nearTo(const std::string& typed) const {
        const std::vector<std::string_view> words = spacedWords(typed);
        return where([&](std::string_view name) {
            const std::vector<std::string_view> own = spacedWords(name);
            return std::ranges::all_of(words, [&](std::string_view word) {
                const int slips = word.size() < 4 ? 0 : word.size() < 7 ? 1 : 2;
                return std::ranges::any_of(own, [&](std::string_view other) {
                    return other.starts_with(word) || editDistance(word, other, slips) <= slips;
                });
            });
        });
    }

private:
    template <class Stem>
    [[nodiscard]] std::vector<const Card*> withWords(const std::string& typed, Stem stem) const {
        std::vector<NamePart> parts;
        for (const std::string_view word : spacedWords(typed))
            parts.emplace_back(std::string(stem(word)));
        return where([&](std::string_view name) {
            return std::ranges::all_of(parts, [&](const NamePart& part) { return part.beginsWordOf(name); });
        });
    }

    template <class Test>
    [[nodiscard]] std::vector<const Card*> where(Test test) const {
        std::vector<const Card*> found;
        for (const CatalogueCardPtr& entry : m_cards) {
            if (found.size() <= QuickEntry::mostChoices && test(entry->foldedName))
                found.push_back(&entry->card);
        }
        std::ranges::stable_sort(found, {}, [](const Card* card) { return card->name.size(); });
        return found;
    }

    std::span<const CatalogueCardPtr> m_cards;
};

/// The cards that have the whole name, in the set that the line names if it names one.
std::vector<const Card*> namedInFull(const DeckEntry& typed, const Catalogue& catalogue) {
    std::vector<const Card*> cards = catalogue.namedAlike(typed.name);
    std::erase_if(cards, [&](const Card* card) {
        return (!typed.card.set.empty() && card->set != typed.card.set) ||
               (!typed.card.empty() && card->id != typed.card.id);
    });
    return cards;
}

/// A list takes "4partisan" and "partisan 4" for names. Here they are counts, once no card has been found for them.
std::optional<DeckEntry> withLooseCount(std::string_view line) {
    constexpr std::string_view numerals = "0123456789";
    const std::size_t first = line.find_first_not_of(numerals);
    if (first == std::string_view::npos)
        return std::nullopt;
    const std::size_t end = line.find_last_not_of(numerals) + 1;
    const std::optional<int> count = parseCopies(first > 0 ? line.substr(0, first) : line.substr(end));
    if (!count || (first == 0 && line[end - 1] != ' ') ||
        withoutPunctuation(fold(line.substr(first, end - first))).empty())
        return std::nullopt;
    return DeckEntry{std::string(trimmed(first > 0 ? line.substr(first) : line.substr(0, end))), {}, *count};
}

bool dropSign(std::string_view& line, std::string_view sign) {
    const bool found = line.starts_with(sign);
    line = trimmed(line.substr(found ? sign.size() : 0));
    return found;
}

} // namespace

QuickEntry readQuickEntry(std::string_view line, const Pile& deck, const Catalogue& catalogue) {
    line = trimmed(line);
    dropSign(line, "+");
    const bool removes = dropSign(line, "-") || dropSign(line, "−");
    if (withoutPunctuation(fold(line)).empty() || parseCopies(line)) // The name has yet to be typed.
        return {};
    std::vector<CatalogueCardPtr> held;
    for (const KnownCard& known : knownCards(removes ? deck : Pile(), catalogue))
        held.push_back(*catalogue.findEntry(known.card->ref()));
    const NameFinder finder(removes ? held : catalogue.cards());

    const LineReading reading = readDeckLine(line, catalogue);
    QuickEntry entry{reading.entry.name, removes, reading.entry.count == 0};
    const std::string faction = deckFaction({.main = deck}, catalogue);
    const auto offer = [&](std::vector<const Card*> cards, int count) {
        std::ranges::stable_sort(
            cards, {}, [&](const Card* card) { return card->faction != faction && card->faction != neutralFaction; });
        for (const Card* card : cards) {
            if (count > 0 && (!removes || copiesIn(deck, entryFor(*card)) > 0))
                entry.choices.push_back({entryFor(*card), std::min(count, mostCopiesInDeck) * (removes ? -1 : 1)});
        }
    };
    if (withoutPunctuation(fold(entry.name)).empty())
        return {};
    if (entry.noCopies)
        return entry;
    if (reading.known) {
        offer(namedInFull(reading.entry, catalogue), reading.entry.count);
        return entry;
    }
    if (reading.counted)
        offer(finder.withNumber(fold(line)), 1);
    offer(finder.matching(fold(entry.name)), reading.entry.count);
    int count = reading.entry.count;
    if (const std::optional<DeckEntry> loose = withLooseCount(line);
        loose && !reading.counted && entry.choices.empty()) {
        const std::vector<const Card*> named = namedInFull(*loose, catalogue);
        offer(named.empty() ? finder.matching(fold(loose->name)) : named, loose->count);
        entry.name = loose->name;
        count = loose->count;
    }
    entry.misspelt = entry.choices.empty();
    if (entry.misspelt)
        offer(finder.nearTo(fold(entry.name)), count);
    return entry;
}

} // namespace orbat
