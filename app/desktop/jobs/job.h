#pragma once

#include "core/support/progress.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

class QThread;

namespace orbat {

/// Work on a thread of its own. It deletes itself when done, so hold it in a `QPointer`.
/// Deleting it, or its owner, cancels the work and waits for it, and `done` is never called.
class Job : public QObject {
    Q_OBJECT

public:
    Job(QObject* owner, std::function<void(Progress&)> work, std::function<void()> done);
    ~Job() override;

    [[nodiscard]] const Progress& progress() const { return m_progress; }
    /// Asks the work to stop; `done` still gets what it returns.
    void cancel() { m_progress.cancel(); }
    /// Asks the work to stop, without waiting, and drops its result.
    void abandon();

Q_SIGNALS:
    /// Just before `done`.
    void finished();

private:
    void finish();

    Progress m_progress;
    std::function<void()> m_done;
    std::unique_ptr<QThread> m_thread;
};

/// Calls `work(Progress&)` on another thread, then `done(result)` on this one.
/// `work` must own all that it uses: capture by value, never `this`.
template <class Work, class Done>
Job* runJob(QObject* owner, Work work, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
    auto task = std::make_shared<Work>(std::move(work));
    return new Job(
        owner, [result, task](Progress& progress) { result->emplace((*task)(progress)); },
        [result, done = std::move(done)]() mutable { done(std::move(**result)); });
}

} // namespace orbat
