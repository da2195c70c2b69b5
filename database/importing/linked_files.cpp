#include "database/importing/linked_files.h"

#include "core/support/try.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace orbat {
namespace {

// In each group, a setting's name is the file's path.
constexpr const char* linksGroup = "linked-files";              // "stamp set"
constexpr const char* linkChoicesGroup = "linked-file-choices"; // JSON

std::string linkName(const QString& path) {
    return QFileInfo(path).absoluteFilePath().toStdString();
}

std::string jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject objectOfLine(std::string_view line) {
    return QJsonDocument::fromJson(QByteArray(line.data(), std::ssize(line))).object();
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
        ORBAT_TRY(const std::string stored, library.settings().get(linkChoicesGroup, path));
        const QJsonObject choices = objectOfLine(stored);
        const std::size_t space = value.find(' ');
        links.push_back({QString::fromStdString(path), value.substr(space + 1), value.substr(0, space),
                         choices[u"encoding"].toString().toStdString(), choices[u"pictures"].toVariant().toStringList(),
                         choices[u"text_as_ability"].toBool()});
    }
    return links;
}

Result<std::optional<LinkedFile>> findLink(const Library& library, const QString& path) {
    ORBAT_TRY(const std::vector<LinkedFile> links, linkedFiles(library));
    const auto found =
        std::ranges::find_if(links, [&](const LinkedFile& link) { return QFileInfo(link.path) == QFileInfo(path); });
    return found == links.end() ? std::nullopt : std::optional(*found);
}

Result<> linkFile(const Library& library, const LinkedFile& link) {
    QJsonArray folders;
    for (const QString& folder : link.pictureFolders)
        folders.append(QFileInfo(folder).absoluteFilePath());
    return library.transaction([&]() -> Result<> {
        ORBAT_CHECK(library.settings().set(linksGroup, linkName(link.path), link.stamp + ' ' + link.setId));
        return library.settings().set(linkChoicesGroup, linkName(link.path),
                                      jsonLine({{"encoding", QString::fromStdString(link.encoding)},
                                                {"pictures", folders},
                                                {"text_as_ability", link.textAsAbility}}));
    });
}

Result<> unlinkFile(const Library& library, const QString& path) {
    return library.transaction([&]() -> Result<> {
        for (const char* group : {linksGroup, linkChoicesGroup})
            ORBAT_CHECK(library.settings().remove(group, linkName(path)));
        return {};
    });
}

} // namespace orbat
