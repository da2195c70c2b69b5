#pragma once

#include "database/formats/yaml/yaml_node.h"

#include <string>

namespace orbat {

/// A map or list as lines of YAML, each indented by `indent` spaces. Text is quoted wherever any YAML reader could
/// take it for something else, and the same node always gives the same bytes.
std::string writeYaml(const YamlNode& node, int indent = 0);

} // namespace orbat
