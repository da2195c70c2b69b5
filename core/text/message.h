#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// Looks up the translation of a pattern; `count` is -1 unless the pattern has plural forms.
using Translator = std::function<std::string(const char* context, const char* pattern, int count)>;

/// Text for people that is worded only when shown, so code without Qt stays translatable.
///
/// Patterns follow Qt Linguist: `%1`…`%9` for arguments and `%n` for the count. The English plural is written
/// `card(s)` or `cop(y|ies)`. Make one with `msg`, `msgPlural` or `Message::verbatim`.
class Message {
public:
    // Not inline: thousands of places make a message, and compiling these into each slows the build.
    Message();
    Message(const char* context, const char* pattern);
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// Text that is never translated, such as a card's name.
    static Message verbatim(std::string_view text);
    static Message joined(std::vector<Message> parts, std::string_view separator = ", ");

    [[nodiscard]] Message arg(Message value) &&;
    [[nodiscard]] Message arg(std::string_view text) &&;
    template <std::integral Number>
    [[nodiscard]] Message arg(Number number) && {
        return std::move(*this).arg(std::to_string(number));
    }
    [[nodiscard]] Message count(std::int64_t number) &&;

    [[nodiscard]] bool empty() const { return m_pattern == nullptr && m_text.empty() && m_arguments.empty(); }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string render(const Translator& translate) const;

private:
    const char* m_context = nullptr;
    const char* m_pattern = nullptr;
    std::string m_text; // Without a pattern: the text itself, or the separator of the arguments.
    std::vector<Message> m_arguments;
    int m_count = -1;
};

/// Both arguments must be literals, for lupdate to find them.
inline Message msg(const char* context, const char* pattern) {
    return {context, pattern};
}

/// A pattern with `%n`: `msgPlural("Decks", "%n card(s)").count(3)`.
inline Message msgPlural(const char* context, const char* pattern) {
    return {context, pattern};
}

/// Settles `card(s)` and `cop(y|ies)` for a count.
std::string englishPlural(std::string_view pattern, int count);

} // namespace orbat
