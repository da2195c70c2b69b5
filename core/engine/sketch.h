#pragma once

#include "core/text/message.h"

#include <string>
#include <variant>
#include <vector>

namespace orbat {

/// One thing that a player can see, such as a score or a unit.
struct Fact {
    std::string key; // Its fixed name in JSON.
    std::variant<int, bool, std::string> value;
};

/// A player's view without graphics: a line of text for the terminal, and the same as facts for JSON.
struct SketchLine {
    std::string list;          // Lines that share it make one JSON array of that name: "players", "hand", "units".
    Message text;              // Empty for a line that only JSON needs.
    std::vector<Fact> facts{}; // With an empty `list` they go to the top level; with none the line is only text.
    bool asks = false;         // It asks the player to decide.
};
using Sketch = std::vector<SketchLine>;

} // namespace orbat
