#pragma once

#include "core/lab/runs/parallel.h"
#include "core/lab/runs/tally.h"
#include "core/text/problem.h"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace orbat::lab {

inline constexpr std::int64_t mostGames = 1'000'000'000;
inline constexpr int mostShards = 100'000;

/// Part `index` of `count` of a run, counted from 1.
struct Shard {
    int index = 1;
    int count = 1;

    [[nodiscard]] GameRange of(std::int64_t games) const;
    bool operator==(const Shard&) const = default;
};

/// Reads "3/8".
Result<Shard> parseShard(std::string_view text);

/// What all shards of a run have in common.
struct RunLabel {
    std::string id{}; // A digest of everything that decides the games.
    std::string game{};
    std::array<std::string, 2> decks{}; // Empty in a board game.
    std::array<std::string, 2> seats{}; // Empty in a card game.
    std::array<std::string, 2> bots{};
    std::uint64_t seed = 0;
    std::int64_t games = 0;

    bool operator==(const RunLabel&) const = default;
};

struct RunResult {
    RunLabel run{};
    Shard shard{};
    Tally tally{};

    bool operator==(const RunResult&) const = default;
};

struct ShardFile {
    std::string file{};
    RunResult result{};
};

/// Exactly the result of the whole run. Refuses shards that are missing, repeated or from another run.
Result<RunResult> mergeShards(std::span<const ShardFile> shards);

} // namespace orbat::lab
