#include "core/cards/fields/typed_text.h"
#include "database/formats/io/limits.h"
#include "database/formats/yaml/guarded_input.h"
#include "database/formats/yaml/pasted_yaml.h"
#include "database/formats/yaml/yaml_reader.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace orbat {
namespace {

/// yaml-cpp 0.7 turns the escapes \_ and \N into one Latin-1 byte each.
std::string withEscapesInUtf8(const std::string& text) {
    if (text.find_first_of("\x85\xA0") == std::string::npos)
        return text;
    std::string mended;
    int continuations = 0;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (continuations == 0 && (byte == 0x85 || byte == 0xA0))
            mended += '\xC2';
        continuations = byte >= 0xF0 ? 3 : byte >= 0xE0 ? 2 : byte >= 0xC0 ? 1 : std::max(continuations - 1, 0);
        mended += character;
    }
    return mended;
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(YamlReader& reader, GuardedInput& input, const YamlStream& stream)
        : m_reader(reader), m_input(input), m_stream(stream) {}

    YamlNode root;

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        complete(begin(mark, YamlNode::Type::Null), anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        YamlNode node = begin(mark, YamlNode::Type::Scalar);
        node.text = withEscapesInUtf8(value);
        complete(std::move(node), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const int line = begin(mark, YamlNode::Type::Null).line;
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            throw YamlStopped{line, msg("Yaml", "An alias refers to a value that it is part of.")};
        m_held += chargeCopy(found->second, m_open.size());
        YamlNode node = found->second;
        node.line = line;
        complete(std::move(node), YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(begin(mark, YamlNode::Type::List), anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(begin(mark, YamlNode::Type::Map), anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::optional<YamlNode> key{};
        std::optional<std::int64_t> streamedFrom{}; // What was held when a streamed list began.
    };

    YamlNode begin(const YAML::Mark& mark, YamlNode::Type type) {
        m_input.noteEvent(mark.line + 1);
        if (++m_held > limits::yamlValues)
            throw YamlStopped{mark.line + 1, msg("Yaml", "There are more than %1 values.").arg(limits::yamlValues)};
        return {.type = type, .line = mark.line + 1};
    }

    /// Counts the values of `node` against the limit for aliases, long text as several.
    std::int64_t chargeCopy(const YamlNode& node, std::size_t depth) {
        if (depth > limits::nesting)
            throw YamlStopped{m_input.line(), yamlTooDeep()};
        std::int64_t values = 1 + (std::ssize(node.key) + std::ssize(node.text)) / 32;
        if ((m_copied += values) > limits::yamlAliasNodes)
            throw YamlStopped{m_input.line(),
                              msg("Yaml", "The aliases stand for more than %1 values.").arg(limits::yamlAliasNodes)};
        for (const YamlNode& child : node.children)
            values += chargeCopy(child, depth + 1);
        return values;
    }

    void open(YamlNode node, YAML::anchor_t anchor) {
        if (m_open.size() >= limits::nesting)
            throw YamlStopped{node.line, yamlTooDeep()};
        const bool streamed = m_stream.onItem && node.isList() && m_open.size() == 1 && m_open[0].key &&
                              YamlNode{.key = m_open[0].key->text}.hasKey(m_stream.key);
        m_open.push_back({std::move(node), anchor, {}, streamed ? std::optional(m_held) : std::nullopt});
    }

    void close() {
        Open closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.node.isMap())
            settleKeys(closed.node);
        complete(std::move(closed.node), closed.anchor);
    }

    /// Reports duplicate keys, and fills in what `<<` merges.
    void settleKeys(YamlNode& map) {
        std::vector<YamlNode> given = std::exchange(map.children, {});
        map.children.reserve(given.size());
        std::vector<YamlNode> bases;
        std::unordered_set<std::string> keys;
        for (YamlNode& child : given) {
            if (!keys.insert(child.key).second)
                m_reader.report(child, msg("CardChecks", "“%1” is given twice.").arg(excerpt(child.key)));
            else if (child.key == "<<" && child.isList())
                bases = std::move(child.children);
            else
                (child.key == "<<" ? bases : map.children).push_back(std::move(child));
        }
        for (YamlNode& base : bases) {
            if (m_reader.entries(base).empty())
                continue;
            for (YamlNode& child : base.children) {
                if (keys.insert(child.key).second)
                    map.children.push_back(std::move(child));
            }
        }
    }

    void complete(YamlNode node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            chargeCopy(node, 0);
            m_anchors[anchor] = node;
        }
        if (m_open.empty()) {
            if (!node.isNull() && !root.isNull())
                throw YamlStopped{node.line, msg("Yaml", "A second document begins here."),
                                  msg("Yaml", "Give it a file of its own.")};
            if (!node.isNull())
                root = std::move(node);
            return;
        }
        Open& parent = m_open.back();
        if (parent.streamedFrom) {
            m_held = *parent.streamedFrom;
            if ((!node.isNull() && !m_stream.onItem(node)) || m_reader.full())
                throw YamlStopped{};
        } else if (parent.node.isList()) {
            parent.node.add(std::move(node));
        } else if (!parent.key) {
            parent.key = std::move(node);
        } else {
            node.line = parent.key->line;
            node.key = std::move(parent.key->text);
            parent.key.reset();
            parent.node.add(std::move(node));
        }
    }

    YamlReader& m_reader;
    GuardedInput& m_input;
    const YamlStream& m_stream;
    std::vector<Open> m_open;
    std::unordered_map<YAML::anchor_t, YamlNode> m_anchors;
    std::int64_t m_held = 0;
    std::int64_t m_copied = 0;
};

int lineAtEnd(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n')) + 1;
}

} // namespace

YamlNode YamlReader::parse(std::string_view text, const YamlStream& stream) {
    // yaml-cpp takes these two for the end of the input.
    if (const std::size_t control = std::min(text.find('\0'), text.find('\4')); control != std::string_view::npos) {
        report(lineAtEnd(text.substr(0, control)), msg("Yaml", "This is not a text file."));
        return {};
    }
    const std::optional<std::string> mended = mendPastedYaml(text);
    GuardedInput input(mended ? *mended : text);
    TreeBuilder builder(*this, input, stream);
    try {
        std::istream in(&input);
        YAML::Parser parser(in);
        // At a stray comma yaml-cpp either stops in silence or finds empty documents for ever, by its version.
        int documents = 0;
        while (documents < limits::nesting && parser.HandleNextDocument(builder))
            ++documents;
        if (parser)
            throw YAML::ParserException(YAML::Mark::null_mark(), YAML::ErrorMsg::UNKNOWN_TOKEN);
    } catch (const YamlStopped& stopped) {
        if (!stopped.cause.empty())
            report(stopped.line, stopped.cause, stopped.remedy);
        return {};
    } catch (const YAML::Exception& error) {
        const bool unclosed = error.mark.is_null() || error.mark.line >= lineAtEnd(text);
        report(unclosed ? input.line() : error.mark.line + 1,
               unclosed && !error.mark.is_null() ? msg("Yaml", "A quote or bracket here or below is never closed.")
                                                 : msg("Yaml", "This is not valid YAML (%1).").arg(error.msg),
               msg("Yaml", "Check the indentation, and put text that holds a colon, comma or # in quotes."));
        return {};
    }
    if (builder.root.isMap())
        return std::move(builder.root);
    if (builder.root.isNull())
        report(0, msg("Yaml", "The file is empty."));
    else
        entries(builder.root);
    return {};
}

} // namespace orbat
