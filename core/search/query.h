#pragma once

#include "core/text/problem.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

class Catalogue;

inline constexpr std::size_t longestQuery = 8192; // Bytes of UTF-8.
inline constexpr int deepestQuery = 64;           // Brackets and minus signs inside one another.

enum class SearchField : std::uint8_t {
    Name,
    Id,
    Custom,
    Kind,
    Faction,
    Type,
    Trait,
    Set,
    Text,
    Range,
    Token,
    In,
    Is,
    Cost,
    Tech,
    Armor,
    Piercing
};
/// What `is:` asks for: a sentence of an ability that is not played, or a rule outside the ability.
enum class CardMark : std::uint8_t { Unplayed, PrintOnly };
enum class Comparison : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

/// A stretch of a query's text, in bytes.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const TextSpan&) const = default;
};

struct SearchTerm {
    SearchField field = SearchField::Name;
    Comparison comparison = Comparison::Equal;
    std::string text{}; // In the form that `fold` gives.
    int number = 0;     // The number, or the place of the word in a fixed vocabulary.
    std::string key{};  // Of the custom field that is meant (see `customKey`); empty for any.
    bool bare = false;  // A word without a field or quotes. It also finds the cards of a trait, type, kind or faction.
};

/// A parsed search. The default one matches every card.
struct Query {
    enum class Is : std::uint8_t { AllOf, AnyOf, Not, Term };

    Is is = Is::AllOf;
    std::vector<Query> parts{};
    SearchTerm term{};
    TextSpan span{}; // With its brackets.
    /// For "not" before a bare word: both words. If a card's name has them, they are searched for instead.
    std::string asName{};

    [[nodiscard]] bool uses(SearchField field) const;
};

struct QueryError {
    TextSpan span{};
    Message cause{};
    Message remedy{};

    /// With the place as a column, counted in characters of `query`.
    [[nodiscard]] Problem toProblem(std::string_view query) const;
};

/// With a catalogue, the custom fields of its cards are fields too: `status:final`.
tl::expected<Query, QueryError> parseQuery(std::string_view text, const Catalogue* catalogue = nullptr);

/// `parseQuery`, for callers that only pass the error on.
Result<Query> readQuery(std::string_view text, const Catalogue* catalogue = nullptr);

} // namespace orbat
