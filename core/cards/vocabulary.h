#pragma once

#include "core/text/spelling.h"

#include <cstdint>
#include <string_view>

namespace orbat {

/// A draft is a picture whose numbers nobody has entered yet.
enum class Kind : std::uint8_t { Unit, Economy, Doctrine, Hq, Draft };
enum class UnitType : std::uint8_t { Infantry, Support, Tank, Bomber, Fighter };
/// What a slot, a target or a selector asks for (7.2).
enum class UnitClass : std::uint8_t { Infantry, Support, Tank, Bomber, Fighter, Ground, Air, Any };
enum class Range : std::uint8_t { Artillery, Battle, Close };
enum class Token : std::uint8_t { Pin, Suppression, Damage, Kill, Cover, Swap };
/// Listed with its table, in `traits.h`, so that a new one rebuilds only its users.
enum class Trait : std::uint8_t;
enum class DeckLimit : std::uint8_t { Limited, Unlimited, Never };
/// When an HQ may be played (6.7).
enum class Phase : std::uint8_t { Repair, Draw, Armament, Battle, Combat };
enum class Resource : std::uint8_t { Factory, Infrastructure, Supply, Tech };

template <>
struct Spellings<Kind> {
    static constexpr auto words = spellings("unit", "economy", "doctrine", "hq", "draft");
};
template <>
struct Spellings<UnitType> {
    static constexpr auto words = spellings("infantry", "support", "tank", "bomber", "fighter");
};
template <>
struct Spellings<UnitClass> {
    static constexpr auto words = spellings("infantry", "support", "tank", "bomber", "fighter", "ground", "air", "any");
};
template <>
struct Spellings<Range> {
    static constexpr auto words = spellings("artillery", "battle", "close");
};
template <>
struct Spellings<Token> {
    static constexpr auto words = spellings("pin", "suppression", "damage", "kill", "cover", "swap");
};
template <>
struct Spellings<DeckLimit> {
    static constexpr auto words = spellings("limited", "unlimited", "never");
};
template <>
struct Spellings<Phase> {
    static constexpr auto words = spellings("repair", "draw", "armament", "battle", "combat");
};
template <>
struct Spellings<Resource> {
    static constexpr auto words = spellings("factory", "infrastructure", "supply", "tech");
};

inline constexpr std::string_view neutralFaction = "neutral";
inline constexpr auto builtInFactions = spellings("axis", "allies", "comintern", neutralFaction);

/// One bit for each `UnitType`.
using TypeMask = std::uint8_t;

constexpr TypeMask maskOf(UnitType type) {
    return static_cast<TypeMask>(1U << static_cast<unsigned>(type));
}

constexpr TypeMask maskOf(UnitClass wanted) {
    constexpr TypeMask ground = maskOf(UnitType::Infantry) | maskOf(UnitType::Support) | maskOf(UnitType::Tank);
    constexpr TypeMask air = maskOf(UnitType::Bomber) | maskOf(UnitType::Fighter);
    switch (wanted) {
    case UnitClass::Infantry:
        return maskOf(UnitType::Infantry);
    case UnitClass::Support:
        return maskOf(UnitType::Support);
    case UnitClass::Tank:
        return maskOf(UnitType::Tank);
    case UnitClass::Bomber:
        return maskOf(UnitType::Bomber);
    case UnitClass::Fighter:
        return maskOf(UnitType::Fighter);
    case UnitClass::Ground:
        return ground;
    case UnitClass::Air:
        return air;
    case UnitClass::Any:
        break;
    }
    return ground | air;
}

} // namespace orbat
