#include "database/formats/decks/deck_line.h"

#include "core/decks/listed_name.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace orbat {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr auto gaps = spellings(" ", "\t", "\u00A0", "\u202F", "\u2009", "\u2007", "\u3000", "\u200B", "\uFEFF");
constexpr auto timesSigns = spellings("x", "X", "×", "*", "\u0445"); // The last is what a Russian keyboard has.
constexpr auto bullets = spellings("•", "·", "◦", "▪", "●", "‣", "\uF0B7", "- ", "-\t", "* ", "+ ", "– ", "— ", "> ");

bool dropFirst(std::string_view& text, std::span<const std::string_view> marks) {
    const auto mark =
        std::ranges::find_if(marks, [&](std::string_view candidate) { return text.starts_with(candidate); });
    text.remove_prefix(mark == marks.end() ? 0 : mark->size());
    return mark != marks.end();
}

bool dropLast(std::string_view& text, std::span<const std::string_view> marks) {
    const auto mark =
        std::ranges::find_if(marks, [&](std::string_view candidate) { return text.ends_with(candidate); });
    text.remove_suffix(mark == marks.end() ? 0 : mark->size());
    return mark != marks.end();
}

/// One way to split a line into a name and a count. A `loose` split is used only if the name is a known card's.
struct Split {
    std::string_view name;
    std::optional<int> count{};
    bool loose = false;
    bool bracketed = false;
    bool trailing = false; // The count stands behind the name.
};

void addLeadingCounts(std::string_view line, std::vector<Split>& splits) {
    const bool signFirst = dropFirst(line, timesSigns);
    const std::string_view number = line.substr(0, line.find_first_not_of(digits));
    const std::optional<int> count = parseCopies(number);
    if (!count)
        return;
    std::string_view rest = line.substr(number.size());
    const bool gap = dropFirst(rest, gaps);
    rest = withoutGaps(rest);
    const Split plain{rest, count, !gap};
    if (std::string_view signless = rest; !signFirst && dropFirst(signless, timesSigns)) {
        const bool gapAfterSign = dropFirst(signless, gaps);
        splits.push_back({rest, count, true}); // "2 X Corps"
        splits.push_back({withoutGaps(signless), count, !gapAfterSign});
    }
    if (gap)
        splits.push_back(plain);
    if (dropFirst(rest, spellings(",", ";", ":", "-", "–", "|")))
        splits.push_back({withoutGaps(rest), count, true});
    else if (dropFirst(rest, spellings(". ", ") "))) // A numbered list.
        splits.push_back({withoutGaps(rest), 1, true});
}

void addTrailingCounts(std::string_view line, std::vector<Split>& splits) {
    const bool bracketed = dropLast(line, spellings(")"));
    const bool signLast = dropLast(line, timesSigns);
    const std::string_view number = line.substr(line.find_last_not_of(digits) + 1);
    const std::optional<int> count = parseCopies(number);
    if (!count)
        return;
    line.remove_suffix(number.size());
    const bool tabbed = line.ends_with('\t');
    std::string_view name = signLast ? line : withoutGaps(line);
    const bool sign = signLast || dropLast(name, timesSigns);
    if (bracketed) {
        constexpr int mostBareCopies = 60; // "T-34 (76)" and "KV-1 (1939)" are names.
        if ((sign || *count <= mostBareCopies) && dropLast(name, spellings("(")))
            splits.push_back({withoutGaps(name), count, false, !sign});
    } else if (sign) {
        const bool gap = dropLast(name, gaps);
        splits.push_back({withoutGaps(name), count, !gap});
    } else if (tabbed || dropLast(name, spellings(",", ";", ":"))) {
        splits.push_back({withoutGaps(name), count, !tabbed});
    }
}

