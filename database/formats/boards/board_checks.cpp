#include "database/formats/boards/board_checks.h"

#include <QString>

namespace orbat {

bool checkGameFile(YamlReader& yaml, const YamlNode& root, std::string_view game) {
    if (!yaml.checkVersion(root, 1))
        return false;
    const YamlNode& named = root["game"];
    if (named.isScalar() && findWord(named.text, std::span(&game, 1)))
        return true;
    yaml.report(named.isNull() ? root : named, msg("Boards", "This is not a file for this game."),
                msg("Boards", "Such a file has the line “game: %1”.").arg(game));
    return false;
}

std::vector<std::reference_wrapper<const YamlNode>> requiredItems(YamlReader& yaml, const YamlNode& map,
                                                                  std::string_view key, std::size_t most) {
    const YamlNode& list = yaml.required(map, key);
    std::vector<std::reference_wrapper<const YamlNode>> items;
    for (const YamlNode& item : yaml.items(list))
        if (!item.isNull())
            items.emplace_back(item);
    if (list.isNull() || (!items.empty() && items.size() <= most))
        return items;
    yaml.report(list,
                msg("Boards", "“%1” must list from 1 to %2 entries, not %3.").arg(key).arg(most).arg(items.size()));
    return {};
}

void readLabel(YamlReader& yaml, const YamlNode& node, std::string& label, std::size_t mostLetters) {
    if (!yaml.read(node, label))
        return;
    const QString line = QString::fromStdString(label).simplified();
    if (line.isEmpty() || static_cast<std::size_t>(line.size()) > mostLetters)
        yaml.report(node, msg("Boards", "“%1” must have from 1 to %2 characters.").arg(node.key).arg(mostLetters));
    label = line.toStdString();
}

} // namespace orbat
