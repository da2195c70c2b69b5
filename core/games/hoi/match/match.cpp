#include "core/games/hoi/match/match.h"

#include "core/games/hoi/expert/make_bot.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/support/try.h"

#include <algorithm>

namespace orbat::hoi {
namespace {

Bot<Game> tableBot(const Game& game, PlayerKind kind) {
    return makeBot(game, kind);
}

LogLine tellConcession(const Game& game, Seat seat) {
    Message text = msg("Log", "%1 concedes.").arg(game.nameOf(seat));
    return {.text = std::move(text), .rule = "10.6", .actor = seat, .inBattle = false};
}

} // namespace

Seating seatingOf(const SavedGame& setup) {
    Seating seating{.capped = setup.isCapped()};
    const std::array<Deck, 2>& decks = setup.cards->decks;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        if (setup.players[seat] == PlayerKind::Human && setup.players[opponentOf(seat)] != PlayerKind::Human)
            seating.you = seat;
        if (setup.players[seat] == PlayerKind::Goldfish)
            seating.goldfish = seat;
        else if (!decks[seat].name.empty() && decks[0].name != decks[1].name)
            seating.names[seat] = Message::verbatim(decks[seat].name);
    }
    return seating;
}

CardMatch::CardMatch(Game game, const SavedGame& setup)
    : Host(std::make_shared<const Game>(std::move(game)), {tableBot, sketchOf, tellConcession}, setup) {}

Frame CardMatch::frame(Seat seat, std::size_t from) const {
    State shown = state();
    shown.outcome = outcome(); // The rules know nothing of a concession or the limit on moves.
    if (shown.outcome)
        shown.step = Step::Over;
    return {game(), shown, seat, eventsSoFar(), eventsBefore(std::min(from, position() + 1))};
}

Sketch CardMatch::sketch(Seat viewer) const {
    return sketchOf(game(), frame(viewer).view(game()));
}

std::span<const Event> CardMatch::recentEvents() const {
    const std::optional<std::size_t> decision = previousDecision();
    return eventsSoFar().subspan(eventsBefore(decision ? *decision + 1 : position()));
}

bool CardMatch::leavesWorkByHand() const {
    return !game().setup().unplayed.empty() && std::ranges::any_of(recentEvents(), [this](const Event& event) {
        return !sentencesByHand(game(), cardToReadIn(seenBy(event, toAct()))).empty();
    });
}

std::vector<DecisionMade> CardMatch::decisionsOf(Seat seat) const {
    std::vector<DecisionMade> decisions;
    ActionList legal;
    for (std::size_t at = 0; at < position(); ++at) {
        const Action* action = moveAt(at).as<Action>();
        if (action == nullptr || moverAt(at) != seat)
            continue;
        const State before = stateAt(at);
        game().legalActions(before, legal);
        if (!decisions.empty() && decisions.back().position + decisions.back().actions.size() == at &&
            continuesDecision(decisions.back(), before))
            decisions.back().actions.push_back(*action);
        else if (legal.size() > 1)
            decisions.push_back({at, before, {*action}});
    }
    return decisions;
}

void CardMatch::remarkOn(const Event& event, std::optional<Seat> viewer, std::vector<LogLine>& lines) const {
    noteWorkByHand(game(), viewer ? seenBy(event, *viewer) : event, lines);
}

SavedGame newGame(const Catalogue& catalogue, const Format& format, std::array<Deck, 2> decks,
                  std::array<PlayerKind, 2> players, std::uint64_t seed) {
    for (std::size_t seat = 0; seat < decks.size(); ++seat)
        if (players[seat] == PlayerKind::Goldfish)
            decks[seat] = {};
    return {.game = std::string(Game::id),
            .rulesVersion = Game::rulesVersion,
            .seed = seed,
            .players = players,
            .cards = captureSetup(catalogue, format, decks)};
}

Result<std::unique_ptr<Match>> startMatch(const SavedGame& setup) {
    if (!setup.cards)
        return fail(msg("Match", "The game has no cards."), msg("Match", "The saved game was damaged or edited."));
    if (setup.players[0] == PlayerKind::Goldfish && setup.players[1] == PlayerKind::Goldfish)
        return fail(msg("Match", "Only one player can be a goldfish."));
    ORBAT_TRY(Game game, Game::create(*setup.cards, seatingOf(setup)));
    return std::make_unique<CardMatch>(std::move(game), setup);
}

} // namespace orbat::hoi
