#pragma once

#include "core/text/message.h"
#include "database/formats/io/limits.h"

#include <algorithm>
#include <streambuf>
#include <string>
#include <string_view>

namespace orbat {

/// The only way out of yaml-cpp's parser is to throw.
struct YamlStopped {
    int line = 0;
    Message cause{}; // Empty if the reader itself asked to stop.
    Message remedy{};
};

inline Message yamlTooDeep() {
    return msg("Yaml", "Values are nested more than %1 deep.").arg(limits::nesting);
}

/// Feeds yaml-cpp, which holds every token of a bracketed list or map in memory before its first event.
class GuardedInput : public std::streambuf {
public:
    explicit GuardedInput(std::string_view text) : m_rest(text) {}

    void noteEvent(int line) {
        m_line = line;
        m_sinceEvent = m_openBrackets = 0;
    }
    [[nodiscard]] int line() const { return m_line; }

protected:
    int_type underflow() override {
        constexpr std::size_t chunkBytes = 4096;
        constexpr int mostOpenBrackets = 20'000; // Those in text count too, hence far above the limit of nesting.
        if (m_ended)
            return traits_type::eof();
        m_ended = m_rest.empty();
        // yaml-cpp lets a quote that is never closed run to the end of the input, but not past the end of a document.
        m_chunk = m_ended ? "\n...\n" : m_rest.substr(0, chunkBytes);
        m_rest.remove_prefix(std::min(chunkBytes, m_rest.size()));
        m_sinceEvent += std::ssize(m_chunk);
        for (const char character : m_chunk)
            m_openBrackets += character == '[' || character == '{' ? 1 : character == ']' || character == '}' ? -1 : 0;
        if (m_openBrackets > mostOpenBrackets)
            throw YamlStopped{m_line, yamlTooDeep()};
        if (m_sinceEvent > limits::yamlValueBytes) {
            throw YamlStopped{
                m_line, msg("Yaml", "One value is longer than %1 MB.").arg(limits::yamlValueBytes / limits::mebibyte),
                msg("Yaml", "Write a long list without brackets, each item after a dash.")};
        }
        setg(m_chunk.data(), m_chunk.data(), m_chunk.data() + m_chunk.size());
        return traits_type::to_int_type(m_chunk.front());
    }

private:
    std::string_view m_rest;
    std::string m_chunk;
    std::int64_t m_sinceEvent = 0;
    std::int64_t m_openBrackets = 0;
    int m_line = 1;
    bool m_ended = false;
};

} // namespace orbat
