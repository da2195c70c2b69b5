#pragma once

#include <string>
#include <vector>

namespace orbat {

/// A faction or a trait that a set declares.
struct Label {
    std::string id{};
    std::string name{};
    std::string reminder{};
    std::string color{};   // "#rrggbb", or empty.
    std::string ability{}; // Of a trait: what every card that has it does.

    bool operator==(const Label&) const = default;
};

struct CardSet {
    std::string id{};
    std::string name{};
    std::string description{};
    std::string theme{}; // A built-in theme's id, or a theme document; empty for the default.
    std::vector<Label> factions{};
    std::vector<Label> traits{};
    bool builtIn = false;

    bool operator==(const CardSet&) const = default;
};

} // namespace orbat
