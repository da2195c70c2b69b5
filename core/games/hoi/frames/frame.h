#pragma once

#include "core/games/hoi/game.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat::hoi {

/// All that a host tells one seat about a position: its view, its legal actions, and the events since its last frame.
/// A frame owns its data and holds nothing that the seat may not know, so it can be kept or sent anywhere.
///
/// The seat's own cards have their true serials. The opponent's have numbers given in the order in which this seat came
/// to see them, since a true serial would tell when a card was drawn. A card that goes back to the opponent's hand
/// comes out with a new number.
///
/// Whom the game waits for, and in which step, is no secret, just as at a real table.
class Frame {
public:
    Frame() = default;
    /// `history` holds every event of the game so far. The frame gets those from index `firstNew` on.
    Frame(const Game& game, const State& state, Seat seat, std::span<const Event> history, std::size_t firstNew);
    /// Puts a frame together from what other frames hold. It blanks nothing.
    static Frame of(const Game& game, const State& seen, Seat seat, Events events);

    [[nodiscard]] Seat seat() const { return m_seat; }
    /// Valid while the frame lives. It cannot be given to `Game::imagine`, which needs the opponent's deck list.
    [[nodiscard]] View view(const Game& game) const { return game.view(m_seen, m_seat); }
    /// The position with every secret blanked.
    [[nodiscard]] const State& seen() const { return m_seen; }
    /// Empty unless it is the seat's decision.
    [[nodiscard]] const std::vector<Action>& legalActions() const { return m_legal; }
    [[nodiscard]] const Events& events() const { return m_events; }
    /// At the seat's decision, the answer that the host would give.
    [[nodiscard]] std::optional<Refusal> whyNot(const Game& game, Action action) const {
        return game.whyNot(m_seen, action);
    }

    [[nodiscard]] std::string write() const;
    /// Takes any bytes. A frame that it returns is safe to draw, to word and to ask about any action.
    static Result<Frame> read(const Game& game, std::string_view bytes);

private:
    void listLegalActions(const Game& game);

    Seat m_seat = 0;
    State m_seen;
    std::vector<Action> m_legal;
    Events m_events;
};

} // namespace orbat::hoi
