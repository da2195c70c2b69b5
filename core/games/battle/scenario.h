#pragma once

#include "core/games/battle/cards.h"
#include "core/games/battle/grid.h"
#include "core/text/spelling.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace orbat::battle {

enum class Terrain : std::uint8_t { Open, Hill, Woods, Village, Lake, Wetland };
/// How maps are written, in the same order; M is for marsh.
inline constexpr std::string_view terrainLetters = ".HWVLM";

enum class UnitKind : std::uint8_t { Battalion, Battery, Troop, Company };

constexpr bool blocksSight(Terrain terrain) {
    return terrain == Terrain::Hill || terrain == Terrain::Woods || terrain == Terrain::Village;
}

constexpr bool isRough(Terrain terrain) {
    return terrain == Terrain::Woods || terrain == Terrain::Wetland;
}

/// The others are dice.
constexpr bool isDomino(UnitKind kind) {
    return kind == UnitKind::Battalion || kind == UnitKind::Battery;
}

constexpr int mostPips(UnitKind kind) {
    return isDomino(kind) ? 12 : 6;
}

struct Profile {
    int move = 0;
    int range = 0; // 0 for a unit that does not fire.

    bool operator==(const Profile&) const = default;
};

/// The numbers of section 6.
struct HouseRules {
    int hand = 7;
    int rounds = 30;
    int roughCost = 2;
    int objectivePoints = 5;
    int routCardPoints = 1;
    std::array<Profile, 4> profiles{{{2, 2}, {1, 5}, {5, 0}, {3, 2}}}; // By kind.

    [[nodiscard]] const Profile& of(UnitKind kind) const { return profiles[static_cast<std::size_t>(kind)]; }
    bool operator==(const HouseRules&) const = default;
};

struct Recruit {
    UnitKind kind = UnitKind::Battalion;
    int strength = 0;
    std::optional<Suit> coin{}; // None for a unit that starts static.
    Square square = 0;
    Facing facing = Facing::North;

    bool operator==(const Recruit&) const = default;
};

struct Army {
    Square general = 0;
    std::vector<Recruit> units{};

    bool operator==(const Army&) const = default;
};

/// All that a scenario file holds.
struct Scenario {
    std::string name{};
    std::string description{};
    int columns = 10;
    int rows = 8;
    std::array<Terrain, squareCount> terrain{};
    Square objective = 0;
    std::array<Army, 2> armies{}; // Blue in the south, then Red.
    HouseRules house{};

    bool operator==(const Scenario&) const = default;
};

/// What a `Game` can hold; the scenario reader refuses more.
namespace most {
inline constexpr std::size_t unitsInArmy = 12;
inline constexpr std::size_t units = 2 * unitsInArmy;
inline constexpr int move = 9;
inline constexpr int range = 20;
inline constexpr int hand = 20;
inline constexpr int rounds = 99;
inline constexpr int points = 99;
} // namespace most

} // namespace orbat::battle

namespace orbat {

template <>
struct Spellings<battle::Terrain> {
    static constexpr auto words = spellings("open", "hill", "woods", "village", "lake", "wetland");
};
template <>
struct Spellings<battle::UnitKind> {
    static constexpr auto words = spellings("battalion", "battery", "troop", "company");
};
template <>
struct Spellings<battle::Suit> {
    static constexpr auto words = spellings("penny", "nickel", "dime", "quarter");
};
template <>
struct Spellings<battle::Facing> {
    static constexpr auto words = spellings("north", "east", "south", "west");
};

} // namespace orbat
