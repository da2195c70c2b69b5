#include "database/formats/tables/xml_skimmer.h"

#include "core/text/folding.h"

#include <algorithm>

namespace orbat {

bool XmlSkimmer::next() {
    m_depth -= m_closes ? 1 : 0;
    do {
        const std::size_t start = m_rest.starts_with('<') ? 0 : m_rest.find('<');
        if (start == m_rest.npos || start + 1 == m_rest.size())
            return false;
        m_text = m_rest.substr(0, start);
        m_rest.remove_prefix(start + 1);
    } while (skipComment());

    m_opens = m_rest.front() != '/';
    std::size_t nameStart = m_opens ? 0 : 1;
    std::size_t at = nameStart;
    for (; at < m_rest.size() && m_rest[at] != '>' && m_rest[at] != '/' && static_cast<unsigned char>(m_rest[at]) > ' ';
         ++at) {
        if (m_rest[at] == ':')
            nameStart = at + 1;
    }
    m_name = m_rest.substr(nameStart, at - nameStart);
    const std::size_t nameEnd = at;
    for (char quote = 0; at < m_rest.size() && (quote != 0 || m_rest[at] != '>'); ++at) {
        if (quote == 0 ? m_rest[at] == '"' || m_rest[at] == '\'' : m_rest[at] == quote)
            quote = quote == 0 ? m_rest[at] : '\0';
    }
    if (at == m_rest.size())
        return false;
    m_attributes = m_rest.substr(nameEnd, at - nameEnd);
    m_closes = !m_opens || m_attributes.ends_with('/');
    m_depth += m_opens ? 1 : 0;
    m_rest.remove_prefix(at + 1);
    return true;
}

/// Also declarations and CDATA.
bool XmlSkimmer::skipComment() {
    if (m_rest.front() != '!' && m_rest.front() != '?')
        return false;
    const std::string_view ending = m_rest.starts_with("!--") ? "-->" : m_rest.starts_with("![") ? "]]>" : ">";
    m_rest.remove_prefix(std::min(m_rest.find(ending), m_rest.size()));
    return true;
}

std::string_view XmlSkimmer::attribute(std::string_view wanted) const {
    const auto isQuote = [](char character) { return character == '"' || character == '\''; };
    for (std::string_view rest = m_attributes;;) {
        const auto opening = static_cast<std::size_t>(std::ranges::find_if(rest, isQuote) - rest.begin());
        const std::size_t closing = opening == rest.size() ? rest.npos : rest.find(rest[opening], opening + 1);
        if (closing == rest.npos)
            return {};
        if (const std::string_view key = rest.substr(0, opening - 1);
            key.size() > wanted.size() && key.ends_with(wanted)) {
            if (const char before = key[key.size() - wanted.size() - 1]; before == ':' || before == ' ')
                return rest.substr(opening + 1, closing - opening - 1);
        }
        rest.remove_prefix(closing + 1);
    }
}

std::int64_t XmlSkimmer::textBytes() const {
    if (m_text.empty() || trimmed(m_text).empty())
        return 0;
    constexpr std::size_t escapeLength = std::string_view("_x000D_").size();
    std::int64_t bytes = 0;
    for (std::size_t at = 0; at < m_text.size(); ++at, ++bytes) {
        if (m_text[at] == '&')
            at = std::min(m_text.find(';', at), m_text.size());
        else if (m_text[at] == '_' && m_text.substr(at + 1).starts_with("x0"))
            at += escapeLength - 1;
    }
    return bytes;
}

} // namespace orbat
