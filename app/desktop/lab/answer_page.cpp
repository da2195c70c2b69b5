#include "app/desktop/lab/answer_page.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/lab/report/proposal_list.h"
#include "app/desktop/lab/report/report_view.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "core/decks/legality.h"

#include <QBoxLayout>
#include <QPushButton>

namespace orbat::lab {

AnswerPage::AnswerPage(Desk& desk, QUndoStack& undo, Question::Outline outline)
    : m_desk(desk), m_outline(std::move(outline)), m_banner(new Banner), m_jobBar(new JobBar), m_view(new ReportView),
      m_proposals(new ProposalList(desk, undo)), m_face(new CardFace(desk.images)),
      m_start(new QPushButton(icon("play"), tr("Run"))) {
    setObjectName(m_outline.key + "Answer");
    m_view->addAboveSections(m_proposals);
    m_start->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_view->addAboveSections(m_start);
    connect(m_start, &QPushButton::clicked, this, &AnswerPage::runWanted);
    m_face->setFixedSize(200, 280);
    auto* row = new QHBoxLayout;
    row->addWidget(m_view, 1);
    row->addWidget(m_face, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_banner);
    column->addLayout(row, 1);
    column->addWidget(m_jobBar);

    connect(m_view, &ReportView::cardChosen, this, &AnswerPage::preview);
    connect(m_view, &ReportView::cardActivated, this,
            [this](const CardRef& card) { m_desk.navigator.go(request::EditCard{card}); });
    connect(m_view, &ReportView::replayPicked, this, &AnswerPage::openReplay);
    reset();
}

AnswerPage::~AnswerPage() {
    // Their threads post to this page, so they must end while it is whole.
    qDeleteAll(findChildren<Job*>(Qt::FindDirectChildrenOnly));
}

void AnswerPage::reset() {
    m_report.reset();
    m_proposals->clear();
    m_face->hide();
    m_view->showIntroduction(m_outline.title, m_outline.introduction);
}

bool AnswerPage::isAbout(const Subject& subject, const Study& study) const {
    return (subject.deck.deck == m_subject.deck.deck || !m_outline.aboutDeck) &&
           (subject.field == m_subject.field || !m_outline.needsField) && study.catalogue == m_study.catalogue &&
           study.format == m_study.format;
}

void AnswerPage::warnIfOutdated(const Subject& subject, const Study& study) {
    if (!m_report || m_running)
        return;
    if (!isAbout(subject, study)) {
        m_banner->showMessage(Tone::Warning, tr("This report is not about the deck and the cards as they are now."));
        m_banner->addButton(tr("Run"), [this] { Q_EMIT runWanted(); });
        m_outdated = true;
    } else if (std::exchange(m_outdated, false)) {
        warnIfIllegal();
    }
}

void AnswerPage::warnIfIllegal() {
    m_banner->clear();
    if (!m_outline.aboutDeck || m_report->kind == "advice") // Advice is also for decks that are not legal yet.
        return;
    const Deck& deck = m_subject.deck.deck;
    const Legality legality = checkDeck(deck, m_study.format, *m_study.catalogue, Advice::None);
    if (legality.verdict() == Verdict::Illegal)
        m_banner->showMessage(Tone::Warning, worded(illegalDeckNote(deck, legality.problems.front().message)));
}

void AnswerPage::run(const Subject& subject, Study study, const Result<Inquiry>& inquiry) {
    m_subject = subject;
    m_study = study;
    m_start->hide();
    if (m_job)
        m_job->abandon();
    m_job.clear();
    ++m_run;
    if (!inquiry) {
        finish(fail(inquiry.error()));
        return;
    }
    study.stream = [this, run = m_run](const Report& report) {
        QMetaObject::invokeMethod(this, [this, run, report] {
            if (run == m_run && m_running)
                showReport(report);
        });
    };
    m_running = true;
    m_job = runJob(
        this, [study, ask = *inquiry](Progress& progress) { return ask(study, progress); },
        [this](const Result<Report>& answer) { finish(answer); });
    if (m_outline.games > 0) {
        m_banner->clear();
        reset();
        m_jobBar->follow(m_job, tr("Playing games…"));
    }
    Q_EMIT stateChanged();
}

void AnswerPage::cancel() {
    if (m_job)
        m_job->cancel();
}

void AnswerPage::showReport(const Report& report) {
    m_report = report;
    m_view->showReport(report);
    m_proposals->showProposals(report.proposals, m_subject.deck, m_running);
    // Proposals show their own cards.
    const Section& first = report.sections.front();
    if (m_face->isHidden() && !first.rows.empty() && !m_outline.gamesInAll)
        preview(first.rows.front().card);
}

void AnswerPage::finish(const Result<Report>& answer) {
    m_running = m_outdated = false;
    m_banner->clear();
    if (answer) {
        showReport(*answer);
        warnIfIllegal();
    } else {
        showFailure(answer.error());
    }
    Q_EMIT stateChanged();
}

void AnswerPage::showFailure(const Problems& problems) {
    if (m_job && m_job->progress().cancelled()) {
        if (m_report)
            showReport(Report(*m_report));
        m_start->setVisible(!m_report);
        m_banner->showMessage(Tone::Info, m_report ? tr("Cancelled. These figures are from the games played so far.")
                                                   : worded(problems));
    } else {
        reset();
        m_banner->showMessage(Tone::Bad, worded(problems));
    }
}

void AnswerPage::preview(const CardRef& card) {
    if (const Card* found = m_desk.session.catalogue()->find(card)) {
        m_face->setCard(*found);
        m_face->show();
    }
}

void AnswerPage::openReplay(const Replays& replays, std::int64_t game) {
    Job* job = runJob(
        this, [record = replays.record, game](Progress& progress) { return record(game, progress); },
        [this](Result<SavedGame> saved) {
            if (saved)
                m_desk.navigator.go(request::OpenGame{std::make_shared<const SavedGame>(std::move(*saved))});
            else
                m_banner->showMessage(Tone::Info, worded(saved.error()));
        });
    if (!m_running)
        m_jobBar->follow(job, tr("Playing games…"));
}

} // namespace orbat::lab
