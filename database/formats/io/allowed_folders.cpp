#include "database/formats/io/allowed_folders.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <optional>

namespace orbat {
namespace {

/// Windows and macOS ignore letter case, and macOS stores "ä" as two characters.
QString looseSpelling(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// What follows `folder` in `path`, if that is the folder or lies below it.
std::optional<QString> partBelow(const QString& folder, const QString& path) {
    if (path == folder)
        return QString();
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    return path.startsWith(prefix) ? std::optional(path.mid(prefix.size())) : std::nullopt;
}

/// Tabletop Simulator writes any number of slashes: "file:///D:/deck.jpg", "file:////home/me/deck.jpg".
QString withoutFileScheme(QString path) {
    static const QRegularExpression local(QStringLiteral("^file:(/*(?=[a-z]:)|//+(?=/)|//localhost(?=/)|)"),
                                          QRegularExpression::CaseInsensitiveOption);
    return path.remove(local);
}

} // namespace

AllowedFolders::AllowedFolders(const QStringList& folders) {
    for (const QString& folder : folders) {
        const QFileInfo info(folder);
        if (!info.isDir())
            continue;
        m_roots.push_back({QDir::cleanPath(info.absoluteFilePath()), info.canonicalFilePath()});
        if (&folder == &folders.first())
            m_start = m_roots.back().real;
    }
}

FoundFile AllowedFolders::find(const QString& written) const {
    // A drive letter, a Qt resource and a web address all have a colon before the first slash.
    static const QRegularExpression absolute(QStringLiteral("^(/|[a-z]?:|[a-z]+://)"),
                                             QRegularExpression::CaseInsensitiveOption);
    const auto findSpelling = [this](QString spelling) {
        const QString path = withoutFileScheme(spelling.replace(u'\\', u'/'));
        if (absolute.match(path).hasMatch())
            return findAbsolute(QDir::cleanPath(path));
        return m_start.isEmpty() ? FoundFile() : findAbsolute(QDir::cleanPath(m_start + u'/' + path));
    };
    const FoundFile found = findSpelling(written);
    if (!found.path.isEmpty() || !written.contains(u'%'))
        return found;
    return findSpelling(QUrl::fromPercentEncoding(written.toUtf8()));
}

/// The text is judged before the disk is asked, because just looking at a network path opens a connection.
FoundFile AllowedFolders::findAbsolute(const QString& path) const {
    for (const Root& root : m_roots) {
        for (const QString& spelling : {root.real, root.named}) {
            if (const std::optional<QString> rest = partBelow(spelling, path))
                return findBelow(root.real, *rest);
        }
    }
    return {.outside = true};
}

FoundFile AllowedFolders::findBelow(const QString& root, const QString& relativePath) const {
    QString path = root;
    for (const QString& name : relativePath.split(u'/', Qt::SkipEmptyParts)) {
        const QString entry = entryOf(path, name);
        path = entry.isEmpty() ? entry : QFileInfo(entry).canonicalFilePath();
        if (path.isEmpty())
            return {};
        if (!holds(path))
            return {.outside = true};
    }
    return {QFileInfo(path).isFile() ? path : QString()};
}

bool AllowedFolders::holds(const QString& realPath) const {
    return std::ranges::any_of(m_roots, [&](const Root& root) { return partBelow(root.real, realPath).has_value(); });
}

QString AllowedFolders::entryOf(const QString& folder, const QString& name) const {
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    if (QFileInfo::exists(prefix + name))
        return prefix + name;
    if (!m_listings.contains(folder)) {
        QHash<QString, QString>& listing = m_listings[folder];
        for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
            listing.insert(looseSpelling(entry), prefix + entry);
    }
    return m_listings[folder].value(looseSpelling(name));
}

QString lastPartOfPath(const QString& written) {
    static const QRegularExpression folders(QStringLiteral(R"(^.*([/\\:]|%2f|%5c))"),
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    return QString(written).remove(folders);
}

} // namespace orbat
