#include "database/formats/decks/deck_file.h"

#include "core/decks/resolve.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/octgn_shares.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/known_formats.h"
#include "database/formats/tabletop/tabletop_save.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace orbat {
namespace {

bool looksLikeJson(std::string_view text) {
    return trimmed(text).starts_with('{');
}

bool isWorkbook(std::string_view content) {
    return looksLikeZip(QByteArray::fromRawData(content.data(), std::ssize(content)));
}

Result<Deck> parseTabletopDeck(const DeckInput& input) {
    if (trimmed(input.content).empty())
        return emptyFile(input.fileName);
    if (!looksLikeJson(input.content))
        return fail({input.fileName, 1},
                    msg("Tabletop", "This is not a Tabletop Simulator save: it has no “ObjectStates”."));
    ORBAT_TRY(const TabletopSave save, parseTabletopSave(std::string(input.content), input.fileName));
    const auto largest =
        std::ranges::max_element(save.piles, {}, [](const TabletopPile& pile) { return pile.cards.size(); });
    const TabletopPile& pile = save.piles.empty() ? save.loose : *largest;
    if (save.piles.size() > 1)
        input.guesses.push_back(
            {{input.fileName},
             msg("Tabletop", "The save has several piles; the largest is used. Import it to get them all.")});
    Deck deck = pile.deck;
    for (const std::size_t design : pile.cards)
        deck.main.push_back(entryOfDesign(save.designs[design], input.catalogue));
    return deck;
}

Result<> refuseDocuments(std::string_view content, const std::string& fileName) {
    if (content.starts_with("{\\rtf"))
        return fail({fileName}, msg("Files", "This is rich text (RTF), not plain text."),
                    msg("Files", "Save it as plain text, or copy the list and paste it into Orbat."));
    if (content.starts_with("%PDF-"))
        return fail({fileName}, msg("Files", "This is a PDF, not plain text."),
                    msg("Files", "Save it as plain text, or copy the list and paste it into Orbat."));
    return {};
}

/// The content tells the format, or else the extension does.
Result<Deck> parseDeck(const DeckInput& input, const QString& path) {
    const DeckFormat* named = formatFor(deckFormats(), path, Access::Read);
    for (const DeckFormat& format : deckFormats()) {
        if (format.recognises && format.recognises(input.content))
            return format.read(input);
    }
    if (trimmed(input.content).starts_with('<'))
        return notAnXmlDeck(input);
    return (named ? *named : deckFormats().front()).read(input);
}

/// A file of another format may mention a code in its notes.
bool isCodeText(std::string_view content) {
    const auto recognises = [&](const DeckFormat& format) { return format.recognises && format.recognises(content); };
    return holdsDeckCode(content) && std::ranges::none_of(deckFormats(), recognises);
}

Result<DeckReading> readCodeIn(std::string_view content, const Catalogue& catalogue, const std::string& source,
                               const QString& path) {
    Result<DeckReading> reading = readDeckCode(content, catalogue);
    for (Problem& problem : reading ? reading->warnings : reading.error())
        problem.where = {source};
    if (reading && path.isEmpty())
        reading->deck.name = nameForCodedDeck(reading->deck, catalogue);
    return reading;
}

Result<DeckReading> readDeckContent(std::string_view content, const Catalogue& catalogue, const std::string& source,
                                    const QString& path) {
    if (isCodeText(content))
        return readCodeIn(content, catalogue, source, path);
    Problems warnings;
    ORBAT_TRY(Deck deck, parseDeck({content, catalogue, source, warnings}, path));
    std::int64_t cards = 0;
    for (Pile* pile : {&deck.main, &deck.maybe}) {
        for (const DeckEntry& entry : *pile)
            cards += entry.count;
    }
    if (cards > limits::cardsInDeck)
        return tooManyCards({source}, limits::cardsInDeck);
    if (cards == 0)
        return fail({source}, msg("Files", "There are no cards in it."),
                    msg("Files", "A deck list has a line for each card, with its count and its name."));
    gatherOctgnShares(deck.main);
    gatherOctgnShares(deck.maybe);
    const std::size_t layoutGuesses = warnings.size();
    ResolvedDeck resolved = resolveDeck(std::move(deck), catalogue, DeckSource::File);
    for (Message& warning : resolved.warnings)
        warnings.push_back({{source}, std::move(warning)});
    return DeckReading{std::move(resolved.deck), std::move(warnings), layoutGuesses};
}

/// The code page that an XML file names for itself; empty if it names none that helps.
std::string declaredEncoding(const QByteArray& bytes) {
    // Qt's XML reader gives up on the code pages that it does not know itself.
    static const QRegularExpression declaration(QStringLiteral(R"(^<\?xml [^>]*encoding=["'](?!utf)([\w-]+))"),
                                                QRegularExpression::CaseInsensitiveOption);
    const std::string name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toStdString();
    return checkEncoding(name) ? name : std::string();
}

} // namespace

std::span<const DeckFormat> deckFormats() {
    const auto row = [](Message name, QStringList extensions, Access access = Access::Read) {
        return FileFormat{Content::Deck, std::move(name), std::move(extensions), access};
    };
    constexpr Access both = Access::ReadWrite;
    static const std::vector<DeckFormat> formats{
        {row(msg("Files", "Text"), {"txt", "dec"}, both), nullptr, parseDeckList,
         [](const Deck& deck, const Catalogue& cards) { return QByteArray::fromStdString(deckListText(deck, cards)); }},
        {row(Message::verbatim("Cockatrice"), {"cod"}, both), isCockatriceDeck, parseCockatriceDeck,
         cockatriceDeckBytes},
        {row(Message::verbatim("OCTGN"), {"o8d"}, both), isOctgnDeck, parseOctgnDeck, octgnDeckBytes},
        {row(Message::verbatim("MTGO"), {"dek"}), isMtgoDeck, parseMtgoDeck},
        {row(Message::verbatim("Forge, XMage"), {"dck"}), nullptr, parseDeckList},
        {row(Message::verbatim("Magic Workstation"), {"mwdeck"}), nullptr, parseDeckList},
        {row(Message::verbatim("Tabletop Simulator"), {"json"}), looksLikeJson, parseTabletopDeck},
        {row(Message::verbatim("Excel"), {"xlsx"}), isWorkbook, parseDeckTable},
        {row(Message::verbatim("OpenDocument"), {"ods"}), isWorkbook, parseDeckTable},
        {row(Message::verbatim("CSV"), {"csv"}, both), hasDeckTableHeader, parseDeckTable,
         [](const Deck& deck, const Catalogue& cards) { return deckTableBytes(deck, cards, ','); }},
        {row(Message::verbatim("TSV"), {"tsv"}, both), nullptr, parseDeckTable,
         [](const Deck& deck, const Catalogue& cards) { return deckTableBytes(deck, cards, '\t'); }},
    };
    return formats;
}

Result<DeckReading> readDeckText(std::string_view text, const Catalogue& catalogue, const std::string& source) {
    const std::int64_t mostBytes = looksLikeJson(text) ? limits::tabletopSaveBytes : limits::deckFileBytes;
    if (std::ssize(text) > mostBytes)
        return tooLarge({source}, mostBytes);
    ORBAT_CHECK(refuseDocuments(text, source));
    ORBAT_TRY(const std::string plain, decodeText(text, source)); // The clipboard has the system's line ends.
    return readDeckContent(plain, catalogue, source, {});
}

Result<DeckReading> readDeckFile(const QString& path, const Catalogue& catalogue, const std::string& encoding) {
    const std::string fileName = displayName(path);
    ORBAT_TRY(const QByteArray bytes,
              readFile(path, extensionOf(path) == u"json" ? limits::tabletopSaveBytes : limits::deckFileBytes));
    if (isYamlName(path))
        return fail({fileName}, msg("Files", "A YAML file is not a deck list."),
                    msg("Files",
                        "Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”."));
    ORBAT_CHECK(refuseDocuments(viewOf(bytes), fileName));
    ORBAT_TRY(const std::string content,
              looksLikeZip(bytes)
                  ? bytes.toStdString()
                  : decodeText(viewOf(bytes), fileName, encoding.empty() ? declaredEncoding(bytes) : encoding));
    ORBAT_TRY(DeckReading reading, readDeckContent(content, catalogue, fileName, path));
    if (reading.deck.name.empty())
        reading.deck.name = QFileInfo(path).completeBaseName().toStdString();
    return reading;
}

Result<QByteArray> deckFileBytes(const QString& path, const Deck& deck, const Catalogue& catalogue) {
    if (const DeckFormat* format = formatFor(deckFormats(), path, Access::Write))
        return format->write(deck, catalogue);
    return unknownExtension({displayName(path)}, extensionList({Content::Deck, Content::TabletopSave}, Access::Write));
}

Result<> writeDeckFile(const QString& path, const Deck& deck, const Catalogue& catalogue) {
    ORBAT_TRY(const QByteArray bytes, deckFileBytes(path, deck, catalogue));
    return writeFile(path, bytes);
}

} // namespace orbat
