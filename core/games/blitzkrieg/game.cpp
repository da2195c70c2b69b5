#include "core/games/blitzkrieg/game.h"

#include "core/games/blitzkrieg/turn.h"

#include <utility>

namespace orbat::blitzkrieg {

Game::Game(Board board, OldRulings rulings) : m_board(std::move(board)), m_rulings(rulings), m_layout(m_board) {
    for (const Seat seat : {axis, allies})
        for (const Token& each : m_board.bags[seat])
            m_unopened.supplies[seat].bag.add(m_layout.kindOf(each));
    for (const Token& each : m_board.research)
        m_unopened.research.add(m_layout.kindOf(each));
    for (const SpaceSet spaces : m_layout.theatres)
        m_unopened.position.free |= spaces;
}

State Game::start(std::uint64_t seed, Remarks* log) const {
    State state = m_unopened;
    state.random = Random(seed);
    Turn(*this, state, log).setUp();
    return state;
}

void Game::apply(State& state, Action action, Remarks* log) const {
    Turn turn(*this, state, log);
    turn.take(action);
    if (turn.settle())
        turn.end();
}

State Game::imagine(const View& view, Random& random) const {
    const Seat enemy = opponentOf(view.seat());
    State undealt{.position = view.position(), .supplies = {}, .research = view.unseenWeapons(), .random = {}};
    undealt.supplies[view.seat()] = view.supply();
    Supply& hidden = undealt.supplies[enemy];
    hidden.bag = view.enemyTokens();
    hidden.unseen = view.bagSize(enemy) + view.reserveSize(enemy) - hidden.bag.size();

    // That the game goes on shows that the side to move has a token to place.
    const Phase phase = view.position().phase;
    const bool mustFit = view.position().active == enemy && (phase == Phase::Place || phase == Phase::Blitz);
    for (;;) {
        State state = undealt;
        state.random = Random(random.next());
        for (int drawn = 0; drawn < view.reserveSize(enemy); ++drawn)
            state.draw(enemy);
        if (!mustFit || canPlace(state))
            return state;
    }
}

int Game::bonus(std::size_t theatre, int lead) const {
    const std::array<int, 2>& marks = m_board.theatres[theatre].marks;
    return (lead >= marks[0] ? 1 : 0) + (lead >= marks[1] ? 1 : 0);
}

} // namespace orbat::blitzkrieg
