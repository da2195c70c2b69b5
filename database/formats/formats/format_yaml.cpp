#include "database/formats/formats/format_yaml.h"

#include "core/decks/format_settings.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/yaml_reader.h"
#include "database/formats/yaml/yaml_writer.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr int formatFileVersion = 1;

void readSettings(YamlReader& yaml, const YamlNode& node, FormatSetting::Section section, Format& format) {
    std::vector<std::string_view> keys;
    for (const FormatSetting& setting : formatSettings()) {
        if (setting.section == section)
            keys.push_back(setting.key);
    }
    if (!yaml.expectMap(node, keys))
        return;
    for (const FormatSetting& setting : formatSettings()) {
        if (setting.section != section)
            continue;
        if (setting.isSwitch()) {
            if (bool on = false; yaml.read(node[setting.key], on))
                setting.set(format, on ? 1 : 0);
        } else if (int number = 0; yaml.read(node[setting.key], number, setting.least, setting.most)) {
            setting.set(format, number);
        }
    }
}

void readCardLists(YamlReader& yaml, const YamlNode& root, Format& format) {
    for (const YamlNode& item : yaml.items(root["banned"])) {
        if (Restriction ban; yaml.read(item, ban.name))
            format.restrictions.push_back(std::move(ban));
    }
    for (const YamlNode& item : yaml.items(root["restricted"])) {
        Restriction restriction{.copies = 1};
        if (item.isScalar()) {
            yaml.read(item, restriction.name);
        } else if (yaml.expectMap(item, {"name", "copies"})) {
            yaml.read(yaml.required(item, "name"), restriction.name);
            yaml.read(item["copies"], restriction.copies, 0, mostRestrictedCopies);
        }
        if (!restriction.name.empty())
            format.restrictions.push_back(std::move(restriction));
    }
    std::stable_partition(format.restrictions.begin(), format.restrictions.end(),
                          [](const Restriction& one) { return one.copies == 0; });
    for (const YamlNode& item : yaml.items(root["side"])) {
        if (yaml.expectMap(item, {"set", "id"})) {
            CardRef& card = format.sideCards.emplace_back();
            yaml.read(yaml.required(item, "set"), card.set);
            yaml.read(yaml.required(item, "id"), card.id);
        }
    }
}

YamlNode settingsNode(const Format& format, FormatSetting::Section section) {
    YamlNode node = YamlNode::map();
    for (const FormatSetting& setting : formatSettings()) {
        const int value = setting.get(format);
        if (setting.section == section)
            node.add(setting.key, setting.isSwitch() ? YamlNode::flag(value != 0) : YamlNode::number(value));
    }
    return node;
}

} // namespace

Result<Format> readFormat(std::string_view text, const std::string& fileName) {
    YamlReader yaml(fileName, LostText::Reported);
    const YamlNode root = yaml.parse(text);
    if (!yaml.checkVersion(root, formatFileVersion))
        return yaml.takeProblems();
    yaml.expectMap(root, {"format", "id", "name", "rules", "deck", "sets", "banned", "restricted", "side", "options"});

    Format format;
    yaml.read(root["id"], format.id);
    yaml.read(root["name"], format.name);
    if (format.name.empty())
        format.name = format.id;
    format.id = slug(format.id.empty() ? format.name : format.id);
    yaml.read(root["rules"], format.rules);
    readSettings(yaml, root["deck"], FormatSetting::Section::Deck, format);
    readSettings(yaml, root["options"], FormatSetting::Section::Options, format);
    yaml.readList(root["sets"], format.sets);
    readCardLists(yaml, root, format);
    if (yaml.problemCount() == 0) {
        for (Problem& problem : checkFormat(format))
            yaml.report(0, std::move(problem.cause));
    }
    return yaml.finish(std::move(format));
}

Result<Format> readFormatFile(const QString& path) {
    ORBAT_TRY(const std::string text, readTextFile(path, limits::documentBytes));
    return readFormat(text, displayName(path));
}

std::string writeFormat(const Format& format) {
    YamlNode sets = YamlNode::list(true);
    for (const std::string& set : format.sets)
        sets.add(YamlNode::string(set));
    YamlNode banned = YamlNode::list();
    YamlNode restricted = YamlNode::list();
    for (const Restriction& restriction : format.restrictions) {
        if (restriction.copies == 0) {
            banned.add(YamlNode::string(restriction.name));
            continue;
        }
        YamlNode item = YamlNode::map(true);
        item.add("name", YamlNode::string(restriction.name));
        item.add("copies", YamlNode::number(restriction.copies));
        restricted.add(std::move(item));
    }
    YamlNode side = YamlNode::list();
    for (const CardRef& card : format.sideCards) {
        YamlNode item = YamlNode::map(true);
        item.add("set", YamlNode::string(card.set));
        item.add("id", YamlNode::string(card.id));
        side.add(std::move(item));
    }

    YamlNode root = YamlNode::map();
    root.add("format", YamlNode::number(formatFileVersion));
    root.add("id", YamlNode::string(format.id));
    root.add("name", YamlNode::string(format.name));
    root.add("rules", YamlNode::string(spell(format.rules)));
    root.add("deck", settingsNode(format, FormatSetting::Section::Deck));
    const auto addList = [&root](std::string_view key, YamlNode list) {
        if (!list.children.empty())
            root.add(key, std::move(list));
    };
    addList("sets", std::move(sets));
    addList("banned", std::move(banned));
    addList("restricted", std::move(restricted));
    addList("side", std::move(side));
    root.add("options", settingsNode(format, FormatSetting::Section::Options));
    return writeYaml(root);
}

} // namespace orbat
