#include "database/formats/yaml/yaml_reader.h"

#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"

#include <QByteArray>

#include <algorithm>
#include <limits>
#include <utility>

namespace orbat {
namespace {

Message subjectOf(const YamlNode& node) {
    return node.key.empty() ? msg("Yaml", "This") : msg("Yaml", "“%1”").arg(excerpt(node.key));
}

Message outOfRange(const YamlNode& node, std::string_view least, std::string_view most) {
    return msg("CardChecks", "%1 must be from %2 to %3, not %4.")
        .arg(subjectOf(node))
        .arg(least)
        .arg(most)
        .arg(excerpt(node.text));
}

template <class T>
std::optional<T> reported(YamlReader& reader, const YamlNode& node, const Result<T>& value) {
    if (value)
        return *value;
    for (const Problem& problem : value.error())
        reader.report(node, problem.cause, problem.remedy);
    return std::nullopt;
}

} // namespace

bool YamlReader::checkVersion(const YamlNode& root, int newest) {
    int version = 1;
    const YamlNode& node = root["format"];
    if (!root.isMap() || (!node.isNull() && !read(node, version, 1, std::numeric_limits<int>::max())))
        return false;
    if (version > newest) {
        m_problems.clear(); // What a newer file holds is no fault of its author's.
        report(node,
               msg("Yaml", "This file has format %1, and this Orbat reads up to format %2.").arg(version).arg(newest),
               msg("Yaml", "Update Orbat."));
    }
    return version <= newest;
}

bool YamlReader::expectMap(const YamlNode& node, std::span<const std::string_view> keys) {
    std::vector<bool> seen(keys.size());
    for (const YamlNode& child : entries(node)) {
        const auto key = std::ranges::find_if(keys, [&](std::string_view known) { return child.hasKey(known); });
        if (full())
            break;
        if (key == keys.end())
            report(child, msg("Yaml", "Unknown key “%1”.").arg(excerpt(child.key)),
                   suggestWord(excerpt(child.key), keys));
        else if (const auto index = static_cast<std::size_t>(key - keys.begin()); seen[index])
            report(child, msg("CardChecks", "“%1” is given twice.").arg(*key));
        else
            seen[index] = true;
    }
    return node.isMap();
}

bool YamlReader::expectMap(const YamlNode& node, std::initializer_list<std::string_view> keys) {
    return expectMap(node, std::span(keys.begin(), keys.size()));
}

std::span<const YamlNode> YamlReader::entries(const YamlNode& node) {
    if (node.isMap())
        return node.children;
    if (!node.isNull())
        report(node, msg("Yaml", "%1 must hold keys with values.").arg(subjectOf(node)),
               msg("Yaml", "Write “key: value”, with a space after the colon."));
    return {};
}

std::span<const YamlNode> YamlReader::items(const YamlNode& node) {
    return node.isList() ? std::span(node.children) : std::span(&node, node.isNull() ? 0 : 1);
}

const YamlNode& YamlReader::required(const YamlNode& map, std::string_view key) {
    const YamlNode& node = map[key];
    if (node.isNull() && map.isMap())
        report(node.line > 0 ? node : map, msg("Yaml", "“%1” is missing.").arg(key));
    return node;
}

bool YamlReader::expectScalar(const YamlNode& node) {
    if (node.isList() || node.isMap())
        report(node, msg("Yaml", "%1 must be a single value.").arg(subjectOf(node)),
               msg("Yaml", "If it is text, put it in quotes."));
    return node.isScalar();
}

bool YamlReader::read(const YamlNode& node, std::string& value) {
    if (!expectScalar(node))
        return false;
    value = node.text;
    return true;
}

bool YamlReader::read(const YamlNode& node, bool& value) {
    const std::optional<bool> flag = expectScalar(node) ? reported(*this, node, typedFlag(node.text)) : std::nullopt;
    value = flag.value_or(value);
    return flag.has_value();
}

bool YamlReader::read(const YamlNode& node, int& value, int least, int most) {
    const std::optional<int> number = expectScalar(node) ? reported(*this, node, typedNumber(node.text)) : std::nullopt;
    if (!number)
        return false;
    if (*number < least || *number > most) {
        report(node, outOfRange(node, std::to_string(least), std::to_string(most)));
        return false;
    }
    value = *number;
    return true;
}

bool YamlReader::read(const YamlNode& node, double& value, double least, double most) {
    if (!expectScalar(node))
        return false;
    bool parsed = false;
    const double number = QByteArray::fromStdString(fold(node.text)).replace(',', '.').toDouble(&parsed);
    if (!parsed || !(number >= least && number <= most)) {
        report(node, outOfRange(node, QByteArray::number(least).toStdString(), QByteArray::number(most).toStdString()));
        return false;
    }
    value = number;
    return true;
}

bool YamlReader::readColor(const YamlNode& node, std::string& value) {
    // Without quotes, "#c03020" is a comment, and leaves its key with no value.
    if (node.isNull() ? node.line == 0 : !expectScalar(node))
        return false;
    std::string digits = fold(node.text);
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        report(node, msg("Yaml", "%1 must be a colour such as \"#c03020\", in quotes.").arg(subjectOf(node)));
        return false;
    }
    value = '#' + digits;
    return true;
}

std::optional<std::size_t> YamlReader::readWord(const YamlNode& node, std::span<const std::string_view> words) {
    return expectScalar(node) ? reported(*this, node, typedWord(node.text, words)) : std::nullopt;
}

void YamlReader::report(const YamlNode& node, Message cause, Message remedy) {
    report(node.line, std::move(cause), std::move(remedy));
}

void YamlReader::report(int line, Message cause, Message remedy) {
    if (!full())
        m_problems.push_back({{m_file, line}, std::move(cause), std::move(remedy)});
}

bool YamlReader::full() const {
    return m_problems.size() >= limits::problemsReported;
}

Failure YamlReader::takeProblems() {
    std::ranges::stable_sort(m_problems, {}, [](const Problem& problem) { return problem.where.line; });
    if (full())
        m_problems.push_back(
            {{m_file}, msg("Yaml", "Reading stopped after %1 problems.").arg(limits::problemsReported)});
    return fail(std::exchange(m_problems, {}));
}

} // namespace orbat
