#include "database/formats/decks/code_content.h"

#include "core/support/try.h"
#include "database/formats/decks/code_bits.h"
#include "database/formats/io/limits.h"

#include <QString>

#include <algorithm>
#include <bit>
#include <optional>

namespace orbat {
namespace {

constexpr char codeVersion = '1';
constexpr std::size_t codeHeadLength = deckCodePrefix.size() + 1;
constexpr std::size_t checkDigits = 4;
constexpr std::string_view unspokenSet = "starter"; // This and the standard format are written as empty texts.

/// A CRC-16, which notices every change within two neighbouring characters.
std::string checkOf(std::string_view text) {
    BitWriter bits;
    bits.fixed(qChecksum(QByteArrayView(text.data(), std::ssize(text))), 16);
    return bits.digits();
}

/// Marks are evenly spread, so the gap between two has about this many bits.
int gapBits(int markBits, std::size_t cards) {
    return std::max(0, markBits - static_cast<int>(std::bit_width(cards)));
}

void writeCodedGroup(BitWriter& bits, const CodedGroup& group) {
    bits.text(group.set == unspokenSet ? std::string_view() : group.set);
    bits.fixed(group.pile == PileKind::Maybe ? 1 : 0, 1);
    bits.number(static_cast<std::uint64_t>(group.markBits - CodedGroup::leastMarkBits));
    bits.number(group.cards.size() - 1);
    const int low = gapBits(group.markBits, group.cards.size());
    std::uint64_t before = 0;
    for (const CodedCard& card : group.cards) {
        bits.number((card.mark - before) >> low);
        bits.fixed(card.mark - before, low);
        bits.number(static_cast<std::uint64_t>(card.count - 1));
        before = card.mark;
    }
}

std::string readCodedId(BitReader& bits, std::string_view unspoken) {
    const QString id = QString::fromStdString(bits.text(limits::deckCodeLetters)).simplified();
    return id.isEmpty() ? std::string(unspoken) : id.toStdString();
}

CodedGroup readCodedGroup(BitReader& bits) {
    CodedGroup group{readCodedId(bits, unspokenSet), bits.fixed(1) == 1 ? PileKind::Maybe : PileKind::Main};
    group.markBits += static_cast<int>(bits.number(CodedGroup::mostMarkBits - CodedGroup::leastMarkBits));
    group.cards.resize(bits.number(limits::cardsInDeck - 1) + 1);
    const int low = gapBits(group.markBits, group.cards.size());
    std::uint64_t mark = 0;
    for (CodedCard& card : group.cards) {
        mark += bits.number(2 * group.cards.size()) << low;
        mark += bits.fixed(low);
        card = {mark, static_cast<int>(bits.number(limits::cardsInDeck - 1)) + 1};
    }
    return group;
}

std::optional<CodeContent> readCodeContent(std::string_view digits) {
    BitReader bits(digits);
    CodeContent content{readCodedId(bits, standardFormat)};
    for (std::uint64_t groups = bits.number(limits::cardsInDeck) + 1; groups > 0 && !bits.failed(); --groups)
        content.groups.push_back(readCodedGroup(bits));
    content.listDigest = bits.fixed(CodeContent::listDigestBits);
    content.rulesDigest = bits.fixed(CodeContent::rulesDigestBits);
    return bits.finish() ? std::optional(std::move(content)) : std::nullopt;
}

Failure badCode(Message cause) {
    return fail(std::move(cause), msg("DeckCode", "Copy the whole code again."));
}

/// In capitals, once every character is one that a code can have.
Result<std::string> checkedLetters(std::string_view code) {
    std::string letters = QByteArray(code.data(), std::ssize(code)).toUpper().toStdString();
    if (!letters.starts_with(deckCodePrefix) || letters.size() < codeHeadLength)
        return badCode(msg("DeckCode", "This is no deck code: one begins with “%1”.")
                           .arg(std::string(deckCodePrefix) + codeVersion));
    if (const std::size_t at = letters.find_first_not_of(codeDigits, codeHeadLength); at != std::string::npos)
        return fail(msg("DeckCode", "The deck code is mistyped: its character %1, “%2”, is in no code.")
                        .arg(at + 1)
                        .arg(QString::fromStdString(std::string(code.substr(at))).left(1).toStdString()),
                    msg("DeckCode", "A code has the digits 0 and 1, but never the letters I, L, O and U."));
    return letters;
}

} // namespace

std::string spellCode(const CodeContent& content) {
    BitWriter bits;
    bits.text(content.format == standardFormat ? std::string_view() : content.format);
    bits.number(content.groups.size() - 1);
    for (const CodedGroup& group : content.groups)
        writeCodedGroup(bits, group);
    bits.fixed(content.listDigest, CodeContent::listDigestBits);
    bits.fixed(content.rulesDigest, CodeContent::rulesDigestBits);
    const std::string code = std::string(deckCodePrefix) + codeVersion + bits.digits();
    return code + checkOf(code);
}

Result<CodeContent> parseCode(std::string_view code) {
    if (std::ssize(code) > limits::deckCodeLetters)
        return badCode(msg("DeckCode", "A deck code has at most %1 characters.").arg(limits::deckCodeLetters));
    ORBAT_TRY(const std::string letters, checkedLetters(code));
    const Message mistyped = msg("DeckCode", "The deck code is mistyped or incomplete.");
    if (letters.size() <= codeHeadLength + checkDigits)
        return badCode(mistyped);
    const std::string_view checked = std::string_view(letters).substr(0, letters.size() - checkDigits);
    if (!letters.ends_with(checkOf(checked)))
        return badCode(mistyped);
    if (letters[codeHeadLength - 1] != codeVersion)
        return fail(msg("DeckCode", "The deck code was made by a newer Orbat."),
                    msg("DeckCode", "Update Orbat, or ask for the deck as a list."));
    std::optional<CodeContent> content = readCodeContent(checked.substr(codeHeadLength));
    if (!content)
        return badCode(mistyped);
    return std::move(*content);
}

} // namespace orbat
