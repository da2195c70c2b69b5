#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace orbat::hoi {

/// A chance of winning, from 0 to `certainty`.
using Chance = int;
inline constexpr Chance certainty = 1 << 16;

/// What a draw counts for. It is below a half for both players, so that neither settles for one.
inline constexpr Chance drawnChance = certainty * 2 / 5;

/// Judges a position from its `Features`. It has two hidden layers and reckons in integers, so it gives the same
/// answer on every machine.
struct Network {
    static constexpr std::size_t inputs = 272;
    static constexpr std::size_t first = 48;
    static constexpr std::size_t second = 16;
    static constexpr int shift = 10;
    static constexpr int one = 1 << shift;   // Of a weight, of a neuron's output and of the log-odds.
    static constexpr int ceiling = 8 * one;  // On a neuron's output,
    static constexpr int heaviest = 3 * one; // and on a weight after the first layer, so that no sum overflows.

    // Where each part begins in `weights`.
    static constexpr std::size_t firstWeights = 0; // By input, then by neuron.
    static constexpr std::size_t firstBiases = firstWeights + inputs * first;
    static constexpr std::size_t secondWeights = firstBiases + first; // By neuron, then by input.
    static constexpr std::size_t secondBiases = secondWeights + second * first;
    static constexpr std::size_t lastWeights = secondBiases + second;
    static constexpr std::size_t lastBias = lastWeights + second;
    static constexpr std::size_t size = lastBias + 1;

    /// The one that `train_expert` wrote to `weights.inc`.
    static const Network& trained();

    alignas(16) std::array<std::int16_t, size> weights;
};

using Features = std::array<std::uint8_t, Network::inputs>;

/// Close to the logistic curve.
Chance chanceOf(int logOdds);

/// Runs a network on one position after another. The positions of one decision are much alike, so it keeps the first
/// layer's sums and adds only what has changed.
class Evaluator {
public:
    explicit Evaluator(const Network& network);

    Chance operator()(const Features& features);

private:
    const std::int16_t* m_weights;
    alignas(16) std::array<std::int16_t, Network::first> m_sums; // They may wrap round on the way.
    Features m_features{};
};

} // namespace orbat::hoi
