#include "core/games/hoi/text/ability_rules.h"

#include "core/games/hoi/basics.h"

namespace orbat::hoi {

RuleSection abilityRules() {
    return {"12",
            msg("Rules", "Abilities"),
            {
                {"12.1",
                 msg("Rules",
                     "A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden."),
                 msg("Rules", "The original has no rules for abilities, so all of this section is Orbat’s ruling.")},
                {"12.2",
                 msg("Rules",
                     "A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability."),
                 msg("Rules",
                     "A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.")},
                {"12.3",
                 msg("Rules",
                     "Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written."),
                 msg("Rules",
                     "An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.")},
                {"12.4",
                 msg("Rules",
                     "Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.")},
                {"12.5",
                 msg("Rules",
                     "You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do."),
                 msg("Rules", "At most %1 in a round, so that an ability that costs nothing has an end.")
                     .arg(capacity::uses)},
                {"12.6",
                 msg("Rules",
                     "“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.")},
                {"12.7",
                 msg("Rules",
                     "A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land."),
                 msg("Rules",
                     "Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.")},
                {"12.8",
                 msg("Rules",
                     "If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.")
                     .arg(capacity::chain)},
                {"12.9",
                 msg("Rules", "A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once."), msg("Rules", "To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.")},
                {"12.10",
                 msg("Rules",
                     "An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side."),
                 msg("Rules",
                     "A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.")
                     .arg(capacity::hand)},
                {"12.11",
                 msg("Rules",
                     "All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.")},
                {"12.12",
                 msg("Rules",
                     "If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.")},
                {"12.13",
                 msg("Rules",
                     "Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.")},
            }};
}

} // namespace orbat::hoi
