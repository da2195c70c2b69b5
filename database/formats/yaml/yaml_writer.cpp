#include "database/formats/yaml/yaml_writer.h"

#include "core/text/spelling.h"

#include <algorithm>
#include <array>
#include <utility>

namespace orbat {
namespace {

using Escape = std::pair<std::string_view, std::string_view>;

// After the first four come characters that some readers take for spaces or line breaks, or refuse.
constexpr auto yamlEscapes = std::to_array<Escape>({{"\"", "\\\""},
                                                    {"\\", "\\\\"},
                                                    {"\n", "\\n"},
                                                    {"\t", "\\t"},
                                                    {"\u00A0", "\\u00A0"},
                                                    {"\u2028", "\\u2028"},
                                                    {"\u2029", "\\u2029"},
                                                    {"\uFEFF", "\\uFEFF"},
                                                    {"\uFFFE", "\\uFFFE"},
                                                    {"\uFFFF", "\\uFFFF"}});

std::string quotedScalar(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string out = "\"";
    while (!text.empty()) {
        const auto escape =
            std::ranges::find_if(yamlEscapes, [&](const Escape& one) { return text.starts_with(one.first); });
        const bool upperControl = text.size() > 1 && text[0] == '\xC2' && static_cast<unsigned char>(text[1]) < 0xA0;
        const auto byte = static_cast<unsigned char>(text[upperControl ? 1 : 0]);
        if (escape != yamlEscapes.end())
            out += escape->second;
        else if (upperControl || byte < ' ' || byte == 0x7F)
            out += {'\\', 'u', '0', '0', digits[byte / 16U], digits[byte % 16U]};
        else
            out += text.front();
        text.remove_prefix(escape != yamlEscapes.end() ? escape->first.size() : upperControl ? 2 : 1);
    }
    return out + '"';
}

bool isPlainLetter(char character) {
    const auto byte = static_cast<unsigned char>(character);
    // The characters that need an escape all begin with one of the three bytes left out.
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= 0x80 && byte != 0xC2 && byte != 0xE2 && byte != 0xEF);
}

std::string scalarText(std::string_view text, bool inLine) {
    static constexpr auto reserved = spellings("true", "false", "yes", "no", "on", "off", "null", "y", "n");
    const std::string_view marks = inLine ? "0123456789 -_./'()+" : "0123456789 -_./'()+,;!?";
    const bool plain =
        !text.empty() && isPlainLetter(text.front()) && text.back() != ' ' &&
        std::ranges::all_of(
            text, [&](char one) { return isPlainLetter(one) || marks.find(one) != std::string_view::npos; }) &&
        (text.size() > 5 || !findWord(text, reserved));
    return plain ? std::string(text) : quotedScalar(text);
}

bool fitsOneLine(const YamlNode& node) {
    return node.inLine || node.children.empty();
}

void appendInLine(std::string& out, const YamlNode& node, bool nested) {
    if (node.isNull() || node.isScalar()) {
        out += node.isNull() ? "null" : node.bare ? node.text : scalarText(node.text, nested);
        return;
    }
    out += node.isMap() ? '{' : '[';
    for (const YamlNode& child : node.children) {
        out += &child == node.children.data() ? "" : ", ";
        if (node.isMap())
            out += scalarText(child.key, true) + ": ";
        appendInLine(out, child, true);
    }
    out += node.isMap() ? '}' : ']';
}

void appendBlock(std::string& out, const YamlNode& node, std::size_t indent, bool afterDash) {
    for (const YamlNode& child : node.children) {
        out.append(std::exchange(afterDash, false) ? 0 : indent, ' ');
        out += node.isMap() ? scalarText(child.key, false) + ':' : "-";
        out += fitsOneLine(child) || node.isList() ? ' ' : '\n';
        if (fitsOneLine(child)) {
            appendInLine(out, child, false);
            out += '\n';
        } else {
            appendBlock(out, child, indent + 2, node.isList());
        }
    }
}

} // namespace

std::string writeYaml(const YamlNode& node, int indent) {
    std::string out;
    appendBlock(out, node, static_cast<std::size_t>(indent), false);
    return out;
}

} // namespace orbat
