#include "core/games/hoi/friends/seen_match.h"

#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/match/match.h"
#include "core/support/try.h"

#include <algorithm>
#include <numeric>

namespace orbat::hoi {
namespace {

constexpr std::size_t mostEventsSeen = 20 * mostMoves;

SavedGame seenRecord(Seat seat) {
    SavedGame record{.game = std::string(Game::id), .rulesVersion = Game::rulesVersion};
    record.players[seat] = PlayerKind::Human;
    record.players[opponentOf(seat)] = PlayerKind::Friend;
    return record;
}

Failure strayPosition() {
    return fail(msg("Match", "The position is damaged, or belongs to another game."));
}

} // namespace

SeenMatch::SeenMatch(Seat seat) : Match(seenRecord(seat)), m_seat(seat) {}

Result<std::unique_ptr<SeenMatch>> SeenMatch::start(const Tidings& whole, Seat seat) {
    std::unique_ptr<SeenMatch> match(new SeenMatch(seat));
    ORBAT_CHECK(match->take(whole));
    return match;
}

bool SeenMatch::continuesIn(const CardSetup& setup) const {
    return !m_game || std::ranges::mismatch(m_game->setup().cards, setup.cards).in1 == m_game->setup().cards.end();
}

Result<> SeenMatch::take(const Tidings& tidings) {
    const std::vector<std::uint32_t>& counts = tidings.eventCounts;
    const bool follows =
        tidings.setup ? tidings.from == 0 && continuesIn(*tidings.setup) : m_game && tidings.from == length() + 1;
    if (!follows || counts.empty() || tidings.from + counts.size() > mostMoves + 1)
        return strayPosition();

    SavedGame next = record();
    std::shared_ptr<const Game> game = m_game;
    if (tidings.setup) {
        next.cards = tidings.setup;
        next.moves.clear();
        ORBAT_TRY(Game larger, Game::create(*next.cards, seatingOf(next)));
        game = std::make_shared<const Game>(std::move(larger));
    }
    ORBAT_TRY(Frame frame, Frame::read(*game, tidings.frame));
    const std::size_t kept = m_eventsBefore[tidings.from];
    if (frame.seat() != m_seat || frame.seen().outcome || kept + frame.events().size() > mostEventsSeen ||
        std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) != frame.events().size())
        return strayPosition();

    m_game = std::move(game);
    m_events.resize(kept);
    m_events.insert(m_events.end(), frame.events().begin(), frame.events().end());
    m_frame = std::move(frame);
    m_eventsBefore.resize(tidings.from + 1);
    for (const std::uint32_t count : counts) {
        m_eventsBefore.push_back(m_eventsBefore.back() + count);
        // It stands in for the move, so that a reader of the record can tell another line of play.
        if (m_eventsBefore.size() > 2)
            next.moves.push_back(std::to_string(m_eventsBefore.back()));
    }
    mirror(std::move(next));
    return {};
}

Tidings SeenMatch::whole() const {
    Tidings tidings{.setup = m_game->setup(), .frame = frame(m_seat, 0).write()};
    for (std::size_t position = 0; position <= length(); ++position)
        tidings.eventCounts.push_back(
            static_cast<std::uint32_t>(m_eventsBefore[position + 1] - m_eventsBefore[position]));
    return tidings;
}

Frame SeenMatch::frame(Seat /*seat*/, std::size_t from) const {
    const std::span news = std::span(m_events).subspan(m_eventsBefore[std::min(from, length() + 1)]);
    return Frame::of(*m_game, m_frame.seen(), m_seat, {news.begin(), news.end()});
}

std::vector<Move> SeenMatch::legalMoves() const {
    std::vector<Move> moves(m_frame.legalActions().size());
    std::ranges::transform(m_frame.legalActions(), moves.begin(), Move::of<Action>);
    return moves;
}

Message SeenMatch::describe(const Move& move) const {
    return m_game->describe(m_frame.view(*m_game), *move.as<Action>());
}

Sketch SeenMatch::sketch(Seat /*viewer*/) const {
    return sketchOf(*m_game, m_frame.view(*m_game));
}

Thought SeenMatch::think(PlayerKind /*kind*/) const {
    return [game = m_game, frame = m_frame](const Progress& /*stop*/) {
        const std::vector<Action>& legal = frame.legalActions();
        if (legal.empty())
            return Move();
        Random unused(0);
        const Action action = StandardBot(*game).choose(frame.view(*game), legal, unused);
        return Move::of(std::ranges::count(legal, action) > 0 ? action : legal.back());
    };
}

void SeenMatch::tell(std::size_t position, std::optional<Seat> /*viewer*/, std::vector<LogLine>& lines) const {
    const std::size_t first = lines.size();
    for (std::size_t event = m_eventsBefore[position]; event < m_eventsBefore[position + 1]; ++event) {
        if (std::optional<LogLine> line = narrate(*m_game, m_events[event], m_seat))
            lines.push_back(std::move(*line));
        noteWorkByHand(*m_game, m_events[event], lines);
    }
    for (LogLine& line : std::span(lines).subspan(first))
        line.position = position;
}

std::optional<Refusal> SeenMatch::objectionTo(const Move& move) const {
    if (move.as<Concession>())
        return std::nullopt;
    if (toAct() != m_seat)
        return notYourTurn();
    if (const auto* action = move.as<Action>())
        return m_frame.whyNot(*m_game, *action);
    return isEdit(move) ? std::nullopt : std::optional(noSuchMove());
}

} // namespace orbat::hoi
