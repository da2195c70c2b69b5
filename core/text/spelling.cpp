#include "core/text/spelling.h"

#include "core/text/folding.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace orbat {
namespace {

char wordCharacter(char character) {
    return character == ' ' || character == '_' ? '-' : character;
}

} // namespace

std::optional<std::size_t> findWord(std::string_view word, std::span<const std::string_view> words) {
    if (const auto exact = std::ranges::find(words, word); exact != words.end())
        return static_cast<std::size_t>(exact - words.begin());
    const std::string folded = fold(word);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (std::ranges::equal(folded, words[i], {}, wordCharacter, wordCharacter))
            return i;
    }
    return std::nullopt;
}

int editDistance(std::string_view from, std::string_view to, int limit) {
    if (std::abs(std::ssize(from) - std::ssize(to)) > limit)
        return limit + 1;
    const std::size_t width = to.size() + 1;
    std::vector<int> rows(3 * width);
    int* older = rows.data();
    int* previous = older + width;
    int* current = previous + width;
    std::iota(previous, previous + width, 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        int best = current[0] = static_cast<int>(i);
        for (std::size_t j = 1; j < width; ++j) {
            const int change = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
            best = std::min(best, current[j]);
        }
        if (best > limit)
            return limit + 1;
        std::swap(older, previous);
        std::swap(previous, current);
    }
    return std::min(previous[to.size()], limit + 1);
}

std::optional<std::string_view> nearestWord(std::string_view wrong, std::span<const std::string_view> words) {
    const std::string folded = fold(wrong);
    int limit = std::clamp(static_cast<int>(folded.size()) / 2, 1, 4);
    std::optional<std::string_view> nearest;
    for (const std::string_view word : words) {
        if (const int distance = editDistance(folded, fold(word), limit); distance <= limit) {
            nearest = word;
            limit = distance - 1;
        }
    }
    return nearest;
}

Message suggestWord(std::string_view wrong, std::span<const std::string_view> words) {
    if (const auto nearest = nearestWord(wrong, words))
        return msg("Problem", "Did you mean “%1”?").arg(*nearest);
    constexpr std::size_t mostListed = 30;
    std::vector<Message> listed;
    for (const std::string_view word : words.first(std::min(words.size(), mostListed)))
        listed.push_back(Message::verbatim(word));
    if (words.size() > mostListed)
        listed.push_back(Message::verbatim("…"));
    return listed.empty() ? Message() : msg("Problem", "Use one of: %1.").arg(Message::joined(std::move(listed)));
}

} // namespace orbat
