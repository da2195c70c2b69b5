#include "database/formats/io/json_file.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>

namespace orbat {
namespace {

Location jsonPlace(std::string_view text, std::size_t offset, const std::string& fileName) {
    return {fileName, 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'))};
}

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t i = opening + 1;
    while (i < text.size() && text[i] != '"')
        i += text[i] == '\\' ? 2 : 1;
    return i;
}

/// Checks the limits, and overwrites what strict JSON lacks without moving anything.
Result<> makeStrict(std::string& text, const std::string& fileName) {
    int depth = 0;
    int values = 0;
    std::size_t lastMark = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        switch (text[i]) {
        case ' ':
        case '\t':
        case '\n':
            continue;
        case '"':
            i = closingQuote(text, i);
            break;
        case '{':
        case '[':
            if (++depth > limits::nesting)
                return tooDeep(jsonPlace(text, i, fileName));
            [[fallthrough]];
        case ',':
            if (++values > limits::jsonValues)
                return fail(
                    {fileName},
                    msg("Files", "The file has more than %1 values, which is the limit.").arg(limits::jsonValues));
            break;
        case '}':
        case ']':
            --depth;
            if (text[lastMark] == ',')
                text[lastMark] = ' ';
            break;
        case 'N':
        case 'I':
            for (const std::string_view word : {"NaN", "Infinity"}) {
                if (text.compare(i, word.size(), word) == 0)
                    text.replace(i, word.size(), "0" + std::string(word.size() - 1, ' '));
            }
            break;
        default:
            break;
        }
        lastMark = i;
    }
    return {};
}

} // namespace

Result<QJsonDocument> parseJson(std::string text, const std::string& fileName) {
    if (trimmed(text).empty())
        return emptyFile(fileName);
    if (const Result<> strict = makeStrict(text, fileName); !strict)
        return fail(strict.error());
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    if (error.error != QJsonParseError::NoError) {
        return notWellFormed(jsonPlace(text, static_cast<std::size_t>(error.offset), fileName), "JSON",
                             error.errorString().toStdString());
    }
    return document;
}

} // namespace orbat
