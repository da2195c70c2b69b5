#include "database/formats/yaml/pasted_yaml.h"

#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr std::string_view noBreakSpace = "\u00A0";
constexpr std::string_view markdownFence = "```";

void appendMendedLine(std::string& out, std::string_view line) {
    // Tabs that follow a space may belong to a block of text, and stay.
    for (; line.starts_with('\t'); line.remove_prefix(1))
        out += "  ";
    bool betweenTokens = true;
    while (!line.empty()) {
        const bool mend = betweenTokens && line.starts_with(noBreakSpace);
        const char next = mend ? ' ' : line.front();
        out += next;
        line.remove_prefix(mend ? noBreakSpace.size() : 1);
        betweenTokens = next == ':' || next == ',' || (betweenTokens && (next == ' ' || next == '-'));
    }
}

} // namespace

std::optional<std::string> mendPastedYaml(std::string_view text) {
    const bool fenced = trimmed(text).starts_with(markdownFence);
    if (!fenced && text.find("\n\t") == std::string_view::npos && text.find(noBreakSpace) == std::string_view::npos)
        return std::nullopt;
    std::string mended;
    mended.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        appendMendedLine(mended, fenced && text.starts_with(markdownFence) ? "\n" : text.substr(0, length));
        text.remove_prefix(length);
    }
    return mended;
}

} // namespace orbat
