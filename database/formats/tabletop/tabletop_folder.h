#pragma once

#include <QDateTime>
#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace orbat {

/// Tabletop Simulator's data folders on this computer: those of the usual places below `home` that exist.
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
    /// Looks in the image caches of `folders` and of the data folder that the save is in, and beside the save.
    SheetFinder(const QString& savePath, const QStringList& folders);

    [[nodiscard]] std::optional<QString> find(const QString& url) const;

private:
    QString m_saveFolder;
    QHash<QString, QString> m_cached; // By the name that the game gives a URL.
};

} // namespace orbat
