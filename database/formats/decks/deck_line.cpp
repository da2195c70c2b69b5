#include "database/formats/decks/deck_line.h"

#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"

#include <algorithm>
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

/// One way to split a line. A loose one holds only if it names a card.
struct Split {
    std::string_view name;
    std::optional<int> count{};
    bool loose = false;
    bool bracketed = false;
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
    addTrailingCounts(line, splits);
    splits.push_back({line});
    std::erase_if(splits, [](const Split& split) { return split.name.empty(); });
    return splits;
}

/// "Name (set)", "Name [set]" or, as other tools write, "Name (set) 123".
std::optional<DeckEntry> withSetCode(std::string_view text, const Catalogue& catalogue) {
    text = withoutGaps(text.substr(0, text.find_last_not_of(digits) + 1));
    const std::size_t opening = text.ends_with(')')   ? text.rfind('(')
                                : text.ends_with(']') ? text.rfind('[')
                                                      : text.npos;
    if (opening == text.npos)
        return std::nullopt;
    DeckEntry entry{std::string(withoutGaps(text.substr(0, opening))),
                    parseSourceHint(text.substr(opening + 1, text.size() - opening - 2))};
    const bool year = parseCopies(entry.card.set) && !catalogue.findSet(entry.card.set); // Another card, not this one.
    return year || entry.name.empty() ? std::nullopt : std::optional(entry);
}

LineReading readingOf(DeckEntry entry, const Split& split, bool known) {
    entry.count = split.count.value_or(1);
    return {std::move(entry), known, split.count.has_value(), split.bracketed};
}

std::optional<LineReading> knownReading(const std::vector<Split>& splits, const Catalogue& catalogue) {
    for (const Split& split : splits) {
        if (!catalogue.named(split.name).empty())
            return readingOf({std::string(split.name)}, split, true);
    }
    for (const Split& split : splits) {
        if (std::optional<DeckEntry> entry = withSetCode(split.name, catalogue);
            entry && !catalogue.named(entry->name).empty())
            return readingOf(std::move(*entry), split, true);
    }
    return std::nullopt;
}

} // namespace

LineReading readDeckLine(std::string_view line, const Catalogue& catalogue) {
    const std::vector<Split> splits = splitsOf(line);
    if (std::optional<LineReading> reading = knownReading(splits, catalogue))
        return *reading;
    if (const std::size_t comment = std::min({line.rfind(" #"), line.rfind("\t#"), line.rfind("//")});
        comment != line.npos) {
        if (std::optional<LineReading> reading =
                knownReading(splitsOf(withoutGaps(line.substr(0, comment))), catalogue))
            return *reading;
    }
    const auto firm = std::ranges::find(splits, false, &Split::loose);
    if (firm == splits.end())
        return {{std::string(line)}};
    // Other brackets may be a part of the name, as in "Panzer 38 (t)".
    if (std::optional<DeckEntry> entry = withSetCode(firm->name, catalogue);
        entry && catalogue.findSet(entry->card.set))
        return readingOf(std::move(*entry), *firm, false);
    return readingOf({std::string(firm->name)}, *firm, false);
}

} // namespace orbat
