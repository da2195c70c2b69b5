#pragma once

#include "core/games/hoi/state.h"

namespace orbat::hoi {

/// An action, and the moment that it is meant for. It is never made at another: "done" fits nearly every step.
struct Order {
    Action action{};
    Step step = Step::Over;
    int round = 0;
    int clause = 0; // Of the ability that asks.
    int left = 0;   // The tokens still to be placed, or the cards still to be picked. It tells their moments apart.

    static Order at(const State& state, Action action) {
        Order order{action, state.step, state.round};
        if (isAskedByAbility(state.step)) {
            order.clause = state.resolution.next;
            order.left = state.choicesLeft;
        }
        for (const Shot& shot : state.battle.shots)
            order.left += shot.count;
        return order;
    }
    [[nodiscard]] bool isDueIn(const State& state) const { return *this == at(state, action); }
    bool operator==(const Order&) const = default;
};

using Orders = std::vector<Order>;

constexpr bool playsOrUses(Action action) {
    return action.verb == Verb::Play || action.verb == Verb::Use || action.verb == Verb::UseCard;
}

inline std::vector<Action> actionsOf(const Orders& orders) {
    std::vector<Action> actions;
    for (const Order& order : orders)
        actions.push_back(order.action);
    return actions;
}

} // namespace orbat::hoi
