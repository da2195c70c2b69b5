#include "core/search/query_editing.h"

#include "core/search/query_tokens.h"
#include "core/search/search_fields.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

std::span<const Query> partsIf(const Query& query, Query::Is is) {
    return query.is == is ? std::span(query.parts) : std::span(&query, 1);
}

bool isFilterOn(const Query& query, SearchField field) {
    return std::ranges::all_of(partsIf(query, Query::Is::AnyOf), [field](const Query& part) {
        return part.is == Query::Is::Term && part.term.field == field && part.term.comparison == Comparison::Equal;
    });
}

bool offers(const Query& filter, SearchField field, std::string_view value) {
    return isFilterOn(filter, field) && std::ranges::any_of(partsIf(filter, Query::Is::AnyOf), [&](const Query& part) {
               return sameValue(field, part.term.text, value);
           });
}

std::string joinedText(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty())
            text.append(text.empty() ? "" : separator).append(part);
    }
    return text;
}

/// `filter` with `value` among its alternatives, or without it.
std::string respelledFilter(const Query& filter, SearchField field, std::string_view value, bool wanted) {
    std::vector<std::string> terms;
    for (const Query& part : partsIf(filter, Query::Is::AnyOf)) {
        if (!sameValue(field, part.term.text, value))
            terms.push_back(spellTerm(field, part.term.text));
    }
    if (wanted)
        terms.push_back(spellTerm(field, value));
    return terms.size() > 1 ? '(' + joinedText(terms, " or ") + ')' : joinedText(terms, {});
}

bool hasBareOr(std::string_view text) {
    int depth = 0;
    for (const QueryToken& token : tokenizeQuery(text)) {
        depth += token.is == QueryToken::Is::Open ? 1 : token.is == QueryToken::Is::Close ? -1 : 0;
        if (depth == 0 && token.is == QueryToken::Is::Or)
            return true;
    }
    return false;
}

std::string withClosers(std::string_view text) {
    std::string closed(text);
    std::size_t open = 0;
    for (const QueryToken& token : tokenizeQuery(text)) {
        if (token.is == QueryToken::Is::Open)
            ++open;
        else if (token.is == QueryToken::Is::Close && open > 0)
            --open;
        else if (token.unclosed)
            closed += '"';
    }
    return closed.append(open, ')');
}

} // namespace

Completions completeQuery(std::string_view text, std::size_t cursor, const Catalogue& catalogue) {
    if (text.size() > longestQuery)
        return {};
    const std::vector<QueryToken> tokens = tokenizeQuery(text);
    const auto token = std::ranges::find(tokens, cursor, [](const QueryToken& one) { return one.span.end; });
    if (token == tokens.end() || token->is != QueryToken::Is::Term || token->quoted)
        return {};

    Completions completions{.replaces = {token->valueBegin, cursor}};
    const std::string typed = fold(token->value);
    if (token->field.empty()) {
        for (const SearchField field : allOf<SearchField>()) {
            if (typed.size() >= 2 && spell(field).starts_with(typed))
                completions.choices.push_back(std::string(spell(field)) + (takesNumber(field) ? ">=" : ":"));
        }
    } else if (const std::optional<SearchField> field = parseWord<SearchField>(token->field)) {
        for (const std::string_view value : knownValues(*field, catalogue)) {
            if (const std::string folded = fold(value); folded.starts_with(typed) && folded != typed)
                completions.choices.push_back(quotedIfNeeded(value));
        }
    }
    return completions;
}

std::optional<Query> parseUnfinishedQuery(std::string_view text, const Catalogue* catalogue) {
    if (text.size() > longestQuery)
        return std::nullopt;
    if (auto query = parseQuery(withClosers(text), catalogue))
        return std::move(*query);
    std::vector<QueryToken> tokens = tokenizeQuery(text);
    if (!tokens.empty())
        tokens.pop_back();
    while (!tokens.empty() && tokens.back().is != QueryToken::Is::Term && tokens.back().is != QueryToken::Is::Close)
        tokens.pop_back();
    auto query = parseQuery(withClosers(text.substr(0, tokens.empty() ? 0 : tokens.back().span.end)), catalogue);
    return query ? std::optional(std::move(*query)) : std::nullopt;
}

std::optional<QueryError> findUnknownValue(const Query& query, const Catalogue& catalogue) {
    for (const Query& part : query.parts) {
        if (std::optional<QueryError> unknown = findUnknownValue(part, catalogue))
            return unknown;
    }
    const SearchTerm& term = query.term;
    if (term.field != SearchField::Faction && term.field != SearchField::Trait && term.field != SearchField::Set)
        return std::nullopt;
    const std::vector<std::string_view> known = knownValues(term.field, catalogue);
    if (std::ranges::any_of(known,
                            [&](std::string_view id) { return valueNames(term.field, term.text, id, catalogue); }))
        return std::nullopt;
    return QueryError{query.span, msg("Search", "“%1” has no value “%2”.").arg(spell(term.field)).arg(term.text),
                      suggestWord(term.text, known)};
}

bool hasFilter(const Query& query, SearchField field, std::string_view value) {
    return std::ranges::any_of(partsIf(query, Query::Is::AllOf),
                               [&](const Query& part) { return offers(part, field, value); });
}

std::string toggleFilter(std::string_view text, SearchField field, std::string_view value, const Catalogue* catalogue) {
    const auto query = parseQuery(text, catalogue);
    if (!query)
        return joinedText({spellTerm(field, value), std::string(text)}, " ");

    const bool wanted = !hasFilter(*query, field, value);
    bool placed = !wanted;
    std::vector<std::string> pieces;
    for (const Query& part : partsIf(*query, Query::Is::AllOf)) {
        const std::string typed(text.substr(part.span.begin, part.span.end - part.span.begin));
        if (wanted ? !placed && isFilterOn(part, field) : offers(part, field, value)) {
            pieces.push_back(respelledFilter(part, field, value, wanted));
            placed = true;
        } else {
            pieces.push_back(hasBareOr(typed) ? '(' + typed + ')' : typed);
        }
    }
    if (!placed)
        pieces.push_back(spellTerm(field, value));
    return joinedText(pieces, " ");
}

} // namespace orbat
