#include "core/games/blitzkrieg/names.h"

#include <utility>

namespace orbat::blitzkrieg {

Message sideName(Seat seat) {
    return seat == axis ? msg("Blitzkrieg", "Axis") : msg("Blitzkrieg", "Allies");
}

Message tokenName(const Token& token) {
    Message plain = (token.arm == Arm::Army   ? msg("Blitzkrieg", "Army %1")
                     : token.arm == Arm::Navy ? msg("Blitzkrieg", "Navy %1")
                                              : msg("Blitzkrieg", "Air force %1"))
                        .arg(token.value);
    switch (token.ability) {
    case Ability::None:
        break;
    case Ability::Blitz:
        return msg("Blitzkrieg", "%1 (blitz)").arg(std::move(plain));
    case Ability::Elite:
        return msg("Blitzkrieg", "%1 (elite)").arg(std::move(plain));
    case Ability::TaskForce:
        return msg("Blitzkrieg", "%1 (task force)").arg(std::move(plain));
    case Ability::Bombing:
        return msg("Blitzkrieg", "%1 (bombing)").arg(std::move(plain));
    case Ability::Nuclear:
        return msg("Blitzkrieg", "Nuclear bomb %1").arg(token.value);
    case Ability::General:
        return msg("Blitzkrieg", "General");
    case Ability::Admiral:
        return msg("Blitzkrieg", "Admiral");
    case Ability::Spy:
        return msg("Blitzkrieg", "Spy");
    case Ability::Scientist:
        return msg("Blitzkrieg", "Scientist");
    }
    return plain;
}

Message abilityText(Ability ability) {
    switch (ability) {
    case Ability::None:
    case Ability::Elite:
        break;
    case Ability::Blitz:
        return msg("Blitzkrieg", "After a blitz token you may place another token in the same theatre.");
    case Ability::General:
        return msg(
            "Blitzkrieg",
            "A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.");
    case Ability::Admiral:
        return msg(
            "Blitzkrieg",
            "An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.");
    case Ability::TaskForce:
        return msg("Blitzkrieg", "A task force does not resolve its space.");
    case Ability::Bombing:
        return msg("Blitzkrieg", "A bombing unit also bombs the enemy's reserve.");
    case Ability::Nuclear:
        return msg("Blitzkrieg", "The nuclear bomb is an army that sets you back 2 in every other open theatre.");
    case Ability::Spy:
        return msg("Blitzkrieg", "The spy has the value, type and ability of the enemy's latest token.");
    case Ability::Scientist:
        return msg("Blitzkrieg",
                   "The scientist is worth 0 and takes any free space of an open theatre, in any campaign.");
    }
    return {};
}

Message groundName(Ground ground) {
    return ground == Ground::Land  ? msg("Blitzkrieg", "Land")
           : ground == Ground::Sea ? msg("Blitzkrieg", "Sea")
                                   : msg("Blitzkrieg", "Land and sea");
}

Message effectName(const Space& space) {
    switch (space.effect) {
    case Effect::None:
        break;
    case Effect::Production:
        return msg("Blitzkrieg", "Production");
    case Effect::ImprovedProduction:
        return msg("Blitzkrieg", "Improved production");
    case Effect::Bombing:
        return msg("Blitzkrieg", "Bombing");
    case Effect::Research:
        return msg("Blitzkrieg", "Research");
    case Effect::ImprovedResearch:
        return msg("Blitzkrieg", "Improved research");
    case Effect::ResearchIndustry:
        return msg("Blitzkrieg", "Research industry");
    case Effect::Tactical:
        return msg("Blitzkrieg", "Tactical advantage %1").arg(space.amount);
    case Effect::Strategic:
        return msg("Blitzkrieg", "Strategic advantage %1").arg(space.amount);
    case Effect::Propaganda:
        return msg("Blitzkrieg", "Propaganda %1").arg(space.amount);
    }
    return {};
}

Message effectText(const Space& space) {
    switch (space.effect) {
    case Effect::None:
        break;
    case Effect::Production:
    case Effect::ImprovedProduction:
        return msgPlural("Blitzkrieg", "Draw %n token(s).").count(space.effect == Effect::Production ? 1 : 2);
    case Effect::Bombing:
        return msg("Blitzkrieg", "A random token of the enemy's reserve goes back to their bag.");
    case Effect::Research:
    case Effect::ImprovedResearch:
        return msgPlural("Blitzkrieg", "Put %n special weapon(s) into your bag.")
            .count(space.effect == Effect::Research ? 1 : 2);
    case Effect::ResearchIndustry:
        return msg("Blitzkrieg", "Take a special weapon into your reserve.");
    case Effect::Tactical:
        return msg("Blitzkrieg", "Move this theatre's marker by %1.").arg(space.amount);
    case Effect::Strategic:
        return msg("Blitzkrieg", "Move the marker of another open theatre by %1.").arg(space.amount);
    case Effect::Propaganda:
        return msg("Blitzkrieg", "Score %1 VP.").arg(space.amount);
    }
    return {};
}

Message spaceName(const Game& game, std::size_t space) {
    return Message::verbatim(spaceCode(game, space) + " (" +
                             game.board().theatres[game.layout().sites[space].theatre].name + ")");
}

Message spaceText(const Game& game, const Position& position, std::size_t space) {
    if (const Piece& piece = position.pieces[space]; piece.kind != noKind)
        return Message::joined({sideName(piece.owner), tokenName(game.token(piece.kind))}, ": ");
    const Space& site = game.layout().sites[space].space;
    return site.effect == Effect::None ? groundName(site.ground)
                                       : Message::joined({groundName(site.ground), effectName(site)});
}

Message standingText(const View& view, Seat seat) {
    return msg("Blitzkrieg", "%1: %2 VP, reserve %3, bag %4")
        .arg(sideName(seat))
        .arg(view.position().score[seat])
        .arg(view.reserveSize(seat))
        .arg(view.bagSize(seat));
}

Message markerName(int marker) {
    if (marker == 0)
        return Message::verbatim("0");
    return Message::joined(
        {sideName(marker > 0 ? axis : allies), Message::verbatim(std::to_string(marker > 0 ? marker : -marker))}, " +");
}

Message prompt(const Position& position) {
    switch (position.phase) {
    case Phase::Place:
        return msg("Blitzkrieg", "Place a token from your reserve.");
    case Phase::Blitz:
        return abilityText(Ability::Blitz);
    case Phase::Strategic:
        return effectText({.effect = Effect::Strategic, .amount = position.strategicAmount});
    case Phase::Spoils:
        return msg("Blitzkrieg", "Resolve a free space of the theatre that you won, or pass.");
    case Phase::Over:
        break;
    }
    return resultText(position);
}

Message resultText(const Position& position) {
    if (position.stuck)
        return msg("Blitzkrieg", "%1 win, because %2 cannot place a token.")
            .arg(sideName(position.winner))
            .arg(sideName(opponentOf(position.winner)));
    if (position.alliesFirst && position.score[axis] > position.score[allies])
        return msg("Blitzkrieg", "The Allies win with %1 VP against %2, because they reached the goal first.")
            .arg(position.score[allies])
            .arg(position.score[axis]);
    return msg("Blitzkrieg", "%1 win, with %2 VP against %3.")
        .arg(sideName(position.winner))
        .arg(position.score[position.winner])
        .arg(position.score[opponentOf(position.winner)]);
}

} // namespace orbat::blitzkrieg
