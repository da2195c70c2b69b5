#include "database/importing/file_kind.h"

#include "core/cards/fields/field.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tables/table_reader.h"

#include <algorithm>

namespace orbat {
namespace {

/// A heading that a list of cards needs and a deck list has no use for.
bool describesCards(std::string_view heading) {
    const std::optional<Field> field = findField(heading);
    return field == Field::Kind || field == Field::Types || field == Field::Attacks || field == Field::Armor;
}

} // namespace

FileKind kindOfFile(const QString& path) {
    const QString extension = extensionOf(path);
    if (extension == u"json")
        return FileKind::TabletopSave;
    if (extension == u"cod" || extension == u"o8d" || extension == u"dec")
        return FileKind::Deck;
    const bool text = extension == u"txt";
    const bool either =
        text || extension == u"csv" || extension == u"tsv" || extension == u"xlsx" || extension == u"ods";
    const Result<QByteArray> bytes = either ? readFile(path, limits::deckFileBytes) : fail(Problems());
    if (!bytes)
        return FileKind::Cards;

    bool counts = false;
    bool describes = false;
    int rows = 0;
    const auto look = [&](const TableRow& row) -> Result<> {
        counts = counts || std::ranges::any_of(row.cells, isCountHeading);
        describes = describes || (row.cells.size() > 1 && std::ranges::any_of(row.cells, describesCards));
        return ++rows < headerSearchRows ? Result<>() : fail(Problems());
    };
    const auto isHeading = [](std::string_view cell) { return findField(cell) || isCountHeading(cell); };
    [[maybe_unused]] const Result<> stopped = readTable(*bytes, {{}, isHeading, look});
    return (text || counts) && !describes ? FileKind::Deck : FileKind::Cards;
}

} // namespace orbat
