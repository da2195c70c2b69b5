#pragma once

#include "core/engine/game.h"

#include <any>
#include <optional>
#include <string_view>

namespace orbat {

/// The seat to act gives up. Every game allows it at every decision, but lists it among no legal moves: bots never
/// concede, and a step with one move still passes by itself.
struct Concession {
    static constexpr std::string_view spelling = "concede";

    std::optional<Seat> seat{}; // Of a friend who gives up while the other is to act. Spelt "concede 1" or "concede 2".
};

/// An action, a sandbox edit or a concession, on its way through code that serves every game. It keeps its type, so it
/// is never spelt out and parsed again between a click and the rules.
class Move {
public:
    Move() = default;

    template <class Typed>
    static Move of(Typed typed) {
        Move move;
        move.m_typed = typed;
        return move;
    }

    /// Null if it holds something else, or nothing.
    template <class Typed>
    [[nodiscard]] const Typed* as() const {
        return std::any_cast<Typed>(&m_typed);
    }

    [[nodiscard]] bool empty() const { return !m_typed.has_value(); }

private:
    std::any m_typed;
};

} // namespace orbat
