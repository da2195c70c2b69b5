#pragma once

#include "core/text/spelling.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace orbat::blitzkrieg {

enum class Ground : std::uint8_t { Land, Sea, Both };
enum class Effect : std::uint8_t {
    None,
    Production,
    ImprovedProduction,
    Bombing,
    Research,
    ImprovedResearch,
    ResearchIndustry,
    Tactical,
    Strategic,
    Propaganda
};
/// The spy and the scientist belong to no arm.
enum class Arm : std::uint8_t { Army, Navy, Air, None };
enum class Ability : std::uint8_t { None, Blitz, General, Admiral, Elite, TaskForce, Bombing, Nuclear, Spy, Scientist };

constexpr bool takesAmount(Effect effect) {
    return effect == Effect::Tactical || effect == Effect::Strategic || effect == Effect::Propaganda;
}

constexpr bool fits(Arm arm, Ground ground) {
    return !(arm == Arm::Army && ground == Ground::Sea) && !(arm == Arm::Navy && ground == Ground::Land);
}

struct Space {
    Ground ground = Ground::Both;
    Effect effect = Effect::None;
    int amount = 0;

    bool operator==(const Space&) const = default;
};

struct Campaign {
    int points = 0;
    std::vector<Space> spaces{};

    bool operator==(const Campaign&) const = default;
};

struct Theatre {
    std::string name{};
    int track = 0;              // Spaces from the centre to either end.
    std::array<int, 2> marks{}; // Where the bonuses of 1 and 2 begin.
    std::vector<Campaign> campaigns{};

    bool operator==(const Theatre&) const = default;
};

struct Token {
    Arm arm = Arm::None;
    std::uint8_t value = 0;
    Ability ability = Ability::None;
    bool special = false; // From the research pile.

    auto operator<=>(const Token&) const = default;
};

/// All that a board file holds.
struct Board {
    std::string name{};
    int pointsToWin = 25;
    int startingReserve = 3;
    std::vector<Theatre> theatres{};
    std::array<std::vector<Token>, 2> bags{}; // By seat.
    std::vector<Token> research{};

    bool operator==(const Board&) const = default;
};

/// What a `Game` can hold; the board reader refuses more.
namespace most {
inline constexpr std::size_t theatres = 8;
inline constexpr std::size_t campaigns = 4; // In a theatre.
inline constexpr std::size_t spacesInCampaign = 6;
inline constexpr std::size_t spaces = 64;
inline constexpr std::size_t kinds = 48;  // Different tokens.
inline constexpr std::size_t tokens = 60; // In a bag or the research pile.
inline constexpr int track = 20;
inline constexpr int value = 20; // Of a token, a space or a campaign.
inline constexpr int pointsToWin = 200;
} // namespace most

} // namespace orbat::blitzkrieg

namespace orbat {

template <>
struct Spellings<blitzkrieg::Ground> {
    static constexpr auto words = spellings("land", "sea", "both");
};
template <>
struct Spellings<blitzkrieg::Effect> {
    static constexpr auto words =
        spellings("none", "production", "improved-production", "bombing", "research", "improved-research",
                  "research-industry", "tactical", "strategic", "propaganda");
};
template <>
struct Spellings<blitzkrieg::Arm> {
    static constexpr auto words = spellings("army", "navy", "air");
};
template <>
struct Spellings<blitzkrieg::Ability> {
    static constexpr auto words = spellings("none", "blitz", "general", "admiral", "elite", "task-force", "bombing",
                                            "nuclear", "spy", "scientist");
};

} // namespace orbat
