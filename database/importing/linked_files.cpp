#include "database/importing/linked_files.h"

#include "core/support/try.h"

#include <QFileInfo>

namespace orbat {
namespace {

// The name is the file's path, and the value "stamp set".
constexpr const char* linksGroup = "linked-files";

std::string linkName(const QString& path) {
    return QFileInfo(path).absoluteFilePath().toStdString();
}

} // namespace

std::string fileStamp(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? std::to_string(file.size()) + '@' + std::to_string(file.lastModified().toMSecsSinceEpoch())
                         : std::string();
}

Result<std::vector<LinkedFile>> linkedFiles(const Library& library) {
    ORBAT_TRY(const auto settings, library.settings().group(linksGroup));
    std::vector<LinkedFile> links;
    for (const auto& [path, value] : settings) {
        const std::size_t space = value.find(' ');
        links.push_back({QString::fromStdString(path), value.substr(space + 1), value.substr(0, space)});
    }
    return links;
}

Result<> linkFile(const Library& library, const LinkedFile& link) {
    return library.settings().set(linksGroup, linkName(link.path), link.stamp + ' ' + link.setId);
}

Result<> unlinkFile(const Library& library, const QString& path) {
    return library.settings().remove(linksGroup, linkName(path));
}

} // namespace orbat
