#include "database/formats/decks/deck_headings.h"

#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr auto mainHeadings =
    spellings("deck", "main", "main-deck", "maindeck", "mainboard", "main-board", "decklist", "deck-list");
constexpr auto groupHeadings =
    spellings("unit", "units", "economy", "doctrine", "doctrines", "hq", "hqs", "headquarters", "infantry", "support",
              "tanks", "bombers", "fighters", "aircraft", "resources", "other", "cards", "total");

/// "== Units (24 cards): ==" is "units".
std::string headingWords(std::string_view line) {
    std::string words = slug(line);
    if (words.ends_with("-cards"))
        words.resize(words.size() - std::string_view("-cards").size());
    words.erase(words.find_last_not_of("0123456789-") + 1);
    return words;
}

} // namespace

bool namesMaybePile(std::string_view name) {
    static constexpr auto names = spellings("side", "sideboard", "side-board", "side-deck", "sb", "maybe", "maybeboard",
                                            "maybe-board", "maybe-pile", "considering");
    return std::ranges::find(names, slug(name)) != names.end();
}

std::optional<PileKind> pileOfHeading(std::string_view line) {
    const std::string words = headingWords(line);
    if (std::ranges::find(mainHeadings, words) != mainHeadings.end())
        return PileKind::Main;
    return namesMaybePile(words) ? std::optional(PileKind::Maybe) : std::nullopt;
}

std::optional<PileKind> pileOfComment(std::string_view line) {
    const std::string words = headingWords(line);
    const bool bare = slug(line.substr(0, line.find_first_of("(["))) == words && line.find('?') == line.npos;
    return bare || words.ends_with("board") || slug(line).ends_with("-cards") ? pileOfHeading(line) : std::nullopt;
}

bool isGroupHeading(std::string_view line) {
    return std::ranges::find(groupHeadings, headingWords(line)) != groupHeadings.end();
}

bool endsLikeGroupHeading(std::string_view line) {
    const std::string words = headingWords(line);
    return isGroupHeading(words.substr(words.rfind('-') + 1));
}

bool isCardTally(std::string_view line) {
    return headingWords(line).empty() && slug(line).ends_with("-cards");
}

std::optional<int> sizeInHeading(std::string_view line) {
    const std::size_t opening = line.find('(');
    if (opening == line.npos || !line.ends_with(')') || line.find_first_of("0123456789") < opening)
        return std::nullopt;
    const std::optional<int> size = parseCopies(line.substr(opening + 1, line.size() - opening - 2));
    return size.value_or(0) < 1000 ? size : std::nullopt;
}

} // namespace orbat
