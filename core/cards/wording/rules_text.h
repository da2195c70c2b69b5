#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <span>
#include <vector>

namespace orbat {

/// One effect as a sentence, with its trigger and duration. `sets` give the names of declared traits.
Message effectText(const Effect& effect, std::span<const CardSet> sets = {});

/// "Breakthrough: Gain 1 VP."; empty if the card has no such effect.
Message breakthroughText(const Card& card, std::span<const CardSet> sets = {});

enum class Markup : std::uint8_t { Removed, Kept };

/// The paragraphs of a card's rules: its breakthrough, each effect, then each line of its `ability`. An effect that
/// those words spell too is left out. Neither traits nor the designer's `text`.
std::vector<Message> rulesText(const Card& card, std::span<const CardSet> sets = {}, Markup markup = Markup::Removed);

/// "Battle: 2 × Pin, piercing 1, against Infantry, inverse"
Message attackText(const Attack& attack);
/// "Front: Infantry, Tank. Extra: Any."
Message slotsText(const Slots& slots);
/// "2 factories"
Message resourceText(Resource resource, int amount);
/// "2 factories, 1 supply", or "Free".
Message costText(const Resources& cost);
/// "+1 infrastructure, −1 factory"; empty if it provides nothing.
Message providesText(const Resources& provides);
/// "Unit — Tank, Infantry", "Defence doctrine", "Persistent HQ".
Message typeLine(const Card& card);

/// All that a card says, a line each: for terminals, screen readers and other programs' text boxes.
std::vector<Message> fullText(const Card& card, std::span<const CardSet> sets = {});

} // namespace orbat
