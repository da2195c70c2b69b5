#include "database/formats/tabletop/tabletop_folder.h"

#include "database/formats/io/file_names.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

namespace orbat {
namespace {

QString cacheName(QString url) {
    return url.removeIf([](QChar character) { return character.unicode() > 127 || !character.isLetterOrNumber(); });
}

/// From the top of the file, since a mod can be too large to parse just for a list.
QString saveNameOf(const QFileInfo& info) {
    static const QRegularExpression saveName(QStringLiteral(R"re("SaveName"\s*:\s*("(?:[^"\\]|\\.)*"))re"));
    constexpr qint64 topBytes = 4096;
    QFile file(info.filePath());
    const QString top = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(topBytes)) : QString();
    const QString name =
        QJsonDocument::fromJson('[' + saveName.match(top).captured(1).toUtf8() + ']')[0].toString().simplified();
    return name.isEmpty() ? info.completeBaseName() : name;
}

QStringList foldersAbove(const QString& path) {
    QStringList folders;
    for (QDir folder = QFileInfo(path).absoluteDir(); !folders.contains(folder.path()); folder.cdUp())
        folders.append(folder.path());
    return folders;
}

} // namespace

QStringList findTabletopFolders(const QString& home) {
    QStringList found;
    for (const char* place :
         {"Documents/My Games", "OneDrive/Documents/My Games", "Library", ".local/share",
          ".var/app/com.valvesoftware.Steam/.local/share", "snap/steam/common/.local/share",
          ".local/share/Steam/steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents/My Games"}) {
        if (const QDir folder(home + u'/' + place + "/Tabletop Simulator"); folder.exists())
            found.append(folder.path());
    }
    return found;
}

QStringList findTabletopFolders() {
    QStringList found = findTabletopFolders(QDir::homePath());
    // Users move these two.
    for (const QString& parent : {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/My Games",
                                  QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)}) {
        if (const QDir folder(parent + "/Tabletop Simulator"); folder.exists() && !found.contains(folder.path()))
            found.append(folder.path());
    }
    return found;
}

std::vector<TabletopFile> listTabletopFiles(const QString& folder) {
    std::vector<TabletopFile> files;
    for (const QString part : {"Mods/Workshop", "Saves"}) {
        QDirIterator walk(QDir(folder).filePath(part), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
        while (walk.hasNext()) {
            const QFileInfo info = walk.nextFileInfo();
            if (info.fileName().endsWith(u"FileInfos.json")) // The game's own indexes.
                continue;
            using FileKind = TabletopFile::Kind;
            const auto kind = part != u"Saves"                          ? FileKind::Mod
                              : info.path().contains(u"/Saved Objects") ? FileKind::SavedObject
                                                                        : FileKind::Save;
            files.push_back({info.filePath(), saveNameOf(info), kind, info.lastModified()});
        }
    }
    std::ranges::sort(files, [](const TabletopFile& left, const TabletopFile& right) {
        return std::tie(right.modified, left.name) < std::tie(left.modified, right.name);
    });
    return files;
}

SheetFinder::SheetFinder(const QString& savePath, const QStringList& folders)
    : m_saveFolder(QFileInfo(savePath).absolutePath()) {
    QStringList caches;
    for (const QString& folder : folders) // The user may have named the cache itself, or the folder above it.
        caches << folder + "/Mods/Images" << folder + "/Images" << folder;
    for (const QString& folder : foldersAbove(savePath))
        caches << folder + "/Mods/Images";
    caches.removeDuplicates();
    for (const QString& cache : caches) {
        for (QDirIterator walk(cache, QDir::Files); walk.hasNext();) {
            const QFileInfo file = walk.nextFileInfo();
            if (!m_cached.contains(file.completeBaseName()))
                m_cached.insert(file.completeBaseName(), file.filePath());
        }
    }
}

std::optional<QString> SheetFinder::find(const QString& url) const {
    for (const QString& spelling : sheetUrlSpellings(url)) {
        if (const auto cached = m_cached.constFind(cacheName(spelling)); cached != m_cached.cend())
            return *cached;
    }
    // The game takes "file:///D:\dir\my deck.jpg" and "file:////home/me/deck.jpg", escaped or not.
    static const QRegularExpression localPrefix(QStringLiteral("^file:/*(?=[a-z]:)|^file:/*(?=/)"),
                                                QRegularExpression::CaseInsensitiveOption);
    const QString path = QString(url).replace(u'\\', u'/').remove(localPrefix);
    for (const QString& spelling : {path, QUrl::fromPercentEncoding(path.toUtf8())}) {
        for (const QString& candidate : {spelling, spelling.section(u'/', -1)}) {
            if (std::optional<QString> file = findLocalFile(m_saveFolder, candidate))
                return file;
        }
    }
    return std::nullopt;
}

} // namespace orbat
