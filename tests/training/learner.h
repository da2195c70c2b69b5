#pragma once

#include "core/games/hoi/expert/network.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace orbat::training {

using hoi::Network;

/// A position, and the chance of winning that it should be given.
struct Sample {
    hoi::Features features;
    float target;
};

/// The results of rival plans, played on with the same luck. Most of the noise in their targets is then the same, so
/// their differences say what a decision is worth.
using Contrast = std::array<Sample, 4>;

/// A `Network` in floating point, and Adam to fit it. Every sum is taken in a fixed order, and only the basic
/// operations and the square root are used, so the result does not depend on the machine.
class Learner {
public:
    /// `typical` gives each feature's mean and spread. The network begins by finding all positions equal.
    Learner(std::span<const Sample> typical, Random& random) {
        for (std::size_t input = 0; input < inputs; ++input) {
            double sum = 0;
            double squares = 0;
            for (const Sample& sample : typical) {
                sum += sample.features[input];
                squares += sample.features[input] * sample.features[input];
            }
            const auto count = static_cast<double>(typical.size());
            m_means[input] = static_cast<float>(sum / count);
            m_scales[input] = static_cast<float>(1 / std::sqrt(0.25 + squares / count - sum * sum / (count * count)));
        }
        for (std::size_t index = 0; index < Network::secondBiases; ++index)
            m_weights[index] =
                (index < Network::secondWeights ? 0.08F : 0.25F) * (static_cast<float>(random.below(2001)) / 1000 - 1);
    }

    /// One step towards some samples and contrasts, picked at random. Returns their mean squared error.
    float learn(std::span<const Sample> samples, std::span<const Contrast> contrasts, float rate, Random& random) {
        std::ranges::fill(m_gradient, 0.0F);
        for (std::size_t input = 0; input < first; ++input)
            for (std::size_t neuron = 0; neuron < second; ++neuron)
                m_transposed[input][neuron] = m_weights[Network::secondWeights + neuron * first + input];
        float loss = 0;
        const std::size_t single = contrasts.empty() ? batch : batch / 2;
        for (std::size_t index = 0; index < single; ++index)
            m_batch[index] = samples[random.below(samples.size())];
        for (std::size_t index = single; index < batch; index += rivals)
            std::ranges::copy(contrasts[random.below(contrasts.size())], &m_batch[index]);
        for (std::size_t begin = 0; begin < batch; begin += group)
            loss += addGradient(std::span(m_batch).subspan(begin).first<group>(), begin >= single);
        constexpr float decay = 0.02F;
        constexpr float heaviest = float{Network::heaviest} / Network::one;
        for (std::size_t index = 0; index < Network::size; ++index) {
            const float gradient = m_gradient[index] / batch;
            constexpr float tiny = 1e-15F; // Keeps an idle weight's numbers from becoming denormal, and slow.
            m_momentum[index] += 0.1F * (gradient + tiny - m_momentum[index]);
            m_energy[index] += 0.005F * (gradient * gradient + tiny - m_energy[index]);
            const float step = m_momentum[index] / (std::sqrt(m_energy[index]) + 1e-6F) + decay * m_weights[index];
            m_weights[index] = std::clamp(m_weights[index] - rate * step, -heaviest, heaviest);
        }
        return loss / batch;
    }

    /// With the means and spreads folded into the first layer.
    [[nodiscard]] Network rounded() const {
        const auto whole = [](float weight) { return static_cast<std::int16_t>(std::lround(weight * Network::one)); };
        Network network{};
        std::ranges::transform(m_weights, network.weights.begin(), whole);
        for (std::size_t neuron = 0; neuron < first; ++neuron) {
            float bias = m_weights[Network::firstBiases + neuron];
            for (std::size_t input = 0; input < inputs; ++input) {
                std::int16_t& weight = network.weights[input * first + neuron];
                weight = whole(m_weights[input * first + neuron] * m_scales[input]);
                bias -= static_cast<float>(weight) / Network::one * m_means[input];
            }
            network.weights[Network::firstBiases + neuron] = whole(bias);
        }
        return network;
    }

private:
    static constexpr std::size_t inputs = Network::inputs;
    static constexpr std::size_t first = Network::first;
    static constexpr std::size_t second = Network::second;
    static constexpr float ceiling = float{Network::ceiling} / Network::one;

    static constexpr std::size_t batch = 512;
    static constexpr std::size_t group = 16; // Samples whose work fits the cache together.

    static constexpr std::size_t rivals = std::tuple_size_v<Contrast>;

    using Layer = std::array<float, first>;
    /// What one sample does to the network.
    struct Pass {
        alignas(64) Layer lower;
        std::array<float, second> upper;
        float chance;
        float error;
    };

