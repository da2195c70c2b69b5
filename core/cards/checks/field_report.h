#pragma once

#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/checks/playable_effects.h"

namespace orbat {

/// Collects the problems of one field, or one item of it.
struct FieldReport {
    FieldProblems& problems;
    Field field = Field::Name;
    int item = -1;
    std::string_view customName{}; // Stands for the field in the messages about text.

    void add(Message cause, Message remedy = {}) const;
    /// `what` names the value as the subject of the sentence.
    void requireRange(int value, int least, int most, Message what) const;
    void requireAtMost(std::size_t count, int most) const;
    void requireLine(std::string_view text, int mostCharacters) const;
    void requireText(std::string_view text, int mostCharacters = cardLimits::textLength) const;
};

void checkEffects(FieldReport report, const Card& card, const std::vector<Effect>& effects);

} // namespace orbat
