#include "core/games/blitzkrieg/turn.h"

#include "core/games/blitzkrieg/names.h"

#include <algorithm>

namespace orbat::blitzkrieg {

void Turn::setUp() {
    for (const Seat seat : {axis, allies})
        draw(seat, m_game.board().startingReserve, "1.1");
    begin();
}

void Turn::begin() {
    if (m_log && m_position.active == axis)
        m_log->push_back({.text = msg("Blitzkrieg", "Round %1").arg(m_position.round), .heading = true});
    m_position.phase = Phase::Place;
    if (m_game.canPlace(m_state))
        return;
    if (m_position.alliesFirst)
        return finish(allies, "4.3");
    m_position.stuck = true;
    finish(opponentOf(m_position.active), "1.4");
}

void Turn::take(Action action) {
    switch (action.verb) {
    case Verb::Place:
        place(action.kind, action.target);
        break;
    case Verb::Advance:
        moveMarker(action.target, m_position.strategicAmount, 1, "2.5");
        m_position.strategicAmount = 0;
        break;
    case Verb::Resolve:
        m_position.spoils &= ~bitAt(action.target);
        resolve(action.target);
        break;
    case Verb::Pass:
        m_position.spoils = 0;
        m_declinedBlitz = true;
        break;
    }
}

void Turn::place(Kind kind, std::uint8_t space) {
    const Seat seat = m_position.active;
    const Kind role = m_game.actsAs(m_position, kind);
    m_state.supplies[seat].reserve.remove(kind);
    m_position.lastSpace = space;
    m_position.pieces[space] = {kind, role, seat, static_cast<std::uint8_t>(worth(m_game.token(role)))};
    m_position.free &= ~bitAt(space);
    m_position.lastPlaced[seat] = role;
    m_position.tokenPending = true;
    note("1.2", [&] {
        return msg("Blitzkrieg", "%1 place %2 on %3.")
            .arg(sideName(seat))
            .arg(tokenName(m_game.token(kind)))
            .arg(spaceName(m_game, space));
    });
    if (role != kind)
        note("3.5", [&] { return msg("Blitzkrieg", "The spy copies %1.").arg(tokenName(m_game.token(role))); });
    if (m_game.token(role).ability != Ability::TaskForce)
        resolve(space);
    else if (m_game.layout().sites[space].space.effect != Effect::None)
        note("3.3", [] { return msg("Blitzkrieg", "The task force ignores the space."); });
}

// Called before the token itself is on the board.
int Turn::worth(const Token& token) const {
    if (token.ability != Ability::General && token.ability != Ability::Admiral)
        return token.value;
    int forces = 1;
    for (const std::uint8_t space : BitsOf(m_game.layout().theatres[currentTheatre()] & ~m_position.free)) {
        const Piece& piece = m_position.pieces[space];
        const Token& other = m_game.token(piece.kind);
        if (piece.owner == m_position.active && !other.special && (other.arm == token.arm || other.arm == Arm::Air))
            ++forces;
    }
    return forces;
}

bool Turn::settle() {
    if (m_position.strategicAmount > 0) {
        m_position.phase = Phase::Strategic;
        return false;
    }
    if (m_position.tokenPending)
        finishToken();
    if (m_position.spoils != 0) {
        m_position.phase = Phase::Spoils;
        return false;
    }
    m_position.phase = Phase::Blitz;
    const bool blitz = m_game.token(m_position.lastPlaced[m_position.active]).ability == Ability::Blitz;
    return !blitz || m_declinedBlitz || !m_game.canPlace(m_state);
}

void Turn::finishToken() {
    m_position.tokenPending = false;
    const Piece& piece = m_position.pieces[m_position.lastSpace];
    const Ability ability = m_game.token(piece.actsAs).ability;
    if (ability == Ability::Bombing)
        bomb("3.3");
    moveMarker(currentTheatre(), piece.value, 0,
               ability == Ability::General || ability == Ability::Admiral ? "3.2" : "1.2");
    if (ability == Ability::Nuclear) {
        for (std::size_t theatre = 0; theatre < m_game.board().theatres.size(); ++theatre)
            if (theatre != currentTheatre() && m_game.isOpen(m_position, theatre))
                moveMarker(theatre, -2, 1, "3.4");
    }
    closeCampaigns();
}

void Turn::closeCampaigns() {
    const Layout& layout = m_game.layout();
    const Layout::Site& site = layout.sites[m_position.lastSpace];
    const Theatre& theatre = m_game.board().theatres[site.theatre];
    const Seat seat = m_position.active;
    const int lead = m_position.lead(seat, site.theatre);
    const auto open = [&](std::size_t campaign) {
        return (m_position.free & layout.campaigns[site.theatre][campaign]) != 0;
    };

    if (lead == theatre.track) {
        note("4.2", [&] { return msg("Blitzkrieg", "%1 win the theatre: %2.").arg(sideName(seat)).arg(theatre.name); });
        int points = m_game.bonus(site.theatre, lead);
        for (std::size_t campaign = 0; campaign < theatre.campaigns.size(); ++campaign)
            points += open(campaign) || campaign == site.campaign ? theatre.campaigns[campaign].points : 0;
        score(seat, points, "4.2");
        // A tactical advantage has nothing left to move.
        for (const std::uint8_t space : BitsOf(m_position.free & layout.theatres[site.theatre])) {
            const Effect effect = layout.sites[space].space.effect;
            m_position.spoils |= effect == Effect::None || effect == Effect::Tactical ? 0 : bitAt(space);
        }
        m_position.free &= ~layout.theatres[site.theatre];
    } else if (!open(site.campaign)) {
        note("4.1",
             [&] { return msg("Blitzkrieg", "%1: campaign %2 closes.").arg(theatre.name).arg(site.campaign + 1); });
        // The Axis score first, so the Allies are not first to a goal that both reach at once (4.3).
        for (const Seat side : {axis, allies}) {
            const int ahead = m_position.lead(side, site.theatre);
            if (ahead >= 0)
                score(side, theatre.campaigns[site.campaign].points + m_game.bonus(site.theatre, ahead), "4.1");
        }
    }
}

void Turn::end() {
    const Seat seat = m_position.active;
    draw(seat, 1, "1.2");
    const bool reached = m_position.score[seat] >= m_game.board().pointsToWin;
    if (m_position.free == 0 || (seat == allies && (reached || m_position.finalTurn))) {
        finish(!m_position.alliesFirst && m_position.score[axis] > m_position.score[allies] ? axis : allies, "4.3");
        return;
    }
    if (reached) {
        m_position.finalTurn = true;
        note("4.3", [] { return msg("Blitzkrieg", "The Allies have one last turn."); });
    }
    m_position.active = opponentOf(seat);
    m_position.round += seat;
    begin();
}

void Turn::finish(Seat winner, std::string_view rule) {
    m_position.phase = Phase::Over;
    m_position.winner = winner;
    note(rule, [&] { return resultText(m_position); });
}

} // namespace orbat::blitzkrieg
