#include "core/lab/runs/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>

namespace orbat::lab {

std::size_t threadCount(int wanted) {
    return wanted > 0 ? static_cast<std::size_t>(wanted) : std::max(1U, std::thread::hardware_concurrency());
}

bool forEachIndex(GameRange range, std::size_t workers, const Progress& progress,
                  const std::function<void(std::size_t, std::int64_t)>& work) {
    std::atomic<std::int64_t> next = range.begin;
    const auto drain = [&](std::size_t worker) {
        for (std::int64_t index = next++; index < range.end && !progress.cancelled(); index = next++)
            work(worker, index);
    };
    std::vector<std::future<void>> helpers;
    try {
        for (std::size_t worker = 1; worker < workers && static_cast<std::int64_t>(worker) < range.size(); ++worker)
            helpers.push_back(std::async(std::launch::async, drain, worker));
    } catch (const std::system_error&) {
        // The system allows no more threads; those that started give the same result.
    }
    drain(0);
    for (std::future<void>& helper : helpers)
        helper.get();
    return !progress.cancelled();
}

} // namespace orbat::lab
