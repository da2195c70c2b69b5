#include "database/formats/yaml/card_yaml.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/typed_text.h"
#include "core/support/progress.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/yaml/card_node.h"
#include "database/formats/yaml/yaml_writer.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace orbat {
namespace {

constexpr int cardFormatVersion = 1;
constexpr std::array labelFields{Field::Faction, Field::Traits, Field::Breakthrough, Field::Effects};

std::string_view fileStem(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    return file.substr(0, file.rfind('.'));
}

class SetReader {
public:
    SetReader(const std::string& file, const CardYamlOptions& options)
        : m_yaml(file, LostText::Reported), m_file(file), m_options(options) {}

    Result<CardYaml> read(std::string_view text) {
        if (m_options.progress != nullptr)
            m_options.progress->start(std::ranges::count(text, '\n') + 1);
        const YamlNode root = m_yaml.parse(text, {"cards", [this](const YamlNode& card) { return addCard(card); }});
        if (m_options.progress != nullptr && m_options.progress->cancelled())
            return cancelledFailure();
        if (m_yaml.checkVersion(root, cardFormatVersion) &&
            m_yaml.expectMap(root, {"format", "set", "factions", "traits", "cards"})) {
            // What was not streamed: a lone card, or a list behind an alias.
            for (const YamlNode& card : m_yaml.items(root["cards"])) {
                if (!card.isNull() && !addCard(card))
                    break;
            }
            settleIds();
            readSet(root);
            checkLabelUses();
        }
        for (Card& card : m_result.cards)
            card.set = m_result.set.id;
        return m_yaml.finish(std::move(m_result));
    }

private:
    /// A card to check once the declarations, which may follow it, are known.
    struct LabelUse {
        std::size_t card = 0;
        std::array<int, labelFields.size()> lines{};
    };

    bool addCard(const YamlNode& node) {
        if (m_result.cards.size() >= limits::cardsInFile) {
            reportAt(node, tooManyCards({}, limits::cardsInFile).value());
            return false;
        }
        Card card = cardFromNode(m_yaml, node);
        if (namesOtherLabels(card)) {
            m_labelUses.push_back({m_result.cards.size()});
            std::ranges::transform(labelFields, m_labelUses.back().lines.begin(),
                                   [&](Field field) { return lineOfProblem(node, {field}); });
        }
        m_result.cards.push_back(std::move(card));
        m_result.lines.push_back(node.line);
        m_result.idsGiven.push_back(!node["id"].text.empty());
        if (m_options.progress == nullptr)
            return true;
        m_options.progress->advance(node.line - m_options.progress->done());
        return !m_options.progress->cancelled();
    }

    /// "T-34" and "T-34+" make the same id, yet are two cards: the second becomes `t-34-2`.
    void settleIds() {
        std::vector<Card>& cards = m_result.cards;
        std::unordered_map<std::string, std::size_t> owners(cards.size());
        std::vector<std::size_t> clashing;
        for (const bool given : {true, false}) {
            for (std::size_t index = 0; index < cards.size(); ++index) {
                if (m_result.idsGiven[index] == given && !cards[index].id.empty() &&
                    !owners.try_emplace(cards[index].id, index).second)
                    clashing.push_back(index);
            }
        }
        std::unordered_map<std::string, std::size_t> renumberedByName;
        std::unordered_map<std::string, int> clashes; // By the id made from a name, so that no number is tried twice.
        for (const std::size_t index : clashing) {
            Card& card = cards[index];
            std::size_t twin = owners.at(card.id);
            if (!m_result.idsGiven[index] && fold(card.name) != fold(cards[twin].name))
                twin = renumberedByName.try_emplace(fold(card.name), index).first->second;
            if (twin != index) {
                m_yaml.report(m_result.lines[std::max(index, twin)],
                              msg("Yaml", "The card on line %1 has the id “%2” too.")
                                  .arg(m_result.lines[std::min(index, twin)])
                                  .arg(excerpt(cards[twin].id)),
                              msg("Yaml", "Give each an id of its own."));
                continue;
            }
            for (const std::string stem = card.id; !owners.try_emplace(card.id, index).second;)
                card.id = stem + '-' + std::to_string(++clashes[stem] + 1);
        }
    }

    void readText(const YamlNode& node, std::string& text) {
        if (m_yaml.read(node, text))
            text = cleanText(text);
    }

