#include "database/importing/file_kind.h"

#include "core/cards/fields/field.h"
#include "database/formats/decks/deck_columns.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"
#include "database/formats/tables/table_reader.h"

#include <algorithm>

namespace orbat {
namespace {

/// What a row says of its table, if it is the header.
struct HeaderSigns {
    int headings = 0;
    bool counts = false;
    bool numbers = false; // "#" may count copies, or number the rows.
    bool kind = false;
    bool types = false;
    bool labels = false; // Fields by which people sort a deck list.
    bool values = false; // Fields that only a card has use for.
    bool site = false;   // A deck site wrote it, and may have added its own costs and types.

    [[nodiscard]] bool listsDeck() const {
        return (counts && site) || (!values && (counts ? !(kind && types) : numbers && !labels));
    }
};

HeaderSigns signsOf(const TableRow& row) {
    HeaderSigns signs;
    for (const std::string& cell : row.cells) {
        const std::optional<Field> field = findField(cell);
        signs.headings += field || isDeckHeading(cell) ? 1 : 0;
        const std::optional<DeckColumn> column = deckColumn(cell);
        signs.counts = signs.counts || column == DeckColumn::Count || column == DeckColumn::MainCount;
        signs.numbers = signs.numbers || column == DeckColumn::Number;
        signs.site = signs.site || column == DeckColumn::SiteOnly;
        signs.kind = signs.kind || field == Field::Kind;
        signs.types = signs.types || field == Field::Types;
        if (field == Field::Kind || field == Field::Types || field == Field::Faction)
            signs.labels = true;
        else if (field && field != Field::Name && field != Field::Id && field != Field::Deck && field != Field::Side)
            signs.values = true;
    }
    return signs;
}

/// A name and a count, in either order.
bool looksLikeEntry(const TableRow& row) {
    const auto filled = std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
    return filled == 2 &&
           std::ranges::any_of(row.cells, [](const std::string& cell) { return parseCopies(cell).has_value(); });
}

/// A site's export without a header: a count, a name, and more about the card.
bool countsCardOfSet(const TableRow& row) {
    return row.cells.size() > 2 && parseCopies(row.cell(0)) && !row.cell(1).empty() && !parseCopies(row.cell(1));
}

FileKind kindOfTable(const QByteArray& bytes, bool typed) {
    HeaderSigns header;
    int rows = 0;
    int entries = 0;
    const auto look = [&](const TableRow& row) -> Result<> {
        const bool entry = looksLikeEntry(row);
        const bool comment = row.cell(0).starts_with("# ") && typed;
        if (const HeaderSigns signs = signsOf(row);
            !entry && !comment && row.cells.size() > 1 && signs.headings > header.headings)
            header = signs;
        entries += (entry || countsCardOfSet(row)) && (rows == 0 || entries > 0) ? 1 : 0;
        return ++rows < headerSearchRows ? Result<>() : fail(Problems());
    };
    const auto isHeading = [](std::string_view cell) { return findField(cell) || isDeckHeading(cell); };
    // The kind does not depend on the code page, and this one gives every byte a meaning.
    // A large workbook is no deck list, and must not be read twice.
    [[maybe_unused]] const Result<> stopped = readTable(bytes, {.fileName = {},
                                                                .isHeading = isHeading,
                                                                .takeRow = look,
                                                                .encoding = "macroman",
                                                                .mostXmlBytes = limits::documentBytes});
    const bool describes = header.labels || header.values;
    const bool bareList = !describes && (typed || 2 * entries > rows);
    return header.listsDeck() || bareList ? FileKind::Deck : FileKind::Cards;
}

} // namespace

FileKind kindOfFile(const QString& path) {
    const QString extension = extensionOf(path);
    if (isNameOf(path, Content::TabletopSave, Access::Read))
        return FileKind::TabletopSave;
    const bool typed = extension == u"txt";
    if (!typed && !isSpreadsheetName(path))
        return isNameOf(path, Content::Deck, Access::Read) || extension == u"rtf" ? FileKind::Deck : FileKind::Cards;
    const Result<QByteArray> bytes = readFile(path, limits::deckFileBytes);
    return bytes ? kindOfTable(*bytes, typed) : FileKind::Cards;
}

} // namespace orbat
