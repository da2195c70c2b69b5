#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/set_writers.h"
#include "database/formats/sets/sheets/sheet_cards.h"

#include <cstdlib>

namespace {

using namespace orbat;

Result<SheetCards> readCards(const QByteArray& bytes, Leniency leniency) {
    const Catalogue empty;
    Progress progress;
    SetReading reading{empty, progress, "set"};
    reading.leniency = leniency;
    return readSheetCards(bytes, "fuzz", reading);
}

/// What was read can be exported, and comes back whole.
void checkReading(const QByteArray& file, Leniency leniency) {
    const Result<SheetCards> read = readCards(file, leniency);
    if (!read)
        return;
    std::vector<const Card*> cards;
    for (const Card& card : read->contents.cards)
        cards.push_back(&card);
    const Result<SheetCards> again = readCards(delimitedBytes(cardTable(read->contents.set, cards), ','), leniency);
    if (again && again->contents.cards.size() != cards.size())
        std::abort();
}

/// Checksums would stop most changes to a whole archive, so XML is zipped here, as every part of both kinds of
/// workbook.
std::vector<QByteArray> filesMadeOf(const QByteArray& input) {
    if (!input.startsWith('<'))
        return {input};
    std::map<QString, QByteArray> xlsx;
    for (const char* part : {"workbook.xml", "_rels/workbook.xml.rels", "sharedStrings.xml", "styles.xml", "sheet.xml"})
        xlsx["xl/" + QString(part)] = input;
    return {*zipFiles(xlsx), *zipFiles({{"content.xml", input}})};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const QByteArray& file : filesMadeOf({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)})) {
        checkReading(file, Leniency::None);
        checkReading(file, Leniency::AllFixes);
    }
    return 0;
}
