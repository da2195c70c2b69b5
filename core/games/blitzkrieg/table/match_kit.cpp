#include "core/games/blitzkrieg/table/match_kit.h"

#include "core/bots/make_bot.h"
#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/standard_bot.h"

#include <utility>

namespace orbat::blitzkrieg {
namespace {

constexpr std::int64_t searchSteps = 20'000;

std::string sideCode(Seat seat) {
    return seat == axis ? "axis" : "allies";
}

void sketchTheatre(const Game& game, const Position& position, std::size_t index, Sketch& lines) {
    const Theatre& theatre = game.board().theatres[index];
    const std::string code = theatreCode(index);
    lines.push_back({"theatres",
                     Message::joined({Message::verbatim(code + " " + theatre.name),
                                      game.isOpen(position, index) ? markerName(position.markers[index])
                                                                   : msg("Blitzkrieg", "Closed")},
                                     ": "),
                     {{"theatre", code},
                      {"name", theatre.name},
                      {"marker", int{position.markers[index]}},
                      {"track", theatre.track},
                      {"open", game.isOpen(position, index)}}});
    for (std::size_t campaign = 0; campaign < theatre.campaigns.size(); ++campaign) {
        std::vector<Message> row;
        for (const std::uint8_t site : BitsOf(game.layout().campaigns[index][campaign])) {
            const Space& space = game.layout().sites[site].space;
            const Piece& piece = position.pieces[site];
            std::vector<Fact> facts{{"space", spaceCode(game, site)},
                                    {"campaign", static_cast<int>(campaign) + 1},
                                    {"points", theatre.campaigns[campaign].points},
                                    {"ground", std::string(spell(space.ground))},
                                    {"effect", std::string(spell(space.effect))},
                                    {"amount", space.amount}};
            if (piece.kind != noKind)
                facts.insert(facts.end(), {{"token", tokenCode(game, piece.kind)}, {"side", sideCode(piece.owner)}});
            lines.push_back({"spaces", {}, std::move(facts)});
            row.push_back(
                Message::joined({Message::verbatim(spaceCode(game, site)), spaceText(game, position, site)}, " "));
        }
        if (game.isOpen(position, index))
            lines.push_back({{},
                             Message::joined({Message::verbatim(" "),
                                              msg("Blitzkrieg", "%1 VP").arg(theatre.campaigns[campaign].points),
                                              Message::joined(std::move(row), " | ")},
                                             "  ")});
    }
}

Sketch sketch(const Game& game, const View& view) {
    const Position& position = view.position();
    Sketch lines{{{},
                  msg("Blitzkrieg", "Round %1").arg(position.round),
                  {{"round", int{position.round}}, {"research_pile", view.researchLeft()}}}};
    for (const Seat seat : {axis, allies})
        lines.push_back({"players",
                         standingText(view, seat),
                         {{"side", sideCode(seat)},
                          {"score", position.score[seat]},
                          {"reserve", view.reserveSize(seat)},
                          {"bag", view.bagSize(seat)}}});
    for (std::size_t theatre = 0; theatre < game.board().theatres.size(); ++theatre)
        sketchTheatre(game, position, theatre, lines);

    std::vector<Message> reserve;
    for (const Kind kind : view.supply().reserve.kinds()) {
        for (int copy = 0; copy < view.supply().reserve.count(kind); ++copy) {
            lines.push_back({"reserve", {}, {{"token", tokenCode(game, kind)}}});
            reserve.push_back(tokenName(game.token(kind)));
        }
    }
    lines.push_back(
        {{}, Message::joined({msg("Blitzkrieg", "Your reserve"), Message::joined(std::move(reserve))}, ": ")});
    lines.push_back({{}, prompt(position), {}, position.phase != Phase::Over});
    return lines;
}

LogLine tellConcession(const Game& /*game*/, Seat seat) {
    return {msg("Blitzkrieg", "%1 concede.").arg(sideName(seat)), "4.4", seat};
}

} // namespace

MatchKit<Game> matchKit() {
    const auto botOf = [](const Game& game, PlayerKind kind) {
        return makeBot(game, kind, StandardBot(game), {.steps = searchSteps});
    };
    return {botOf, sketch, tellConcession};
}

} // namespace orbat::blitzkrieg
