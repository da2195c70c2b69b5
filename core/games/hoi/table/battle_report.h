#pragma once

#include "core/games/hoi/game.h"
#include <map>

namespace orbat::hoi {

/// Follows a seat's events, and tells how the latest attack ended.
class BattleReport {
public:
    /// `view` is the position after the events. True if an attack has just ended.
    bool read(const View& view, std::span<const Event> events);

    [[nodiscard]] bool wasFought() const { return m_fought; }
    [[nodiscard]] Message headline(const Game& game) const;
    [[nodiscard]] std::vector<Message> lines(const Game& game) const;

private:
    struct Casualty {
        CardId card;
        Condition condition;
    };
    [[nodiscard]] int count(Seat seat, Condition condition) const;
    [[nodiscard]] Message toll(const Game& game, Seat seat) const;

    Seat m_viewer = 0;
    Seat m_attacker = 0;
    CardId m_doctrine = noCard;
    bool m_fought = false; // Or else it broke through.
    int m_points = 0;
    Message m_whyUndefended;
    std::array<std::map<Serial, Casualty>, 2> m_casualties;
};

} // namespace orbat::hoi
