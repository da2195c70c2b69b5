#pragma once

#include "core/text/message.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

struct Card;
class Catalogue;

/// One folded text for each card, end to end in memory, each with a fingerprint that rules out most needles unread.
class TextColumn {
public:
    /// One bit for each byte, and one for each pair of neighbours, hashed.
    using Fingerprint = std::array<std::uint64_t, 2>;

    struct Needle {
        explicit Needle(std::string_view folded);

        std::string_view text;
        Fingerprint fingerprint;
    };

    void append(std::string_view folded);
    [[nodiscard]] std::size_t size() const { return m_fingerprints.size(); }

    [[nodiscard]] bool contains(std::uint32_t row, const Needle& needle) const {
        const Fingerprint& has = m_fingerprints[row];
        if (((needle.fingerprint[0] & ~has[0]) | (needle.fingerprint[1] & ~has[1])) != 0)
            return false;
        const std::string_view text(m_bytes.data() + m_starts[row], m_starts[row + 1] - m_starts[row]);
        return text.find(needle.text) != std::string_view::npos;
    }

private:
    std::string m_bytes;
    std::vector<std::size_t> m_starts{0};
    std::vector<Fingerprint> m_fingerprints;
};

/// What `text:` looks through, folded: the note, the flavour text and the generated rules text.
std::string searchableText(const Card& card, const Catalogue& catalogue, const Translator& translate);

} // namespace orbat
