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

/// Differs whenever the file has been saved; empty while it is not there.
std::string fileStamp(const QString& path);

Result<std::vector<LinkedFile>> linkedFiles(const Library& library);
Result<std::optional<LinkedFile>> findLink(const Library& library, const QString& path);
/// Adds the link, or replaces that of the same file.
Result<> linkFile(const Library& library, const LinkedFile& link);
Result<> unlinkFile(const Library& library, const QString& path);

} // namespace orbat
