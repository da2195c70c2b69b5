#include "core/cards/fields/effect_parts.h"
#include "core/cards/fields/field.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "database/formats/yaml/card_node.h"

#include "core/cards/fields/phrases.h"
#include <utility>

namespace orbat {
namespace {

struct MemberWriter {
    bool withDefaults = false;

    YamlNode operator()(int number) const { return YamlNode::number(number); }
    YamlNode operator()(const std::optional<double>& number) const {
        return {.type = YamlNode::Type::Scalar, .bare = true, .text = decimalText(number.value_or(0))};
    }
    YamlNode operator()(const Framing& framing) const { return YamlNode::string(framingPhrase(framing)); }
    YamlNode operator()(bool flag) const { return YamlNode::flag(flag); }
    YamlNode operator()(const std::string& text) const { return YamlNode::string(text); }
    template <class Enum>
    requires std::is_enum_v<Enum> YamlNode operator()(Enum word) const { return YamlNode::string(spell(word)); }

    /// Words share a line; attacks and effects have one each.
    template <class Item>
    YamlNode operator()(const std::vector<Item>& items) const {
        YamlNode list = YamlNode::list(true);
        for (const Item& item : items)
            list.add((*this)(item));
        list.inLine = items.empty() || list.children.front().isScalar();
        return list;
    }

    YamlNode operator()(const Resources& resources) const {
        YamlNode map = YamlNode::map(true);
        for (const Resource resource : allOf<Resource>()) {
            if (resources[resource] != 0 || (withDefaults && resource != Resource::Tech))
                map.add(spell(resource), YamlNode::number(resources[resource]));
        }
        return map;
    }

    YamlNode operator()(const Slots& slots) const {
        YamlNode map = YamlNode::map(true);
        addUnless(slots.front.empty(), map, "front", slots.front);
        addUnless(slots.extra.empty(), map, "extra", slots.extra);
        return map;
    }

    YamlNode operator()(const Attack& attack) const {
        YamlNode map = YamlNode::map(true);
        map.add("range", (*this)(attack.range));
        map.add("token", (*this)(attack.token));
        addUnless(attack.piercing == 1 && (attack.token == Token::Cover || attack.token == Token::Swap), map,
                  "piercing", attack.piercing);
        addUnless(attack.count == 1, map, "count", attack.count);
        if (!attack.targets.empty())
            map.add("target", attack.targets.size() == 1 ? (*this)(attack.targets.front()) : (*this)(attack.targets));
        addUnless(!attack.inverse, map, "inverse", attack.inverse);
        return map;
    }

    YamlNode operator()(const Effect& effect) const {
        YamlNode map = YamlNode::map(true);
        for (const EffectPart& part : effectParts(effect))
            map.add(part.key, {.type = YamlNode::Type::Scalar, .bare = part.bare, .text = part.value});
        return map;
    }

    YamlNode operator()(const SheetCell& cell) const {
        YamlNode map = YamlNode::map();
        map.add("face_url", (*this)(cell.faceUrl));
        addUnless(cell.backUrl.empty(), map, "back_url", cell.backUrl);
        map.add("columns", (*this)(cell.columns));
        map.add("rows", (*this)(cell.rows));
        map.add("slot", (*this)(cell.slot));
        if (cell.uniqueBack)
            map.add("unique_back", (*this)(true));
        if (cell.sideways)
            map.add("sideways", (*this)(true));
        if (cell.shape != 0)
            map.add("shape", (*this)(cell.shape));
        return map;
    }

    YamlNode operator()(const std::vector<CustomField>& fields) const {
        YamlNode map = YamlNode::map();
        for (const CustomField& field : fields)
            map.add(field.name, (*this)(field.value));
        return map;
    }

    template <class Value>
    void addUnless(bool isDefault, YamlNode& map, std::string_view key, const Value& value) const {
        if (withDefaults || !isDefault)
            map.add(key, (*this)(value));
    }
};

/// Other fields are either there or not, with no default to fill in.
bool hasDefaultToShow(const FieldRow& row) {
    return (row.role == FieldRole::Identity || row.role == FieldRole::Play) && !row.optional;
}

} // namespace

YamlNode cardToNode(const Card& card, Defaults defaults) {
    const MemberWriter writer{defaults == Defaults::FilledIn};
    YamlNode map = YamlNode::map();
    bool costAdded = false;
    for (const Field field : allOf<Field>()) {
        const bool filledIn = writer.withDefaults && usesField(card.kind, field) && hasDefaultToShow(rowOf(field));
        if (rowOf(field).isCost()) {
            if (!std::exchange(costAdded, true))
                writer.addUnless(card.cost == Resources{}, map, "cost", card.cost);
            continue;
        }
        if (field == Field::Kind || filledIn || !hasDefault(card, field))
            map.add(spell(field), visitField(field, writer, card));
    }
    if (!card.custom.empty())
        map.add("custom", writer(card.custom));
    return map;
}

} // namespace orbat
