#include "app/desktop/print/print_workspace.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/look/theme_editor.h"
#include "app/desktop/outputs/print_outputs.h"
#include "app/desktop/print/panels/page_preview.h"
#include "app/desktop/print/panels/print_preset_bar.h"
#include "app/desktop/print/panels/print_settings_form.h"
#include "app/desktop/print/panels/print_source_panel.h"
#include "app/desktop/print/workspace.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/print/print_memory.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {
namespace {

constexpr const char* lastSettingsKey = "print/settings";
constexpr const char* printLayoutKey = "print/splitter";

PrintSettings firstSettings() {
    PrintSettings settings;
    if (QLocale::system().measurementSystem() == QLocale::ImperialUSSystem)
        std::ignore = setPrintOption(settings, "paper", "letter");
    return settings;
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->text());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

Workspace* makePrintWorkspace(Desk& desk) {
    return new PrintWorkspace(desk);
}

PrintWorkspace::PrintWorkspace(Desk& desk)
    : m_desk(desk), m_source(new PrintSourcePanel(desk)), m_form(new PrintSettingsForm),
      m_preview(new PagePreview(desk.session.library().pictures().source())), m_outputs(new PrintOutputs(desk, this)),
      m_banner(new Banner), m_summary(makeLabel({}, TextStyle::Muted)), m_splitter(new QSplitter) {
    const QString last = desk.settings.value(lastSettingsKey).toString();
    m_form->setSettings(last.isEmpty() ? firstSettings() : decodePrintSettings(last.toStdString()));
    m_banner->setObjectName("printBanner");
    m_summary->setObjectName("printSummary");
    addActions();

    m_splitter->addWidget(m_source);
    m_splitter->addWidget(makeMiddle());
    m_splitter->addWidget(makeSettingsPanel());
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({290, 560, 330});
    m_splitter->restoreState(desk.settings.value(printLayoutKey).toByteArray());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_splitter);

    m_replanning.setSingleShot(true);
    m_replanning.callOnTimeout(this, &PrintWorkspace::replan);
    const auto replanSoon = [this] {
        if (isVisible())
            m_replanning.start();
    };
    connect(m_source, &PrintSourcePanel::changed, this, replanSoon);
    connect(m_form, &PrintSettingsForm::changed, this, replanSoon);
    const auto passOnTheme = [this] { m_source->setTheme(m_form->settings().theme); };
    connect(m_form, &PrintSettingsForm::changed, this, passOnTheme);
    passOnTheme();
    connect(m_form, &PrintSettingsForm::calibrationWanted, this, [this] { m_outputs->calibrate(m_form->settings()); });
}

void PrintWorkspace::addActions() {
    const auto add = [this](const char* name, const QString& iconName, const QString& text, const QKeySequence& keys,
                            auto slot) {
        QAction* action = addAction(icon(iconName), text, keys, this, slot);
        action->setObjectName(name);
        return action;
    };
    const auto separate = [this] { addAction(QString())->setSeparator(true); };
    m_savePdf =
        add("savePdf", "save", tr("Save PDF…"), QKeySequence::Save, [this] { printWith(&PrintOutputs::savePdf); });
    m_print =
        add("printCards", "print", tr("Print…"), QKeySequence::Print, [this] { printWith(&PrintOutputs::print); });
    separate();
    m_exports = {add("exportPngs", "picture", tr("A PNG for each card…"), {},
                     [this] { m_outputs->savePngs(m_source->job(), m_form->settings()); }),
                 add("exportDeckPicture", "gallery", tr("One picture of all cards…"), {},
                     [this] { m_outputs->saveDeckPicture(m_source->job(), m_form->settings()); }),
                 add("exportTabletop", "export", tr("Deck for Tabletop Simulator…"), {},
                     [this] { m_outputs->saveForTabletop(m_source->job(), m_form->settings()); })};
    separate();
    m_themes = add("setThemes", "edit", tr("The set’s look…"), {},
                   [this] { (new ThemeEditor(m_desk, backSetOf(m_source->job().cards), this))->open(); });
    separate();
    m_zooms = {add("zoomPagesOut", "remove", tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_preview->zoomBy(-1); }),
               add("zoomPagesIn", "add", tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_preview->zoomBy(1); })};
}

