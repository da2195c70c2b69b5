#include "app/desktop/lab/lab_workspace.h"

#include "app/common/text.h"
#include "app/desktop/importing/pasted_deck.h"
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
#include <QButtonGroup>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace orbat {

Workspace* makeLabWorkspace(Desk& desk) {
    return new lab::LabWorkspace(desk);
}

} // namespace orbat

namespace orbat::lab {

LabWorkspace::LabWorkspace(Desk& desk)
    : m_desk(desk), m_undo(new QUndoStack(this)), m_questions(makeQuestions(desk)),
      m_controls(new LabControls(desk, m_questions)), m_tabs(new QTabBar), m_buttons(new QButtonGroup(this)),
      m_pages(new QStackedWidget), m_typingPause(new QTimer(this)) {
    addLabActions();
    m_tabs->setObjectName("labTabs");
    m_tabs->setAccessibleName(tr("Questions"));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    for (const QString& topic : {tr("How good is this deck?"), tr("How can it be better?"), tr("Is this set fair?")})
        m_tabs->addTab(topic);
    m_typingPause->setSingleShot(true);
    m_typingPause->setInterval(200);
    connect(m_typingPause, &QTimer::timeout, this, &LabWorkspace::answerIfQuick);
    for (const Question* question : m_questions) {
        auto* page = new AnswerPage(desk, *m_undo, question->outline());
        m_pages->addWidget(page);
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
    auto* answer = new QVBoxLayout;
    answer->addLayout(makeQuestionButtons());
    answer->addWidget(m_pages, 1);
    row->addLayout(answer, 1);

    showQuestion(desk.settings.value("lab/question").toString());
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int topic) { showQuestionAt(m_lastOfTopic[static_cast<std::size_t>(topic)]); });
    connect(m_buttons, &QButtonGroup::idClicked, this, &LabWorkspace::showQuestionAt);
    connect(m_controls, &LabControls::subjectChanged, m_typingPause, qOverload<>(&QTimer::start));
}

QLayout* LabWorkspace::makeQuestionButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (int index = 0; index < std::ssize(m_questions); ++index) {
        const Question::Outline& outline = m_questions[static_cast<std::size_t>(index)]->outline();
        auto* button = new QToolButton;
        button->setObjectName(outline.key + "Question");
        button->setText(outline.title);
        button->setToolTip(outline.introduction);
        button->setCheckable(true);
        m_buttons->addButton(button, index);
        row->addWidget(button);
        if (index > 0 && m_questions[static_cast<std::size_t>(index) - 1]->outline().topic != outline.topic)
            m_lastOfTopic[static_cast<std::size_t>(outline.topic)] = index;
    }
    row->addStretch();
    return row;
}

QUndoStack* LabWorkspace::undoStack() const {
    // Edits of cards have one history, wherever they were made.
    return question().outline().topic == Topic::Fairness ? &m_desk.cardUndo : m_undo;
}

void LabWorkspace::addLabActions() {
    m_run = addAction(icon("play"), tr("Run"), this, &LabWorkspace::run);
    m_run->setObjectName("labRun");
    m_run->setShortcuts({Qt::Key_F5, Qt::CTRL | Qt::Key_Return});
    m_cancel = addAction(tr("Cancel"), this, [this] { page().cancel(); });
    m_cancel->setObjectName("labCancel");
    m_cancel->setShortcut(QKeySequence::Cancel);
    addAction(icon("paste"), tr("Paste a deck list or code"), QKeySequence::Paste, this, [this] {
        if (const std::optional<DeckId> deck = keepPastedDeck(m_desk, this, QGuiApplication::clipboard()->text()))
            m_controls->chooseDeck(*deck);
    })->setObjectName("labPaste");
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
    return *m_questions[static_cast<std::size_t>(m_pages->currentIndex())];
}

AnswerPage& LabWorkspace::page() const {
    return *static_cast<AnswerPage*>(m_pages->currentWidget());
}

void LabWorkspace::showQuestion(const QString& key) {
    const auto found = std::ranges::find(m_questions, key, [](const Question* each) { return each->outline().key; });
    showQuestionAt(found == m_questions.end() ? 0 : static_cast<int>(found - m_questions.begin()));
}

void LabWorkspace::showQuestionAt(int index) {
    m_pages->setCurrentIndex(index);
    const Topic topic = question().outline().topic;
    m_lastOfTopic[static_cast<std::size_t>(topic)] = index;
    m_tabs->setCurrentIndex(static_cast<int>(topic));
    for (QAbstractButton* button : m_buttons->buttons())
        button->setVisible(m_questions[static_cast<std::size_t>(m_buttons->id(button))]->outline().topic == topic);
    m_buttons->button(index)->setChecked(true);
    m_controls->showQuestion(static_cast<std::size_t>(index));
    Q_EMIT undoStackChanged();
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
        showQuestion("matchups");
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
