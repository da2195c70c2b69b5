#pragma once

#include "core/cards/wording/names.h"
#include "core/games/hoi/game.h"

namespace orbat::hoi {

using orbat::nameOf;

/// In lower case, for use inside a sentence: "pinned".
Message nameOf(Condition condition);
/// How a token lands: "nothing", "a pin", "suppression", "damage" or "a kill".
Message landingName(Condition landsAs);
/// "2 factories, 1 supply", or "nothing".
Message wordPrice(Stock price);
/// The price of playing or buying a card, with the resources that it takes away: "1 factory for good".
Message wordCost(const Game& game, CardId card, Stock price);
/// "2 × Damage, piercing 3, against Tank"
Message tokenText(const Shot& shot);
/// The rule by which a card of a kind is played.
std::string_view ruleOfPlaying(Kind kind);
/// A card's name, or "a hidden unit" for `noCard`.
Message cardName(const Game& game, CardId card);
/// How Orbat reads an ability of a card, or one option of it.
Message wordAbility(const Game& game, CardId card, const Ability& ability);
Message wordOption(const Game& game, const Branch& option);

} // namespace orbat::hoi
