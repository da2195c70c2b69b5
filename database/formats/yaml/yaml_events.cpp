#include "database/formats/yaml/yaml_events.h"

#include <algorithm>

namespace orbat {

YamlEvents::YamlEvents(std::string_view text) : m_text(text.empty() ? "" : text) {
    if (m_text.starts_with("\uFEFF"))
        m_text.remove_prefix(std::string_view("\uFEFF").size());
    yaml_parser_initialize(&m_parser);
    yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(m_text.data()), m_text.size());
}

YamlEvents::~YamlEvents() {
    yaml_event_delete(&m_event);
    yaml_parser_delete(&m_parser);
}

bool YamlEvents::next() {
    yaml_event_delete(&m_event);
    return yaml_parser_parse(&m_parser, &m_event) != 0;
}

std::string_view YamlEvents::commentAfter() {
    for (; m_character < m_event.end_mark.index && m_byte < m_text.size(); ++m_character) {
        const auto lead = static_cast<unsigned char>(m_text[m_byte]);
        m_byte += lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    }
    const std::size_t start = m_text.find_first_not_of(" \t", m_byte);
    if (start == std::string_view::npos || m_text[start] != '#')
        return {};
    return m_text.substr(start, m_text.find('\n', start) - start);
}

Problem YamlEvents::fault() const {
    const auto lineAt = [this](std::size_t byte) {
        return static_cast<int>(std::ranges::count(m_text.substr(0, byte), '\n')) + 1;
    };
    if (m_parser.error == YAML_READER_ERROR) {
        return {{{}, lineAt(m_parser.problem_offset)},
                msg("Yaml", "There is a character here that YAML does not allow, such as a control character."),
                msg("Yaml", "Remove it.")};
    }
    const std::string_view problem = m_parser.problem ? m_parser.problem : "";
    const bool unclosed =
        problem.starts_with("did not find expected ',' or") || problem.starts_with("found unexpected end of stream");
    const bool blameStart = unclosed || problem == "could not find expected ':'";
    return {
        {{}, static_cast<int>((blameStart ? m_parser.context_mark : m_parser.problem_mark).line) + 1},
        unclosed ? msg("Yaml", "A quote or bracket here or below is never closed.")
                 : msg("Yaml", "This is not valid YAML (%1).").arg(problem),
        msg("Yaml",
            "Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! & * or @.")};
}

} // namespace orbat
