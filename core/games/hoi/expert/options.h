#pragma once

#include "core/games/hoi/bots/standard_bot.h"

namespace orbat::hoi {

/// Whether a step is answered with a set of actions, such as all the purchases of a round, and not with one.
constexpr bool takesSet(Step step) {
    return step == Step::ReturnCards || step == Step::Repair || step == Step::Armament || step == Step::Commit ||
           step == Step::Fire;
}

/// The actions that are worth trying in one decision, and which of them come to the same.
class Options {
public:
    explicit Options(const View& view);

    /// Where the step takes a set, these are its possible parts, without `Done`.
    [[nodiscard]] std::span<const Action> actions() const { return {m_actions.data(), m_actions.size()}; }
    [[nodiscard]] bool leaveAChoice() const;
    void shuffle(Random& random) { random.shuffle(m_actions); }
    /// Equal for plans that differ only in their order, or in which of some like units they name.
    [[nodiscard]] std::uint64_t signatureOf(const Plan& plan) const;
    [[nodiscard]] std::uint64_t signatureOf(Action action) const;

private:
    void findTwins();
    [[nodiscard]] bool isWorthTrying(Action action) const;

    const View& m_view;
    ActionList m_actions;
    std::array<Place, capacity::places> m_twins{}; // For each unit that the step can name, the first that is like it.
};

} // namespace orbat::hoi
