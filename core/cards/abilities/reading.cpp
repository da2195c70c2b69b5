#include "core/cards/abilities/card_abilities.h"

namespace orbat {

std::vector<Passage> readAbilityText(std::string_view text, const Card& /*card*/, std::span<const CardSet> /*sets*/,
                                     Suggest /*suggest*/) {
    if (text.empty())
        return {};
    return {{0, text.size(), {}, Objection{0, text.size(), msg("Abilities", "Orbat cannot play this sentence.")}}};
}

} // namespace orbat
