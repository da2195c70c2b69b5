#include "core/cards/card.h"

#include "core/cards/traits.h"

#include <algorithm>

namespace orbat {
namespace {

template <class Types>
TypeMask unionOf(const Types& types) {
    TypeMask mask = 0;
    for (const auto type : types)
        mask |= maskOf(type);
    return mask;
}

} // namespace

int Resources::*Resources::memberOf(Resource resource) {
    switch (resource) {
    case Resource::Factory:
        return &Resources::factory;
    case Resource::Infrastructure:
        return &Resources::infrastructure;
    case Resource::Supply:
        return &Resources::supply;
    case Resource::Tech:
        break;
    }
    return &Resources::tech;
}

TypeMask Attack::targetMask() const {
    return targets.empty() ? maskOf(UnitClass::Any) : unionOf(targets);
}

TypeMask Card::typeMask() const {
    return unionOf(types);
}

bool Card::hasTrait(std::string_view trait) const {
    return std::ranges::find(traits, trait) != traits.end();
}

bool Card::hasTrait(Trait trait) const {
    return hasTrait(spell(trait));
}

std::optional<int> Card::bestPiercing() const {
    std::optional<int> best;
    for (const Attack& attack : attacks) {
        if (attack.token != Token::Cover && attack.token != Token::Swap)
            best = std::max(best.value_or(0), attack.piercing);
    }
    return best;
}

} // namespace orbat
