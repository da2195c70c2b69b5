#pragma once

#include "database/formats/yaml/yaml_reader.h"

#include <functional>
#include <string_view>
#include <vector>

namespace orbat {

/// Whether the root is of a known version and names this game. If not, nothing else is worth reporting.
bool checkGameFile(YamlReader& yaml, const YamlNode& root, std::string_view game);

/// The items of a list that must hold from 1 to `most`, not counting empty ones; none, and a problem, if it does not.
std::vector<std::reference_wrapper<const YamlNode>> requiredItems(YamlReader& yaml, const YamlNode& map,
                                                                  std::string_view key, std::size_t most);

/// Reads a text that must fit on the table, as one line.
void readLabel(YamlReader& yaml, const YamlNode& node, std::string& label, std::size_t mostLetters = 60);

} // namespace orbat
