#include "core/games/battle/names.h"

#include <algorithm>
#include <array>
#include <utility>

namespace orbat::battle {

Message sideName(Seat seat) {
    return seat == blue ? msg("Battle", "Blue") : msg("Battle", "Red");
}

std::string_view rankSign(CardId card) {
    constexpr auto signs = spellings("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "", "");
    return signs[static_cast<std::size_t>(rankOf(card) - 2)];
}

std::string_view suitSign(Suit suit) {
    return spellings("♣", "♦", "♥", "♠")[static_cast<std::size_t>(suit)];
}

Message cardName(CardId card) {
    if (isJoker(card))
        return card == lowJoker ? msg("Battle", "Low joker") : msg("Battle", "High joker");
    return Message::verbatim(std::string(rankSign(card)).append(suitSign(suitOf(card))));
}

Message bonusText(CardId card) {
    switch (rankOf(card)) {
    case 2:
        return msg("Battle", "A 2 identifies a static or demoralized company, with a toss.");
    case 7:
        return msg("Battle", "A 7 identifies a static or demoralized battalion or battery, with a toss.");
    case 10:
        return msg("Battle", "A 10 restores or identifies a unit in sight of your general or the objective.");
    case Jack:
        return msg("Battle", "A jack adds an unseen card to your rout deck.");
    case Queen:
        return msg("Battle", "A queen adds the top discard to your rout deck.");
    case King:
        return msg("Battle", "A king draws a card, or three into an empty hand.");
    case Ace:
        return msg(
            "Battle",
            "An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.");
    case LowJoker:
        return msg("Battle", "The low joker draws a card and adds the top discard to your rout deck.");
    case HighJoker:
        return msg("Battle",
                   "The high joker takes any discard into your hand and adds an unseen card to your rout deck.");
    default:
        return {};
    }
}

Message coinName(Suit suit) {
    const std::array names{msg("Battle", "penny"), msg("Battle", "nickel"), msg("Battle", "dime"),
                           msg("Battle", "quarter")};
    return Message::joined({names[static_cast<std::size_t>(suit)], Message::verbatim(suitSign(suit))}, " ");
}

Message kindName(UnitKind kind) {
    const std::array names{msg("Battle", "Battalion"), msg("Battle", "Battery"), msg("Battle", "Cavalry troop"),
                           msg("Battle", "Company")};
    return names[static_cast<std::size_t>(kind)];
}

Message unitName(const Position& position, UnitId id) {
    const Unit& unit = position.units[id];
    return msg("Battle", "%1 #%2 (%3)").arg(kindName(unit.kind)).arg(id + 1).arg(sideName(unit.owner));
}

Message unitCondition(const Unit& unit) {
    std::vector<Message> parts{Message::verbatim(squareCode(unit.square)),
                               msg("Battle", "strength %1").arg(unit.strength), statusName(unit.status)};
    if (unit.coins > 0)
        parts.push_back(
            unit.coins == 1
                ? coinName(unit.suit)
                : Message::joined({Message::verbatim(std::to_string(unit.coins)), coinName(unit.suit)}, " × "));
    if (unit.status != Status::Static)
        parts.push_back(msg("Battle", "facing %1").arg(facingName(unit.facing)));
    if (unit.locked())
        parts.push_back(msg("Battle", "locked with #%1").arg(unit.lockedWith + 1));
    return Message::joined(std::move(parts));
}

Message unitText(const Position& position, UnitId id) {
    return Message::joined({unitName(position, id), unitCondition(position.units[id])}, ": ");
}

Message statusName(Status status) {
    const std::array names{msg("Battle", "static"), msg("Battle", "invigorated"), msg("Battle", "demoralized"),
                           msg("Battle", "broken"), msg("Battle", "gone")};
    return names[static_cast<std::size_t>(status)];
}

Message facingName(Facing facing) {
    const std::array names{msg("Battle", "north"), msg("Battle", "east"), msg("Battle", "south"),
                           msg("Battle", "west")};
    return names[static_cast<std::size_t>(facing)];
}

Message terrainText(Terrain terrain, const HouseRules& house) {
    switch (terrain) {
    case Terrain::Open:
        break;
    case Terrain::Hill:
        return msg("Battle", "Hill: blocks sight.");
    case Terrain::Woods:
        return msg("Battle", "Woods: block sight, and cost %1 to enter.").arg(house.roughCost);
    case Terrain::Village:
        return msg("Battle", "Village: blocks sight.");
    case Terrain::Lake:
        return msg("Battle", "Lake: cannot be entered.");
    case Terrain::Wetland:
        return msg("Battle", "Wetland: costs %1 to enter.").arg(house.roughCost);
    }
    return msg("Battle", "Open ground.");
}

Message standingText(const Game& game, const View& view, Seat seat) {
    return msg("Battle", "%1: score %2, hand %3, rout deck %4")
        .arg(sideName(seat))
        .arg(game.score(view, seat))
        .arg(view.handSize(seat))
        .arg(view.routSize(seat));
}

Message prompt(const View& view) {
    const Position& position = view.position();
    switch (position.phase) {
    case Phase::Command:
        return msg("Battle", "Play a command card from your hand.");
    case Phase::Drawn:
        return msg("Battle", "Play the card that you drew, or keep it.");
    case Phase::Answer:
        return msg("Battle", "Play a card, or add an unseen one to your rout deck.");
    case Phase::Bonus:
    case Phase::Salvage:
        return bonusText(position.command());
    case Phase::AceCard:
        return msg("Battle", "Keep the card that you drew, or add it to your rout deck.");
    case Phase::Orders:
        return msgPlural("Battle", "Give orders for %n point(s), or end the command.").count(position.points);
    case Phase::Repull:
        return msg("Battle", "%1 pulled %2. Pull again, or accept it.")
            .arg(unitName(position, position.fight.attacker))
            .arg(cardName(position.fight.pull));
    case Phase::BreakOff:
        return msg("Battle", "Your troop may break off, or stay and fight.");
    case Phase::Over:
        break;
    }
    return msg("Battle", "The game is over.");
}

Message resultText(const Game& game, const View& view) {
    const std::array endings{msg("Battle", "Both hands are empty: Panic begins."),
                             msg("Battle", "The last round is over."),
                             msg("Battle", "An army has no unbroken unit left.")};
    const int blues = game.score(view, blue);
    const int reds = game.score(view, red);
    Message result = blues == reds ? msg("Battle", "It is a draw, at %1 each.").arg(blues)
                                   : msg("Battle", "%1 wins, %2 to %3.")
                                         .arg(sideName(blues > reds ? blue : red))
                                         .arg(std::max(blues, reds))
                                         .arg(std::min(blues, reds));
    return Message::joined({endings[static_cast<std::size_t>(view.position().ending)], std::move(result)}, " ");
}

} // namespace orbat::battle
