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

/// One folded text for each card, end to end in memory. Each has a fingerprint, so that a search can skip most
/// texts without reading them.
class TextColumn {
public:
    /// A bit for each byte that a text holds, and one for each pair of neighbouring bytes. Several share a bit.
    using Fingerprint = std::array<std::uint64_t, 2>;

    static Fingerprint fingerprintOf(std::string_view text);

    void append(std::string_view text, const Fingerprint& fingerprint);
    [[nodiscard]] std::size_t size() const { return m_fingerprints.size(); }

    /// False if the row cannot hold a text with that fingerprint.
    [[nodiscard]] bool mayContain(std::uint32_t row, const Fingerprint& wanted) const {
        const Fingerprint& has = m_fingerprints[row];
        return ((wanted[0] & ~has[0]) | (wanted[1] & ~has[1])) == 0;
    }
    [[nodiscard]] std::string_view at(std::uint32_t row) const {
        return {m_bytes.data() + m_starts[row], m_starts[row + 1] - m_starts[row]};
    }

private:
    std::string m_bytes;
    std::vector<std::size_t> m_starts{0};
    std::vector<Fingerprint> m_fingerprints;
};

/// What `text:` looks through, folded: the note, the flavour text, the rules text and its traits' abilities.
std::string searchableText(const Card& card, const Catalogue& catalogue, const Translator& translate);

} // namespace orbat
