#pragma once

#include "core/games/hoi/frames/frame.h"
#include "core/games/hoi/table/habits.h"
#include <deque>

namespace orbat::hoi {

/// Stands between a player and the rules, so that few inputs make many actions. It drafts the answers to steps, passes
/// stops by habit, and hands out the player's orders one by one. It knows only frames, and shows what an order will
/// do before the host has answered.
class Aide {
public:
    enum class Turn : std::uint8_t {
        Elsewhere,
        Player, // And nothing passes by itself: the game is rewound, or waits for work by hand.
        PlayerOrHabit,
    };
    struct Dispatch {
        Order order;
        bool chosen; // The first of what the player asked for, and no habit.
    };

    Aide(std::shared_ptr<const Game> game, Seat seat);

    /// `position` counts the moves made.
    void see(std::shared_ptr<const Game> game, const Frame& frame, std::size_t position, Turn turn);
    /// The action to send to the host now, if any. It counts as sent.
    std::optional<Dispatch> dispatch();
    [[nodiscard]] bool hasDispatch() const { return m_turn != Turn::Elsewhere && !m_sent && !m_queue.empty(); }
    /// Forgets the orders that have not been carried out.
    void recall();

    [[nodiscard]] const Foresight& sight() const { return *m_sight; }
    [[nodiscard]] const Habits& habits() const { return m_habits; }
    void setHabits(Habits habits);
    /// Whether the player is asked something.
    [[nodiscard]] bool isAsking() const { return m_asking; }
    /// The frame's position, with the orders under way as far as their effect is sure.
    [[nodiscard]] const State& known() const { return m_known; }
    /// The same with the draft.
    [[nodiscard]] View shown() const { return m_sight->view(m_draft ? m_draft->shown() : m_known); }
    [[nodiscard]] const Draft* draft() const { return m_draft.get(); }
    /// The player's orders whose effect is not shown yet.
    [[nodiscard]] const std::vector<Action>& awaited() const { return m_awaited; }
    /// Empty unless the player is asked.
    [[nodiscard]] std::vector<Action> legalActions() const;
    /// What clicks can mean: changes to the draft, legal actions, and those that become legal by going on.
    [[nodiscard]] std::vector<Action> offers() const;
    [[nodiscard]] Seat targetSeat() const;

    /// Whether a click that means this action only changes or begins a draft.
    [[nodiscard]] bool drafts(Action action) const;
    std::optional<Refusal> changeDraft(Action action, Serial serial);
    void selectToken(std::size_t token);
    /// Drops the draft of an attack, and puts any other back as it came.
    void cancel();
    /// Makes the draft begin with an action, as far as the step has one.
    void follow(Action hint);

    /// The orders that make an action, with any that must come before it.
    [[nodiscard]] tl::expected<Orders, Refusal> ordersFor(Action action) const;
    void give(const Orders& orders);

private:
    void reconsider();
    void foresee();
    void propose();

    std::unique_ptr<Foresight> m_sight;
    Habits m_habits;
    State m_seen;
    State m_known;
    std::size_t m_position = 0;
    Turn m_turn = Turn::Elsewhere;
    bool m_asking = false;
    std::unique_ptr<Draft> m_draft;
    std::deque<Dispatch> m_queue;
    std::optional<Order> m_sent;
    std::vector<Action> m_awaited;
};

} // namespace orbat::hoi
