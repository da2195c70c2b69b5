#pragma once

#include "core/text/problem.h"
#include "core/text/spelling.h"
#include "database/formats/yaml/yaml_node.h"

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// Hands over the items of one top-level list as they are parsed, instead of keeping them in the tree.
struct YamlStream {
    std::string_view key{};
    std::function<bool(const YamlNode& item)> onItem{}; // False stops the parse.
};

/// Without quotes, YAML drops part of `Squadron #303` or `!Pasaran Brigade`. That is a problem in a file that someone
/// is giving to Orbat, but a theme or a board that is already stored must read as it always has.
enum class LostText : std::uint8_t { Ignored, Reported };

/// For a file whose text will be stored as it is.
Result<> checkForLostText(std::string_view text, const std::string& file);

/// Parses a YAML document within the stated limits, then reads typed values from it and gathers every problem.
///
///     YamlReader yaml(fileName);
///     const YamlNode root = yaml.parse(text);
///     if (yaml.checkVersion(root, 1) && yaml.expectMap(root, {"format", "name", "size"})) {
///         yaml.read(yaml.required(root, "name"), board.name);
///         yaml.read(root["size"], board.size, 1, 99);
///     }
///     return yaml.finish(std::move(board));
///
/// Each `read` returns whether it stored a value. An absent value keeps the default and is no problem.
class YamlReader {
public:
    explicit YamlReader(std::string file, LostText lostText = LostText::Ignored)
        : m_file(std::move(file)), m_lostText(lostText) {}

    /// `text` is UTF-8. Gives a map, or a null node and a problem.
    YamlNode parse(std::string_view text, const YamlStream& stream = {});

    /// False for a root that failed to parse, or whose `format:` is not from 1 to `newest`. Absent counts as 1.
    bool checkVersion(const YamlNode& root, int newest);
    /// Whether it is a map. Reports anything else but an absent value, and each key that is not among `keys`.
    bool expectMap(const YamlNode& node, std::span<const std::string_view> keys);
    bool expectMap(const YamlNode& node, std::initializer_list<std::string_view> keys);
    /// The values of a map whose keys are the user's own.
    std::span<const YamlNode> entries(const YamlNode& node);
    /// The items of a list. A lone value counts as a list of one.
    std::span<const YamlNode> items(const YamlNode& node);
    const YamlNode& required(const YamlNode& map, std::string_view key);

    bool read(const YamlNode& node, std::string& value);
    bool read(const YamlNode& node, bool& value);
    bool read(const YamlNode& node, int& value, int least, int most);
    bool read(const YamlNode& node, double& value, double least, double most);
    /// Stores "#rrggbb", in lower case.
    bool readColor(const YamlNode& node, std::string& value);
    std::optional<std::size_t> readWord(const YamlNode& node, std::span<const std::string_view> words);

    template <class Enum>
    requires std::is_enum_v<Enum>
    bool read(const YamlNode& node, Enum& value) {
        const std::optional<std::size_t> index = readWord(node, Spellings<Enum>::words);
        if (index)
            value = static_cast<Enum>(*index);
        return index.has_value();
    }

    /// Appends a list of words or strings.
    template <class Item>
    void readList(const YamlNode& node, std::vector<Item>& values) {
        for (const YamlNode& item : items(node)) {
            if (Item value{}; read(item, value))
                values.push_back(std::move(value));
        }
    }

    void report(const YamlNode& node, Message cause, Message remedy = {});
    void report(int line, Message cause, Message remedy = {});
    [[nodiscard]] std::size_t problemCount() const { return m_problems.size(); }
    /// So many problems have been reported that more would be dropped.
    [[nodiscard]] bool full() const;

    /// The value, or all the problems in the order of their lines.
    template <class T>
    Result<T> finish(T value) {
        if (m_problems.empty())
            return value;
        return takeProblems();
    }
    Failure takeProblems();

private:
    bool expectScalar(const YamlNode& node);

    std::string m_file;
    LostText m_lostText;
    Problems m_problems;
};

} // namespace orbat
