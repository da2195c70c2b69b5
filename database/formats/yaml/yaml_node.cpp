#include "database/formats/yaml/yaml_node.h"

#include <algorithm>

namespace orbat {
namespace {

char keyCharacter(char character) {
    if (character == ' ' || character == '_')
        return '-';
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

} // namespace

YamlNode YamlNode::string(std::string_view text) {
    return {.type = Type::Scalar, .text = std::string(text)};
}

YamlNode YamlNode::number(std::int64_t number) {
    return {.type = Type::Scalar, .bare = true, .text = std::to_string(number)};
}

YamlNode YamlNode::flag(bool flag) {
    return {.type = Type::Scalar, .bare = true, .text = flag ? "true" : "false"};
}

YamlNode YamlNode::list(bool inLine) {
    return {.type = Type::List, .inLine = inLine};
}

YamlNode YamlNode::map(bool inLine) {
    return {.type = Type::Map, .inLine = inLine};
}

bool YamlNode::hasKey(std::string_view wanted) const {
    return std::ranges::equal(key, wanted, {}, keyCharacter, keyCharacter);
}

const YamlNode& YamlNode::operator[](std::string_view wanted) const {
    static const YamlNode absent;
    if (!isMap())
        return absent;
    const auto found = std::ranges::find_if(children, [&](const YamlNode& child) { return child.hasKey(wanted); });
    return found != children.end() ? *found : absent;
}

void YamlNode::add(YamlNode item) {
    children.push_back(std::move(item));
}

void YamlNode::add(std::string_view itemKey, YamlNode value) {
    value.key = itemKey;
    children.push_back(std::move(value));
}

} // namespace orbat
