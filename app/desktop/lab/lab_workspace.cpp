#include "app/desktop/lab/lab_workspace.h"

#include "app/common/text.h"
#include "app/desktop/lab/answer_page.h"
#include "app/desktop/lab/lab_controls.h"
#include "app/desktop/lab/workspace.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/reports/report_export.h"
#include "database/formats/io/file_names.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace orbat {

Workspace* makeLabWorkspace(Desk& desk) {
    return new lab::LabWorkspace(desk);
}

} // namespace orbat

namespace orbat::lab {

LabWorkspace::LabWorkspace(Desk& desk)
    : m_desk(desk), m_undo(new QUndoStack(this)), m_questions(makeQuestions(desk)),
      m_controls(new LabControls(desk, m_questions)), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_typingPause(new QTimer(this)) {
    addLabActions();
    m_tabs->setObjectName("labTabs");
    m_tabs->setAccessibleName(tr("Questions"));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    m_typingPause->setSingleShot(true);
    m_typingPause->setInterval(200);
    connect(m_typingPause, &QTimer::timeout, this, &LabWorkspace::answerIfQuick);
    for (const Question* question : m_questions) {
        auto* page = new AnswerPage(desk, *m_undo, question->outline());
        m_pages->addWidget(page);
        m_tabs->setTabToolTip(m_tabs->addTab(question->outline().title), question->outline().introduction);
        connect(page, &AnswerPage::stateChanged, this, &LabWorkspace::updateActions);
        connect(page, &AnswerPage::stateChanged, this, &LabWorkspace::warnIfOutdated);
        connect(page, &AnswerPage::runWanted, m_run, &QAction::trigger);
        connect(question, &Question::edited, m_typingPause, qOverload<>(&QTimer::start));
    }

    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->addWidget(m_tabs);
    column->addLayout(row, 1);
    row->setSpacing(14);
    row->addWidget(makeSidebar());
    row->addWidget(m_pages, 1);

    showQuestion(desk.settings.value("lab/question").toString());
    connect(m_tabs, &QTabBar::currentChanged, this, &LabWorkspace::followTab);
    connect(m_controls, &LabControls::subjectChanged, m_typingPause, qOverload<>(&QTimer::start));
    followTab();
}

void LabWorkspace::addLabActions() {
    m_run = addAction(icon("play"), tr("Run"), this, &LabWorkspace::run);
    m_run->setObjectName("labRun");
    m_run->setShortcuts({Qt::Key_F5, Qt::CTRL | Qt::Key_Return});
    m_cancel = addAction(tr("Cancel"), this, [this] { page().cancel(); });
    m_cancel->setObjectName("labCancel");
    m_cancel->setShortcut(QKeySequence::Cancel);
    m_exports = {addAction(icon("export"), tr("Export as PDF…"), this, [this] { exportAs("pdf"); }),
                 addAction(icon("export"), tr("Export as CSV…"), this, [this] { exportAs("csv"); })};
}

QWidget* LabWorkspace::makeSidebar() {
    auto* controls = new QScrollArea;
    controls->setWidget(m_controls);
    controls->setWidgetResizable(true);
    controls->setFrameShape(QFrame::NoFrame);
    controls->setFocusPolicy(Qt::NoFocus);
    controls->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* run = new QPushButton(m_run->text());
    makePrimary(run);
    run->setToolTip(m_run->shortcut().toString(QKeySequence::NativeText));
    connect(run, &QPushButton::clicked, m_run, &QAction::trigger);
    auto* save = new QPushButton(tr("Export"));
    save->setMenu(new QMenu(save));
    save->menu()->addActions(m_exports);
    connect(m_exports.front(), &QAction::enabledChanged, save, &QWidget::setEnabled);

    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(fontMetrics().averageCharWidth() * 36);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins({});
    auto* buttons = new QHBoxLayout;
    column->addWidget(controls, 1);
    column->addLayout(buttons);
    buttons->addWidget(run, 1);
    buttons->addWidget(save);
    return sidebar;
}

const Question& LabWorkspace::question() const {
    return *m_questions[static_cast<std::size_t>(m_tabs->currentIndex())];
}

AnswerPage& LabWorkspace::page() const {
    return *static_cast<AnswerPage*>(m_pages->currentWidget());
}

void LabWorkspace::showQuestion(const QString& key) {
    for (std::size_t index = 0; index < m_questions.size(); ++index)
        if (m_questions[index]->outline().key == key)
            m_tabs->setCurrentIndex(static_cast<int>(index));
}

void LabWorkspace::followTab() {
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    m_controls->showQuestion(static_cast<std::size_t>(m_tabs->currentIndex()));
    updateActions();
    m_typingPause->start();
}

void LabWorkspace::updateActions() {
    m_cancel->setEnabled(page().running());
    for (QAction* action : std::as_const(m_exports))
        action->setEnabled(page().report().has_value());
}

void LabWorkspace::answerIfQuick() {
    const Question::Outline& outline = question().outline();
    const Study study = m_controls->study();
    const std::optional<Subject> subject = m_controls->subject();
    if (outline.quick &&
        (outline.games == 0 || !subject || (!typeOf(study.bot).slow && !page().isAbout(*subject, study))))
        run();
    else
        warnIfOutdated();
}

void LabWorkspace::warnIfOutdated() {
    if (const std::optional<Subject> subject = m_controls->subject())
        page().warnIfOutdated(*subject, m_controls->study());
}

void LabWorkspace::run() {
    const std::optional<Subject> subject = m_controls->subject();
    const auto inquiry = [&]() -> Result<Inquiry> {
        if (!subject)
            return fail(msg("Table", "The library has no deck."), msg("Table", "Build or import one first."));
        if (!m_desk.session.catalogueIsWhole())
            return fail(msg("Table", "The library is still being read. Try again in a moment."));
        return question().inquiry(*subject);
    };
    page().run(subject.value_or(Subject()), m_controls->study(), inquiry());
}

void LabWorkspace::handle(const Request& request) {
    if (const auto* deck = std::get_if<request::AnalyseDeck>(&request)) {
        m_controls->chooseDeck(deck->id);
        showQuestion("goldfish");
        run();
    } else if (const auto* card = std::get_if<request::AnalyseCard>(&request)) {
        for (Question* question : m_questions)
            question->chooseCard(card->card);
        const Card* found = m_desk.session.catalogue()->find(card->card);
        showQuestion(found && m_desk.session.library().cards().earlierPlayingVersions(*found) ? "edit" : "set");
        run();
    }
}

void LabWorkspace::exportAs(const QString& extension) {
    const Report& report = *page().report();
    chooseFileToSave(
        m_desk, this, safeFileName(worded(report.title).toStdString()), Content::Report,
        [this, report](const QString& path) {
            if (succeeded(exportReport(report, path), this, tr("The report was not saved")))
                m_desk.navigator.tell(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
        },
        extension);
}

Result<> LabWorkspace::saveWork() {
    m_desk.settings.setValue("lab/question", question().outline().key);
    return {};
}

} // namespace orbat::lab
