#include "core/cards/abilities/grammar/words.h"
#include "core/cards/traits.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <algorithm>

namespace orbat::grammar {
namespace {

constexpr std::size_t longestLabel = 12; // In words.

std::string lettersOf(std::string_view name) {
    return withoutPunctuation(fold(name));
}

} // namespace

Names::Names(const Card& card, std::span<const CardSet> sets)
    : m_ownSlug('-' + slug(card.name) + '-'), m_ownLetters(lettersOf(card.name)),
      m_endsWithDot(card.name.ends_with('.')) {
    for (const TraitRow& row : traitRows)
        m_traits.emplace(withoutPunctuation(row.spelling), row.spelling);
    m_traits.emplace("rapidreserve", spell(Trait::RapidReserves));
    m_traits.emplace("antiaircraft", spell(Trait::AntiAir));
    for (const std::string_view faction : builtInFactions)
        m_factions.emplace(faction, faction);
    m_factions.emplace("allied", "allies");

    const auto declare = [](Ids& ids, const std::vector<Label>& labels) {
        for (const Label& label : labels) {
            ids.emplace(lettersOf(label.name), label.id);
            ids.emplace(lettersOf(label.id), label.id);
        }
    };
    for (const bool own : {true, false}) {
        for (const CardSet& set : sets) {
            if ((set.id == card.set) == own) {
                declare(m_traits, set.traits);
                declare(m_factions, set.factions);
            }
        }
    }
}

std::optional<Names::Found> Names::find(const Ids& ids, std::span<const Word> words) {
    std::optional<Found> found;
    std::string letters;
    for (std::size_t i = 0; i < std::min(words.size(), longestLabel); ++i) {
        if (words[i].letters.empty()) {
            if (i == 0)
                break;
            continue;
        }
        letters += words[i].letters;
        auto known = ids.find(letters);
        if (known == ids.end() && letters.size() > 3 && letters.ends_with('s') && words[i].sort != Word::Sort::Mark) {
            known = ids.find(std::string_view(letters).substr(0, letters.size() - 1));
            if (known == ids.end() && letters.ends_with("ies"))
                known = ids.find(letters.substr(0, letters.size() - 3) + 'y');
        }
        if (known != ids.end())
            found = {known->second, i + 1};
    }
    return found;
}

std::size_t Names::ownName(std::span<const Word> words) const {
    std::string_view left = m_ownLetters;
    if (left.empty() || words.empty() || words.front().letters.empty())
        return 0;
    for (std::size_t i = 0; i < words.size() && left.starts_with(words[i].letters); ++i) {
        left.remove_prefix(words[i].letters.size());
        if (left.empty())
            return i + 1;
    }
    return 0;
}

bool Names::isInOwnName(const Word& word) const {
    const auto holds = [&](std::string_view letters) {
        return m_ownSlug.find('-' + std::string(letters) + '-') != std::string::npos;
    };
    const std::string_view letters = word.letters;
    return holds(letters) || (letters.ends_with('s') && holds(letters.substr(0, letters.size() - 1)));
}

} // namespace orbat::grammar
