#include "core/cards/editing/shorthand.h"

#include "core/cards/fields/phrase_words.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

using Words = std::vector<std::string_view>;

template <class Enum>
Words wordsOf(Words more = {}) {
    more.insert(more.end(), Spellings<Enum>::words.begin(), Spellings<Enum>::words.end());
    return more;
}

std::string_view completed(std::string_view beginning, const Words& words) {
    const auto begins = [&](std::string_view word) { return word.starts_with(beginning); };
    return std::ranges::count_if(words, begins) == 1 ? *std::ranges::find_if(words, begins) : beginning;
}

std::string completeWords(std::string_view text, const Words& words) {
    std::string expanded;
    for (const std::string_view item : splitAny(text, ",;\n/")) {
        const std::string folded = fold(item);
        std::string phrase;
        for (const std::string_view word : splitAny(folded, " :"))
            appendListed(phrase, " ", completed(word, words));
        appendListed(expanded, ", ", phrase);
    }
    return expanded;
}

std::string completeLabels(std::string_view text, Words ids, std::span<const CardSet> sets,
                           std::vector<Label> CardSet::*labels) {
    for (const CardSet& set : sets) {
        for (const Label& label : set.*labels) {
            if (std::ranges::find(ids, label.id) == ids.end())
                ids.emplace_back(label.id);
        }
    }
    std::string expanded;
    for (const std::string_view item : splitAny(text, ",;\n")) {
        const std::string id = slug(item);
        appendListed(expanded, ", ", id.empty() ? item : completed(id, ids));
    }
    return expanded;
}

/// The range comes first and the token next, which is what lets one letter stand for each.
std::string completeAttacks(std::string_view text) {
    const std::array stages{wordsOf<Range>(), wordsOf<Token>(), wordsOf<UnitClass>({"vs", "inverse"})};
    std::string expanded;
    for (const std::string_view attack : splitAny(text, ";,\n")) {
        const std::string folded = fold(attack);
        std::string phrase;
        std::size_t stage = 0;
        for (const std::string_view typed : splitAny(folded, " /")) {
            std::string_view word = completed(typed, stages[stage]);
            if (stage < 2 && findWord(word, stages[stage]))
                ++stage;
            else if (typed == "i" && phrase.ends_with("vs"))
                word = spell(UnitClass::Infantry);
            appendListed(phrase, " ", word);
        }
        appendListed(expanded, ", ", phrase);
    }
    return expanded;
}

} // namespace

std::string expandShorthand(Field field, std::string_view text, std::span<const CardSet> sets) {
    switch (field) {
    case Field::Kind:
        return completeWords(text, wordsOf<Kind>());
    case Field::Types:
        return completeWords(text, wordsOf<UnitType>());
    case Field::Phases:
        return completeWords(text, wordsOf<Phase>());
    case Field::Deck:
        return completeWords(text, wordsOf<DeckLimit>());
    case Field::Provides:
    case Field::UseCost:
        return completeWords(text, wordsOf<Resource>());
    case Field::Attacker:
    case Field::Defender:
        return completeWords(text, wordsOf<UnitClass>({"extra"}));
    case Field::Attacks:
        return completeAttacks(text);
    case Field::Traits:
        return completeLabels(text, wordsOf<Trait>(), sets, &CardSet::traits);
    case Field::Faction:
        return completeLabels(text, Words(builtInFactions.begin(), builtInFactions.end()), sets, &CardSet::factions);
    default:
        return std::string(text);
    }
}

std::string_view cellExample(Field field) {
    switch (field) {
    case Field::Kind:
        return "unit, economy, doctrine, hq";
    case Field::Types:
        return "tank, infantry";
    case Field::Traits:
        return "frail, anti-air";
    case Field::Attacks:
        return "close damage p1; battle 2x pin p1 vs infantry inverse";
    case Field::Provides:
        return "infrastructure 1, factory -1";
    case Field::UseCost:
        return "supply 1";
    case Field::Attacker:
    case Field::Defender:
        return "2x infantry, tank; extra: any";
    case Field::Breakthrough:
        return "vp: 1";
    case Field::Effects:
        return "draw: 1; token: pin, side: enemy, count: 1";
    case Field::Phases:
        return "armament, combat";
    case Field::Deck:
        return "limited, unlimited, never";
    default:
        return {};
    }
}

} // namespace orbat
