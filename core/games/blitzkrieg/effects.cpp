#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/turn.h"

#include <algorithm>

namespace orbat::blitzkrieg {

void Turn::resolve(std::uint8_t space) {
    const Layout::Site& site = m_game.layout().sites[space];
    switch (site.space.effect) {
    case Effect::None:
        break;
    case Effect::Production:
    case Effect::ImprovedProduction:
        draw(m_position.active, site.space.effect == Effect::Production ? 1 : 2, "2.1");
        break;
    case Effect::Bombing:
        bomb("2.2");
        break;
    case Effect::Research:
    case Effect::ImprovedResearch:
        research(site.space.effect == Effect::Research ? 1 : 2);
        break;
    case Effect::ResearchIndustry:
        takeWeapon();
        break;
    case Effect::Tactical:
        moveMarker(site.theatre, site.space.amount, 0, "2.4");
        break;
    case Effect::Strategic:
        if ((m_position.free & ~m_game.layout().theatres[site.theatre]) != 0)
            m_position.strategicAmount = static_cast<std::uint8_t>(site.space.amount);
        break;
    case Effect::Propaganda:
        score(m_position.active, site.space.amount, "2.6");
        break;
    }
}

void Turn::draw(Seat seat, int tokens, std::string_view rule) {
    const int drawn = std::min(tokens, m_state.supplies[seat].bagSize());
    std::vector<Message> names;
    for (int i = 0; i < drawn; ++i) {
        const Kind kind = m_state.draw(seat);
        if (m_log)
            names.push_back(tokenName(m_game.token(kind)));
    }
    if (!names.empty())
        m_log->push_back({msgPlural("Blitzkrieg", "%1 draw %n token(s).").count(drawn).arg(sideName(seat)), rule, seat,
                          msg("Blitzkrieg", "%1 draw %2.").arg(sideName(seat)).arg(Message::joined(std::move(names)))});
}

void Turn::bomb(std::string_view rule) {
    const Seat victim = opponentOf(m_position.active);
    Supply& supply = m_state.supplies[victim];
    if (supply.reserve.size() == 0)
        return;
    const Kind kind = supply.reserve.takeAny(m_state.random);
    supply.bag.add(kind);
    if (m_log)
        m_log->push_back({msg("Blitzkrieg", "%1 are bombed: a token goes back to their bag.").arg(sideName(victim)),
                          rule, victim,
                          msg("Blitzkrieg", "%1 are bombed: %2 goes back to their bag.")
                              .arg(sideName(victim))
                              .arg(tokenName(m_game.token(kind)))});
}

void Turn::research(int weapons) {
    const int taken = std::min(weapons, m_state.researchLeft());
    if (taken == 0)
        return;
    m_state.supplies[m_position.active].unseen += taken;
    note("2.3", [&] {
        return msgPlural("Blitzkrieg", "%1 put %n special weapon(s) into their bag.")
            .count(taken)
            .arg(sideName(m_position.active));
    });
}

void Turn::takeWeapon() {
    if (m_state.researchLeft() == 0)
        return;
    const Seat seat = m_position.active;
    const Kind kind = m_state.research.takeAny(m_state.random);
    m_state.supplies[seat].reserve.add(kind);
    if (m_log)
        m_log->push_back({msg("Blitzkrieg", "%1 take a special weapon into their reserve.").arg(sideName(seat)), "2.3",
                          seat,
                          msg("Blitzkrieg", "%1 draw %2.").arg(sideName(seat)).arg(tokenName(m_game.token(kind)))});
}

void Turn::moveMarker(std::size_t theatre, int steps, int margin, std::string_view rule) {
    const int end = m_game.board().theatres[theatre].track - margin;
    std::int8_t& marker = m_position.markers[theatre];
    const int from = marker;
    marker = static_cast<std::int8_t>(std::clamp(from + (m_position.active == axis ? steps : -steps), -end, end));
    if (marker != from)
        note(rule, [&] {
            return msg("Blitzkrieg", "%1: the marker moves from %2 to %3.")
                .arg(m_game.board().theatres[theatre].name)
                .arg(markerName(from))
                .arg(markerName(marker));
        });
}

void Turn::score(Seat seat, int points, std::string_view rule) {
    m_position.score[seat] += points;
    const int goal = m_game.board().pointsToWin;
    if (m_position.score[allies] >= goal && m_position.score[axis] < goal && !m_game.rulings().higherScoreAlwaysWins)
        m_position.alliesFirst = true;
    if (m_log)
        m_log->push_back({msg("Blitzkrieg", "%1 score %2 VP, and have %3.")
                              .arg(sideName(seat))
                              .arg(points)
                              .arg(m_position.score[seat]),
                          rule, seat});
}

} // namespace orbat::blitzkrieg
