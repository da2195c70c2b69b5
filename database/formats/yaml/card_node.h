#pragma once

#include "core/cards/card.h"
#include "core/cards/checks/card_checks.h"
#include "database/formats/yaml/yaml_reader.h"

// One card as a tree of values, which YAML and JSON share.

namespace orbat {

enum class Defaults : std::uint8_t { LeftOut, FilledIn };

YamlNode cardToNode(const Card& card, Defaults defaults);

/// Reports whatever is wrong with the card, but for the factions and traits that it names.
Card cardFromNode(YamlReader& yaml, const YamlNode& node);

/// The line of the value that a problem is about, or else that of the card.
int lineOfProblem(const YamlNode& card, const FieldProblem& problem);

} // namespace orbat