std::vector<Split> splitsOf(std::string_view line) {
    std::vector<Split> splits{{line, {}, true}};
    if (dropFirst(line, bullets)) {
        line = withoutGaps(line);
        splits.push_back({line, {}, true});
    }
    addLeadingCounts(line, splits);
    const std::size_t leading = splits.size();
    if (const std::size_t tab = line.find('\t'); tab != line.npos) { // "Name", "4", and further cells.
        const std::string_view cells = withoutGaps(line.substr(tab));
        if (const std::optional<int> count = parseCopies(cells.substr(0, cells.find('\t'))))
            splits.push_back({withoutGaps(line.substr(0, tab)), count});
    }
    addTrailingCounts(line, splits);
    for (std::size_t i = leading; i < splits.size(); ++i)
        splits[i].trailing = !splits[i].bracketed;
    splits.push_back({line});
    std::erase_if(splits, [](const Split& split) { return split.name.empty(); });
    return splits;
}

LineReading readingOf(const ListedName& way, const Split& split, bool known, const Catalogue& catalogue) {
    return {{std::string(way.name), hintedCard(way.set, catalogue), split.count.value_or(1)},
            way.tags,
            known,
            split.count.has_value(),
            split.bracketed};
}

/// Without its spaces, "2 5 Pounder" would pass for one "25 Pounder".
bool beginsWithTwoNumbers(std::string_view text) {
    const std::size_t gap = text.find_first_not_of(digits);
    const std::string_view rest = gap == 0 || gap == text.npos ? std::string_view() : withoutGaps(text.substr(gap));
    return !rest.empty() && isDigit(rest.front());
}

/// First the names as they stand, then without marks and sets, and last with other spaces or punctuation.
std::optional<LineReading> knownReading(std::vector<Split> splits, const Catalogue& catalogue) {
    for (const Split& split : splits) {
        if (!catalogue.named(split.name).empty())
            return readingOf({split.name}, split, true, catalogue);
    }
    // In "Name (set) x4", the count must not be taken for the card's number in its set.
    std::stable_partition(splits.begin(), splits.end(), [](const Split& split) { return split.trailing; });
    std::optional<LineReading> alike;
    for (const Split& split : splits) {
        const std::vector<ListedName> ways = waysToRead(split.name, catalogue);
        const ListedName* way = knownWay(ways, catalogue);
        if (way == nullptr)
            continue;
        if (!catalogue.named(way->name).empty())
            return readingOf(*way, split, true, catalogue);
        if ((!alike || (!alike->counted && split.count)) && (split.count || !beginsWithTwoNumbers(way->name)))
            alike = readingOf(*way, split, true, catalogue);
    }
    return alike;
}

/// An unknown card loses its marks and its set, but not what is more likely a part of its name, as in
/// "Panzer 38 (t)", "Hit // Run" and "Squadron #303".
const ListedName& unknownWay(const std::vector<ListedName>& ways, const Catalogue& catalogue) {
    std::size_t chosen = 0;
    for (; chosen + 1 < ways.size(); ++chosen) {
        const std::string_view name = ways[chosen].name;
        const ListedName& next = ways[chosen + 1];
        const std::string_view cut = name.data() == next.name.data() ? withoutGaps(name.substr(next.name.size())) : "";
        const bool numbered = cut.size() > 1 && cut[0] == '#' && isDigit(cut[1]);
        if (cut.starts_with("//") || numbered || (next.set.size() == 1 && !catalogue.findSet(next.set)))
            break;
    }
    return ways[chosen];
}

} // namespace

LineReading readDeckLine(std::string_view line, const Catalogue& catalogue) {
    const std::vector<Split> splits = splitsOf(line);
    const std::optional<LineReading> whole = knownReading(splits, catalogue);
    if (whole && whole->counted)
        return *whole;
    // A count may stand before marks: "Name x4 # remark".
    const std::vector<ListedName> ways = waysToRead(line, catalogue);
    const std::string_view unmarked =
        std::ranges::find(ways.begin(), ways.end() - 1, false, &ListedName::endsInMark)->name;
    if (unmarked != line && !(whole && whole->entry.name == line)) {
        if (std::optional<LineReading> reading = knownReading(splitsOf(unmarked), catalogue);
            reading && reading->counted)
            return *reading;
    }
    if (whole)
        return *whole;
    const auto firm = std::ranges::find(splits, false, &Split::loose);
    if (firm == splits.end())
        return {{std::string(line)}};
    return readingOf(unknownWay(waysToRead(firm->name, catalogue), catalogue), *firm, false, catalogue);
}

} // namespace orbat
