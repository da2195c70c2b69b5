#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"

#include "core/text/name_matching.h"
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat::grammar {

/// A word, a number or a punctuation mark. The marks are . , : ; - • [ ] + and 's, whatever was typed for them.
struct Word {
    enum class Sort : std::uint8_t { Plain, Number, Signed, Quoted, Mark };

    Sort sort = Sort::Plain;
    std::string text{};    // In small letters and one spelling: "Armour" is "armor", and "two" is "2".
    std::string letters{}; // As typed, but folded and without punctuation. Names are compared by these.
    int number = 0;
    std::size_t begin = 0; // In bytes.
    std::size_t end = 0;
    bool capital = false;
    bool opensParagraph = false;
};

/// The names that a card's words may use.
class Names {
public:
    struct Found {
        std::string_view id;
        std::size_t words = 0;
    };

    Names(const Card& card, std::span<const CardSet> sets);

    /// The longest name that `words` begin with, perhaps in the plural.
    [[nodiscard]] std::optional<Found> trait(std::span<const Word> words) const { return find(m_traits, words); }
    [[nodiscard]] std::optional<Found> faction(std::span<const Word> words) const { return find(m_factions, words); }
    /// How many of the first words spell the card's own name; 0 if they do not.
    [[nodiscard]] std::size_t ownName(std::span<const Word> words) const;
    [[nodiscard]] bool isInOwnName(const Word& word) const;
    [[nodiscard]] bool ownNameEndsWithDot() const { return m_endsWithDot; }

private:
    using Ids = std::map<std::string, std::string_view, std::less<>>; // By the letters of a name.

    static std::optional<Found> find(const Ids& ids, std::span<const Word> words);

    Ids m_traits;
    Ids m_factions;
    std::string m_ownSlug;
    std::string m_ownLetters;
    bool m_endsWithDot = false;
};

/// Leaves out reminders in brackets, and ends each sentence with a full stop, typed or not.
std::vector<Word> splitIntoWords(std::string_view text, const Names& names);

} // namespace orbat::grammar
