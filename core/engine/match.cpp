#include "core/engine/match.h"

#include <algorithm>
#include <utility>

namespace orbat {

namespace {

Refusal notASandbox() {
    return {{}, msg("Match", "Only a sandbox can be edited.")};
}

} // namespace

Match::Match(SavedGame setup) : m_record(std::move(setup)) {
    m_record.moves.clear();
}

void Match::mirror(SavedGame record) {
    m_record = std::move(record);
    m_position = m_record.moves.size();
    m_turns.resize(m_position);
}

void Match::takeOver(Seat seat) {
    m_record.takenOver = m_record.isCapped();
    m_record.players[seat] = PlayerKind::Human;
}

void Match::seek(std::size_t position) {
    m_position = std::min(position, length());
    positionChanged();
}

std::vector<LogLine> Match::log(std::optional<Seat> viewer, std::size_t first, std::size_t last) const {
    std::vector<LogLine> lines;
    for (std::size_t position = first; position <= std::min(last, length()); ++position)
        tell(position, viewer, lines);
    return lines;
}

std::optional<std::size_t> Match::previousDecision(std::optional<Seat> by) const {
    for (std::size_t at = m_position; at > 0; --at)
        if (const Turn& turn = m_turns[at - 1]; turn.chosenByHuman && turn.seat == by.value_or(turn.seat))
            return at - 1;
    return std::nullopt;
}

std::optional<std::size_t> Match::nextDecision() const {
    for (std::size_t at = m_position + 1; at < length(); ++at)
        if (m_turns[at].chosenByHuman)
            return at;
    return atEnd() ? std::nullopt : std::optional(length());
}

bool Match::runsByItself() const {
    if (outcome())
        return false;
    if (player(toAct()) != PlayerKind::Human)
        return true;
    const bool editing = m_position > 0 && isEdit(moveAt(m_position - 1)); // More edits may follow.
    return legalMoves().size() == 1 && !editing && !leavesWorkByHand();
}

std::optional<Refusal> Match::check(const Move& move) const {
    if (outcome())
        return Refusal{{}, msg("Match", "The game is over.")};
    if (isEdit(move) && !m_record.allowsEdits())
        return notASandbox();
    return objectionTo(move);
}

Refusal Match::whyNoMove(std::string_view text) const {
    if (!text.starts_with(editPrefix) || outcome())
        return *check(Move());
    return m_record.allowsEdits() ? Refusal{{}, msg("Sandbox", "This game has no such edit.")} : notASandbox();
}

std::optional<Refusal> Match::play(const Move& move, Chooser chooser) {
    if (std::optional<Refusal> refusal = check(move))
        return refusal;
    const auto* concession = move.as<Concession>();
    const Seat mover = concession ? concession->seat.value_or(toAct()) : toAct();
    const bool decided = chooser == Chooser::Player && !runsByItself();
    Turn turn{move, mover, isEdit(move) || concession != nullptr || decided};
    branch();
    m_record.moves.push_back(spell(turn.move));
    m_turns.push_back(std::move(turn));
    ++m_position;
    moveMade(m_turns.back().move);
    return std::nullopt;
}

std::optional<Refusal> Match::play(std::string_view text) {
    const Move move = parse(text);
    return move.empty() ? whyNoMove(text) : play(move);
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
    m_otherBranch = m_turns;
    m_turns.resize(m_position);
    m_record.moves.resize(m_position);
    laterMovesDropped();
}

void Match::switchBranch() {
    if (!hasOtherBranch())
        return;
    const std::vector<Turn> wanted = std::exchange(m_otherBranch, {});
    seek(0);
    // The first of these moves leaves the present line as the other branch. They were all legal here before.
    for (const Turn& turn : wanted)
        static_cast<void>(play(turn.move, turn.chosenByHuman ? Chooser::Player : Chooser::Table));
}

Refusal noSuchMove() {
    return {{}, msg("Match", "This game has no such move.")};
}

Refusal notYourTurn() {
    return {{}, msg("Table", "It is not your turn to decide.")};
}

Message cite(const Refusal& refusal) {
    return refusal.rule.empty() ? refusal.reason : msg("Match", "%1 (rule %2)").arg(refusal.reason).arg(refusal.rule);
}

} // namespace orbat
