#include "database/formats/yaml/card_json.h"

#include "core/cards/abilities/card_abilities.h"
#include "database/formats/yaml/card_node.h"

#include <QJsonArray>
#include <QVariant>

namespace orbat {
namespace {

QJsonValue jsonOfNode(const YamlNode& node) {
    if (node.isMap()) {
        QJsonObject object;
        for (const YamlNode& child : node.children)
            object.insert(QString::fromStdString(child.key), jsonOfNode(child));
        return object;
    }
    if (node.isList()) {
        QJsonArray array;
        for (const YamlNode& child : node.children)
            array.append(jsonOfNode(child));
        return array;
    }
    const QString text = QString::fromStdString(node.text);
    if (!node.bare)
        return text;
    return node.text == "true" || node.text == "false" ? QJsonValue(node.text == "true") : QJsonValue(text.toDouble());
}

YamlNode nodeOfJson(const QJsonValue& value) {
    YamlNode node;
    if (value.isObject()) {
        node = YamlNode::map();
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            node.add(entry.key().toStdString(), nodeOfJson(entry.value()));
    } else if (value.isArray()) {
        node = YamlNode::list();
        for (const auto& item : value.toArray())
            node.add(nodeOfJson(item));
    } else if (!value.isNull()) {
        node = YamlNode::string(value.toVariant().toString().toStdString());
    }
    return node;
}

} // namespace

QJsonObject cardToJson(const Card& card) {
    YamlNode node = cardToNode(card, Defaults::FilledIn);
    node.add("set", YamlNode::string(card.set));
    return jsonOfNode(node).toObject();
}

QJsonObject cardToJson(const Card& card, std::span<const CardSet> sets) {
    QJsonArray unplayed;
    for (const std::string& sentence : unplayedSentences(card, sets))
        unplayed.append(QString::fromStdString(sentence));
    QJsonObject json = cardToJson(card);
    json["ability"] = QString::fromStdString(card.ability);
    json["unplayed"] = unplayed;
    return json;
}

Result<Card> cardFromJson(const QJsonObject& json, const std::string& file) {
    YamlNode node = nodeOfJson(json);
    std::string set;
    YamlReader yaml(file);
    yaml.read(node["set"], set);
    std::erase_if(node.children, [](const YamlNode& child) { return child.hasKey("set") || child.hasKey("unplayed"); });
    Card card = cardFromNode(yaml, node);
    card.set = std::move(set);
    return yaml.finish(std::move(card));
}

} // namespace orbat
