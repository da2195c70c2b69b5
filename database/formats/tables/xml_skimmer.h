#pragma once

#include <cstdint>
#include <string_view>

namespace orbat {

/// Steps from tag to tag of UTF-8 XML, many times as fast as `XmlReader`. It decodes nothing and notices no errors.
class XmlSkimmer {
public:
    explicit XmlSkimmer(std::string_view xml) : m_rest(xml) {}

    /// False at the end.
    bool next();

    /// Without its prefix.
    [[nodiscard]] std::string_view name() const { return m_name; }
    /// Both hold for `<a/>`.
    [[nodiscard]] bool opens() const { return m_opens; }
    [[nodiscard]] bool closes() const { return m_closes; }
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
    /// What stands before this tag, as it is written.
    [[nodiscard]] std::string_view text() const { return m_text; }
    /// The least that it takes up once decoded; 0 if it is blank.
    [[nodiscard]] std::int64_t textBytes() const;

private:
    bool skipComment();

    std::string_view m_rest;
    std::string_view m_text;
    std::string_view m_name;
    std::string_view m_attributes;
    int m_depth = 0;
    bool m_opens = false;
    bool m_closes = false;
};

} // namespace orbat
