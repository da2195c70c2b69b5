#include "database/importing/encoding_preview.h"

#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr qsizetype mostPreviewLines = 100;

void addTellingLines(QStringList& lines, std::string_view text) {
    constexpr qsizetype longestLine = 300;
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    while (!text.empty() && lines.size() < mostPreviewLines) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!std::ranges::all_of(line, isAscii))
            lines.append(QString::fromUtf8(line.data(), std::ssize(line)).left(longestLine));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

Result<> addDecodedLines(QStringList& lines, const QByteArray& bytes, const std::string& encoding) {
    const Result<std::string> text = decodeText(viewOf(bytes), {}, encoding);
    if (!text && !encoding.empty())
        return fail(text.error());
    addTellingLines(lines, text ? *text : viewOf(bytes));
    return {};
}

} // namespace

Result<QStringList> previewInEncoding(const QString& path, const std::string& encoding) {
    ORBAT_TRY(const QByteArray bytes,
              readFile(path, extensionOf(path) == u"zip" ? limits::unzippedBytes : limits::cardFileBytes));
    QStringList lines;
    if (!looksLikeZip(bytes)) {
        ORBAT_CHECK(addDecodedLines(lines, bytes, encoding));
        return lines;
    }
    ORBAT_TRY(ZipReader zip, ZipReader::open(bytes, {}, encoding));
    addTellingLines(lines, zip.entries().join(u'\n').toStdString());
    for (const QString& entry : zip.entries()) {
        if (entry.startsWith(u"__MACOSX/") || (!isYamlName(entry) && !isSpreadsheetName(entry)))
            continue;
        ORBAT_TRY(const QByteArray content, zip.read(entry, limits::cardFileBytes));
        if (!looksLikeZip(content)) // A workbook is always Unicode.
            ORBAT_CHECK(addDecodedLines(lines, content, encoding));
    }
    return lines;
}

} // namespace orbat
