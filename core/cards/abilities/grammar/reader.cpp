#include "core/cards/abilities/grammar/reader.h"

#include <array>

namespace orbat::grammar {
namespace {

constexpr int deepestRule = 80; // Bounds the stack. The deepest ability that can be played needs about half.

template <class Visit>
void forEachPiece(std::string_view text, std::string_view separator, Visit visit) {
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        visit(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    visit(text);
}

std::string withEndingS(std::string word) {
    if (word.ends_with('y') && !word.ends_with("ay") && !word.ends_with("oy") && !word.ends_with("uy"))
        return word.replace(word.size() - 1, 1, "ies");
    const bool hisses = word.ends_with('s') || word.ends_with("ch") || word.ends_with("sh") || word.ends_with('o');
    return word + (hisses ? "es" : "s");
}

Lexicon::Place placeOf(std::string_view text) {
    Lexicon::Place place{{}, text.ends_with('?')};
    text.remove_suffix(place.optional ? 1 : 0);
    forEachPiece(text, "|", [&](std::string_view word) {
        const bool inflects = word.ends_with('*');
        place.words.emplace_back(word.substr(0, word.size() - (inflects ? 1 : 0)));
        if (inflects)
            place.words.push_back(withEndingS(place.words.back()));
    });
    return place;
}

} // namespace

Lexicon::Lexicon(std::span<const Term> terms) {
    for (const Term& term : terms) {
        forEachPiece(term.words, " / ", [&](std::string_view text) {
            Phrase& phrase = phrases.emplace_back(Phrase{{}, term.value});
            forEachPiece(text, " ", [&](std::string_view place) { phrase.places.push_back(placeOf(place)); });
        });
    }
}

Lexicon::Lexicon(std::string_view words) : Lexicon(std::array{Term(words, 0)}) {}

Reader::Reader(std::span<const Word> words, std::size_t first, const Names& names, Expecting expecting)
    : m_words(words), m_names(names), m_first(first), m_position{first, 0}, m_expecting(expecting), m_furthest(first) {}

bool Reader::opensClause() const {
    return m_position.word == m_first || isListed(m_words[m_position.word - 1].text, ". : - • [");
}

template <class Missed>
std::optional<std::size_t> Reader::endOf(const Lexicon::Phrase& phrase, Missed missed) const {
    std::size_t at = m_position.word;
    for (const Lexicon::Place& place : phrase.places) {
        if (at < m_words.size() &&
            std::find(place.words.begin(), place.words.end(), m_words[at].text) != place.words.end()) {
            ++at;
            continue;
        }
        missed(at, place);
        if (!place.optional)
            return std::nullopt;
    }
    return at;
}

const Lexicon::Phrase* Reader::takeLongest(const Lexicon& lexicon) {
    const auto missed = [this](std::size_t at, const Lexicon::Place& place) {
        if (!reach(at))
            return;
        for (const std::string& word : place.words)
            m_expected.push_back({word, &word == &place.words.front()});
    };
    const Lexicon::Phrase* longest = nullptr;
    std::size_t end = m_position.word;
    for (const Lexicon::Phrase& phrase : lexicon.phrases) {
        if (const auto found = endOf(phrase, missed); found && (longest == nullptr || *found > end)) {
            longest = &phrase;
            end = *found;
        }
    }
    m_position.word = end;
    return longest;
}

bool Reader::take(const Lexicon& lexicon) {
    return takeLongest(lexicon) != nullptr;
}

bool Reader::take(const Lexicon& lexicon, Tag tag) {
    const Position start = m_position;
    const Lexicon::Phrase* phrase = takeLongest(lexicon);
    if (phrase != nullptr)
        close(start, tag, phrase->value);
    return phrase != nullptr;
}

bool Reader::take(std::size_t count, Tag tag, int value) {
    if (count == 0)
        return false;
    const Position start = m_position;
    m_position.word += count;
    close(start, tag, value);
    return true;
}

bool Reader::takeNumber(Word::Sort sort, Tag tag) {
    if (!ahead().empty() && ahead().front().sort == sort)
        return take(1, tag, ahead().front().number);
    expect(sort == Word::Sort::Signed ? "+1" : "1");
    return false;
}

bool Reader::sees(const Lexicon& lexicon) const {
    return std::ranges::any_of(lexicon.phrases, [this](const Lexicon::Phrase& phrase) {
        return endOf(phrase, [](std::size_t, const Lexicon::Place&) {}).has_value();
    });
}

void Reader::close(Position start, Tag tag, int value) {
    m_nodes.resize(m_position.nodes);
    m_nodes.push_back({tag, value, start.word, m_position.word, m_position.nodes - start.nodes});
    ++m_position.nodes;
}

void Reader::expect(std::string_view word) {
    if (reach(m_position.word))
        m_expected.push_back({std::string(word), true});
}

bool Reader::reach(std::size_t word) {
    if (word > m_furthest) {
        m_furthest = word;
        m_expected.clear();
    }
    return word == m_furthest && m_expecting == Expecting::Yes;
}

bool Reader::remembered(Rule rule) {
    const Position start = m_position;
    const std::size_t index = start.word - m_first;
    m_memos.resize(std::max(m_memos.size(), index + 1));
    for (const Memo& memo : m_memos[index]) {
        if (memo.rule != rule)
            continue;
        if (memo.end) {
            m_nodes.resize(start.nodes);
            m_nodes.insert(m_nodes.end(), memo.nodes.begin(), memo.nodes.end());
            m_position = {*memo.end, m_nodes.size()};
        }
        return memo.end.has_value();
    }
    const bool matched = ++m_depth <= deepestRule && rule(*this);
    --m_depth;
    Memo& memo = m_memos[index].emplace_back(Memo{rule, {}, {}});
    if (matched) {
        memo.end = m_position.word;
        memo.nodes.assign(m_nodes.data() + start.nodes, m_nodes.data() + m_position.nodes);
    }
    return matched;
}

Node Reader::tree(std::size_t root) const {
    const FlatNode& flat = m_nodes[root];
    Node node{flat.tag, flat.value, flat.begin, flat.end, {}};
    for (std::size_t end = root; end > root - flat.descendants; end -= m_nodes[end - 1].descendants + 1)
        node.children.push_back(tree(end - 1));
    std::ranges::reverse(node.children);
    return node;
}

Parse Reader::result(bool matched) && {
    return {matched ? std::optional(tree(m_position.nodes - 1)) : std::nullopt, m_furthest, std::move(m_expected)};
}

} // namespace orbat::grammar
