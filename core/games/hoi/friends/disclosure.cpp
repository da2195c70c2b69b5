#include "core/games/hoi/friends/disclosure.h"

#include "core/games/hoi/friends/setups.h"
#include "core/support/try.h"

#include <algorithm>

namespace orbat::hoi {

Disclosure::Disclosure(const CardMatch& match, Seat seat, std::vector<CardId> known)
    : m_match(match), m_seat(seat), m_known(cardsKnownAtFirst(match.game().setup(), seat)) {
    for (const CardId card : known)
        if (card < match.game().cardCount() && std::ranges::count(m_known, card) == 0)
            m_known.push_back(card);
}

Result<Tidings> Disclosure::next() {
    Frame frame = m_match.frame(m_seat, m_untold);
    for (const CardId card : cardsIn(frame))
        if (std::ranges::count(m_known, card) == 0)
            m_known.push_back(card);
    if (!m_part || m_part->cardCount() != m_known.size()) {
        ORBAT_TRY(Game part, Game::create(excerpt(m_match.game().setup(), m_known, m_seat)));
        m_part = std::make_unique<const Game>(std::move(part));
        m_translation.emplace(m_match.game(), *m_part, m_known);
        // Abilities have other numbers in the larger game, so the earlier events are told again.
        if (std::exchange(m_untold, 0) != 0)
            frame = m_match.frame(m_seat, 0);
    }
    Tidings tidings{.from = m_untold, .frame = m_translation->toPart(frame).write()};
    if (m_untold == 0)
        tidings.setup = m_part->setup();
    for (; m_untold <= m_match.position(); ++m_untold)
        tidings.eventCounts.push_back(
            static_cast<std::uint32_t>(m_match.eventsBefore(m_untold + 1) - m_match.eventsBefore(m_untold)));
    return tidings;
}

Move Disclosure::meant(std::string_view spelling) const {
    if (!m_part)
        return {};
    if (spelling.starts_with(editPrefix)) {
        const std::optional<Edit> edit = m_part->parseEdit(spelling.substr(editPrefix.size()));
        return edit ? Move::of(m_translation->toWhole(*edit)) : Move();
    }
    const std::optional<Action> action = m_part->parse(spelling);
    return action ? Move::of(m_translation->toWhole(*action, m_match.view(m_seat))) : Move();
}

} // namespace orbat::hoi
