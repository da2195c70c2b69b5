#pragma once

#include "core/cards/abilities/grammar/syntax.h"

#include <tao/pegtl/rewind_mode.hpp>

namespace orbat::grammar {

/// Fixed words and what they stand for. In `words`, " / " parts phrases and "|" parts the synonyms in one place.
/// A place that ends in "?" may be left out, and a word that ends in "*" may take an -s: "the? top|first card*".
struct Term {
    template <class Value>
    constexpr Term(std::string_view pattern, Value meaning) : words(pattern), value(static_cast<int>(meaning)) {}

    std::string_view words;
    int value;
};

/// Terms, taken apart for matching.
struct Lexicon {
    struct Place {
        std::vector<std::string> words;
        bool optional = false;
    };
    struct Phrase {
        std::vector<Place> places;
        int value = 0;
    };

    explicit Lexicon(std::span<const Term> terms);
    explicit Lexicon(std::string_view words);

    std::vector<Phrase> phrases;
};

/// PEGTL's input: the words, and the nodes made of them so far. Going back in one goes back in both.
class Reader {
public:
    struct Position {
        std::size_t word = 0;
        std::size_t nodes = 0;
    };

    /// Goes back to where it was made, unless it is told of a success.
    class Marker {
    public:
        static constexpr auto next_rewind_mode = tao::pegtl::rewind_mode::required;

        explicit Marker(Position& position) : m_position(&position), m_saved(position) {}
        Marker(const Marker&) = delete;
        Marker& operator=(const Marker&) = delete;
        ~Marker() {
            if (m_position != nullptr)
                *m_position = m_saved;
        }
        bool operator()(bool matched) {
            if (matched)
                m_position = nullptr;
            return matched;
        }

    private:
        Position* m_position;
        Position m_saved;
    };

    using Rule = bool (*)(Reader&);

    Reader(std::span<const Word> words, std::size_t first, const Names& names, Expecting expecting);

    template <tao::pegtl::rewind_mode>
    [[nodiscard]] Marker mark() {
        return Marker(m_position);
    }
    [[nodiscard]] Position position() const { return m_position; }
    [[nodiscard]] std::span<const Word> ahead() const { return m_words.subspan(m_position.word); }
    /// Whether a capital here says nothing of the word.
    [[nodiscard]] bool opensClause() const;
    [[nodiscard]] const Names& names() const { return m_names; }

    /// Takes the longest phrase that is next.
    bool take(const Lexicon& lexicon);
    /// The same, and makes a node with its value.
    bool take(const Lexicon& lexicon, Tag tag);
    /// Makes a node of the next `count` words, if that is more than none.
    bool take(std::size_t count, Tag tag, int value = 0);
    bool takeNumber(Word::Sort sort, Tag tag);
    [[nodiscard]] bool sees(const Lexicon& lexicon) const;
    /// Makes a node of all that was taken since `start`.
    void close(Position start, Tag tag, int value);
    /// Notes what could have come next.
    void expect(std::string_view word);

    /// Matches a rule at most once at each word, so no input makes the work grow exponentially.
    bool remembered(Rule rule);

    [[nodiscard]] Parse result(bool matched) &&;

private:
    /// Nodes lie in one list, each after its descendants.
    struct FlatNode {
        Tag tag;
        int value;
        std::size_t begin;
        std::size_t end;
        std::size_t descendants;
    };
    struct Memo {
        Rule rule;
        std::optional<std::size_t> end;
        std::vector<FlatNode> nodes;
    };

    /// The end of a phrase that is next. If there is none, `missed` is called with the places that fail.
    template <class Missed>
    std::optional<std::size_t> endOf(const Lexicon::Phrase& phrase, Missed missed) const;
    const Lexicon::Phrase* takeLongest(const Lexicon& lexicon);
    /// Whether to note what is expected at that word.
    bool reach(std::size_t word);
    [[nodiscard]] Node tree(std::size_t root) const;

    std::span<const Word> m_words;
    const Names& m_names;
    std::size_t m_first;
    Position m_position;
    std::vector<FlatNode> m_nodes;
    std::vector<std::vector<Memo>> m_memos; // By word, from the first.
    int m_depth = 0;
    Expecting m_expecting;
    std::size_t m_furthest;
    std::vector<Expected> m_expected;
};

} // namespace orbat::grammar
