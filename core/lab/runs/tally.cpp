#include "core/lab/runs/tally.h"

namespace orbat::lab {

void Tally::add(const Played& game) {
    const Outcome& outcome = game.outcome;
    if (outcome.winner) {
        ++wins[game.wonBy(0) ? 0 : 1];
        ++winsBySeat[*outcome.winner];
    } else {
        ++(outcome.capped ? capped : draws);
    }
    rounds.add(outcome.rounds);

    auto hash = static_cast<std::uint64_t>(game.index);
    for (const int fact : {outcome.winner ? int{*outcome.winner} : 2, outcome.rounds, game.moves})
        hash = deriveSeed(hash, static_cast<std::uint64_t>(fact));
    fingerprint += hash;
}

Tally& Tally::operator+=(const Tally& other) {
    for (std::size_t i = 0; i < 2; ++i) {
        wins[i] += other.wins[i];
        winsBySeat[i] += other.winsBySeat[i];
    }
    draws += other.draws;
    capped += other.capped;
    rounds += other.rounds;
    fingerprint += other.fingerprint;
    return *this;
}

} // namespace orbat::lab
