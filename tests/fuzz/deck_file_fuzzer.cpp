#include "database/formats/decks/deck_file.h"
#include "database/formats/io/text_file.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    static const Catalogue catalogue({{"a"}, {"b"}}, std::vector<Card>{{"a", "1", "17 Pounder"},
                                                                       {"a", "2", "Pounder"},
                                                                       {"a", "3", "KV-1 (1942)"},
                                                                       {"a", "4", "Łódź"},
                                                                       {"b", "4", "Łódź"}});
    const Result<DeckReading> reading = readDeckText({reinterpret_cast<const char*>(data), size}, catalogue);
    if (!reading)
        return 0;
    // Whatever was read keeps its piles' sizes in a format that has no guessing in it.
    const Deck& deck = reading->deck;
    const Result<QByteArray> written = deckFileBytes("deck.cod", deck, catalogue);
    const Result<DeckReading> again = readDeckText(viewOf(*written), catalogue);
    if (again && (countCards(again->deck.main) != countCards(deck.main) ||
                  countCards(again->deck.maybe) != countCards(deck.maybe)))
        std::abort();
    [[maybe_unused]] const Result<DeckReading> fromList = readDeckText(deckListText(deck, catalogue), catalogue);
    return 0;
}
