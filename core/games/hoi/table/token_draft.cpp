#include "core/games/hoi/table/draft.h"

#include "core/games/hoi/expert/options.h"

namespace orbat::hoi {

TokenDraft::TokenDraft(const Foresight& sight, const State& known) : Draft(sight, known) {
    place({});
    const auto first = std::ranges::find_if(m_tokens, &PlacedToken::matters);
    m_selected = first == m_tokens.end() ? 0 : static_cast<std::size_t>(first - m_tokens.begin());
}

/// Tokens go where they are wished as far as the rules allow, and the others where the standard bot would put them.
void TokenDraft::place(const std::vector<Place>& wishes) {
    const Seat seat = m_sight.seat();
    startOver();
    m_tokens.clear();
    while (m_after.step == Step::PlaceToken && m_after.battle.range == m_known.battle.range) {
        const Shot shot = m_after.battle.shot();
        if (m_after.toAct != seat) {
            if (shot.firer != seat) // Where the enemy aims decides where the player's other tokens may go.
                break;
            m_sight.game().apply(m_after, m_sight.usualAction(m_after));
            continue;
        }
        const View view = m_sight.view(m_after);
        const Places allowed = view.targets().units;
        const bool wished = m_tokens.size() < wishes.size() && allowed.has(wishes[m_tokens.size()]);
        const Place target = wished ? wishes[m_tokens.size()] : m_sight.usualAction(m_after).subject;
        bool harms = false;
        for (const Place unit : allowed) {
            const std::optional<Landing> landing = view.preview(unit);
            harms |= !landing || landing->result != view.army(view.targetSeat())[unit].condition;
        }
        m_tokens.push_back({shot, target, allowed, view.preview(target), harms && Options(view).leaveAChoice()});
        if (!append(Action::target(target)) || !m_tokens.back().landing)
            break;
    }
    m_selected = std::min(m_selected, m_tokens.size() - 1);
}

std::optional<std::size_t> TokenDraft::tokenFor(Place unit) const {
    for (std::size_t step = 0; step < m_tokens.size(); ++step) {
        const std::size_t index = (m_selected + step) % m_tokens.size();
        const PlacedToken& token = m_tokens[index];
        if (opponentOf(token.shot.firer) == targetSeat() && token.allowed.has(unit) && token.target != unit)
            return index;
    }
    return std::nullopt;
}

std::optional<Refusal> TokenDraft::toggle(Action action, Serial /*serial*/) {
    const std::optional<std::size_t> moved = tokenFor(action.subject);
    if (!moved)
        return m_tokens[m_selected].target == action.subject ? std::nullopt : m_sight.game().whyNot(m_known, action);
    std::vector<Place> wishes;
    for (const PlacedToken& token : m_tokens)
        wishes.push_back(token.target);
    // A later token that was there takes the place that this one leaves.
    std::replace(wishes.begin() + static_cast<std::ptrdiff_t>(*moved), wishes.end(), action.subject, wishes[*moved]);
    wishes[*moved] = action.subject;
    m_selected = *moved;
    place(wishes);
    return std::nullopt;
}

std::vector<Action> TokenDraft::offers() const {
    std::vector<Action> offered;
    for (const Place unit : m_known.players[targetSeat()].army.units)
        if (tokenFor(unit))
            offered.push_back(Action::target(unit));
    return offered;
}

} // namespace orbat::hoi
