#include "database/formats/io/json_file.h"

#include "core/text/folding.h"
#include "database/formats/io/refusals.h"

#include <QRegularExpression>

#include <algorithm>

namespace orbat {

Result<QJsonDocument> parseJson(std::string_view text, const std::string& fileName) {
    if (trimmed(text).empty())
        return emptyFile(fileName);
    if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > limits::jsonContainers)
        return fail(
            {fileName},
            msg("Files", "There are more than %1 lists and objects, which is the limit.").arg(limits::jsonContainers));
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    if (error.error == QJsonParseError::NoError)
        return document;
    const auto line = 1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(error.offset)), '\n');
    return notWellFormed({fileName, static_cast<int>(line)}, "JSON", error.errorString().toStdString());
}

Result<QJsonDocument> parseTabletopJson(std::string_view text, const std::string& fileName) {
    const QString skipStrings = QStringLiteral(R"("(?:[^"\\]++|\\.)*+"?(*SKIP)(*FAIL)|)");
    QString strict = QString::fromUtf8(QByteArrayView(text));
    strict.replace(QRegularExpression(skipStrings + "NaN|Infinity"), QStringLiteral("0"));
    strict.replace(QRegularExpression(skipStrings + R"(,(?=\s*+[\]}]))"), QString());
    return parseJson(strict.toStdString(), fileName);
}

} // namespace orbat
