#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orbat {

/// YAML as it comes from a web page, a chat or an editor that indents with tabs, made valid line for line: without a
/// Markdown fence, and with plain spaces in its indentation and after its colons. None if it needs no change.
std::optional<std::string> mendPastedYaml(std::string_view text);

} // namespace orbat
