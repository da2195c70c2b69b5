#include "database/formats/tabletop/tabletop_folder.h"

#include "core/text/folding.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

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

/// The image cache of the data folder that a save is in. That folder may have come from a stranger along with the save,
/// so a cache that is a link to somewhere else does not count.
QStringList cacheAround(const QString& savePath) {
    static const QRegularExpression part(QStringLiteral("/(Mods|Saves)(/|$)"));
    const QString saveFolder = QFileInfo(savePath).absoluteDir().canonicalPath();
    QStringList caches;
    for (const QString& folder : {saveFolder, saveFolder.left(saveFolder.lastIndexOf(part))}) {
        if (const QString cache = folder + "/Mods/Images"; QFileInfo(cache).canonicalFilePath() == cache)
            caches.append(cache);
    }
    return caches;
}

QStringList imageCaches(const QString& savePath, const QStringList& dataFolders) {
    QStringList caches;
    for (const QString& folder : dataFolders) { // The user may have named the cache itself, or a folder above it.
        for (const char* place : {"/Tabletop Simulator_Data/Mods/Images", "/Mods/Images", "/Images", ""})
            caches.append(folder + place);
    }
    caches += cacheAround(savePath);
    caches.removeDuplicates();
    return caches;
}

/// The data folder inside the game's installation, for a Steam folder and each further library that it lists.
QStringList foldersInSteam(const QString& steam) {
    static const QRegularExpression listed(QStringLiteral(R"re("path"\s+"([^"]+)")re"));
    constexpr qint64 mostBytes = 1 << 20;
    QStringList folders{steam};
    if (QFile list(steam + "/steamapps/libraryfolders.vdf"); list.open(QIODevice::ReadOnly)) {
        for (const QRegularExpressionMatch& match : listed.globalMatch(QString::fromUtf8(list.read(mostBytes))))
            folders.append(match.captured(1).replace(QStringLiteral("\\\\"), QStringLiteral("/")));
    }
    for (QString& folder : folders)
        folder += "/steamapps/common/Tabletop Simulator/Tabletop Simulator_Data";
    return folders;
}

/// Each once, though links may give it several names.
QStringList existingFolders(const QStringList& folders) {
    QStringList found;
    QStringList seen;
    for (const QString& folder : folders) {
        if (const QFileInfo info(folder); info.isDir() && !seen.contains(info.canonicalFilePath())) {
            seen.append(info.canonicalFilePath());
            found.append(QDir::cleanPath(folder));
        }
    }
    return found;
}

} // namespace

QStringList findTabletopFolders(const QString& home) {
    QStringList folders;
    for (const char* place :
         {"Documents/My Games", "OneDrive/Documents/My Games", "Library", ".local/share",
          ".var/app/com.valvesoftware.Steam/.local/share", "snap/steam/common/.local/share",
          ".local/share/Steam/steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents/My Games"})
        folders.append(home + u'/' + place + "/Tabletop Simulator");
    for (const char* steam :
         {".local/share/Steam", ".steam/steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam",
          "snap/steam/common/.local/share/Steam", "Library/Application Support/Steam"})
        folders += foldersInSteam(home + u'/' + steam);
    return existingFolders(folders);
}

QStringList findTabletopFolders() {
    QStringList folders = findTabletopFolders(QDir::homePath());
    // Users move these two.
    for (const QString& parent :
         {QString(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/My Games"),
          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)})
        folders.append(parent + "/Tabletop Simulator");
    if (const QString programs = qEnvironmentVariable("ProgramFiles(x86)"); !programs.isEmpty())
        folders += foldersInSteam(QDir::fromNativeSeparators(programs) + "/Steam");
#ifdef Q_OS_WIN
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    if (const QString steam = registry.value("SteamPath").toString(); !steam.isEmpty())
        folders += foldersInSteam(QDir::fromNativeSeparators(steam));
#endif
    return existingFolders(folders);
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
        if (left.modified != right.modified)
            return right.modified < left.modified;
        return naturalLess(fold(left.name.toStdString()), fold(right.name.toStdString()));
    });
    return files;
}

SheetFinder::SheetFinder(const QString& savePath, const QStringList& dataFolders, const QStringList& pictureFolders)
    : m_pictureFolders(pictureFolders), m_caches(imageCaches(savePath, dataFolders)),
      m_allowed(QStringList{QFileInfo(savePath).absolutePath()} + m_caches + pictureFolders) {
    for (const QString& cache : std::as_const(m_caches)) {
        for (const QFileInfo& file : entriesOf(cache)) {
            if (!m_cached.contains(file.completeBaseName()) && file.isFile())
                m_cached.insert(file.completeBaseName(), file.absoluteFilePath());
        }
    }
}

FoundFile SheetFinder::find(const QString& url) const {
    QStringList candidates;
    for (const QString& spelling : sheetUrlSpellings(url)) {
        if (const auto cached = m_cached.constFind(cacheName(spelling)); cached != m_cached.cend())
            candidates.append(*cached);
    }
    candidates << url << lastPartOfPath(url);
    for (const QString& folder : m_pictureFolders)
        candidates.append(QDir(folder).absoluteFilePath(lastPartOfPath(url)));
    bool outside = false;
    for (const QString& candidate : std::as_const(candidates)) {
        FoundFile found = m_allowed.find(candidate);
        if (!found.path.isEmpty())
            return found;
        outside = outside || found.outside;
    }
    return {.outside = outside};
}

} // namespace orbat
