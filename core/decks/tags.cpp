#include "core/decks/tags.h"

#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

/// The text between the separators, with single spaces. The # of "C#" or "Season #2" separates nothing.
std::vector<std::string> tagPieces(std::string_view text) {
    std::vector<std::string> pieces(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string& piece = pieces.back();
        const char character = static_cast<unsigned char>(text[at]) < ' ' ? ' ' : text[at];
        const bool inWord = !piece.empty() && piece.back() != ' ';
        const bool numbers = !piece.empty() && at + 1 < text.size() && isDigit(text[at + 1]);
        if (character == ',' || character == ';' || (character == '#' && !inWord && !numbers))
            pieces.emplace_back();
        else if (character != ' ' || inWord)
            piece += character;
    }
    return pieces;
}

} // namespace

Result<Tags> readTags(std::string_view text) {
    Tags tags;
    for (const std::string& piece : tagPieces(text)) {
        const std::string_view tag = trimmed(piece);
        if (fold(tag).empty() || hasTag(tags, tag))
            continue;
        if (std::ranges::count_if(tag, [](char byte) { return (byte & 0xC0) != 0x80; }) > mostTagLetters)
            return fail(msg("Decks", "The tag “%1” is longer than %2 letters.").arg(excerpt(tag)).arg(mostTagLetters),
                        msg("Decks", "Put a comma between two tags."));
        if (std::ssize(tags) == mostTags)
            return fail(msg("Decks", "A deck can have at most %1 tags.").arg(mostTags));
        tags.emplace_back(tag);
    }
    return tags;
}

std::string tagsText(const Tags& tags) {
    std::string text;
    for (const std::string& tag : tags)
        text += (text.empty() ? "" : ", ") + tag;
    return text;
}

bool hasTag(const Tags& tags, std::string_view tag) {
    return std::ranges::find(tags, fold(tag), fold) != tags.end();
}

} // namespace orbat
