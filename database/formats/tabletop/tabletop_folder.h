#pragma once

#include "database/formats/io/allowed_folders.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace orbat {

/// Tabletop Simulator's data folders on this computer: those of the usual places below `home` that exist, and
/// the game's own folder in each of Steam's libraries.
QStringList findTabletopFolders(const QString& home);
QStringList findTabletopFolders();

struct TabletopFile {
    enum class Kind : std::uint8_t { Mod, Save, SavedObject };

    QString path;
    QString name;
    Kind kind = Kind::Save;
    QDateTime modified;
};

/// The mods, saves and saved objects of a data folder, the newest first.
std::vector<TabletopFile> listTabletopFiles(const QString& folder);

/// Finds the pictures of a save on this computer, without the network.
class SheetFinder {
public:
    /// Looks in the image caches of `dataFolders` and of the data folder that the save is in. A local path is followed
    /// only below the save's folder, the data folders and `pictureFolders`.
    SheetFinder(const QString& savePath, const QStringList& dataFolders, const QStringList& pictureFolders);

    [[nodiscard]] FoundFile find(const QString& url) const;

private:
    QStringList m_pictureFolders;
    QStringList m_caches;
    AllowedFolders m_allowed;
    QHash<QString, QString> m_cached; // By the name that the game gives a URL.
};

} // namespace orbat
