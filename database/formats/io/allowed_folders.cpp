#include "database/formats/io/allowed_folders.h"

#include <QDir>
#include <QDirIterator>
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
#ifdef Q_OS_WIN
    constexpr Qt::CaseSensitivity letterCase = Qt::CaseInsensitive;
#else
    constexpr Qt::CaseSensitivity letterCase = Qt::CaseSensitive;
#endif
    if (path.compare(folder, letterCase) == 0)
        return QString();
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    return path.startsWith(prefix, letterCase) ? std::optional(path.mid(prefix.size())) : std::nullopt;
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

/// Only a name that the folder lists is opened. On Windows, "CON" or "a.png:b" would lead to a device or a stream.
QString AllowedFolders::entryOf(const QString& folder, const QString& name) const {
    if (!m_listings.contains(folder)) {
        Listing& listing = m_listings[folder];
        for (const QFileInfo& entry : entriesOf(folder)) {
            listing.byName.insert(entry.fileName(), entry.filePath());
            listing.byLooseName.insert(looseSpelling(entry.fileName()), entry.filePath());
        }
    }
    const Listing& listing = m_listings[folder];
    return listing.byName.value(name, listing.byLooseName.value(looseSpelling(name)));
}

QFileInfoList entriesOf(const QString& folder) {
    // With these flags, Qt has no reason to look at an entry.
    QStringList paths;
    for (QDirIterator walk(folder, QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
         walk.hasNext();) {
        if (const QString path = walk.next(); !path.endsWith(u".lnk", Qt::CaseInsensitive))
            paths << path;
    }
    paths.sort();
    QFileInfoList entries;
    for (const QString& path : std::as_const(paths))
        entries.emplaceBack(path);
    return entries;
}

QString lastPartOfPath(const QString& written) {
    static const QRegularExpression folders(QStringLiteral(R"(^.*([/\\:]|%2f|%5c))"),
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    return QString(written).remove(folders);
}

} // namespace orbat
