#include "core/engine/match.h"

#include <algorithm>
#include <utility>

namespace orbat {

const Message& LogLine::textFor(std::optional<Seat> viewer) const {
    return event.secret && (!viewer || viewer == event.actor) ? *event.secret : event.text;
}

Match::Match(SavedGame setup) : m_record(std::move(setup)) {
    m_record.moves.clear();
}

void Match::seek(std::size_t position) {
    m_position = std::min(position, length());
}

std::span<const LogLine> Match::logSoFar() const {
    const auto end = std::partition_point(m_log.begin(), m_log.end(),
                                          [&](const LogLine& line) { return line.position <= m_position; });
    return {m_log.data(), static_cast<std::size_t>(end - m_log.begin())};
}

std::optional<std::size_t> Match::previousDecision() const {
    for (std::size_t at = m_position; at > 0; --at)
        if (m_chosenByHuman[at - 1])
            return at - 1;
    return std::nullopt;
}

std::optional<std::size_t> Match::nextDecision() const {
    for (std::size_t at = m_position + 1; at < length(); ++at)
        if (m_chosenByHuman[at])
            return at;
    return atEnd() ? std::nullopt : std::optional(length());
}

bool Match::runsByItself() const {
    return !outcome() && (player(toAct()) != PlayerKind::Human || choiceCount() == 1);
}

std::optional<Refusal> Match::play(std::string_view move) {
    const bool edit = move.starts_with(editPrefix);
    if (outcome())
        return Refusal{{}, msg("Match", "The game is over.")};
    if (edit && !m_record.sandbox)
        return Refusal{{}, msg("Match", "Only a sandbox can be edited.")};
    if (m_position >= mostMoves)
        return Refusal{{}, msg("Match", "A game may have at most %1 moves.").arg(mostMoves)};

    const bool chosen = edit || !runsByItself();
    std::string spelling(move);
    EventLog events;
    if (std::optional<Refusal> refusal = attempt(spelling, events))
        return refusal;
    branch();
    commit();
    m_record.moves.push_back(std::move(spelling));
    m_chosenByHuman.push_back(chosen);
    ++m_position;
    note(std::move(events));
    return std::nullopt;
}

std::optional<Refusal> Match::step() {
    return play(think(player(toAct()))());
}

Result<> Match::playAll(std::span<const std::string> moves) {
    constexpr std::size_t longestQuote = 60;
    for (const std::string& move : moves) {
        const std::optional<Refusal> refusal = play(move);
        if (!refusal)
            continue;
        return fail(msg("Match", "Move %1, “%2”, cannot be played: %3")
                        .arg(m_position + 1)
                        .arg(std::string_view(move).substr(0, longestQuote))
                        .arg(cite(*refusal)),
                    msg("Match", "The saved game was damaged or edited."));
    }
    return {};
}

void Match::branch() {
    if (atEnd())
        return;
    m_otherBranch = m_record.moves;
    dropLaterMoves();
}

void Match::switchBranch() {
    if (!hasOtherBranch())
        return;
    const std::vector<std::string> wanted = std::exchange(m_otherBranch, m_record.moves);
    const auto fork = std::mismatch(wanted.begin(), wanted.end(), m_record.moves.begin(), m_record.moves.end()).first;
    seek(static_cast<std::size_t>(fork - wanted.begin()));
    dropLaterMoves();
    // These moves were all legal here before.
    static_cast<void>(playAll(std::span(wanted).subspan(m_position)));
}

void Match::dropLaterMoves() {
    m_log.resize(logSoFar().size());
    m_record.moves.resize(m_position);
    m_chosenByHuman.resize(m_position);
    forgetLaterStates();
}

void Match::note(EventLog events) {
    for (Event& event : events)
        m_log.push_back({std::move(event), m_position});
}

Message cite(const Refusal& refusal) {
    return refusal.rule.empty() ? refusal.reason : msg("Match", "%1 (rule %2)").arg(refusal.reason).arg(refusal.rule);
}

} // namespace orbat
