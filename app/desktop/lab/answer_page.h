#pragma once

#include "app/desktop/jobs/job.h"
#include "app/desktop/lab/questions/question.h"

#include <QPointer>

class QPushButton;
class QUndoStack;

namespace orbat {
class Banner;
class CardFace;
class JobBar;
} // namespace orbat

namespace orbat::lab {

class ProposalList;
class ReportView;

/// Runs one question's inquiries and shows the answer as it streams in. It goes on while another tab is in front.
class AnswerPage : public QWidget {
    Q_OBJECT

public:
    AnswerPage(Desk& desk, QUndoStack& undo, Question::Outline outline);
    ~AnswerPage() override;

    /// Drops the run that is under way, if there is one.
    void run(const Subject& subject, Study study, const Result<Inquiry>& inquiry);
    void cancel();
    /// Whether the last run had these decks, these cards and these rules.
    [[nodiscard]] bool isAbout(const Subject& subject, const Study& study) const;
    void warnIfOutdated(const Subject& subject, const Study& study);
    [[nodiscard]] bool running() const { return m_running; }
    [[nodiscard]] const std::optional<Report>& report() const { return m_report; }

Q_SIGNALS:
    void stateChanged();
    void runWanted();

private:
    void reset();
    void warnIfIllegal();
    void showReport(const Report& report);
    void finish(const Result<Report>& answer);
    void showFailure(const Problems& problems);
    void preview(const CardRef& card);
    void openReplay(const Replays& replays, std::int64_t game);

    Desk& m_desk;
    Question::Outline m_outline;
    Banner* m_banner;
    JobBar* m_jobBar;
    ReportView* m_view;
    ProposalList* m_proposals;
    CardFace* m_face;
    QPushButton* m_start;
    Subject m_subject;
    Study m_study;
    QPointer<Job> m_job;
    int m_run = 0; // Numbers the runs, so that a late result of an abandoned one is ignored.
    bool m_running = false;
    bool m_outdated = false;
    std::optional<Report> m_report;
};

} // namespace orbat::lab
