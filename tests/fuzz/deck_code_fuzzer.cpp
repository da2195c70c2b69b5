#include "core/decks/deck_diff.h"
#include "database/formats/decks/code_bits.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/decks/quick_entry.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    static const Catalogue catalogue(
        {{"starter"}, {"b"}},
        std::vector<Card>{{"starter", "1", "17 Pounder"}, {"starter", "2", "Pounder"}, {"b", "4", "Łódź"}});
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    readQuickEntry(text.substr(0, 200), {entryFor(catalogue.at(0))}, catalogue);
    [[maybe_unused]] const Result<DeckReading> asTyped = readDeckCode(text, catalogue);

    // With a right check, or no input would get past it.
    std::string code = "DECK1";
    for (const char byte : text)
        code +=
            codeDigits.find(byte) != std::string_view::npos ? byte : codeDigits[static_cast<unsigned char>(byte) % 32];
    BitWriter check;
    check.fixed(qChecksum(QByteArrayView(code)), 16);
    const Result<DeckReading> reading = readDeckCode(code + check.digits(), catalogue);
    const Result<std::string> again = reading ? deckCodeOf(reading->deck, catalogue) : fail(Problems());
    if (again && !sameContent(readDeckCode(*again, catalogue).value().deck, reading->deck))
        std::abort();
    return 0;
}
