#include "database/importing/linked_files.h"

#include "core/support/try.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/yaml/card_json.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace orbat {
namespace {

// In each group, a setting's name is the file's path. Snapshots are apart because they are large, and links are polled.
constexpr const char* linksGroup = "linked-files";              // "stamp set"
constexpr const char* linkChoicesGroup = "linked-file-choices"; // JSON
constexpr const char* snapshotsGroup = "linked-file-snapshots"; // Lines of JSON: the set, then each card.

std::string linkName(const QString& path) {
    return QFileInfo(path).absoluteFilePath().toStdString();
}

std::string jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject objectOfLine(std::string_view line) {
    return QJsonDocument::fromJson(QByteArray(line.data(), std::ssize(line))).object();
}

QString keyOfColumn(SetColumn column) {
    return QString::fromStdString(std::string(spell(column)));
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
                         choices[u"encoding"].toString().toStdString(),
                         choices[u"pictures"].toVariant().toStringList()});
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
        return library.settings().set(
            linkChoicesGroup, linkName(link.path),
            jsonLine({{"encoding", QString::fromStdString(link.encoding)}, {"pictures", folders}}));
    });
}

Result<> unlinkFile(const Library& library, const QString& path) {
    return library.transaction([&]() -> Result<> {
        for (const char* group : {linksGroup, linkChoicesGroup, snapshotsGroup})
            ORBAT_CHECK(library.settings().remove(group, linkName(path)));
        return {};
    });
}

Result<std::optional<FileSnapshot>> readSnapshot(const Library& library, const QString& path) {
    ORBAT_TRY(const std::string text, library.settings().get(snapshotsGroup, linkName(path)));
    if (text.empty())
        return std::nullopt;
    std::string_view rest = text;
    const auto nextObject = [&rest] {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        return objectOfLine(line);
    };
    FileSnapshot snapshot;
    const QJsonObject details = nextObject();
    for (const SetColumn column : allOf<SetColumn>())
        ORBAT_CHECK(setSetCell(snapshot.set, column, details[keyOfColumn(column)].toString().toStdString()));
    snapshot.set.theme = details[keyOfColumn(SetColumn::Theme)].toString().toStdString(); // A cell would trim it.
    while (!rest.empty()) {
        // Skipping an unreadable card is safe: the reload then treats each difference in it as a clash.
        if (Result<Card> card = cardFromJson(nextObject()))
            snapshot.cards.push_back(std::move(*card));
    }
    return snapshot;
}

std::string snapshotText(const CardSet& set, std::span<const Card* const> cards) {
    QJsonObject details;
    for (const SetColumn column : allOf<SetColumn>())
        details[keyOfColumn(column)] = QString::fromStdString(setCellText(set, column));
    std::string text = jsonLine(details);
    for (const Card* card : cards)
        text += '\n' + jsonLine(cardToJson(*card));
    return text;
}

Result<std::string> swapSnapshot(const Library& library, const QString& path, const std::string& text) {
    ORBAT_TRY(std::string former, library.settings().get(snapshotsGroup, linkName(path)));
    ORBAT_CHECK(library.settings().set(snapshotsGroup, linkName(path), text));
    return former;
}

} // namespace orbat
