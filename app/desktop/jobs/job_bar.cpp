#include "app/desktop/jobs/job_bar.h"

#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace orbat {
namespace {

constexpr int progressSteps = 1000;

/// Escape and the close button cancel the job; the dialog goes only when the job has stopped.
class JobDialog : public QDialog {
public:
    JobDialog(Job* job, QWidget* parent) : QDialog(parent), m_job(job) {}

    void reject() override {
        if (m_job)
            m_job->cancel();
    }

private:
    QPointer<Job> m_job;
};

} // namespace

JobBar::JobBar(QWidget* parent)
    : QWidget(parent), m_text(makeLabel({}, TextStyle::Muted)), m_bar(new QProgressBar), m_timer(new QTimer(this)) {
    m_text->setWordWrap(false);
    m_bar->setTextVisible(false);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text);
    row->addWidget(m_bar, 1);
    row->addWidget(cancel);

    connect(m_timer, &QTimer::timeout, this, &JobBar::showProgress);
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (m_job)
            m_job->cancel();
    });
    hide();
}

void JobBar::follow(Job* job, const QString& text) {
    if (m_job)
        m_job->disconnect(this);
    m_job = job;
    m_text->setText(text);
    m_bar->setAccessibleName(text);
    connect(job, &Job::finished, this, [this] {
        m_job = nullptr;
        showProgress();
    });
    m_timer->start(100);
    showProgress();
}

void JobBar::showProgress() {
    setVisible(m_job != nullptr);
    if (!m_job)
        return m_timer->stop();
    const Progress& progress = m_job->progress();
    const std::int64_t total = progress.total();
    m_bar->setRange(0, total > 0 ? progressSteps : 0);
    if (total > 0)
        m_bar->setValue(static_cast<int>(std::min(progress.done(), total) * progressSteps / total));
    if (progress.cancelled())
        m_text->setText(tr("Stopping…"));
}

void followInDialog(Job* job, QWidget* parent, const QString& text) {
    auto* dialog = new JobDialog(job, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(text);
    dialog->setMinimumWidth(480);
    auto* bar = new JobBar;
    (new QVBoxLayout(dialog))->addWidget(bar);
    bar->follow(job, text);
    QObject::connect(job, &Job::finished, dialog, &QDialog::accept);
    QObject::connect(job, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace orbat
