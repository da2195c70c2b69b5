#include "core/search/query_tokens.h"

#include "core/search/search_fields.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

// Text pasted from a word processor or a chat brings its own spaces and quotes.
constexpr auto querySpaces = spellings(" ", "\t", "\n", "\r", "\u00A0", "\u202F", "\u3000");
constexpr auto queryQuotes = spellings("\"", "“", "”", "„");
constexpr auto querySigns = spellings("!=", "<=", ">=", ":", "=", "<", ">");

std::size_t prefixLength(std::string_view text, std::span<const std::string_view> prefixes) {
    const auto found = std::ranges::find_if(prefixes, [text](std::string_view one) { return text.starts_with(one); });
    return found != prefixes.end() ? found->size() : 0;
}

bool endsWord(std::string_view rest) {
    return rest.empty() || rest.front() == '(' || rest.front() == ')' || prefixLength(rest, querySpaces) > 0;
}

class QueryScanner {
public:
    explicit QueryScanner(std::string_view text) : m_text(text) {}

    std::vector<QueryToken> scan() {
        std::vector<QueryToken> tokens;
        for (skipSpaces(); !rest().empty(); skipSpaces()) {
            QueryToken& token = tokens.emplace_back();
            token.span.begin = m_at;
            if (take('('))
                token.is = QueryToken::Is::Open;
            else if (take(')'))
                token.is = QueryToken::Is::Close;
            else if (take('-'))
                token.is = QueryToken::Is::Minus;
            else
                scanTerm(token);
            token.span.end = m_at;
        }
        return tokens;
    }

private:
    [[nodiscard]] std::string_view rest() const { return m_text.substr(m_at); }

    bool take(char character) {
        const bool there = rest().starts_with(character);
        m_at += there ? 1 : 0;
        return there;
    }

    std::string_view takeOneOf(std::span<const std::string_view> choices) {
        const std::string_view taken = rest().substr(0, prefixLength(rest(), choices));
        m_at += taken.size();
        return taken;
    }

    void skipSpaces() {
        while (!takeOneOf(querySpaces).empty()) {
        }
    }

    void scanTerm(QueryToken& token) {
        if (!scanField(token))
            m_at = token.span.begin;
        token.valueBegin = m_at;
        token.quoted = !takeOneOf(queryQuotes).empty();
        if (token.quoted) {
            scanPhrase(token);
            return;
        }
        while (!endsWord(rest()))
            token.value += m_text[m_at++];
        if (token.field.empty() && fold(token.value) == "or")
            token.is = QueryToken::Is::Or;
    }

    bool scanField(QueryToken& token) {
        const std::string_view word =
            rest().substr(0, rest().find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"));
        m_at += word.size();
        const std::optional<SearchField> known = parseWord<SearchField>(word);
        const bool number = known && takesNumber(*known);
        if (number)
            skipSpaces(); // "armor >= 3"
        const std::string_view sign = takeOneOf(querySigns);
        // "Operation: Torch" is a name, but "knid:unit" is a slip.
        if (word.empty() || sign.empty() || (!known && endsWord(rest())))
            return false;
        token.field = word;
        token.sign = sign;
        skipSpacesBeforeValue(number);
        return true;
    }

    /// "kind: unit" is one term, while "kind: type:tank" lacks a value.
    void skipSpacesBeforeValue(bool number) {
        const std::size_t afterSign = m_at;
        skipSpaces();
        std::size_t length = 0;
        while (!endsWord(rest().substr(length)) && prefixLength(rest().substr(length), querySigns) == 0)
            ++length;
        const std::string_view next = rest().substr(0, length);
        const bool startsTerm = !endsWord(rest().substr(length)) || (!number && next.starts_with('-'));
        if (next.empty() || startsTerm || fold(next) == "or")
            m_at = afterSign;
    }

    void scanPhrase(QueryToken& token) {
        while (takeOneOf(queryQuotes).empty()) {
            if (rest().empty()) {
                token.unclosed = true;
                return;
            }
            if (!take('\\'))
                token.value += m_text[m_at++];
            else if (const std::string_view quote = takeOneOf(queryQuotes); !quote.empty())
                token.value += quote;
            else {
                take('\\');
                token.value += '\\';
            }
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

std::vector<QueryToken> tokenizeQuery(std::string_view text) {
    return QueryScanner(text).scan();
}

std::string quotedIfNeeded(std::string_view value) {
    bool needed = value.empty();
    std::string escaped;
    for (std::string_view rest = value; !rest.empty(); rest.remove_prefix(1)) {
        const bool special = rest.front() == '\\' || prefixLength(rest, queryQuotes) > 0;
        needed = needed || special || endsWord(rest);
        if (special)
            escaped += '\\';
        escaped += rest.front();
    }
    return needed ? '"' + escaped + '"' : escaped;
}

} // namespace orbat
