#pragma once

#include "database/formats/yaml/card_yaml.h"

namespace orbat::test {

inline std::string cardYaml(const CardSet& set, const std::vector<Card>& cards) {
    std::vector<const Card*> pointers;
    pointers.reserve(cards.size());
    for (const Card& card : cards)
        pointers.push_back(&card);
    return writeCardYaml(set, pointers);
}

} // namespace orbat::test
