#include "core/search/query.h"

#include "core/search/query_tokens.h"
#include "core/search/search_fields.h"
#include "core/text/folding.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include <algorithm>
#include <charconv>

namespace orbat {
namespace {

using Parsed = tl::expected<Query, QueryError>;

tl::unexpected<QueryError> refuse(TextSpan span, Message cause, Message remedy = {}) {
    return tl::unexpected(QueryError{span, std::move(cause), std::move(remedy)});
}

Query negated(Query part, TextSpan span) {
    Query query{.is = Query::Is::Not, .span = span};
    query.parts.push_back(std::move(part));
    return query;
}

/// `query` has the value already. A number is compared as one, and any other value must begin a word of the field.
Parsed parseCustomTerm(Query query, const QueryToken& token, const Catalogue* catalogue) {
    const std::vector<std::string> keys = catalogue != nullptr ? customKeys(*catalogue) : std::vector<std::string>();
    SearchTerm& term = query.term;
    term.field = SearchField::Custom;
    term.key = customKey(token.field);
    if (!std::ranges::binary_search(keys, term.key)) {
        std::vector<std::string_view> fields(Spellings<SearchField>::words.begin(),
                                             Spellings<SearchField>::words.end());
        fields.insert(fields.end(), keys.begin(), keys.end());
        return refuse({token.span.begin, token.span.begin + token.field.size()},
                      msg("Search", "There is no field “%1”.").arg(token.field), suggestWord(token.field, fields));
    }
    const Comparison comparison = parseWord<Comparison>(token.sign).value_or(Comparison::Equal);
    if (comparison == Comparison::NotEqual)
        return negated(std::move(query), token.span);
    if (comparison != Comparison::Equal && !parseWholeNumber(term.text))
        return refuse(token.span, msg("Search", "“%1” needs a whole number, as in %1>=2.").arg(token.field));
    term.comparison = comparison;
    return query;
}

Parsed parseTerm(const QueryToken& token, const Catalogue* catalogue) {
    const TextSpan valueSpan{token.valueBegin, token.span.end};
    if (token.unclosed)
        return refuse(valueSpan, msg("Search", "This quotation mark is never closed."));
    Query query{.is = Query::Is::Term, .term = {.text = fold(token.value)}, .span = token.span};
    query.term.bare = token.field.empty() && !token.quoted;
    if (token.field.empty())
        return query;

    const std::optional<SearchField> field = parseWord<SearchField>(token.field);
    if (!field)
        return parseCustomTerm(std::move(query), token, catalogue);
    query.term.field = *field;
    const Comparison comparison = parseWord<Comparison>(token.sign).value_or(Comparison::Equal);
    const std::string& value = query.term.text;
    if (takesNumber(*field)) {
        const char* end = value.data() + value.size();
        const std::from_chars_result read = std::from_chars(value.data(), end, query.term.number);
        if (read.ec != std::errc() || read.ptr != end) {
            return refuse(token.span, msg("Search", "“%1” needs a whole number, as in %1>=2.").arg(spell(*field)));
        }
        query.term.comparison = comparison;
        return query;
    }

    if (comparison != Comparison::Equal && comparison != Comparison::NotEqual)
        return refuse(token.span, msg("Search", "“%1” is not a number, so it takes a colon.").arg(spell(*field)));
    const std::span<const std::string_view> words = fixedValues(*field);
    if (value.empty())
        return refuse(token.span, msg("Search", "“%1” needs a value.").arg(spell(*field)), suggestWord({}, words));
    if (!words.empty()) {
        const std::optional<std::size_t> index = findWord(value, words);
        if (!index) {
            return refuse(valueSpan, msg("Search", "“%1” has no value “%2”.").arg(spell(*field)).arg(token.value),
                          suggestWord(value, words));
        }
        query.term.number = static_cast<int>(*index);
    }
    return comparison == Comparison::NotEqual ? negated(std::move(query), token.span) : query;
}

/// any = all {"or" all};  all = one {["and"] one};  one = ("-" | "not") one | "(" any ")" | term
class QueryParser {
public:
    QueryParser(std::string_view text, const Catalogue* catalogue)
        : m_tokens(tokenizeQuery(text)), m_catalogue(catalogue) {}

