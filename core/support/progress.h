#pragma once

#include "core/text/problem.h"

#include <atomic>
#include <cstdint>

namespace orbat {

/// The link between long work and whoever waits for it. Safe to share between threads.
class Progress {
public:
    /// Begins a stage of `total` steps; 0 if their number is unknown.
    void start(std::int64_t total) {
        m_done = 0;
        m_total = total;
    }
    void advance(std::int64_t steps = 1) { m_done.fetch_add(steps, std::memory_order_relaxed); }
    void cancel() { m_cancelled = true; }

    [[nodiscard]] bool cancelled() const { return m_cancelled.load(std::memory_order_relaxed); }
    [[nodiscard]] std::int64_t done() const { return m_done; }
    [[nodiscard]] std::int64_t total() const { return m_total; }

private:
    std::atomic<std::int64_t> m_done = 0;
    std::atomic<std::int64_t> m_total = 0;
    std::atomic<bool> m_cancelled = false;
};

/// What work returns when it stops on `Progress::cancelled`.
inline Failure cancelledFailure() {
    return fail(msg("Problem", "Cancelled. Nothing was changed."));
}

} // namespace orbat
