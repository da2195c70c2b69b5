#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// A value of a YAML document, with aliases already expanded.
struct YamlNode {
    enum class Type : std::uint8_t { Null, Scalar, List, Map };

    Type type = Type::Null;
    bool bare = false;   // For writers: a number or a flag, never to be quoted.
    bool inLine = false; // For writers: in brackets or braces on one line.
    int line = 0;        // From 1; that of its key, if it has one.
    std::string key{};   // If it is a value in a map.
    std::string text{};
    std::vector<YamlNode> children{};

    static YamlNode string(std::string_view text);
    static YamlNode number(std::int64_t number);
    static YamlNode flag(bool flag);
    static YamlNode list(bool inLine = false);
    static YamlNode map(bool inLine = false);

    [[nodiscard]] bool isNull() const { return type == Type::Null; }
    [[nodiscard]] bool isScalar() const { return type == Type::Scalar; }
    [[nodiscard]] bool isList() const { return type == Type::List; }
    [[nodiscard]] bool isMap() const { return type == Type::Map; }

    /// Forgives letter case, and spaces or underscores for hyphens.
    [[nodiscard]] bool hasKey(std::string_view wanted) const;
    /// A map's value, or a null node if it is absent.
    const YamlNode& operator[](std::string_view wanted) const;

    void add(YamlNode item);
    void add(std::string_view itemKey, YamlNode value);
};

} // namespace orbat
