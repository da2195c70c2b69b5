#pragma once

#include "database/formats/yaml/yaml_node.h"

#include <string>

namespace orbat {

/// A map or list as a YAML document. Text is quoted wherever a YAML reader could take it for something else, and the
/// same node always gives the same bytes.
std::string writeYaml(const YamlNode& node);

} // namespace orbat
