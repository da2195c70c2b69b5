#pragma once

#include <string>
#include <string_view>

/// Finding a name that was typed with other spaces or punctuation. All texts here are folded (see `fold`).
namespace orbat {

/// Only the letters and digits: "sd.kfz. 251/1" gives "sdkfz2511".
std::string withoutPunctuation(std::string_view folded);

/// With digits for the Roman numerals that follow the first word: "panzer iii" gives "panzer 3".
std::string withArabicNumerals(std::string_view folded);

/// Whether `word` is one of `words`, which have spaces between them.
bool isListed(std::string_view word, std::string_view words);

/// What someone has typed of a name.
class NamePart {
public:
    explicit NamePart(std::string folded);

    /// Whether the name holds the part as it was typed, or `beginsWordOf` holds.
    [[nodiscard]] bool isIn(std::string_view name) const {
        return name.find(m_typed) != std::string_view::npos || beginsWordOf(name);
    }
    /// Whether the part's letters and digits follow each other from the start of a word, within one line.
    /// "bf109" is so in "me bf 109", but "eb" is not.
    [[nodiscard]] bool beginsWordOf(std::string_view name) const;
    [[nodiscard]] const std::string& letters() const { return m_letters; }

private:
    std::string m_typed;
    std::string m_letters;
};

} // namespace orbat
