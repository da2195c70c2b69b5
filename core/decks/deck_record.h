#pragma once

#include "core/text/message.h"

namespace orbat {

/// How the games ended that a person has played with a deck.
struct DeckRecord {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    [[nodiscard]] int games() const { return wins + losses + draws; }
    /// "3–1", or "3–1–2" once there is a draw.
    [[nodiscard]] std::string figures() const;
    /// "3 wins, 1 defeat", and the draws if there are any.
    [[nodiscard]] Message describe() const;

    bool operator==(const DeckRecord&) const = default;
};

} // namespace orbat