QWidget* PrintWorkspace::makeMiddle() {
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 1);
    for (QAction* zoom : m_zooms) {
        auto* button = new QToolButton;
        button->setDefaultAction(zoom);
        button->setAutoRaise(true);
        bar->addWidget(button);
    }
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins(0, -1, 0, -1);
    layout->addLayout(bar);
    layout->addWidget(m_banner);
    layout->addWidget(m_preview, 1);
    return middle;
}

QWidget* PrintWorkspace::makeSettingsPanel() {
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(m_form->minimumSizeHint().width() + scroller->verticalScrollBar()->sizeHint().width());

    auto* more = new QPushButton(tr("More"));
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_exports);
    more->menu()->addSeparator();
    more->menu()->addAction(m_themes);
    QPushButton* pdf = buttonFor(m_savePdf);
    makePrimary(pdf);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(more);
    buttons->addWidget(buttonFor(m_print));
    buttons->addWidget(pdf, 1);

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(new PrintPresetBar(m_desk.session.library(), *m_form));
    layout->addWidget(scroller, 1);
    layout->addLayout(buttons);
    return panel;
}

void PrintWorkspace::handle(const Request& request) {
    if (const auto* deck = std::get_if<request::PrintDeck>(&request))
        m_source->showDeck(deck->id);
    else if (const auto* set = std::get_if<request::PrintSet>(&request))
        m_source->showSet(set->set);
    else if (const auto* cards = std::get_if<request::PrintCards>(&request))
        m_source->showCards(cards->cards);
}

Result<> PrintWorkspace::saveWork() {
    m_desk.settings.setValue(lastSettingsKey, qs(encodePrintSettings(m_form->settings())));
    m_desk.settings.setValue(printLayoutKey, m_splitter->saveState());
    return {};
}

void PrintWorkspace::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    m_replanning.start();
}

void PrintWorkspace::replan() {
    m_replanning.stop();
    if (m_checking)
        m_checking->abandon();
    const bool loaded = m_desk.session.catalogueIsWhole();
    const PrintJob job = loaded ? m_source->job() : PrintJob();
    Result<PrintDocument> planned = loaded ? PrintDocument::plan(job, m_form->settings(), m_desk.session.catalogue())
                                           : fail(msg("Printing", "The library is still being read."));
    m_document = planned ? std::make_shared<const PrintDocument>(std::move(*planned)) : nullptr;
    m_preview->setDocument(m_document);
    m_savePdf->setEnabled(planned.has_value());
    m_print->setEnabled(planned.has_value());
    for (QAction* action : m_exports)
        action->setEnabled(!job.cards.empty());
    if (!planned) {
        m_summary->clear();
        m_banner->showMessage(job.cards.empty() ? Tone::Info : Tone::Bad,
                              loaded && job.cards.empty() && m_source->onlyChanged()
                                  ? worded(msg("Printing", "Nothing has changed since the last print."))
                                  : worded(planned.error()));
        return;
    }

    const SheetLayout& layout = m_document->layout();
    m_summary->setText(
        QStringLiteral("%1  ·  %2 × %3").arg(worded(m_document->summary())).arg(layout.columns).arg(layout.rows));
    m_checking = runJob(
        this,
        [document = m_document, pictures = m_desk.session.library().pictures().source()](Progress& progress) {
            CardPainter cards({}, pictures);
            return document->check(cards, progress);
        },
        [this](const Problems& warnings) {
            if (warnings.empty())
                m_banner->clear();
            else
                m_banner->showMessage(Tone::Warning, worded(warnings));
        });
}

void PrintWorkspace::printWith(void (PrintOutputs::*output)(const PrintDocument&, std::function<void()>)) {
    if (m_replanning.isActive())
        replan();
    if (m_document)
        (m_outputs->*output)(*m_document, m_source->recorder());
}

} // namespace orbat
