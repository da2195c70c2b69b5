#include "core/text/message.h"

#include <algorithm>
#include <limits>

namespace orbat {

Message::Message() = default;
Message::Message(const char* context, const char* pattern) : m_context(context), m_pattern(pattern) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::verbatim(std::string_view text) {
    Message message;
    message.m_text = text;
    return message;
}

Message Message::joined(std::vector<Message> parts, std::string_view separator) {
    if (parts.empty())
        return {};
    Message message = verbatim(separator);
    message.m_arguments = std::move(parts);
    return message;
}

Message Message::arg(Message value) && {
    m_arguments.push_back(std::move(value));
    return std::move(*this);
}

Message Message::arg(std::string_view text) && {
    return std::move(*this).arg(verbatim(text));
}

Message Message::count(std::int64_t number) && {
    m_count = static_cast<int>(std::clamp<std::int64_t>(number, 0, std::numeric_limits<int>::max()));
    return std::move(*this);
}

std::string Message::english() const {
    return render([](const char*, const char* pattern, int count) { return englishPlural(pattern, count); });
}

std::string Message::render(const Translator& translate) const {
    if (m_pattern == nullptr) {
        if (m_arguments.empty())
            return m_text;
        std::string text = m_arguments.front().render(translate);
        for (std::size_t i = 1; i < m_arguments.size(); ++i)
            text += m_text + m_arguments[i].render(translate);
        return text;
    }
    // One pass, so that a "%1" inside a user's text is never taken for a placeholder.
    const std::string pattern = translate(m_context, m_pattern, m_count);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char marker = pattern[i] == '%' ? pattern[i + 1] : '\0';
        const auto index = static_cast<std::size_t>(marker - '1');
        if (marker == 'n' && m_count >= 0) {
            text += std::to_string(m_count);
            ++i;
        } else if (index < std::min<std::size_t>(m_arguments.size(), 9)) {
            text += m_arguments[index].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string englishPlural(std::string_view pattern, int count) {
    std::string text;
    while (count >= 0) {
        const std::size_t close = pattern.find(')');
        if (close == std::string_view::npos)
            break;
        const std::size_t open = pattern.rfind('(', close);
        const std::string_view inside = open < close ? pattern.substr(open + 1, close - open - 1) : "";
        if (const std::size_t bar = inside.find('|'); bar != std::string_view::npos)
            text.append(pattern.substr(0, open)).append(count == 1 ? inside.substr(0, bar) : inside.substr(bar + 1));
        else if (inside == "s")
            text.append(pattern.substr(0, open)).append(count == 1 ? "" : "s");
        else
            text.append(pattern.substr(0, close + 1));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

} // namespace orbat
