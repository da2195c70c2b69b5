#pragma once

#include "core/cards/effect.h"
#include "core/text/problem.h"

#include <span>
#include <string>
#include <vector>

namespace orbat {

/// One `key: value` of an effect. YAML, JSON and cells all spell an effect as these.
struct EffectPart {
    std::string key{};
    std::string value{};
    int line = 0;      // Passed on to its problems.
    bool bare = false; // The value is a number or a flag.
};

/// The operation first. Parts that have their default value come only `withDefaults`.
std::vector<EffectPart> effectParts(const Effect& effect, bool withDefaults = false);

Result<Effect> effectFromParts(std::span<const EffectPart> parts);

} // namespace orbat
