#include "database/formats/tabletop/sheet_url.h"

#include "database/formats/io/allowed_folders.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace orbat {
namespace {

QString withoutScheme(const QString& url) {
    static const QRegularExpression scheme(QStringLiteral("^https?://"), QRegularExpression::CaseInsensitiveOption);
    return QString(url).remove(scheme);
}

/// "i.example.org/deck.png" or "localhost:8000/deck.png", but not "art/deck.png".
bool lacksScheme(const QString& url) {
    static const QRegularExpression host(
        QStringLiteral(R"(^((([a-z0-9-]+\.)+[a-z]{2,}|\d+(\.\d+){3})(:\d+)?|[a-z0-9-]{2,}:\d+)/)"),
        QRegularExpression::CaseInsensitiveOption);
    return host.match(url).hasMatch();
}

std::string sheetDigest(const SheetCell& cell) {
    constexpr qsizetype digits = 10;
    const QString url = withoutScheme(sheetUrlSpellings(QString::fromStdString(cell.faceUrl)).first());
    return QCryptographicHash::hash(url.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits).toStdString();
}

std::string slotDigits(const SheetCell& cell) {
    return (cell.slot < 10 ? "0" : "") + std::to_string(cell.slot);
}

} // namespace

QString plainSheetUrl(const QString& written) {
    static const QRegularExpression tag(QStringLiteral(R"(\{[A-Za-z][-A-Za-z ]{1,20}\})"));
    const qsizetype english = written.indexOf(u"{en}", 0, Qt::CaseInsensitive);
    return written.mid(std::max<qsizetype>(english, 0)).trimmed().split(tag, Qt::SkipEmptyParts).value(0).trimmed();
}

QStringList sheetUrlSpellings(const QString& url) {
    const QString oldHost = QStringLiteral("cloud-3.steamusercontent.com/");
    const QString newHost = QStringLiteral("steamusercontent-a.akamaihd.net/");
    const QString address = withoutScheme(url);
    if (!address.startsWith(oldHost) && !address.startsWith(newHost))
        return lacksScheme(url) ? QStringList{"http://" + url, url} : QStringList{url};
    const QString path = address.section(u'/', 1);
    QStringList spellings{"https://" + newHost + path, "http://" + oldHost + path, url};
    spellings.removeDuplicates();
    return spellings;
}

SheetCell withoutLocalPaths(SheetCell cell) {
    for (std::string* address : {&cell.faceUrl, &cell.backUrl}) {
        const QString url = QString::fromStdString(*address);
        if (url.isEmpty() || withoutScheme(url) != url || lacksScheme(url))
            continue;
        const QString name = lastPartOfPath(url).trimmed();
        *address = name.isEmpty() ? "sheet" : name.toStdString();
    }
    return cell;
}

std::string designId(const SheetCell& cell) {
    return "tts-" + sheetDigest(cell) + '-' + slotDigits(cell);
}

std::string placeholderName(const SheetCell& cell) {
    return "Draft " + sheetDigest(cell) + '-' + slotDigits(cell);
}

} // namespace orbat
