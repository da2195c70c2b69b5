#include "core/games/battle/table/match_kit.h"

#include "core/bots/make_bot.h"
#include "core/games/battle/names.h"
#include "core/games/battle/standard_bot.h"

#include <utility>

namespace orbat::battle {
namespace {

constexpr std::int64_t searchSteps = 20'000;

std::string sideCode(Seat seat) {
    return seat == blue ? "blue" : "red";
}

/// Four characters: the terrain's letter, or a unit's number and facing, and a star on the objective.
std::string cellText(const Scenario& scenario, const Position& position, Square square) {
    std::string cell(1, terrainLetters[static_cast<std::size_t>(scenario.terrain[square])]);
    if (const UnitId id = position.unitAt(square); id != noUnit) {
        const Unit& unit = position.units[id];
        cell = std::to_string(id + 1) +
               (unit.status == Status::Static ? '=' : "^>v<"[static_cast<std::size_t>(unit.facing)]);
    }
    if (square == scenario.objective)
        cell += '*';
    return cell.append(5 - cell.size(), ' ');
}

void sketchMap(const Scenario& scenario, const Position& position, Sketch& lines) {
    for (int row = scenario.rows - 1; row >= 0; --row) {
        std::string text = std::to_string(row + 1);
        text.resize(4, ' ');
        for (int column = 0; column < scenario.columns; ++column) {
            const Square square = squareAt(column, row);
            text += cellText(scenario, position, square);
            if (scenario.terrain[square] != Terrain::Open)
                lines.push_back(
                    {"terrain",
                     {},
                     {{"square", squareCode(square)}, {"terrain", std::string(spell(scenario.terrain[square]))}}});
        }
        lines.push_back({{}, Message::verbatim(text)});
    }
    std::string letters;
    for (int column = 0; column < scenario.columns; ++column)
        letters.append(4, ' ').push_back(static_cast<char>('a' + column));
    lines.push_back({{}, Message::verbatim(letters)});
}

std::vector<Fact> unitFacts(const Unit& unit, UnitId id) {
    std::vector<Fact> facts{{"unit", id + 1},
                            {"side", sideCode(unit.owner)},
                            {"kind", std::string(spell(unit.kind))},
                            {"square", squareCode(unit.square)},
                            {"facing", std::string(spell(unit.facing))},
                            {"strength", int{unit.strength}},
                            {"status", std::string(spell(unit.status))},
                            {"coins", int{unit.coins}}};
    if (unit.coins > 0)
        facts.push_back({"coin", std::string(spell(unit.suit))});
    if (unit.locked())
        facts.push_back({"locked_with", unit.lockedWith + 1});
    return facts;
}

Sketch sketch(const Game& game, const View& view) {
    const Position& position = view.position();
    const Scenario& scenario = game.scenario();
    Sketch lines{{{},
                  msg("Battle", "Round %1").arg(position.round),
                  {{"round", int{position.round}},
                   {"points", int{position.points}},
                   {"deck", view.deckSize()},
                   {"columns", scenario.columns},
                   {"rows", scenario.rows},
                   {"objective", squareCode(scenario.objective)}}}};
    for (const Seat seat : {blue, red}) {
        std::vector<Fact> facts{{"side", sideCode(seat)},
                                {"score", game.score(view, seat)},
                                {"hand", view.handSize(seat)},
                                {"rout", view.routSize(seat)},
                                {"general", squareCode(scenario.armies[seat].general)}};
        if (position.commands[seat] != noCard)
            facts.push_back({"command", cardCode(position.commands[seat])});
        lines.push_back({"players", standingText(game, view, seat), std::move(facts)});
    }
    sketchMap(scenario, position, lines);
    for (UnitId id = 0; id < position.units.size(); ++id)
        if (position.units[id].status != Status::Gone)
            lines.push_back({"units", unitText(position, id), unitFacts(position.units[id], id)});
    for (const CardId card : position.discards)
        lines.push_back({"discards", {}, {{"card", cardCode(card)}}});

    std::vector<Message> hand;
    for (const CardId card : BitsOf(view.hand())) {
        lines.push_back({"hand", {}, {{"card", cardCode(card)}}});
        hand.push_back(cardName(card));
    }
    if (!hand.empty())
        lines.push_back({{}, Message::joined({msg("Battle", "Your hand"), Message::joined(std::move(hand))}, ": ")});
    const bool over = position.phase == Phase::Over;
    lines.push_back({{}, over ? resultText(game, view) : prompt(view), {}, !over});
    return lines;
}

LogLine tellConcession(const Game& /*game*/, Seat seat) {
    return {msg("Battle", "%1 concedes.").arg(sideName(seat)), "6.6", seat};
}

} // namespace

MatchKit<Game> matchKit() {
    const auto botOf = [](const Game& game, PlayerKind kind) {
        return makeBot(game, kind, StandardBot(game), {.steps = searchSteps});
    };
    return {botOf, sketch, tellConcession};
}

} // namespace orbat::battle
