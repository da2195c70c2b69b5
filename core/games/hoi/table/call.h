#pragma once

#include "core/games/hoi/table/aide.h"

namespace orbat::hoi {

/// A button of the table.
struct Choice {
    enum class Skipping : std::uint8_t { None, ThisBattle, FromNowOn };

    Message label{}; // It names what is at stake.
    Orders orders{};
    bool costly = false;                // It gives something away, and must not look like the usual way on.
    Message obstacle{};                 // Why it cannot be chosen yet.
    Skipping skipping = Skipping::None; // Of the cards that the table has stopped for.
};

/// What the player is asked, and the answers that belong to no card.
struct Call {
    Prompt prompt{};
    Message advice{};             // How to answer.
    Message caution{};            // What the main choice would give up.
    std::optional<Choice> main{}; // Harmless, unless nothing else can be chosen.
    std::vector<Choice> others{};
    std::optional<Forecast> forecast{};
};

/// Only while the aide is asking.
Call callOf(const Aide& aide);
/// The choice that begins with a hinted action, or that confirms the draft which holds it. Null for a card's move.
const Choice* choiceFor(const Aide& aide, const Call& call, Action hint);
void choose(Aide& aide, const Choice& choice);

} // namespace orbat::hoi
