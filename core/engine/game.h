#pragma once

#include "core/support/random.h"
#include "core/text/message.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace orbat {

/// 0 or 1.
using Seat = std::uint8_t;

constexpr Seat opponentOf(Seat seat) {
    return static_cast<Seat>(seat ^ 1U);
}

struct Outcome {
    std::optional<Seat> winner{}; // None for a draw.
    bool capped = false;          // A draw at the round cap or at `mostMoves`, reported apart.
    int rounds = 0;

    bool operator==(const Outcome&) const = default;
};

/// Why an action is illegal.
struct Refusal {
    std::string_view rule; // "7.3"
    Message reason;
};

/// An event in words, for one reader.
struct LogLine {
    Message text{};
    std::string_view rule{}; // The rule that made it happen, if one did.
    std::optional<Seat> actor{};
    bool heading = false;           // Opens a round or a battle.
    std::size_t position = 0;       // The moves made once it had happened.
    std::optional<bool> inBattle{}; // Set where a battle's lines begin or end; the others go with the line before.
};

/// The event type of a game that needs its events only for the log.
struct Remark {
    Message text{};
    std::string_view rule{};
    std::optional<Seat> actor{};
    std::optional<Message> secret{}; // What the actor reads in place of `text`: it names their hidden cards.
    bool heading = false;
};

using Remarks = std::vector<Remark>;

/// Each event type has such a function. It gives no line for an event that the log passes over, and with no viewer it
/// tells both seats' secrets.
std::optional<LogLine> narrate(const auto& /*game*/, const Remark& remark, std::optional<Seat> viewer) {
    const bool confided = remark.secret && (!viewer || viewer == remark.actor);
    return LogLine{confided ? *remark.secret : remark.text, remark.rule, remark.actor, remark.heading};
}

/// The contract of every game. The table, the bots' search, replays and simulations are written once, against it.
///
/// A game object is the immutable setup: cards, decks, board, options. All that changes is in its `State`, chance
/// included, so a setup, a seed and the actions give the same game anywhere. Every choice is a decision in the state.
/// A `View` is a cheap window on a state that shows only what one seat may know; it must not outlive the state.
template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> && std::is_trivially_copyable_v<typename G::Action> &&
               (sizeof(typename G::Action) <= 4) &&
               std::equality_comparable<typename G::State>&& std::equality_comparable<typename G::Action>&& requires(
                   const G game, typename G::State state, const typename G::View view, typename G::Action action,
                   typename G::ActionList actions, Seat seat, Random random, std::vector<typename G::Event>* log,
                   std::string_view text) {
    { G::id } -> std::convertible_to<std::string_view>;
    // Raised whenever the same actions would lead elsewhere, so that saved games are never misread.
    { G::rulesVersion } -> std::convertible_to<int>;
    // `log` may be null here and in `apply`, and then nothing allocates.
    { game.start(std::uint64_t{}, log) } -> std::same_as<typename G::State>;
    { game.outcome(state) } -> std::same_as<std::optional<Outcome>>;
    { game.round(state) } -> std::same_as<int>;
    { game.toAct(state) } -> std::same_as<Seat>;
    // Replaces the list's contents; never empty before the outcome.
    game.legalActions(state, actions);
    // Takes any bit pattern, and is empty exactly for the legal actions.
    { game.whyNot(state, action) } -> std::same_as<std::optional<Refusal>>;
    game.apply(state, action, log);
    { narrate(game, log->front(), seat) } -> std::same_as<std::optional<LogLine>>;
    { game.view(state, seat) } -> std::same_as<typename G::View>;
    // A state that the viewer cannot tell from the true one, with all that is hidden drawn at random.
    { game.imagine(view, random) } -> std::same_as<typename G::State>;
    // The fixed spelling of an action in saved games and JSON, and its wording for people.
    { game.spell(action) } -> std::same_as<std::string>;
    { game.parse(text) } -> std::same_as<std::optional<typename G::Action>>;
    { game.describe(view, action) } -> std::same_as<Message>;
};

/// A game whose positions can be edited, in a sandbox.
template <class G>
concept HasSandbox = requires(const G game, typename G::State state, typename G::Edit edit, std::string_view text) {
    { game.applyEdit(state, edit, nullptr) } -> std::same_as<std::optional<Refusal>>;
    { game.spellEdit(edit) } -> std::same_as<std::string>;
    { game.parseEdit(text) } -> std::same_as<std::optional<typename G::Edit>>;
};

/// A game in which a seat makes several actions in one step, which a bot may plan together.
template <class G>
concept HasSteps = requires(typename G::Action action) {
    { G::endsStep(action) } -> std::same_as<bool>;
};

/// The most moves in one game; a long game has some thousands.
inline constexpr std::size_t mostMoves = 50'000;

/// The outcome by the game's rules, or else a capped draw once it has reached `mostMoves`.
template <Game G>
std::optional<Outcome> outcomeAfter(const G& game, const typename G::State& state, std::size_t moves) {
    if (moves < mostMoves || game.outcome(state))
        return game.outcome(state);
    return Outcome{.capped = true, .rounds = game.round(state)};
}

/// A player that decides from its view alone. `legal` holds at least one action.
template <class B, class G>
concept BotFor = Game<G> &&
    requires(B bot, const typename G::View view, std::span<const typename G::Action> legal, Random random) {
    { bot.choose(view, legal, random) } -> std::same_as<typename G::Action>;
};

/// Whether a bot may go on with a plan that it made before its last action. A game whose cards can step in says so.
template <class G>
bool planHolds(const G& game, const typename G::State& state, typename G::Action next) {
    if constexpr (requires { game.planHolds(state, next); })
        return game.planHolds(state, next);
    else
        return true;
}

} // namespace orbat
