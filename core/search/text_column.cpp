#include "core/search/text_column.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/catalogue.h"
#include "core/cards/markup.h"
#include "core/cards/wording/rules_text.h"
#include "core/text/folding.h"

namespace orbat {

TextColumn::Fingerprint TextColumn::fingerprintOf(std::string_view text) {
    Fingerprint bits{};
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

void TextColumn::append(std::string_view text, const Fingerprint& fingerprint) {
    m_bytes += text;
    m_starts.push_back(m_bytes.size());
    m_fingerprints.push_back(fingerprint);
}

std::string searchableText(const Card& card, const Catalogue& catalogue, const Translator& translate) {
    // What is searched for holds no line break, so it never matches across two parts.
    std::string text = fold(withoutMarkup(card.text)) + '\n' + fold(withoutMarkup(card.flavor));
    for (const Message& paragraph : rulesText(card, catalogue.sets())) {
        text += '\n' + fold(paragraph.english());
        if (translate)
            text += '\n' + fold(paragraph.render(translate));
    }
    for (const std::string& id : card.traits) {
        if (const Label* trait = findDeclaredTrait(catalogue.sets(), id, card.set); trait && !trait->ability.empty())
            text += '\n' + fold(withoutMarkup(trait->ability));
    }
    return text;
}

} // namespace orbat