    Parsed parse() {
        if (m_tokens.empty())
            return Query{};
        Parsed query = at(QueryToken::Is::Close) ? Query{} : parseAny(0);
        if (query && m_next < m_tokens.size())
            return refuse(m_tokens[m_next].span, msg("Search", "This bracket was never opened."));
        return query;
    }

private:
    [[nodiscard]] bool at(QueryToken::Is is) const { return m_next < m_tokens.size() && m_tokens[m_next].is == is; }
    [[nodiscard]] bool atOperand(std::size_t ahead = 0) const {
        const std::size_t index = m_next + ahead;
        return index < m_tokens.size() && m_tokens[index].is != QueryToken::Is::Close &&
               m_tokens[index].is != QueryToken::Is::Or;
    }
    /// "and" and "not" are plain words unless something follows them.
    [[nodiscard]] bool atKeyword(std::string_view word) const {
        const QueryToken& token = m_tokens[m_next];
        return token.field.empty() && !token.quoted && atOperand(1) && fold(token.value) == word;
    }

    static Query simplified(Query list) {
        if (list.parts.size() == 1)
            return std::move(list.parts.front());
        list.span = {list.parts.front().span.begin, list.parts.back().span.end};
        return list;
    }

    Parsed parseAny(int depth) {
        Query any{.is = Query::Is::AnyOf};
        while (true) {
            if (!atOperand()) {
                return refuse(m_tokens[any.parts.empty() ? m_next : m_next - 1].span,
                              msg("Search", "“or” needs something on both sides."));
            }
            Parsed all = parseAll(depth);
            if (!all)
                return all;
            any.parts.push_back(std::move(*all));
            if (!at(QueryToken::Is::Or))
                return simplified(std::move(any));
            ++m_next;
        }
    }

    Parsed parseAll(int depth) {
        Query all;
        while (atOperand()) {
            if (!all.parts.empty() && atKeyword("and"))
                ++m_next;
            Parsed one = parseOne(depth);
            if (!one)
                return one;
            all.parts.push_back(std::move(*one));
        }
        return simplified(std::move(all));
    }

    Parsed parseOne(int depth) {
        const bool spelledOut = atKeyword("not");
        const QueryToken& token = m_tokens[m_next++];
        if (token.is == QueryToken::Is::Term && !spelledOut)
            return parseTerm(token, m_catalogue);
        if (depth == deepestQuery)
            return refuse(token.span,
                          msg("Search", "A search can be nested %1 levels deep at most.").arg(deepestQuery));
        if (token.is == QueryToken::Is::Open)
            return parseBrackets(token.span, depth);
        if (!spelledOut && (!atOperand() || m_tokens[m_next].span.begin != token.span.end))
            return refuse(token.span, msg("Search", "“-” goes right before what it leaves out."));
        Parsed part = parseOne(depth + 1);
        if (!part)
            return part;
        const TextSpan span{token.span.begin, part->span.end};
        std::string asName = spelledOut && part->term.bare ? "not " + part->term.text : std::string();
        Query opposite = negated(std::move(*part), span);
        opposite.asName = std::move(asName);
        return opposite;
    }

    Parsed parseBrackets(TextSpan open, int depth) {
        if (at(QueryToken::Is::Close))
            return refuse({open.begin, m_tokens[m_next].span.end}, msg("Search", "These brackets are empty."));
        Parsed inner = m_next < m_tokens.size() ? parseAny(depth + 1) : Query{};
        if (!inner)
            return inner;
        if (!at(QueryToken::Is::Close))
            return refuse(open, msg("Search", "This bracket is never closed."));
        inner->span = {open.begin, m_tokens[m_next++].span.end};
        return inner;
    }

    std::vector<QueryToken> m_tokens;
    const Catalogue* m_catalogue;
    std::size_t m_next = 0;
};

} // namespace

bool Query::uses(SearchField field) const {
    return is == Is::Term ? term.field == field
                          : std::ranges::any_of(parts, [field](const Query& part) { return part.uses(field); });
}

Problem QueryError::toProblem(std::string_view query) const {
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    const auto before = std::ranges::count_if(query.substr(0, span.begin), startsCharacter);
    return {{.column = static_cast<int>(before) + 1}, cause, remedy};
}

tl::expected<Query, QueryError> parseQuery(std::string_view text, const Catalogue* catalogue) {
    if (text.size() > longestQuery)
        return refuse({longestQuery, text.size()},
                      msg("Search", "A search can be %1 bytes long at most.").arg(longestQuery));
    return QueryParser(text, catalogue).parse();
}

Result<Query> readQuery(std::string_view text, const Catalogue* catalogue) {
    Parsed query = parseQuery(text, catalogue);
    if (!query)
        return fail(Problems{query.error().toProblem(text)});
    return std::move(*query);
}

} // namespace orbat
