#include "database/formats/io/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace orbat {

QString safeFileName(std::string_view text) {
    static const QRegularExpression forbidden(QStringLiteral(R"([\x00-\x1F\x7F/\\:*?"<>|]+)"));
    static const QRegularExpression looseEnds(QStringLiteral(R"(^[-. ]+|[. ]+$)"));
    constexpr qsizetype mostCharacters = 72; // At three bytes each, room is left under 255 for a suffix.

    QString name =
        QString::fromUtf8(text.data(), std::ssize(text)).replace(forbidden, QStringLiteral(" ")).simplified();
    name.truncate(mostCharacters);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    name.remove(looseEnds);
    return name.isEmpty() || isDeviceName(name) ? u'_' + name : name;
}

bool isDeviceName(const QString& name) {
    static const QRegularExpression device(
        QStringLiteral(R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d\xB9\xB2\xB3]) *(\.|$))"),
        QRegularExpression::CaseInsensitiveOption);
    return device.match(name).hasMatch();
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool isYamlName(const QString& path) {
    return extensionOf(path) == u"yaml" || extensionOf(path) == u"yml";
}

bool isSpreadsheetName(const QString& path) {
    return QStringList{"csv", "tsv", "tab", "xlsx", "xlsm", "xls", "ods"}.contains(extensionOf(path));
}

std::optional<QString> containedPath(const QString& written) {
    const QString path = QDir::cleanPath(QString(written).replace(u'\\', u'/'));
    const bool absolute = path.startsWith(u'/') || path.left(2).contains(u':');
    if (path.isEmpty() || absolute || path == u".." || path.startsWith(u"../"))
        return std::nullopt;
    return path;
}

} // namespace orbat
