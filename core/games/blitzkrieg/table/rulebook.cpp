#include "core/games/blitzkrieg/table/rulebook.h"

#include "core/games/blitzkrieg/names.h"

#include <utility>

namespace orbat::blitzkrieg {
namespace {

Message sentences(std::vector<Message> parts) {
    return Message::joined(std::move(parts), " ");
}

RuleSection turnRules() {
    return {
        "1",
        msg("BlitzkriegRules", "Setup and turn"),
        {{"1.1",
          msg("BlitzkriegRules",
              "Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.")},
         {"1.2",
          msg("BlitzkriegRules",
              "On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre's marker your way by the token's value, and draw a token.")},
         {"1.3",
          msg("BlitzkriegRules",
              "In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.")},
         {"1.4", msg("BlitzkriegRules", "You must place a token."),
          msg("BlitzkriegRules", "If none of yours fits anywhere, you lose.")}}};
}

RuleSection spaceRules() {
    return {
        "2",
        msg("BlitzkriegRules", "Spaces"),
        {{"2.1", msg("BlitzkriegRules", "Production draws you a token, improved production two.")},
         {"2.2", msg("BlitzkriegRules", "Bombing takes a random token out of the enemy's reserve."),
          msg("BlitzkriegRules", "It goes back to their bag, and you do not see it.")},
         {"2.3",
          msg("BlitzkriegRules",
              "Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve."),
          msg("BlitzkriegRules", "You see a weapon only when it reaches your reserve.")},
         {"2.4", msg("BlitzkriegRules", "A tactical advantage moves this theatre's marker by its number.")},
         {"2.5",
          msg("BlitzkriegRules",
              "A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.")},
         {"2.6", msg("BlitzkriegRules", "Propaganda scores its number in victory points (VP).")}}};
}

RuleSection tokenRules() {
    return {
        "3",
        msg("BlitzkriegRules", "Tokens"),
        {{"3.1", sentences({abilityText(Ability::Blitz),
                            msg("BlitzkriegRules", "You still draw only one token at the end of the turn.")})},
         {"3.2", sentences({abilityText(Ability::General), abilityText(Ability::Admiral),
                            msg("BlitzkriegRules", "Special weapons are not counted.")})},
         {"3.3", sentences({msg("BlitzkriegRules", "An elite token is simply strong."), abilityText(Ability::TaskForce),
                            abilityText(Ability::Bombing)})},
         {"3.4", abilityText(Ability::Nuclear), msg("BlitzkriegRules", "Those markers stop short of the last space.")},
         {"3.5", abilityText(Ability::Spy),
          msg("BlitzkriegRules", "A copied general or admiral is counted afresh, for the spy's side and theatre.")},
         {"3.6", abilityText(Ability::Scientist)}}};
}

RuleSection scoringRules() {
    return {
        "4",
        msg("BlitzkriegRules", "Scoring"),
        {{"4.1",
          msg("BlitzkriegRules",
              "A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.")},
         {"4.2",
          msg("BlitzkriegRules",
              "Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like."),
          msg("BlitzkriegRules", "The bonus of 2 is added once.")},
         {"4.3",
          msg("BlitzkriegRules",
              "Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies."),
          msg("BlitzkriegRules",
              "The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4."),
          msg("BlitzkriegRules", "A board file sets the VP needed, the first reserve, the theatres and the tokens.")},
         {"4.4", msg("BlitzkriegRules", "You may concede whenever you have a decision to make.")}}};
}

} // namespace

Rulebook rulebook() {
    return {
        Message::verbatim("Blitzkrieg!"),
        msg("BlitzkriegRules",
            "An unofficial practice table for Paolo Mori's game. The built-in board and tokens follow a fan's record, unchecked against a printed copy, and have 16 of the 18 special weapons."),
        {turnRules(), spaceRules(), tokenRules(), scoringRules()}};
}

} // namespace orbat::blitzkrieg
