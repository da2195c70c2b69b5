#include "core/cards/card.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

constexpr std::array resourceMembers{&Resources::factory, &Resources::infrastructure, &Resources::supply,
                                     &Resources::tech};

template <class Types>
TypeMask unionOf(const Types& types) {
    TypeMask mask = 0;
    for (const auto type : types)
        mask |= maskOf(type);
    return mask;
}

} // namespace

int& Resources::operator[](Resource resource) {
    return this->*resourceMembers[static_cast<std::size_t>(resource)];
}

int Resources::operator[](Resource resource) const {
    return this->*resourceMembers[static_cast<std::size_t>(resource)];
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

std::optional<int> Card::bestPiercing() const {
    std::optional<int> best;
    for (const Attack& attack : attacks) {
        if (attack.token != Token::Cover && attack.token != Token::Swap)
            best = std::max(best.value_or(0), attack.piercing);
    }
    return best;
}

} // namespace orbat
