#include "core/games/battle/table/rulebook.h"

#include "core/games/battle/names.h"

#include <utility>

namespace orbat::battle {
namespace {

Message allBonuses() {
    std::vector<Message> texts;
    for (CardId card = cardOf(2, Suit::Spades); card < cardCount; ++card)
        if (Message text = bonusText(card); !text.empty())
            texts.push_back(std::move(text));
    return Message::joined(std::move(texts), " ");
}

RuleSection cardRules() {
    return {
        "1",
        msg("BattleRules", "Cards"),
        {{"1.1",
          msg("BattleRules",
              "Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).")},
         {"1.2",
          msg("BattleRules",
              "A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all."),
          msg("BattleRules", "Jokers command as spades, and act after them.")},
         {"1.3", allBonuses(),
          msg("BattleRules", "The bonus comes first. A command card is discarded when its orders are done.")},
         {"1.4",
          msg("BattleRules",
              "A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1."),
          msg("BattleRules", "A joker never costs morale.")}}};
}

RuleSection unitRules() {
    return {
        "2",
        msg("BattleRules", "Units"),
        {{"2.1",
          msg("BattleRules",
              "Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit's strength, and without any it is gone.")},
         {"2.2",
          msg("BattleRules",
              "A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken."),
          msg("BattleRules", "Static and broken units take no orders.")},
         {"2.3",
          msg("BattleRules",
              "A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit."),
          msg("BattleRules",
              "A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.")},
         {"2.4",
          msg("BattleRules",
              "For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card's suit. A broken unit needs a bonus."),
          msg("BattleRules", "A static unit that is identified faces the enemy.")},
         {"2.5",
          msg("BattleRules",
              "Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks."),
          msg("BattleRules",
              "The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.")}}};
}

RuleSection fireRules() {
    return {"3",
            msg("BattleRules", "Fire"),
            {{"3.1",
              msg("BattleRules",
                  "The firer pulls a card. The target loses as much strength as the card falls short of the firer's.")},
             {"3.2",
              msg("BattleRules", "After a loss the target pulls a card too. A suit above its own is a morale hit.")}}};
}

RuleSection closeCombatRules() {
    return {
        "4",
        msg("BattleRules", "Close combat"),
        {{"4.1",
          msg("BattleRules",
              "Attacker and defender each pull a card for themselves. A higher suit than the unit's is a morale hit. A value under the enemy's strength costs 1 strength. A value equal to the unit's own restores it, or earns an invigorated unit a spare coin."),
          msg("BattleRules",
              "The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit's own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.")},
         {"4.2", msg("BattleRules",
                     "In the first round of its charge, a troop is stronger by the move that it has not used.")},
         {"4.3",
          msg("BattleRules",
              "The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move."),
          msg("BattleRules", "No other unit attacks a locked one.")},
         {"4.4", msg("BattleRules", "A demoralized unit retreats from a charge, and fights only if it cannot."),
          msg("BattleRules",
              "It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.")}}};
}

RuleSection momentumRules() {
    return {
        "5",
        msg("BattleRules", "Momentum"),
        {{"5.1",
          msg("BattleRules",
              "While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value."),
          msg("BattleRules", "Both choose in secret.")},
         {"5.2",
          msg("BattleRules",
              "A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.")},
         {"5.3", msg("BattleRules", "When a round would begin with both hands empty, Chaos gives way to Panic.")}}};
}

RuleSection houseRules() {
    const Message option = msg("BattleRules", "A scenario file may change these numbers.");
    return {
        "6",
        msg("BattleRules", "Orbat's house rules"),
        {{"6.1",
          msg("BattleRules",
              "House rule: the field is 10 squares by 8, with one unit to a square, a general's square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter."),
          {},
          option},
         {"6.2",
          msg("BattleRules",
              "House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static."),
          {},
          option},
         {"6.3",
          msg("BattleRules",
              "House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends."),
          {},
          option},
         {"6.4", msg("BattleRules", "House rule: when the deck runs out, the discards are shuffled to replace it.")},
         {"6.5",
          msg("BattleRules",
              "House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card."),
          {},
          option},
         {"6.6", msg("BattleRules", "House rule: a side may concede whenever it has a decision to make.")}}};
}

} // namespace

Rulebook rulebook() {
    return {
        Message::verbatim("Battle"),
        msg("BattleRules",
            "An unofficial practice table for the Chaos phase of James LaFond's game. Its other chapters were not available, so the house rules of section 6 are Orbat's own."),
        {cardRules(), unitRules(), fireRules(), closeCombatRules(), momentumRules(), houseRules()}};
}

} // namespace orbat::battle
