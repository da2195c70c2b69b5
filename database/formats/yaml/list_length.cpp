#include "database/formats/yaml/list_length.h"

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

class ListCounter {
public:
    int count(std::string_view text) {
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            const std::size_t indent = line.find_first_not_of(" \t");
            if (indent != line.npos && line[indent] != '#')
                takeLine(line.substr(indent), indent);
        }
        return m_longest;
    }

private:
    struct Brackets {
        int depth = 0;
        int listDepth = 0; // Inside the outer list; 0 without one.
        char quote = 0;
        bool valueMayBegin = true;
        bool itemMayBegin = false;
    };

    void takeLine(std::string_view line, std::size_t indent) {
        if (m_dashIndent != noDashes && indent > m_dashIndent)
            return;
        if (m_brackets.quote == 0 && (line == "-" || line.starts_with("- "))) {
            m_items = indent == m_dashIndent ? m_items + 1 : 1;
            m_longest = std::max(m_longest, m_items);
            m_dashIndent = indent;
            m_brackets = {}; // No dash can stand in brackets, so one that is open was only text.
            return;
        }
        m_dashIndent = noDashes;
        m_brackets.valueMayBegin = m_brackets.valueMayBegin || m_brackets.depth == 0;
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (m_brackets.quote != 0)
                at += takeQuoted(line.substr(at));
            else if (line[at] == '#' && at > 0 && line[at - 1] == ' ')
                return;
            else if (m_brackets.valueMayBegin && (line[at] == '&' || line[at] == '!')) // An anchor or a tag.
                at = std::min(line.find(' ', at), line.size());
            else if (line[at] != ' ' && line[at] != '\t')
                takeMark(line[at]);
        }
    }

    /// Returns how many further characters it took.
    std::size_t takeQuoted(std::string_view rest) {
        if (m_brackets.quote == '"' ? rest.starts_with('\\') : rest.starts_with("''"))
            return 1;
        if (rest.front() == m_brackets.quote)
            m_brackets.quote = 0;
        return 0;
    }

    void takeMark(char mark) {
        Brackets& now = m_brackets;
        const bool begins = std::exchange(now.valueMayBegin, mark == ':');
        if (std::exchange(now.itemMayBegin, false) && mark != ']')
            m_longest = std::max(m_longest, ++m_items);
        if (begins && (mark == '[' || mark == '{')) {
            ++now.depth;
            now.valueMayBegin = true;
            if (mark == '[' && now.listDepth == 0) {
                now.listDepth = now.depth;
                now.itemMayBegin = true;
                m_items = 0;
            }
        } else if (now.depth > 0 && (mark == ']' || mark == '}')) {
            if (now.depth-- == now.listDepth)
                now.listDepth = 0;
        } else if (now.depth > 0 && mark == ',') {
            now.valueMayBegin = true;
            now.itemMayBegin = now.depth == now.listDepth;
        } else if (now.depth > 0 && begins && (mark == '"' || mark == '\'')) {
            now.quote = mark;
        }
    }

    static constexpr std::size_t noDashes = std::string_view::npos;

    Brackets m_brackets;
    std::size_t m_dashIndent = noDashes;
    int m_items = 0;
    int m_longest = 0;
};

} // namespace

int longestOuterList(std::string_view text) {
    return ListCounter().count(text);
}

} // namespace orbat
