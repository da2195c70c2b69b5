#pragma once

#include "database/store/library.h"

#include <QStringList>

#include <optional>

namespace orbat {

/// A card file whose changes Orbat offers to take in.
struct LinkedFile {
    QString path{};
    std::string setId{};
    std::string stamp{}; // `fileStamp` when it was last taken in.
    std::string encoding{};
    QStringList pictureFolders{};
    bool textAsAbility = false;
};

/// What a linked file said when it was last taken in. A reload compares both the file and the library with it, to
/// learn which of them has changed what.
struct FileSnapshot {
    CardSet set{};
    std::vector<Card> cards{};
};

/// Differs whenever the file has been saved; empty while it is not there.
std::string fileStamp(const QString& path);

Result<std::vector<LinkedFile>> linkedFiles(const Library& library);
Result<std::optional<LinkedFile>> findLink(const Library& library, const QString& path);
/// Adds the link, or replaces that of the same file.
Result<> linkFile(const Library& library, const LinkedFile& link);
Result<> unlinkFile(const Library& library, const QString& path);

/// None for a link that was made before Orbat kept snapshots.
Result<std::optional<FileSnapshot>> readSnapshot(const Library& library, const QString& path);
std::string snapshotText(const CardSet& set, std::span<const Card* const> cards);
/// Stores the text of a snapshot, and returns the one that it replaces.
Result<std::string> swapSnapshot(const Library& library, const QString& path, const std::string& text);

} // namespace orbat
