#pragma once

#include "core/games/hoi/frames/frame.h"

#include <optional>
#include <vector>

namespace orbat::hoi {

/// The cards that a frame names, each once.
std::vector<CardId> cardsIn(const Frame& frame);

/// Carries frames from a game to one that has only some of its cards, and moves back. Each game numbers its cards,
/// abilities, effects, memories and traits in its own way. Both games must outlive it.
class Translation {
public:
    /// `cards` gives, for each card of `part`, its id in `whole`.
    Translation(const Game& whole, const Game& part, std::vector<CardId> cards);

    /// For a frame that names only cards of the part. It keeps no trace of the others.
    [[nodiscard]] Frame toPart(const Frame& frame) const;
    /// `view` is that of the seat to act, in the whole game.
    [[nodiscard]] Action toWhole(Action action, const View& view) const;
    [[nodiscard]] Edit toWhole(Edit edit) const;

private:
    using Ids = std::vector<std::optional<std::uint16_t>>; // By the id in the whole game.

    void pairAbilities(CardId inWhole, CardId inPart);
    void pairParts(AbilityId inWhole, AbilityId inPart);
    void pairRequirements(RequirementId inWhole, RequirementId inPart);
    void pairMemories(const QuantityFacts& inWhole, const QuantityFacts& inPart);
    void carryOver(Player& player) const;
    [[nodiscard]] TraitMask traitsInPart(TraitMask traits) const;

    const Game& m_whole;
    const Game& m_part;
    std::vector<CardId> m_cards;
    Ids m_abilities;
    Ids m_effects;
    Ids m_instructions;
    Ids m_memories;
    /// For each card of the part, where each of its abilities stands on that card in the whole game.
    std::vector<std::vector<std::uint8_t>> m_abilityPlaces;
};

} // namespace orbat::hoi
