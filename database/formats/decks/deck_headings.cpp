#include "database/formats/decks/deck_headings.h"

#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr auto mainHeadings = spellings("deck", "main", "main-deck", "maindeck", "mainboard", "main-board", "decklist",
                                        "deck-list", "commander", "commanders", "hauptdeck", "mazo", "talia", "колода");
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

/// "24 Units" is " Units".
std::string_view withoutLeadingCount(std::string_view line) {
    const std::size_t words = line.find_first_not_of("0123456789");
    return words != line.npos && words > 0 && line[words] == ' ' ? line.substr(words) : std::string_view();
}

} // namespace

bool namesMaybePile(std::string_view name) {
    static constexpr auto names =
        spellings("side", "sideboard", "side-board", "side-deck", "sb", "maybe", "maybeboard", "maybe-board",
                  "maybe-pile", "considering", "companion", "tokens", "outside", "acquire", "acquireboard", "wishlist",
                  "scratchpad", "banquillo", "дополнительная-колода");
    return std::ranges::find(names, slug(name)) != names.end();
}

bool tagSetsAside(std::string_view tag) {
    return tag.find("{noDeck}") != tag.npos || (namesMaybePile(tag.substr(0, tag.find('{'))) && slug(tag) != "tokens");
}

bool saysYes(std::string_view text) {
    static constexpr auto words =
        spellings("true", "yes", "y", "x", "1", "ja", "wahr", "oui", "vrai", "si", "tak", "да");
    return std::ranges::find(words, fold(text)) != words.end();
}

std::optional<PileKind> pileOfHeading(std::string_view line) {
    const std::string words = headingWords(line);
    if (std::ranges::find(mainHeadings, words) != mainHeadings.end())
        return PileKind::Main;
    // The French for a sideboard. Without its accent, it may be a group of the deck's own cards.
    const bool french = words == "reserve" && (line.find("é") != line.npos || line.find("É") != line.npos);
    return french || namesMaybePile(words) ? std::optional(PileKind::Maybe) : std::nullopt;
}

std::optional<PileKind> pileOfComment(std::string_view line) {
    const std::string_view counted =
        withoutLeadingCount(line.substr(std::min(line.find_first_not_of("#/ "), line.size())));
    if (const std::string words = slug(counted);
        words.ends_with("board") || words.ends_with("deck")) // "// 2 Sideboard"
        return pileOfHeading(counted);
    const std::string words = headingWords(line);
    if (words == "tokens") // Also a name for a group of cards.
        return std::nullopt;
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

bool isCountedHeading(std::string_view line) {
    const std::string_view words = withoutLeadingCount(line);
    return words.find_first_of("0123456789") == words.npos && (isGroupHeading(words) || pileOfHeading(words));
}

bool isRule(std::string_view line) {
    constexpr std::size_t mark = 3; // The bytes of a box-drawing character.
    return slug(line).empty() ||
           (line.size() > 2 * mark && line.starts_with('\xE2') && line.ends_with(line.substr(0, mark)) &&
            line.substr(mark) == line.substr(0, line.size() - mark));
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
