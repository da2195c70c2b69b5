#pragma once

#include <string>
#include <string_view>

namespace orbat {

/// The YAML without those items of the dashed list under the top-level `key` that cannot be past a limit: the short and
/// shallow ones with no anchor or alias. Every line keeps its number.
std::string withoutPlainItems(std::string_view text, std::string_view key);

} // namespace orbat
