#include "database/formats/yaml/plain_items.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"

#include <algorithm>

namespace orbat {
namespace {

bool isPlainItem(std::string_view item) {
    constexpr std::size_t mostBytes = 65'536;
    constexpr int mostDepth = limits::nesting / 4; // Of brackets, and again of indentation.
    int brackets = 0;
    int indent = 0;
    bool indenting = true;
    char previous = '\n';
    for (const char mark : item.substr(0, mostBytes)) {
        brackets = std::max(0, brackets + int{mark == '[' || mark == '{'} - int{mark == ']' || mark == '}'});
        indenting = mark == '\n' || (indenting && (mark == ' ' || mark == '-' || mark == '?'));
        indent = mark == '\n' ? 0 : indent + int{indenting};
        const bool refers = (mark == '&' || mark == '*') && std::string_view(" \t\n[{,").find(previous) != item.npos;
        if (refers || brackets > mostDepth || indent > mostDepth)
            return false;
        previous = mark;
    }
    return item.size() <= mostBytes;
}

} // namespace

std::string withoutPlainItems(std::string_view text, std::string_view key) {
    constexpr std::size_t none = std::string_view::npos;
    std::string kept;
    bool inList = false;
    std::size_t dashIndent = none;
    std::size_t itemStart = none;
    const auto endItem = [&](std::size_t end) {
        if (itemStart == none)
            return;
        if (const std::string_view item = text.substr(itemStart, end - itemStart); isPlainItem(item))
            kept.append(static_cast<std::size_t>(std::ranges::count(item, '\n')), '\n');
        else
            kept += item;
        itemStart = none;
    };
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(text.find('\n', start), text.size() - 1) + 1;
        const std::string_view line = text.substr(start, end - start);
        const std::size_t indent = line.find_first_not_of(" \t\r\n");
        if (indent != none && line[indent] != '#' && (dashIndent == none || indent <= dashIndent)) {
            endItem(start);
            if (inList && line.substr(indent).starts_with("- ") && (dashIndent == none || indent == dashIndent)) {
                dashIndent = indent;
                itemStart = start;
            } else {
                inList = line.starts_with(key) && trimmed(line.substr(key.size())) == ":";
                dashIndent = none;
            }
        }
        if (itemStart == none)
            kept += line;
    }
    endItem(text.size());
    return kept;
}

} // namespace orbat
