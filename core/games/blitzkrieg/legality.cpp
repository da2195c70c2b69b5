#include "core/games/blitzkrieg/game.h"

namespace orbat::blitzkrieg {

SpaceSet Game::front(const Position& position) const {
    SpaceSet spaces = 0;
    for (std::size_t theatre = 0; theatre < m_board.theatres.size(); ++theatre) {
        if (const SpaceSet open = position.free & m_layout.theatres[theatre])
            spaces |= open & m_layout.campaigns[theatre][m_layout.sites[*BitsOf(open)].campaign];
    }
    return spaces;
}

Kind Game::actsAs(const Position& position, Kind kind) const {
    return token(kind).ability == Ability::Spy ? position.lastPlaced[opponentOf(position.active)] : kind;
}

SpaceSet Game::spacesFor(const Position& position, Kind kind, SpaceSet frontSpaces) const {
    const Kind role = actsAs(position, kind);
    if (role == noKind)
        return 0;
    const Token& played = token(role);
    const SpaceSet spaces = played.ability == Ability::Scientist
                                ? position.free
                                : frontSpaces & m_layout.ground[static_cast<std::size_t>(played.arm)];
    return position.phase == Phase::Blitz ? spaces & m_layout.theatres[m_layout.sites[position.lastSpace].theatre]
                                          : spaces;
}

bool Game::canPlace(const State& state) const {
    const SpaceSet frontSpaces = front(state.position);
    for (const Kind kind : state.supplies[state.position.active].reserve.kinds())
        if (spacesFor(state.position, kind, frontSpaces) != 0)
            return true;
    return false;
}

void Game::legalActions(const State& state, ActionList& actions) const {
    const Position& position = state.position;
    actions.clear();
    if (position.phase == Phase::Place || position.phase == Phase::Blitz) {
        const SpaceSet frontSpaces = front(position);
        for (const Kind kind : state.supplies[position.active].reserve.kinds())
            for (const std::uint8_t space : BitsOf(spacesFor(position, kind, frontSpaces)))
                actions.push_back(Action::place(kind, space));
    } else if (position.phase == Phase::Strategic) {
        for (std::uint8_t theatre = 0; theatre < most::theatres; ++theatre)
            if (isOpen(position, theatre) && theatre != m_layout.sites[position.lastSpace].theatre)
                actions.push_back(Action::advance(theatre));
    } else if (position.phase == Phase::Spoils) {
        for (const std::uint8_t space : BitsOf(position.spoils))
            actions.push_back(Action::resolve(space));
    }
    if (position.phase == Phase::Blitz || position.phase == Phase::Spoils)
        actions.push_back(Action::pass());
}

std::optional<Refusal> Game::whyNotPlace(const State& state, Action action) const {
    const Position& position = state.position;
    if (!state.supplies[position.active].reserve.holds(action.kind))
        return Refusal{"1.2", msg("Blitzkrieg", "That token is not in your reserve.")};
    if (action.target >= m_layout.sites.size())
        return Refusal{"1.3", msg("Blitzkrieg", "There is no such space.")};
    const Layout::Site& site = m_layout.sites[action.target];
    if (position.pieces[action.target].kind != noKind)
        return Refusal{"1.3", msg("Blitzkrieg", "That space is taken.")};
    if (!isOpen(position, site.theatre))
        return Refusal{"4.2", msg("Blitzkrieg", "That theatre is closed.")};
    if (position.phase == Phase::Blitz && site.theatre != m_layout.sites[position.lastSpace].theatre)
        return Refusal{"3.1", msg("Blitzkrieg", "A blitz continues in the same theatre.")};
    const Kind role = actsAs(position, action.kind);
    if (role == noKind)
        return Refusal{"3.5", msg("Blitzkrieg", "The spy has no enemy token to copy yet.")};
    if (token(role).ability == Ability::Scientist)
        return std::nullopt;
    if (!hasBit(front(position), action.target))
        return Refusal{"1.3", msg("Blitzkrieg", "The campaign above it must be filled first.")};
    if (!fits(token(role).arm, site.space.ground))
        return Refusal{"1.3", token(role).arm == Arm::Army ? msg("Blitzkrieg", "An army needs land.")
                                                           : msg("Blitzkrieg", "A navy needs sea.")};
    return std::nullopt;
}

std::optional<Refusal> Game::whyNot(const State& state, Action action) const {
    const Position& position = state.position;
    switch (position.phase) {
    case Phase::Over:
        return Refusal{"4.3", msg("Blitzkrieg", "The game is over.")};
    case Phase::Strategic:
        if (action != Action::advance(action.target) || action.target >= m_board.theatres.size() ||
            action.target == m_layout.sites[position.lastSpace].theatre || !isOpen(position, action.target))
            return Refusal{"2.5", msg("Blitzkrieg", "Choose another open theatre for the strategic advantage.")};
        return std::nullopt;
    case Phase::Spoils:
        if (action == Action::pass() ||
            (action == Action::resolve(action.target) && hasBit(position.spoils, action.target)))
            return std::nullopt;
        return Refusal{"4.2", msg("Blitzkrieg", "Resolve a free space of the theatre that you won, or pass.")};
    case Phase::Blitz:
        if (action == Action::pass())
            return std::nullopt;
        break;
    case Phase::Place:
        break;
    }
    if (action.verb != Verb::Place)
        return Refusal{"1.2", msg("Blitzkrieg", "Place a token from your reserve.")};
    return whyNotPlace(state, action);
}

} // namespace orbat::blitzkrieg
