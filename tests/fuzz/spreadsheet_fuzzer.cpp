#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/card_rows.h"
#include "database/formats/sets/set_writers.h"

#include <cstdlib>

namespace {

using namespace orbat;

Result<CardRows> readCards(const QByteArray& bytes) {
    const Catalogue empty;
    Progress progress;
    const SetReading reading{empty, progress, "set"};
    return readCardRows(bytes, "fuzz", reading).and_then([&](CardRows rows) {
        return completeCardRows(rows, reading).map([&] { return std::move(rows); });
    });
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
        const Result<CardRows> rows = readCards(file);
        if (!rows)
            continue;
        std::vector<const Card*> cards;
        for (const Card& card : rows->cards)
            cards.push_back(&card);
        const Result<CardRows> again = readCards(delimitedBytes(cardTable(rows->set, cards), ','));
        if (again && again->cards.size() != cards.size())
            std::abort();
    }
    return 0;
}
