#pragma once

#include "core/decks/deck_edits.h"
#include "core/text/problem.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// What a deck code holds, and its spelling. Nothing here knows a library. docs/formats/deck-codes.md has the layout.
namespace orbat {

inline constexpr std::string_view deckCodePrefix = "DECK";

struct CodedCard {
    std::uint64_t mark = 0; // The first bits of a hash of its id and name.
    int count = 1;
};

/// The cards that one pile has of one set.
struct CodedGroup {
    static constexpr int leastMarkBits = 14;
    static constexpr int mostMarkBits = 56;

    std::string set{};
    PileKind pile = PileKind::Main;
    int markBits = leastMarkBits;
    std::vector<CodedCard> cards{}; // By mark, and never none.
};

struct CodeContent {
    static constexpr int listDigestBits = 30;
    static constexpr int rulesDigestBits = 15;

    std::string format{};
    std::vector<CodedGroup> groups{};
    std::uint64_t listDigest = 0;  // Tells whether the cards that fit the marks are the right ones.
    std::uint64_t rulesDigest = 0; // Tells whether they still play the same.
};

std::string spellCode(const CodeContent& content);
/// `code` has no spaces. It may be in capitals or in small letters.
Result<CodeContent> parseCode(std::string_view code);

} // namespace orbat