    void readLabels(const YamlNode& list, std::vector<Label>& labels) {
        for (const YamlNode& node : m_yaml.items(list)) {
            Label label;
            if (node.isScalar()) {
                readText(node, label.name);
            } else if (m_yaml.expectMap(node, {"id", "name", "reminder", "ability", "color", "colour"})) {
                readText(node["id"], label.id);
                readText(node["name"], label.name);
                readText(node["reminder"], label.reminder);
                readText(node["ability"], label.ability);
                m_yaml.readColor(node["color"], label.color);
                m_yaml.readColor(node["colour"], label.color);
            } else {
                continue;
            }
            label.name = label.name.empty() ? label.id : label.name;
            label.id = idFromName(label.id.empty() ? label.name : label.id);
            labels.push_back(std::move(label));
        }
    }

    void readSet(const YamlNode& root) {
        CardSet& set = m_result.set;
        const YamlNode& node = root["set"];
        if (node.isScalar())
            readText(node, set.name);
        else
            m_yaml.expectMap(node, {"id", "name", "description", "theme", "factions", "traits"});
        readText(node["id"], set.id);
        readText(node["name"], set.name);
        readText(node["description"], set.description);
        m_yaml.read(node["theme"], set.theme);
        m_result.writtenSetId = set.id;
        m_result.writtenSetName = set.name;
        if (!m_options.setId.empty())
            set.id = m_options.setId;
        if (set.name.empty())
            set.name = set.id.empty() ? cleanText(fileStem(m_file)) : set.id;
        if (set.id.empty())
            set.id = idFromName(set.name);
        reportAt(node, checkSet(set));
        for (const YamlNode* holder : {&root, &node}) {
            readLabels((*holder)["factions"], set.factions);
            readLabels((*holder)["traits"], set.traits);
        }
        const auto declared = [&](std::string_view key) -> const YamlNode& {
            return root[key].isNull() ? node[key] : root[key];
        };
        reportAt(declared("factions"), checkSet({.id = "set", .factions = set.factions}));
        reportAt(declared("traits"), checkSet({.id = "set", .traits = set.traits}));
    }

    void reportAt(const YamlNode& node, const Problems& problems) {
        for (const Problem& problem : problems)
            m_yaml.report(node, problem.cause, problem.remedy);
    }

    void checkLabelUses() {
        if (m_result.set.factions.size() > cardLimits::labels || m_result.set.traits.size() > cardLimits::labels)
            return;
        std::vector<CardSet> sets{m_result.set};
        sets.insert(sets.end(), m_options.knownSets.begin(), m_options.knownSets.end());
        for (const LabelUse& use : m_labelUses) {
            if (m_yaml.full())
                break;
            for (const FieldProblem& problem : checkLabels(m_result.cards[use.card], sets)) {
                const auto index = std::ranges::find(labelFields, problem.field) - labelFields.begin();
                m_yaml.report(use.lines[static_cast<std::size_t>(index)], problem.cause, problem.remedy);
            }
        }
    }

    YamlReader m_yaml;
    const std::string& m_file;
    const CardYamlOptions& m_options;
    CardYaml m_result;
    std::vector<LabelUse> m_labelUses;
};

void addTextIfAny(YamlNode& map, std::string_view key, const std::string& text) {
    if (!text.empty())
        map.add(key, YamlNode::string(text));
}

void addLabelsIfAny(YamlNode& root, std::string_view key, const std::vector<Label>& labels) {
    YamlNode list = YamlNode::list();
    for (const Label& label : labels) {
        YamlNode map = YamlNode::map(label.ability.empty());
        addTextIfAny(map, "id", label.id);
        addTextIfAny(map, "name", label.name);
        addTextIfAny(map, "reminder", label.reminder);
        addTextIfAny(map, "color", label.color);
        addTextIfAny(map, "ability", label.ability);
        list.add(std::move(map));
    }
    if (!labels.empty())
        root.add(key, std::move(list));
}

} // namespace

Result<CardYaml> readCardYaml(std::string_view text, const std::string& file, const CardYamlOptions& options) {
    return SetReader(file, options).read(text);
}

std::string writeCardYaml(const CardSet& set, std::span<const Card* const> cards) {
    YamlNode about = YamlNode::map();
    addTextIfAny(about, "id", set.id);
    addTextIfAny(about, "name", set.name);
    addTextIfAny(about, "description", set.description);
    addTextIfAny(about, "theme", set.theme);
    YamlNode root = YamlNode::map();
    root.add("format", YamlNode::number(cardFormatVersion));
    root.add("set", std::move(about));
    addLabelsIfAny(root, "factions", set.factions);
    addLabelsIfAny(root, "traits", set.traits);

    std::string text = writeYaml(root) + (cards.empty() ? "cards: []\n" : "cards:");
    for (const Card* card : cards) {
        YamlNode item = YamlNode::list();
        item.add(cardToNode(*card, Defaults::LeftOut));
        text.append("\n").append(writeYaml(item));
    }
    return text;
}

} // namespace orbat
