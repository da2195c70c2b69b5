#include "core/cards/markup.h"

#include "core/cards/vocabulary.h"
#include "core/text/folding.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

std::string iconNamed(std::string_view word) {
    static constexpr auto others = spellings("vp", "armor", "piercing", "inverse", "persistent");
    if (const auto resource = parseWord<Resource>(word))
        return "resource-" + std::string(spell(*resource));
    if (const auto token = parseWord<Token>(word))
        return "token-" + std::string(spell(*token));
    if (const auto type = parseWord<UnitClass>(word))
        return "type-" + std::string(spell(*type));
    if (const auto range = parseWord<Range>(word))
        return "range-" + std::string(spell(*range));
    const std::optional<std::size_t> index = findWord(word, others);
    return index ? std::string(others[*index]) : std::string();
}

/// For each byte, the length of the run of asterisks that starts there and has a partner; else 0.
std::vector<std::uint8_t> pairedAsterisks(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : ' '; };
    const auto isSpace = [](char byte) { return byte == ' ' || byte == '\n' || byte == '\t'; };
    const auto isInWord = [](char byte) { return isDigit(byte) || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z'); };

    std::vector<std::uint8_t> lengths(text.size());
    std::array<std::size_t, 4> opened{none, none, none, none}; // By the length of the run.
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\n')
            opened.fill(none);
        if (text[index] != '*')
            continue;
        const std::size_t end = std::min(text.find_first_not_of('*', index), text.size());
        if (const std::size_t length = end - index; length < opened.size()) {
            if (opened[length] != none && !isSpace(at(index - 1)) && !isInWord(at(end))) {
                lengths[opened[length]] = lengths[index] = static_cast<std::uint8_t>(length);
                opened[length] = none;
            } else if (!isSpace(at(end)) && !isInWord(at(index - 1))) {
                opened[length] = index;
            }
        }
        index = end - 1;
    }
    return lengths;
}

} // namespace

std::size_t iconLength(std::string_view text) {
    constexpr std::size_t longestIcon = 16;
    const std::size_t close = text.starts_with('{') ? text.substr(0, longestIcon).find('}') : std::string_view::npos;
    return close != std::string_view::npos && !iconNamed(text.substr(1, close - 1)).empty() ? close + 1 : 0;
}

std::vector<TextRun> styledRuns(std::string_view text) {
    const std::vector<std::uint8_t> marks = pairedAsterisks(text);
    std::vector<TextRun> runs;
    TextRun run;
    const auto endRun = [&] {
        if (!run.text.empty())
            runs.push_back(run);
        run.text.clear();
    };
    for (std::size_t index = 0; index < text.size();) {
        if (const std::size_t asterisks = marks[index]) {
            endRun();
            run.bold = run.bold != (asterisks >= 2);
            run.italic = run.italic != (asterisks % 2 == 1);
            index += asterisks;
        } else if (const std::size_t length = iconLength(text.substr(index))) {
            endRun();
            const std::string_view word = text.substr(index + 1, length - 2);
            runs.push_back({std::string(word), run.bold, run.italic, iconNamed(word)});
            index += length;
        } else {
            run.text += text[index++];
        }
    }
    endRun();
    return runs;
}

std::string withoutMarkup(std::string_view text) {
    if (text.find_first_of("*{") == std::string_view::npos)
        return std::string(text);
    std::string plain;
    for (const TextRun& run : styledRuns(text)) {
        if (!run.icon.empty() && !plain.empty() && isDigit(plain.back())) // "2{supply}"
            plain += ' ';
        plain += run.text;
    }
    return plain;
}

} // namespace orbat
