#pragma once

#include "core/bots/search_bot.h"
#include "core/games/hoi/bots/standard_bot.h"

namespace orbat::hoi {

/// What the search knows of this game: the standard bot's play, which options matter, and who is ahead.
class SearchPolicy : public StandardBot {
public:
    static constexpr std::size_t featureCount = 22;
    using Features = std::array<double, featureCount>;

    explicit SearchPolicy(StandardBot bot) : StandardBot(std::move(bot)) {}

    /// Not what the standard bot would undo at once, nor the same force in another order.
    [[nodiscard]] static bool worthTrying(const View& view, Action action);
    /// Trials stop where a round begins, so that all are judged at the same point.
    [[nodiscard]] static bool settled(const State& start, const State& now);
    /// A seat's chance of winning, from the start of a round.
    [[nodiscard]] double judge(const Game& game, const State& state, Seat seat) const;

    /// What `judge` weighs: the seat's own figures less its opponent's.
    [[nodiscard]] Features features(const Game& game, const State& state, Seat seat) const;
    /// From 0 to 1. Built on `sqrt`, which unlike `exp` gives the same bits everywhere.
    [[nodiscard]] static double chance(const Features& features, const Features& coefficients);
};

using SearchBot = orbat::SearchBot<Game, SearchPolicy>;

/// The `search` bot: it tries its options in imagined games between standard bots. `game` must outlive it.
inline SearchBot makeSearchBot(const Game& game, SearchLimits limits = {}, CardId doctrine = noCard) {
    return {game, SearchPolicy(StandardBot(game, doctrine)), limits};
}

/// The bot of a kind, which starts with `doctrine` if it can. `game` must outlive it.
Bot<Game> makeBot(const Game& game, PlayerKind kind, SearchLimits limits = {}, CardId doctrine = noCard);

} // namespace orbat::hoi
