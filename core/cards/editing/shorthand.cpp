#include "core/cards/editing/shorthand.h"

#include "core/cards/fields/field_table.h"
#include "core/cards/fields/phrase_words.h"
#include "core/cards/traits.h"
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

/// Goes by the type of a field's value. Other types have no shorthand.
struct Expander {
    std::string_view text;
    std::span<const CardSet> sets;

    std::string operator()(const Resources&) const { return completeWords(text, wordsOf<Resource>()); }
    std::string operator()(const Slots&) const {
        return completeWords(withPlusApart(text), wordsOf<UnitClass>({"extra"}));
    }
    std::string operator()(const std::vector<Attack>&) const { return completeAttacks(text); }
    std::string operator()(const std::vector<std::string>&) const {
        return completeLabels(text, wordsOf<Trait>(), sets, &CardSet::traits);
    }
    template <class Item>
    std::string operator()(const std::vector<Item>&) const {
        return (*this)(Item{});
    }
    template <class Value>
    std::string operator()(const Value&) const {
        if constexpr (std::is_enum_v<Value>)
            return completeWords(text, wordsOf<Value>());
        else
            return std::string(text);
    }
};

} // namespace

std::string expandShorthand(Field field, std::string_view text, std::span<const CardSet> sets) {
    if (field == Field::Faction)
        return completeLabels(text, Words(builtInFactions.begin(), builtInFactions.end()), sets, &CardSet::factions);
    const Card anyCard;
    return visitField(field, Expander{text, sets}, anyCard);
}

std::string_view cellExample(Field field) {
    return rowOf(field).example;
}

} // namespace orbat
