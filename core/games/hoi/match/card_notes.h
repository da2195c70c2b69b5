#pragma once

#include "core/games/hoi/game.h"

// What the table and the terminal say of a card beyond its face.

namespace orbat::hoi {

/// How a card on the field differs from its print: "Cannot attack", "Armor 3", "Frail". Nothing for an enemy's
/// face-down unit.
std::vector<Message> changesOf(const View& view, Seat seat, Place place);

/// The card that an event brings into play, turns up or destroys. That is when its text most often matters.
CardId cardToReadIn(const Event& event);

/// The sentences that players must carry out by hand. Nothing for `noCard`.
std::vector<std::string> sentencesByHand(const Game& game, CardId card);
Message byHandNote(const Game& game, CardId card, const std::string& sentence);
/// Adds a line to the log for each such sentence on the event's `cardToReadIn`.
void noteWorkByHand(const Game& game, const Event& event, std::vector<LogLine>& lines);

/// A card with the numbers and traits that it has on the field now.
Card asItStands(const View& view, Seat seat, Place place);

/// The economy cards off the lines that do more than provide resources, and how many copies of each are in play.
std::vector<std::pair<CardId, int>> economyWithAbilities(const View& view, Seat seat);

} // namespace orbat::hoi