    static void addTimes(float* __restrict sums, const float* __restrict row, float factor) {
        for (std::size_t neuron = 0; neuron < first; ++neuron)
            sums[neuron] += factor * row[neuron];
    }

    /// Adds `count` rows, each times its factor. The factors lie `stride` apart.
    static void addRows(float* sums, const float* rows, const float* factors, std::size_t stride, std::size_t count) {
        Layer total;
        std::copy_n(sums, first, total.begin());
        for (std::size_t row = 0; row < count; ++row)
            addTimes(total.data(), rows + row * first, factors[row * stride]);
        std::ranges::copy(total, sums);
    }

    /// Of the cross-entropy. In a contrast only the differences count. Returns the squared errors.
    float addGradient(std::span<const Sample, group> samples, bool contrasted) {
        alignas(64) std::array<float, group * inputs> features;
        alignas(64) std::array<float, group * first> shares;
        std::array<Pass, group> passes;
        for (std::size_t each = 0; each < group; ++each) {
            float* scaled = &features[each * inputs];
            for (std::size_t input = 0; input < inputs; ++input)
                scaled[input] = (static_cast<float>(samples[each].features[input]) - m_means[input]) * m_scales[input];
            forward(scaled, passes[each]);
            passes[each].error = passes[each].chance - samples[each].target;
        }
        constexpr float stress = 3; // On contrasts, which are what decisions depend on.
        float loss = 0;
        for (std::size_t each = 0; each < group; ++each) {
            float error = passes[each].error;
            for (std::size_t rival = 0; contrasted && rival < rivals; ++rival)
                error -= passes[each - each % rivals + rival].error / rivals;
            loss += error * error;
            backward(passes[each], contrasted ? stress * error : error, &shares[each * first]);
        }
        for (std::size_t input = 0; input < inputs; ++input)
            addRows(&m_gradient[input * first], shares.data(), &features[input], inputs, group);
        return loss;
    }

    void forward(const float* features, Pass& pass) const {
        std::copy_n(&m_weights[Network::firstBiases], first, pass.lower.begin());
        addRows(pass.lower.data(), m_weights.data(), features, 1, inputs);
        for (float& output : pass.lower)
            output = std::clamp(output, 0.0F, ceiling);
        std::array<float, second> upper{};
        for (std::size_t input = 0; input < first; ++input) {
#pragma GCC unroll 1 // Or it is unrolled before it can be vectorised.
            for (std::size_t neuron = 0; neuron < second; ++neuron)
                upper[neuron] += pass.lower[input] * m_transposed[input][neuron];
        }
        float logOdds = m_weights[Network::lastBias];
        for (std::size_t neuron = 0; neuron < second; ++neuron) {
            pass.upper[neuron] = std::clamp(upper[neuron] + m_weights[Network::secondBiases + neuron], 0.0F, ceiling);
            logOdds += pass.upper[neuron] * m_weights[Network::lastWeights + neuron];
        }
        pass.chance = static_cast<float>(hoi::chanceOf(static_cast<int>(logOdds * Network::one))) / hoi::certainty;
    }

    /// Adds to the gradient of all but the first layer's weights, and gives that layer's `shares` of the error.
    void backward(const Pass& pass, float error, float* shares) {
        Layer blame{};
        m_gradient[Network::lastBias] += error;
        for (std::size_t neuron = 0; neuron < second; ++neuron) {
            const float output = pass.upper[neuron];
            const float share = output > 0 && output < ceiling ? error * m_weights[Network::lastWeights + neuron] : 0;
            m_gradient[Network::lastWeights + neuron] += error * output;
            m_gradient[Network::secondBiases + neuron] += share;
            addTimes(&m_gradient[Network::secondWeights + neuron * first], pass.lower.data(), share);
            addTimes(blame.data(), &m_weights[Network::secondWeights + neuron * first], share);
        }
        for (std::size_t neuron = 0; neuron < first; ++neuron)
            shares[neuron] = (pass.lower[neuron] > 0) & (pass.lower[neuron] < ceiling) ? blame[neuron] : 0;
        addTimes(&m_gradient[Network::firstBiases], shares, 1);
    }

    std::array<float, inputs> m_means{};
    std::array<float, inputs> m_scales{};
    std::array<Sample, batch> m_batch{};
    std::array<std::array<float, second>, first> m_transposed{}; // The second layer's weights.
    alignas(64) std::array<float, Network::size> m_weights{};
    alignas(64) std::array<float, Network::size> m_gradient{};
    alignas(64) std::array<float, Network::size> m_momentum{};
    alignas(64) std::array<float, Network::size> m_energy{};
};

} // namespace orbat::training
