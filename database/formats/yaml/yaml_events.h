#pragma once

#include "core/text/problem.h"

#include <yaml.h>

#include <string_view>

namespace orbat {

/// libyaml's parser over one UTF-8 text, which must outlive it.
class YamlEvents {
public:
    explicit YamlEvents(std::string_view text);
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;
    ~YamlEvents();

    /// False if the text is not valid YAML: see `fault`.
    bool next();
    [[nodiscard]] const yaml_event_t& event() const { return m_event; }
    [[nodiscard]] int line() const { return static_cast<int>(m_event.start_mark.line) + 1; }
    /// The comment that follows the event on its line, from its `#`; empty if there is none.
    std::string_view commentAfter();
    /// Its place has only the line.
    [[nodiscard]] Problem fault() const;

private:
    std::string_view m_text;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::size_t m_character = 0; // libyaml counts characters, and this one begins at `m_byte`.
    std::size_t m_byte = 0;
};

} // namespace orbat
