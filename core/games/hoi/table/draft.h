#pragma once

#include "core/games/hoi/table/foresight.h"
#include "core/games/hoi/table/order.h"

namespace orbat::hoi {

/// The answer to a step that takes several actions. It comes filled in, the player changes it in place, and nothing
/// reaches the rules until it is confirmed.
class Draft {
public:
    virtual ~Draft() = default;

    /// Whether clicks with this verb change the draft.
    [[nodiscard]] virtual bool takes(Verb verb) const = 0;
    /// Puts the card that the action names in, or takes it out. `serial` tells copies in the hand apart.
    virtual std::optional<Refusal> toggle(Action action, Serial serial) = 0;
    /// The clicks that would change it.
    [[nodiscard]] virtual std::vector<Action> offers() const = 0;
    /// Whether a card of the player's is in it.
    [[nodiscard]] virtual bool marks(Serial /*serial*/) const { return false; }
    /// Whose units its offers name as targets.
    [[nodiscard]] virtual Seat targetSeat() const { return m_sight.view(m_known).targetSeat(); }
    /// Whether playing or using a card may confirm it, and then follow it.
    [[nodiscard]] virtual bool leadsToPlays() const { return false; }
    /// The position to draw.
    [[nodiscard]] virtual const State& shown() const { return m_known; }

    /// Without the "done" that ends the step.
    [[nodiscard]] const Orders& orders() const { return m_orders; }
    /// The supposed position after those.
    [[nodiscard]] const State& after() const { return m_after; }

protected:
    /// `sight` must outlive it.
    Draft(const Foresight& sight, const State& known) : m_sight(sight), m_known(known) { startOver(); }

    void startOver() {
        m_after = m_sight.suppose(m_known);
        m_orders.clear();
    }
    /// False if it is illegal after the orders so far.
    bool append(Action action) {
        const Order order = Order::at(m_after, action);
        if (!m_sight.tryAction(m_after, action))
            return false;
        m_orders.push_back(order);
        return true;
    }

    const Foresight& m_sight;
    State m_known;
    State m_after;

private:
    Orders m_orders;
};

/// Cards that are each in or out: to return to the deck, to restore, to bring up as reserves, or to fire.
class MarkDraft final : public Draft {
public:
    /// With nothing marked.
    MarkDraft(const Foresight& sight, const State& known) : Draft(sight, known) {}

    /// Marks what the standard bot would add.
    void fillAsUsual();
    /// Marks the first card that the action could name.
    bool mark(Action action);

    [[nodiscard]] bool takes(Verb verb) const override;
    std::optional<Refusal> toggle(Action action, Serial serial) override;
    [[nodiscard]] std::vector<Action> offers() const override;
    [[nodiscard]] bool marks(Serial serial) const override;

private:
    struct Marked {
        Action action;
        Serial serial;
    };
    bool add(Marked wanted);

    std::vector<Marked> m_marks;
};

/// An enemy unit that an ability will pick as soon as the force stands.
struct PlannedPick {
    Order order;
    Places allowed;
    std::optional<Landing> landing; // If it gives a token to a unit that is face up.
};

/// A doctrine, the units in its slots, and the enemies that their abilities then pick.
class ForceDraft final : public Draft {
public:
    /// `opening` attacks or defends, and must be legal. There is none for a force that has been begun.
    ForceDraft(const Foresight& sight, const State& known, std::optional<Action> opening);

    [[nodiscard]] std::optional<Action> opening() const { return m_opening; }

    [[nodiscard]] const std::vector<PlannedPick>& picks() const { return m_picks; }

    [[nodiscard]] bool takes(Verb verb) const override { return verb == Verb::Commit || verb == Verb::Target; }
    std::optional<Refusal> toggle(Action action, Serial serial) override;
    [[nodiscard]] std::vector<Action> offers() const override;
    [[nodiscard]] Seat targetSeat() const override { return opponentOf(m_sight.seat()); }
    [[nodiscard]] bool leadsToPlays() const override { return true; }
    [[nodiscard]] const State& shown() const override { return m_shown; }

private:
    /// The commitments once a unit has been clicked. A newcomer takes another's place if it must.
    [[nodiscard]] std::optional<std::vector<Action>> toggled(Place unit) const;
    void commit(const std::vector<Action>& commitments);
    void planPicks(std::vector<Place> wishes);
    [[nodiscard]] std::vector<Place> picked() const;

    std::optional<Action> m_opening;
    State m_begun; // After the opening.
    State m_shown;
    std::vector<Place> m_units; // The oldest first.
    std::vector<PlannedPick> m_picks;
};

/// One token, and where it is to go.
struct PlacedToken {
    Shot shot;
    Place target;
    Places allowed;
    std::optional<Landing> landing; // None on a face-down enemy.
    bool matters;                   // False if it can harm none, or only go to units that are alike.
};

/// All the tokens of a range that the player places, as far as they can be foreseen.
class TokenDraft final : public Draft {
public:
    TokenDraft(const Foresight& sight, const State& known);

    [[nodiscard]] const std::vector<PlacedToken>& tokens() const { return m_tokens; }
    /// The token that a click on a unit moves. If it cannot go there, the first that can is moved.
    [[nodiscard]] std::size_t selected() const { return m_selected; }
    void select(std::size_t token) { m_selected = std::min(token, m_tokens.size() - 1); }

    [[nodiscard]] bool takes(Verb verb) const override { return verb == Verb::Target; }
    std::optional<Refusal> toggle(Action action, Serial serial) override;
    [[nodiscard]] std::vector<Action> offers() const override;
    [[nodiscard]] Seat targetSeat() const override { return opponentOf(m_tokens[m_selected].shot.firer); }

private:
    [[nodiscard]] std::optional<std::size_t> tokenFor(Place unit) const;
    void place(const std::vector<Place>& wishes);

    std::vector<PlacedToken> m_tokens;
    std::size_t m_selected = 0;
};

} // namespace orbat::hoi
