#include "core/games/hoi/rulebook.h"

#include "core/cards/traits.h"
#include "core/games/hoi/text/ability_rules.h"

namespace orbat::hoi {
namespace {

RuleSection deckRules() {
    return {
        "1",
        msg("Rules", "Decks"),
        {
            {"1.1", msg("Rules", "Build a deck of no fewer than 60 cards and no more than 120."),
             msg("Rules", "The original says “60” in one place. Orbat allows the whole range.")},
            {"1.2",
             msg("Rules",
                 "Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.")},
            {"1.3",
             msg("Rules", "Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.")},
            {"1.4", msg("Rules", "Every deck needs a doctrine.")},
            {"1.5",
             msg("Rules",
                 "Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).")},
            {"1.6",
             msg("Rules",
                 "A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.")},
        }};
}

RuleSection setupRules() {
    return {
        "2",
        msg("Rules", "Setup"),
        {
            {"2.1",
             msg("Rules",
                 "You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).")},
            {"2.2",
             msg("Rules",
                 "Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.")},
            {"2.3", msg("Rules", "Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.")},
            {"2.4",
             msg("Rules", "If the format allows it, you may once shuffle all 10 back and draw anew."),
             {},
             msg("Rules", "Off by default.")},
            {"2.5", msg("Rules", "A coin gives one player the initiative, and both show their doctrines.")},
        }};
}

RuleSection roundRules() {
    return {
        "3",
        msg("Rules", "The round"),
        {
            {"3.1",
             msg("Rules",
                 "A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.")},
            {"3.2", msg("Rules", "The initiative passes to the other player with each new round."),
             msg("Rules", "The original does not say when it passes."),
             msg("Rules", "It can stay with one player instead.")},
            {"3.3",
             msg("Rules",
                 "What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.")},
            {"3.4",
             msg("Rules",
                 "A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.")},
        }};
}

RuleSection repairRules() {
    return {
        "4",
        msg("Rules", "Repair phase"),
        {
            {"4.1", msg("Rules", "You get back all that you spent."),
             msg("Rules", "If an effect exhausted more than you had left, the rest stays spent for this round.")},
            {"4.2",
             msg("Rules",
                 "To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.")},
            {"4.3", msg("Rules", "To make a pinned or suppressed unit ready, pay 1 supply."),
             msg("Rules", "Free Supply covers both conditions, and works by itself.")},
        }};
}

RuleSection drawRules() {
    return {"5",
            msg("Rules", "Draw phase"),
            {
                {"5.1", msg("Rules", "Draw as many cards as you like, or none, for 1 infrastructure each.")},
                {"5.2",
                 msg("Rules", "With 10 cards in hand you draw no more. In this phase you may discard to make room.")},
            }};
}

RuleSection armamentRules() {
    return {
        "6",
        msg("Rules", "Armament phase"),
        {
            {"6.1",
             msg("Rules",
                 "Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line."),
             msg("Rules", "It need not wait a round to fight.")},
            {"6.2",
             msg("Rules",
                 "Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost."),
             msg("Rules",
                 "After the armament phase each player may rearrange once more. Then the lines are fixed for the round.")},
            {"6.3",
             msg("Rules",
                 "Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away."),
             msg("Rules", "Gains can first be spent next round. Losses come out of spent resources first."),
             msg("Rules", "Gains can be ready to spend at once, and losses can come out of unspent resources first.")},
            {"6.4",
             msg("Rules",
                 "Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up."),
             msg("Rules", "At most 99 in a round, so that a card that costs nothing has an end.")},
            {"6.5",
             msg("Rules",
                 "A Field Factory is an economy card that uses up room in a line. It takes no part in battles."),
             msg("Rules", "The original also gives it a section of its own. Orbat uses the lines.")},
            {"6.6", msg("Rules", "Pay a doctrine’s cost once, and it is yours for the rest of the game.")},
            {"6.7",
             msg("Rules",
                 "Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over."),
             msg("Rules",
                 "A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through."),
             msg("Rules", "How many active HQs you may have at once: 1 by default.")},
            {"6.8",
             msg("Rules", "If the format says so, you may discard one of your cards from a line to make room."),
             {},
             msg("Rules", "Off by default.")},
        }};
}

RuleSection attackRules() {
    return {
        "7",
        msg("Rules", "Attacking"),
        {
            {"7.1",
             msg("Rules",
                 "To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots."),
             msg("Rules", "A doctrine card serves once a round, and a unit attacks once a round."),
             msg("Rules", "Either limit can be lifted. A doctrine then serves at most 99 times a round.")},
            {"7.2",
             msg("Rules",
                 "One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.")},
            {"7.3",
             msg("Rules",
                 "Support units also fit infantry slots, but a force needs one infantry unit for each of them."),
             msg("Rules", "None is needed for a unit with a second type, in a support slot, or in an air slot.")},
            {"7.4",
             msg("Rules",
                 "To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.")},
            {"7.5",
             msg("Rules",
                 "Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first."),
             msg("Rules",
                 "Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.")},
            {"7.6",
             msg("Rules",
                 "A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.")},
            {"7.7",
             msg("Rules", "An attack that nobody defends breaks through, and the doctrine pays out, usually in VP."),
             msg("Rules", "Units that break through stay ready. Winning a battle is no breakthrough."),
             msg("Rules", "A breakthrough can pin the units that make it.")},
        }};
}

RuleSection combatRules() {
    return {
        "8",
        msg("Rules", "Combat"),
        {
            {"8.1",
             msg("Rules",
                 "A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.")},
            {"8.2",
             msg("Rules",
                 "Within a range both sides fire before any token lands, so even a unit that dies gets its shot."),
             msg("Rules", "Tokens take effect one after another: two damage tokens kill.")},
            {"8.3",
             msg("Rules",
                 "Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.")},
            {"8.4",
             msg("Rules",
                 "A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.")},
            {"8.5",
             msg("Rules",
                 "You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others."),
             msg("Rules", "In each group the attacker’s go first, from the strongest down.")},
            {"8.6",
             msg("Rules",
                 "A token must go to a valid target if there is one. You may choose one whose armor will stop it."),
             msg("Rules",
                 "Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.")},
            {"8.7",
             msg("Rules",
                 "Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range."),
             msg("Rules", "If it can harm nobody, it is lost.")},
            {"8.8",
             msg("Rules",
                 "A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses."),
             msg("Rules", "Tokens that cannot hit its type are placed as usual.")},
            {"8.9",
             msg("Rules",
                 "A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well."),
             msg("Rules", "Its own tokens still land. If it leaves for the hand damaged, it is discarded.")},
            {"8.10",
             msg("Rules",
                 "When close range is over, discard the killed. The others return to their lines as they are.")},
        }};
}

RuleSection traitRules() {
    RuleSection section{"9", msg("Rules", "Traits"), {}};
    for (const TraitRow& trait : traitRows)
        section.rules.push_back(
            {trait.ruleNumber, trait.rule.message(), trait.ruling ? trait.ruling->message() : Message()});
    return section;
}

RuleSection endRules() {
    return {
        "10",
        msg("Rules", "The end"),
        {
            {"10.1",
             msg("Rules", "Reach V-Day on the VP track, and you win on the spot."),
             {},
             msg("Rules", "V-Day is at 10 VP by default.")},
            {"10.2",
             msg("Rules",
                 "A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP."),
             msg("Rules", "A goldfish never runs out of cards.")},
            {"10.3",
             msg("Rules", "If the format says so, you lose when a round begins with only your deck empty."),
             {},
             msg("Rules", "Off by default.")},
            {"10.4",
             msg("Rules",
                 "If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck."),
             {},
             msg("Rules", "Off by default.")},
            {"10.5",
             msg("Rules", "A simulated game stops at the round cap, and is counted as capped rather than drawn."),
             {},
             msg("Rules", "The cap is 60 rounds by default.")},
            {"10.6", msg("Rules", "You may concede at any of your decisions.")},
        }};
}

RuleSection classicRules() {
    return {
        "11",
        msg("Rules", "Classic rules"),
        {
            {"11.1", msg("Rules", "There is no tech: nobody buys it, and nobody pays for lacking it.")},
            {"11.2", msg("Rules", "Every unit on the field can fill any slot that fits it, wherever it stands."),
             msg("Rules", "Cards still stand in two rows, which matter only to effects that name a line."),
             msg("Rules",
                 "The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.")},
            {"11.3", msg("Rules", "Reserves are units from your hand, and cost nothing."),
             msg("Rules", "After the battle they go back to the hand, or to the discards if damaged.")},
            {"11.4",
             msg("Rules",
                 "Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.")},
        }};
}

} // namespace

Rulebook rulebook() {
    return {
        Message::verbatim("Hearts of Iron: The Card Game"),
        msg("Rules",
            "Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day."),
        {deckRules(), setupRules(), roundRules(), repairRules(), drawRules(), armamentRules(), attackRules(),
         combatRules(), traitRules(), endRules(), classicRules(), abilityRules()}};
}

} // namespace orbat::hoi
