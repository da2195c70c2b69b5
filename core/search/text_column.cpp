#include "core/search/text_column.h"

#include "core/cards/catalogue.h"
#include "core/cards/wording/rules_text.h"
#include "core/text/folding.h"

namespace orbat {
namespace {

TextColumn::Fingerprint fingerprintOf(std::string_view text) {
    TextColumn::Fingerprint bits{};
    std::uint32_t previous = 0;
    for (const char character : text) {
        const std::uint32_t byte = static_cast<unsigned char>(character);
        bits[0] |= std::uint64_t{1} << ((byte >= 'a' ? byte + 32 : byte) % 64);
        if (previous != 0)
            bits[1] |= std::uint64_t{1} << (((previous << 8U | byte) * 0x9E3779B1U) >> 26U);
        previous = byte;
    }
    return bits;
}

} // namespace

TextColumn::Needle::Needle(std::string_view folded) : text(folded), fingerprint(fingerprintOf(folded)) {}

void TextColumn::append(std::string_view folded) {
    m_bytes += folded;
    m_starts.push_back(m_bytes.size());
    m_fingerprints.push_back(fingerprintOf(folded));
}

std::string searchableText(const Card& card, const Catalogue& catalogue, const Translator& translate) {
    // A folded needle holds no line break, so it never matches across two parts.
    std::string text = fold(card.text) + '\n' + fold(card.flavor);
    for (const Message& paragraph : rulesText(card, catalogue.sets())) {
        text += '\n' + fold(paragraph.english());
        if (translate)
            text += '\n' + fold(paragraph.render(translate));
    }
    return text;
}

} // namespace orbat
