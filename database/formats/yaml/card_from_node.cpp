#include "core/cards/fields/cells.h"
#include "core/cards/fields/effect_parts.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "database/formats/yaml/card_node.h"

#include <algorithm>
#include <bitset>
#include <limits>

namespace orbat {
namespace {

/// A key for each field, but one for the whole cost.
constexpr auto cardKeys = [] {
    std::array<std::string_view,
               fieldTable::rows.size() + 1 - std::ranges::count_if(fieldTable::rows, &FieldRow::isCost)>
        keys{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < fieldTable::rows.size(); ++i) {
        const FieldRow& row = rowOf(static_cast<Field>(i));
        if (const std::string_view key = row.isCost() ? "cost" : row.spelling; std::ranges::count(keys, key) == 0)
            keys[count++] = key;
    }
    return keys;
}();

const YamlNode& nodeOfField(const YamlNode& card, Field field) {
    const FieldRow& row = rowOf(field);
    return (row.isCost() ? card["cost"] : card)[row.spelling];
}

/// Reads a list or map into a member of a card. Ranges are left to `checkValues`.
struct MemberReader {
    YamlReader& yaml;
    const YamlNode& node;

    template <class Member>
    void operator()(Member& member) const {
        read(node, member);
    }

    void read(const YamlNode& from, int& number) const {
        yaml.read(from, number, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    }
    void read(const YamlNode& from, bool& flag) const { yaml.read(from, flag); }
    void read(const YamlNode& from, std::optional<double>&) const { refuseListOrMap(from); }
    void read(const YamlNode& from, Framing&) const { refuseListOrMap(from); }

    /// A single value never gets here.
    void refuseListOrMap(const YamlNode& from) const {
        std::string single;
        yaml.read(from, single);
    }
    void read(const YamlNode& from, std::string& text) const {
        if (yaml.read(from, text))
            text = cleanText(text);
    }
    template <class Enum>
    requires std::is_enum_v<Enum>
    void read(const YamlNode& from, Enum& word) const { yaml.read(from, word); }

    template <class Item>
    void read(const YamlNode& from, std::vector<Item>& items) const {
        for (const YamlNode& item : yaml.items(from)) {
            if (!item.isNull() && !yaml.full())
                read(item, items.emplace_back());
        }
    }

    void read(const YamlNode& from, Resources& resources) const {
        if (yaml.expectMap(from, Spellings<Resource>::words)) {
            for (const Resource resource : allOf<Resource>())
                read(from[spell(resource)], resources[resource]);
        }
    }

    void read(const YamlNode& from, Slots& slots) const {
        yaml.expectMap(from, {"front", "extra"});
        read(from["front"], slots.front);
        read(from["extra"], slots.extra);
    }

    void read(const YamlNode& from, Attack& attack) const {
        yaml.expectMap(from, {"range", "token", "piercing", "count", "target", "inverse"});
        read(yaml.required(from, "range"), attack.range);
        read(yaml.required(from, "token"), attack.token);
        read(from["piercing"], attack.piercing);
        read(from["count"], attack.count);
        read(from["target"], attack.targets);
        read(from["inverse"], attack.inverse);
    }

    void read(const YamlNode& from, Effect& effect) const {
        const std::size_t earlier = yaml.problemCount();
        std::vector<EffectPart> parts;
        for (const YamlNode& entry : yaml.entries(from)) {
            parts.push_back({entry.key, {}, entry.line});
            read(entry, parts.back().value);
        }
        if (yaml.problemCount() > earlier)
            return;
        Problems problems;
        storeOrReport(effectFromParts(parts), effect, problems);
        for (const Problem& problem : problems)
            yaml.report(problem.where.line > 0 ? problem.where.line : from.line, problem.cause, problem.remedy);
    }

    void read(const YamlNode& from, SheetCell& cell) const {
        yaml.expectMap(from, {"face_url", "back_url", "columns", "rows", "slot", "unique_back", "sideways", "shape"});
        read(yaml.required(from, "face_url"), cell.faceUrl);
        read(from["back_url"], cell.backUrl);
        read(from["columns"], cell.columns);
        read(from["rows"], cell.rows);
        read(from["slot"], cell.slot);
        read(from["unique_back"], cell.uniqueBack);
        read(from["sideways"], cell.sideways);
        read(from["shape"], cell.shape);
        if (cell.empty())
            cell = {};
    }

    void read(const YamlNode& from, std::vector<CustomField>& fields) const {
        for (const YamlNode& entry : yaml.entries(from)) {
            CustomField field{cleanText(entry.key)};
            read(entry, field.value);
            if (!field.value.empty())
                fields.push_back(std::move(field));
        }
        std::ranges::stable_sort(fields, {}, &CustomField::name);
        if (const auto twice = std::ranges::adjacent_find(fields, {}, &CustomField::name); twice != fields.end())
            yaml.report(from, msg("CardChecks", "“%1” is given twice.").arg(excerpt(twice->name)));
    }
};

/// A single value is read as a spreadsheet's cell is, so `attacks: close damage p1` works too.
void readCardField(YamlReader& yaml, const YamlNode& node, Card& card, Field field) {
    if (!node.isScalar() || field == Field::Custom) {
        visitField(field, MemberReader{yaml, node}, card);
    } else if (const Result<> set = setCell(card, field, node.text); !set) {
        for (const Problem& problem : set.error())
            yaml.report(node, problem.cause, problem.remedy);
    }
}

} // namespace

Card cardFromNode(YamlReader& yaml, const YamlNode& node) {
    Card card;
    const std::size_t beforeKeys = yaml.problemCount();
    if (!yaml.expectMap(node, cardKeys))
        return card;
    const bool strayKeys = yaml.problemCount() > beforeKeys;
    yaml.expectMap(node["cost"], {"factory", "infrastructure", "supply"});

    std::bitset<fieldTable::rows.size()> unread;
    SignedCosts signedCosts;
    for (std::size_t i = 0; i < unread.size(); ++i) {
        const auto field = static_cast<Field>(i);
        const std::size_t earlier = yaml.problemCount();
        if (const YamlNode& value = nodeOfField(node, field); !value.isNull()) {
            readCardField(yaml, value, card, field);
            signedCosts.note(field, value.text);
        }
        unread[i] = yaml.problemCount() > earlier;
    }
    const Result<> moved = signedCosts.moveToProvides(card, card.provides);
    for (const Problem& problem : moved ? Problems() : moved.error())
        yaml.report(node["provides"], problem.cause, problem.remedy);
    for (std::string& trait : card.traits)
        trait = idFromName(trait);
    finishRow(card);

    // Leaves out problems that are mere consequences of an unreadable value or a misspelt key.
    if (unread[static_cast<std::size_t>(Field::Kind)] || (strayKeys && node["kind"].isNull()))
        return card;
    for (const FieldProblem& problem : checkValues(card)) {
        if (!unread[static_cast<std::size_t>(problem.field)] &&
            !(strayKeys && nodeOfField(node, problem.field).isNull()))
            yaml.report(lineOfProblem(node, problem), problem.cause, problem.remedy);
    }
    return card;
}

int lineOfProblem(const YamlNode& card, const FieldProblem& problem) {
    const YamlNode& field = nodeOfField(card, problem.field);
    if (field.isList() && problem.item >= 0 && problem.item < std::ssize(field.children))
        return field.children[static_cast<std::size_t>(problem.item)].line;
    return field.line > 0 ? field.line : card.line;
}

} // namespace orbat
