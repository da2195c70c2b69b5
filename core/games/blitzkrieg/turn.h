#pragma once

#include "core/games/blitzkrieg/game.h"

namespace orbat::blitzkrieg {

/// The steps of a turn, carried out on one state.
class Turn {
public:
    Turn(const Game& game, State& state, Remarks* log)
        : m_game(game), m_state(state), m_position(state.position), m_log(log) {}

    void setUp();
    /// The first effect of a legal action.
    void take(Action action);
    /// Goes on until the player has a choice. True if there is none left in this turn.
    bool settle();
    void end();
    /// Leaves a pending strategic advantage unused, to look past it.
    void skipStrategic() { m_position.strategicAmount = 0; }

private:
    void place(Kind kind, std::uint8_t space);
    void resolve(std::uint8_t space);
    void finishToken();
    void closeCampaigns();
    void begin();
    void finish(Seat winner, std::string_view rule);

    void draw(Seat seat, int tokens, std::string_view rule);
    void bomb(std::string_view rule);
    void research(int weapons);
    void takeWeapon();
    /// `margin` is how many spaces short of either end the marker must stop.
    void moveMarker(std::size_t theatre, int steps, int margin, std::string_view rule);
    void score(Seat seat, int points, std::string_view rule);
    [[nodiscard]] int worth(const Token& token) const;
    [[nodiscard]] std::size_t currentTheatre() const { return m_game.layout().sites[m_position.lastSpace].theatre; }

    /// The text is made only if there is a log.
    template <class Wording>
    void note(std::string_view rule, Wording wording) {
        if (m_log)
            m_log->push_back({.text = wording(), .rule = rule, .actor = m_position.active});
    }

    const Game& m_game;
    State& m_state;
    Position& m_position;
    Remarks* m_log;
    bool m_declinedBlitz = false;
};

} // namespace orbat::blitzkrieg
