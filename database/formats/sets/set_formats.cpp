#include "database/formats/sets/set_formats.h"

#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/set_readers.h"
#include "database/formats/sets/set_writers.h"
#include "database/formats/yaml/card_yaml.h"

namespace orbat {
namespace {

constexpr std::int64_t excelCellLength = 32'767;

Result<QByteArray> writeYamlSet(const SetToWrite& contents) {
    return QByteArray::fromStdString(writeCardYaml(contents.set, contents.cards));
}

Result<QByteArray> writeZippedSet(const SetToWrite& contents) {
    const QByteArray yaml = QByteArray::fromStdString(writeCardYaml(contents.set, contents.cards));
    if (yaml.size() > limits::cardFileBytes)
        return tooLarge({contents.fileName}, limits::cardFileBytes);
    std::map<QString, QByteArray> files = contents.picturesInside;
    files[QStringLiteral("set.yaml")] = yaml;
    return zipFiles(files);
}

Result<QByteArray> writeXlsxSet(const SetToWrite& contents) {
    return xlsxBytes(cardTable(contents.set, contents.cards), contents.fileName);
}

template <char separator>
Result<QByteArray> writeDelimitedSet(const SetToWrite& contents) {
    return delimitedBytes(cardTable(contents.set, contents.cards), separator);
}

Result<QByteArray> writeCockatriceSet(const SetToWrite& contents) {
    return cockatriceDatabase(contents.set, contents.cards, contents.catalogue);
}

FileFormat cardFormat(std::string_view name, QStringList extensions, Access access, Message use = {}) {
    return {Content::Cards, Message::verbatim(name), std::move(extensions), access, std::move(use)};
}

} // namespace

std::span<const SetFormat> setFormats() {
    using enum Access;
    static const std::vector<SetFormat> formats{
        {cardFormat("Zip", {"zip"}, ReadWrite, msg("Files", "One file with all the pictures, to send to others.")),
         readZippedSet, writeZippedSet, 0, SetPictures::Inside, limits::unzippedBytes},
        {cardFormat("YAML", {"yaml", "yml"}, ReadWrite, msg("Files", "Text that is easy to edit and to keep in git.")),
         readYamlSet, writeYamlSet},
        {cardFormat("Excel", {"xlsx"}, ReadWrite, msg("Files", "One card a row, for Excel or LibreOffice.")),
         readSpreadsheetSet, writeXlsxSet, excelCellLength},
        {cardFormat("CSV", {"csv"}, ReadWrite, msg("Files", "One card a row, with commas.")), readSpreadsheetSet,
         writeDelimitedSet<','>, limits::cellBytes},
        {cardFormat("TSV", {"tsv"}, ReadWrite, msg("Files", "One card a row, with tabs.")), readSpreadsheetSet,
         writeDelimitedSet<'\t'>, limits::cellBytes},
        {cardFormat("Cockatrice", {"xml"}, Write, msg("Files", "A card database with a picture of each card.")),
         nullptr, writeCockatriceSet, 0, SetPictures::PaintedFaces},
        {{Content::Cards,
          msg("Files", "Gallery"),
          {"html"},
          Write,
          msg("Files", "One web page with every face, which needs no server.")},
         nullptr,
         nullptr,
         0,
         SetPictures::InPage},
        {cardFormat("OpenDocument", {"ods"}, Read), readSpreadsheetSet},
        {cardFormat("Excel", {"xlsx", "xlsm", "xls"}, Read), readSpreadsheetSet},
        // Excel saves "Unicode text", which has tabs, as .txt.
        {cardFormat("TSV", {"tsv", "tab", "txt"}, Read), readSpreadsheetSet}};
    return formats;
}

} // namespace orbat
