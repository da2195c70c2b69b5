#include "core/cards/fields/typed_text.h"
#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/yaml/pasted_yaml.h"
#include "database/formats/yaml/yaml_events.h"
#include "database/formats/yaml/yaml_reader.h"

#include <QByteArrayView>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace orbat {
namespace {

std::string_view textOfYaml(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

Message quoteIt() {
    return msg("Yaml", "If it is part of the text, put the whole text in quotes.");
}

/// Builds the tree from the parser's events, expanding aliases and holding it to the limits.
class TreeBuilder {
public:
    TreeBuilder(YamlReader& reader, std::string_view text, const YamlStream& stream, LostText lostText)
        : m_reader(reader), m_events(text), m_stream(stream), m_reportsLostText(lostText == LostText::Reported) {}

    /// A failure with no problem in it means that the reader asked to stop.
    Result<YamlNode> build() {
        while (m_events.next()) {
            if (m_events.event().type == YAML_STREAM_END_EVENT) {
                reportUnusedAnchors();
                return std::move(m_root);
            }
            ORBAT_CHECK(take(m_events.event()));
        }
        return fail(Problems{m_events.fault()});
    }

private:
    struct Open {
        YamlNode node;
        std::string anchor{};
        std::optional<YamlNode> key{};
        std::optional<std::int64_t> streamedFrom{}; // What was held when a streamed list began.
    };
    struct Anchor {
        YamlNode node;
        bool used = false;
    };

    [[nodiscard]] Location here() const { return {{}, m_events.line()}; }

    Result<> take(const yaml_event_t& event) {
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            return takeScalar(event);
        case YAML_ALIAS_EVENT:
            return takeAlias(std::string(textOfYaml(event.data.alias.anchor)));
        case YAML_SEQUENCE_START_EVENT:
            return open(YamlNode::Type::List, textOfYaml(event.data.sequence_start.anchor));
        case YAML_MAPPING_START_EVENT:
            return open(YamlNode::Type::Map, textOfYaml(event.data.mapping_start.anchor));
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close();
        default:
            return {};
        }
    }

    Result<> count(std::int64_t values) {
        if ((m_values += values) > limits::yamlValues)
            return fail(here(), msg("Yaml", "There are more than %1 values, with those that aliases stand for.")
                                    .arg(limits::yamlValues));
        if ((m_held += values) > limits::yamlValuesHeld)
            return fail(here(), msg("Yaml", "There are more than %1 values.").arg(limits::yamlValuesHeld));
        return {};
    }

    /// Counts a copy of the node before it is made, long text as several values.
    Result<> countCopy(const YamlNode& node, std::size_t depth) {
        constexpr int bytesAValue = 32;
        if (depth > limits::nesting)
            return tooDeep(here());
        ORBAT_CHECK(count(1 + (std::ssize(node.key) + std::ssize(node.text)) / bytesAValue));
        for (const YamlNode& child : node.children)
            ORBAT_CHECK(countCopy(child, depth + 1));
        return {};
    }

    Result<> takeScalar(const yaml_event_t& event) {
        const auto& scalar = event.data.scalar;
        ORBAT_CHECK(count(1));
        if (scalar.length > limits::yamlValueBytes)
            return textTooLong(here(), limits::yamlValueBytes);
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const bool plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
        // With capitals it is more likely a word than YAML's "nothing".
        const bool nothing =
            text.empty() || text == "~" || text == "null" || (!m_reportsLostText && (text == "Null" || text == "NULL"));
        YamlNode node{.line = m_events.line()};
        if (!plain || !nothing || textOfYaml(scalar.tag).ends_with(":str")) {
            node.type = YamlNode::Type::Scalar;
            node.text = text;
        }
        if (m_reportsLostText && scalar.tag)
            checkTag(textOfYaml(scalar.tag));
        if (m_reportsLostText && plain)
            checkComment(text);
        return complete(std::move(node), textOfYaml(scalar.anchor));
    }

    /// `name: !Pasaran Brigade` is the text "Brigade" with a tag.
    void checkTag(std::string_view tag) {
        constexpr std::string_view standard = "tag:yaml.org,2002:";
        static constexpr auto types = spellings("str", "int", "float", "bool", "null", "merge");
        const std::string_view type = tag.starts_with(standard) ? tag.substr(standard.size()) : "";
        if (std::ranges::find(types, type) == types.end())
            m_reader.report(m_events.line(),
                            msg("Yaml", "YAML takes “%1” for a tag, and drops it.")
                                .arg(excerpt(type.empty() ? std::string(tag) : "!!" + std::string(type))),
                            quoteIt());
    }

    /// `name: Squadron #303` is the text "Squadron" with a comment. A space after the # shows that a comment is meant.
    void checkComment(std::string_view text) {
        static constexpr auto proseKeys =
            spellings("name", "text", "flavor", "ability", "description", "reminder", "art", "face", "set");
        const std::string_view comment = m_events.commentAfter();
        if (comment.size() < 2 || comment[1] == ' ' || comment[1] == '\t' || comment[1] == '#' || m_open.empty())
            return;
        const auto keyAt = [this](std::size_t levelsUp) {
            const bool known = levelsUp < m_open.size() && m_open[m_open.size() - 1 - levelsUp].key;
            return known ? m_open[m_open.size() - 1 - levelsUp].key->text : std::string();
        };
        const bool inProse = findWord(keyAt(0), proseKeys) || findWord(keyAt(1), spellings("custom"));
        const bool numbersAName = comment[1] >= '0' && comment[1] <= '9' && !text.empty() && !parseWholeNumber(text);
        if (inProse || numbersAName) {
            m_reader.report(
                static_cast<int>(m_events.event().end_mark.line) + 1,
                msg("Yaml", "YAML takes “%1” for a comment, and drops it.").arg(excerpt(comment)),
                Message::joined({quoteIt(), msg("Yaml", "If it is a comment, put a space after the #.")}, " "));
        }
    }

    /// `flavor: &c and so on` is the text "and so on" with an anchor.
    void reportUnusedAnchors() {
        for (const auto& [name, anchor] : m_anchors) {
            if (m_reportsLostText && !anchor.used && anchor.node.children.empty() && !m_reader.full())
                m_reader.report(anchor.node,
                                msg("Yaml", "YAML takes “&%1” for an anchor, and drops it.").arg(excerpt(name)),
                                quoteIt());
        }
    }

    Result<> takeAlias(const std::string& name) {
        if (std::ranges::find(m_open, name, &Open::anchor) != m_open.end())
            return fail(here(), msg("Yaml", "An alias refers to a value that it is part of."));
        const auto found = m_anchors.find(name);
        if (found == m_anchors.end())
            return fail(here(),
                        msg("Yaml", "YAML takes “*%1” for an alias, but no anchor has that name.").arg(excerpt(name)),
                        quoteIt());
        found->second.used = true;
        ORBAT_CHECK(countCopy(found->second.node, m_open.size()));
        YamlNode node = found->second.node;
        node.line = m_events.line();
        return complete(std::move(node), {});
    }

    Result<> open(YamlNode::Type type, std::string_view anchor) {
        ORBAT_CHECK(count(1));
        if (m_open.size() >= limits::nesting)
            return tooDeep(here());
        const bool streamed = m_stream.onItem && type == YamlNode::Type::List && m_open.size() == 1 && m_open[0].key &&
                              YamlNode{.key = m_open[0].key->text}.hasKey(m_stream.key);
        m_open.push_back({{.type = type, .line = m_events.line()},
                          std::string(anchor),
                          {},
                          streamed ? std::optional(m_held) : std::nullopt});
        return {};
    }

    Result<> close() {
        Open closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.node.isMap() && !hasPlainKeys(closed.node))
            settleKeys(closed.node);
        return complete(std::move(closed.node), closed.anchor);
    }

