#include "core/games/hoi/expert/network.h"

#include "core/support/bits.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace orbat::hoi {
namespace {

static_assert(Network::inputs % 8 == 0);

/// One bit for each of eight bytes that differ.
std::uint64_t differences(const std::uint8_t* left, const std::uint8_t* right) {
    std::uint64_t one = 0;
    std::uint64_t other = 0;
    std::memcpy(&one, left, sizeof one);
    std::memcpy(&other, right, sizeof other);
    constexpr std::uint64_t low = 0x7F7F7F7F7F7F7F7FULL;
    const std::uint64_t flags = (((((one ^ other) & low) + low) | (one ^ other)) & ~low) >> 7U;
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080ULL : 0x8040201008040201ULL;
    return flags * gather >> 56U;
}

} // namespace

const Network& Network::trained() {
    static constexpr Network network{{
#include "core/games/hoi/expert/weights.inc"
    }};
    return network;
}

Chance chanceOf(int logOdds) {
    constexpr std::int64_t one = Network::one;
    const std::int64_t lead = std::min<std::int64_t>(std::abs(logOdds), 64 * one);
    const std::int64_t odds = one + lead + lead * lead / (2 * one) + lead * lead * lead / (6 * one * one);
    const auto against = static_cast<Chance>(certainty * one / (one + odds));
    return logOdds < 0 ? against : certainty - against;
}

Evaluator::Evaluator(const Network& network) : m_weights(network.weights.data()) {
    std::copy_n(m_weights + Network::firstBiases, Network::first, m_sums.begin());
}

Chance Evaluator::operator()(const Features& features) {
    auto sums = m_sums;
    for (std::size_t block = 0; block < Network::inputs; block += 64) {
        std::uint64_t changed = 0;
        for (std::size_t at = block; at < std::min(block + 64, Network::inputs); at += 8)
            changed |= differences(&features[at], &m_features[at]) << (at - block);
        for (const std::size_t bit : BitsOf(changed)) {
            const auto change = static_cast<std::int16_t>(features[block + bit] - m_features[block + bit]);
            const std::int16_t* row = m_weights + Network::firstWeights + (block + bit) * Network::first;
#pragma GCC unroll 8
            for (std::size_t neuron = 0; neuron < Network::first; ++neuron)
                sums[neuron] = static_cast<std::int16_t>(sums[neuron] + change * row[neuron]);
        }
    }
    m_sums = sums;
    m_features = features;

    for (std::int16_t& sum : sums)
        sum = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), Network::ceiling);
    int logOdds = m_weights[Network::lastBias] * Network::one;
    for (std::size_t neuron = 0; neuron < Network::second; ++neuron) {
        const std::int16_t* row = m_weights + Network::secondWeights + neuron * Network::first;
        int sum = m_weights[Network::secondBiases + neuron] * Network::one;
#pragma GCC unroll 8
        for (std::size_t input = 0; input < Network::first; ++input)
            sum += sums[input] * row[input];
        logOdds += std::clamp(sum >> Network::shift, 0, Network::ceiling) * m_weights[Network::lastWeights + neuron];
    }
    return chanceOf(logOdds >> Network::shift);
}

} // namespace orbat::hoi
