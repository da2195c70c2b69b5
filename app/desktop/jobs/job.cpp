#include "app/desktop/jobs/job.h"

#include <QThread>

namespace orbat {

Job::Job(QObject* owner, std::function<void(Progress&)> work, std::function<void()> done)
    : QObject(owner), m_done(std::move(done)), m_thread(QThread::create(std::move(work), std::ref(m_progress))) {
    connect(m_thread.get(), &QThread::finished, this, &Job::finish);
    m_thread->start(QThread::LowPriority);
}

Job::~Job() {
    cancel();
    m_thread->wait();
}

void Job::abandon() {
    m_done = nullptr;
    cancel();
}

void Job::finish() {
    // `done` may delete the owner, or run an event loop in which this job goes.
    const std::function<void()> done = std::exchange(m_done, nullptr);
    deleteLater();
    Q_EMIT finished();
    if (done)
        done();
}

} // namespace orbat
