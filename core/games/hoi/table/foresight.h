#pragma once

#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/game.h"
#include <memory>

namespace orbat::hoi {

/// How a battle would most likely end.
struct Forecast {
    bool fought = false; // False if the attack would break through.
    int likelihood = 0;  // In percent.
    std::array<Places, 2> killed{};
    std::array<Places, 2> damaged{};
};

/// What a move would decide at once.
struct Stake {
    int points = 0; // The attacker's gain.
    bool loses = false;
};

/// Looks ahead for one seat, from what that seat knows. It takes the states of frames, so it serves a guest as well as
/// a host, and it never reads a secret from a state that has some.
class Foresight {
public:
    Foresight(std::shared_ptr<const Game> game, Seat seat);

    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] View view(const State& state) const { return m_game->view(state, m_seat); }
    /// The VP that a doctrine's breakthrough is sure to give.
    [[nodiscard]] int pointsOf(CardId doctrine) const;

    /// A state that can be played on, with guesses for what is hidden. Not while an ability asks.
    [[nodiscard]] State suppose(const State& known, std::uint64_t guess = 0) const;
    /// What the standard bot would do next in a supposed state.
    [[nodiscard]] Action usualAction(const State& supposed) const;
    /// Makes an action in a supposed state if it is legal, and lets the bot answer the abilities that it sets off.
    bool tryAction(State& supposed, Action action) const;

    /// For actions that complete a force. The enemy is taken to defend if it can.
    [[nodiscard]] Forecast forecast(const State& known, std::span<const Action> actions) const;
    /// For actions after which an attack, if one is under way, is let through.
    [[nodiscard]] Stake stakeOf(const State& known, std::span<const Action> actions) const;

private:
    [[nodiscard]] State supposeAfter(const State& known, std::span<const Action> actions, std::uint64_t guess) const;
    [[nodiscard]] Forecast fight(State& supposed) const;

    std::shared_ptr<const Game> m_game;
    Seat m_seat;
    StandardBot m_bot;
};

} // namespace orbat::hoi
