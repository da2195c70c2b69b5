#include "database/formats/decks/deck_file.h"

#include "core/decks/resolve.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_guids.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/xml_reader.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tabletop/tabletop_save.h"

#include <QFileInfo>

#include <algorithm>

namespace orbat {
namespace {

Result<Deck> parseXmlDeck(std::string_view text, const Catalogue& catalogue, const std::string& fileName) {
    XmlReader xml(text, fileName);
    xml.nextInside(0);
    ORBAT_CHECK(xml.status());
    if (xml.at(u"cockatrice_deck"))
        return parseCockatriceDeck(xml);
    if (xml.at(u"deck"))
        return parseOctgnDeck(xml, catalogue);
    return fail(xml.where(), msg("Files", "This is not a Cockatrice or OCTGN deck."));
}

Result<Deck> parseTabletopDeck(std::string_view text, const Catalogue& catalogue, const std::string& fileName,
                               Problems& warnings) {
    ORBAT_TRY(const TabletopSave save, parseTabletopSave(std::string(text), fileName));
    const auto largest =
        std::ranges::max_element(save.piles, {}, [](const TabletopPile& pile) { return pile.cards.size(); });
    const TabletopPile& pile = save.piles.empty() ? save.loose : *largest;
    if (save.piles.size() > 1)
        warnings.push_back(
            {{fileName},
             msg("Tabletop", "The save has several piles; the largest is used. Import it to get them all.")});
    Deck deck = pile.deck;
    for (const std::size_t design : pile.cards)
        deck.main.push_back(entryOfDesign(save.designs[design], catalogue));
    return deck;
}

Result<DeckReading> resolvedReading(Deck deck, const Catalogue& catalogue, const std::string& source,
                                    Problems warnings) {
    std::int64_t cards = 0;
    for (const Pile* pile : {&deck.main, &deck.maybe}) {
        for (const DeckEntry& entry : *pile)
            cards += entry.count;
    }
    if (cards > limits::cardsInDeck)
        return tooManyCards({source}, limits::cardsInDeck);
    if (cards == 0 && deck.name.empty())
        warnings.push_back({{source}, msg("Files", "There are no cards in it.")});
    gatherGuids(deck.main);
    gatherGuids(deck.maybe);
    ResolvedDeck resolved = resolveDeck(std::move(deck), catalogue, DeckSource::File);
    for (Message& warning : resolved.warnings)
        warnings.push_back({{source}, std::move(warning)});
    return DeckReading{std::move(resolved.deck), std::move(warnings)};
}

bool looksLikeJson(std::string_view text) {
    return trimmed(text).starts_with('{');
}

Result<DeckReading> readDeckBytes(const QByteArray& bytes, const QString& path, const Catalogue& catalogue,
                                  const std::string& encoding) {
    const std::string fileName = displayName(path);
    const QString extension = extensionOf(path);
    if (isYamlName(path))
        return fail({fileName}, msg("Files", "A YAML file is not a deck list."),
                    msg("Files",
                        "Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”."));
    if (isSpreadsheetName(path) || looksLikeZip(bytes)) {
        Problems warnings;
        ORBAT_TRY(const std::string text,
                  looksLikeZip(bytes) ? bytes.toStdString() : decodeText(viewOf(bytes), fileName, encoding));
        ORBAT_TRY(Deck deck, parseDeckTable(QByteArray::fromStdString(text), catalogue, fileName, warnings));
        return resolvedReading(std::move(deck), catalogue, fileName, std::move(warnings));
    }
    ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), fileName, encoding));
    // A file that is cut short or emptied must not pass for a typed list.
    if ((extension == u"cod" || extension == u"o8d") && !trimmed(text).starts_with('<'))
        return fail({fileName, 1}, msg("Files", "This is not a Cockatrice or OCTGN deck."));
    if (extension == u"json" && trimmed(text).empty())
        return emptyFile(fileName);
    if (extension == u"json" && !looksLikeJson(text))
        return fail({fileName, 1}, msg("Tabletop", "This is not a Tabletop Simulator save: it has no “ObjectStates”."));
    return readDeckText(text, catalogue, fileName);
}

} // namespace

Result<DeckReading> readDeckText(std::string_view text, const Catalogue& catalogue, const std::string& source) {
    const std::int64_t mostBytes = looksLikeJson(text) ? limits::tabletopSaveBytes : limits::deckFileBytes;
    if (std::ssize(text) > mostBytes)
        return tooLarge({source}, mostBytes);
    ORBAT_TRY(const std::string plain, decodeText(text, source)); // The clipboard has the system's line ends.
    Problems warnings;
    ORBAT_TRY(Deck deck, looksLikeJson(plain)              ? parseTabletopDeck(plain, catalogue, source, warnings)
                         : trimmed(plain).starts_with('<') ? parseXmlDeck(plain, catalogue, source)
                         : hasDeckTableHeader(plain)
                             ? parseDeckTable(QByteArray::fromStdString(plain), catalogue, source, warnings)
                             : parseDeckList(plain, catalogue, source));
    return resolvedReading(std::move(deck), catalogue, source, std::move(warnings));
}

Result<DeckReading> readDeckFile(const QString& path, const Catalogue& catalogue, const std::string& encoding) {
    ORBAT_TRY(const QByteArray bytes,
              readFile(path, extensionOf(path) == u"json" ? limits::tabletopSaveBytes : limits::deckFileBytes));
    ORBAT_TRY(DeckReading reading, readDeckBytes(bytes, path, catalogue, encoding));
    if (reading.deck.name.empty())
        reading.deck.name = QFileInfo(path).completeBaseName().toStdString();
    return reading;
}

Result<QByteArray> deckFileBytes(const QString& path, const Deck& deck, const Catalogue& catalogue) {
    const QString extension = extensionOf(path);
    if (extension == u"txt")
        return QByteArray::fromStdString(deckListText(deck, catalogue));
    if (extension == u"cod")
        return cockatriceDeckBytes(deck, catalogue);
    if (extension == u"o8d")
        return octgnDeckBytes(deck, catalogue);
    if (extension == u"csv" || extension == u"tsv")
        return deckTableBytes(deck, catalogue, extension == u"csv" ? ',' : '\t');
    return unknownExtension({displayName(path)}, ".txt, .cod, .o8d, .csv, .tsv, .json");
}

Result<> writeDeckFile(const QString& path, const Deck& deck, const Catalogue& catalogue) {
    ORBAT_TRY(const QByteArray bytes, deckFileBytes(path, deck, catalogue));
    return writeFile(path, bytes);
}

} // namespace orbat
