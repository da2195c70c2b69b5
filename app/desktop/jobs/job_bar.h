#pragma once

#include "app/desktop/jobs/job.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QTimer;

namespace orbat {

/// A line with what a job does, how far it is, and Cancel. Hidden while there is no job.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent = nullptr);

    void follow(Job* job, const QString& text);

private:
    void showProgress();

    QPointer<Job> m_job;
    QLabel* m_text;
    QProgressBar* m_bar;
    QTimer* m_timer;
};

/// Blocks `parent`'s window with a dialog that follows the job until it ends. Returns at once.
void followInDialog(Job* job, QWidget* parent, const QString& text);

} // namespace orbat