    bool hasPlainKeys(const YamlNode& map) {
        m_keys.assign(1, "<<");
        for (const YamlNode& child : map.children)
            m_keys.emplace_back(child.key);
        std::ranges::sort(m_keys);
        return std::ranges::adjacent_find(m_keys) == m_keys.end();
    }

    /// Reports duplicate keys, and fills in what `<<` merges.
    void settleKeys(YamlNode& map) {
        std::vector<YamlNode> given = std::exchange(map.children, {});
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

    Result<> complete(YamlNode&& node, std::string_view anchor) {
        if (!anchor.empty()) {
            const std::int64_t before = m_held;
            ORBAT_CHECK(countCopy(node, 0));
            m_anchored += m_held - before;
            m_anchors[std::string(anchor)].node = node;
        }
        if (m_open.empty()) {
            if (!node.isNull() && !m_root.isNull())
                return fail({{}, node.line}, msg("Yaml", "A second document begins here."),
                            msg("Yaml", "Give it a file of its own."));
            if (!node.isNull())
                m_root = std::move(node);
            return {};
        }
        Open& parent = m_open.back();
        if (parent.streamedFrom) {
            m_held = *parent.streamedFrom += std::exchange(m_anchored, 0); // The item goes, but its anchors stay.
            if (!node.isNull() && !m_stream.onItem(node))
                return fail(Problems());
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
        return m_reader.full() ? fail(Problems()) : Result<>();
    }

    YamlReader& m_reader;
    YamlEvents m_events;
    const YamlStream& m_stream;
    bool m_reportsLostText;
    YamlNode m_root;
    std::vector<Open> m_open;
    std::unordered_map<std::string, Anchor> m_anchors;
    std::vector<std::string_view> m_keys; // Kept only to spare allocations.
    std::int64_t m_values = 0;
    std::int64_t m_held = 0;     // The values in memory.
    std::int64_t m_anchored = 0; // The values that anchors have kept since the last streamed item.
};

} // namespace

YamlNode YamlReader::parse(std::string_view text, const YamlStream& stream) {
    // libyaml compares each of these with all the others.
    if (QByteArrayView(text).count("\n%TAG") > limits::nesting) {
        report(0, msg("Yaml", "There are more than %1 tag directives.").arg(limits::nesting));
        return {};
    }
    const std::optional<std::string> mended = mendPastedYaml(text);
    Result<YamlNode> root = TreeBuilder(*this, mended ? *mended : text, stream, m_lostText).build();
    if (!root) {
        for (Problem& problem : root.error())
            report(problem.where.line, std::move(problem.cause), std::move(problem.remedy));
    } else if (root->isMap()) {
        return std::move(*root);
    } else if (root->isNull()) {
        report(0, msg("Yaml", "The file is empty."));
    } else {
        entries(*root);
    }
    return {};
}

Result<> checkForLostText(std::string_view text, const std::string& file) {
    YamlReader yaml(file, LostText::Reported);
    yaml.parse(text);
    return yaml.problemCount() == 0 ? Result<>() : yaml.takeProblems();
}

} // namespace orbat
