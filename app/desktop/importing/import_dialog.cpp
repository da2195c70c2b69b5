#include "app/desktop/importing/import_dialog.h"

#include "app/common/text.h"
#include "app/desktop/importing/clash_list.h"
#include "app/desktop/importing/column_mapper.h"
#include "app/desktop/importing/encoding_picker.h"
#include "app/desktop/importing/import_preview_pane.h"
#include "app/desktop/importing/import_undo.h"
#include "app/desktop/importing/missing_sheets_pane.h"
#include "app/desktop/importing/tabletop_picker.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/checks/card_checks.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/text_decoding.h"
#include "database/importing/import_preview.h"
#include "database/importing/linked_files.h"

#include "app/desktop/importing/finding_list.h"
#include "app/desktop/importing/missing_cards_list.h"
#include "database/formats/io/file_names.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace orbat {
namespace {

enum ImportTab {
    CardsTab,
    ProblemsTab,
    ClashesTab,
    MissingTab,
    DecksTab,
    ReadingsTab,
    ColumnsTab,
    PicturesTab,
    EncodingTab,
    NotesTab
};

/// The counts, what is created besides cards, and how many rows will be drafts.
QString summaryOf(const ImportPlan& plan) {
    QStringList sentences{worded(countsOf(plan))};
    for (const Finding& finding : plan.findings) {
        if (finding.taken == fixes::declare && sentences.size() <= 3)
            sentences << worded(finding.labelOf(finding.taken)) + '.';
    }
    if (plan.decks.size() == 1)
        sentences << worded(describeDeck(plan.decks.front()));
    if (plan.drafts > 0 && std::ranges::any_of(plan.findings, &Finding::isOpen))
        sentences << worded(msgPlural("Import", "%n row(s) will be kept as (a draft|drafts), with (its|their) cells.")
                                .count(plan.drafts));
    return sentences.join(' ');
}

} // namespace

struct ImportDialog::Preview {
    Result<ImportPlan> plan;
    CataloguePtr catalogue{};
    std::vector<SheetColumn> columns{};
};

ImportDialog::ImportDialog(Desk& desk, const QString& path, const std::string& setId, QWidget* parent)
    : QDialog(parent),
      m_desk(desk), m_request{QFileInfo(path).absoluteFilePath(), setId, {}, tabletopFolders(desk.settings)},
      m_set(new QComboBox), m_banner(new Banner), m_tabs(new QTabWidget), m_cardsPage(new QWidget),
      m_decks(new QListWidget), m_columns(new ColumnMapper), m_missing(new MissingSheetsPane(desk)),
      m_clashes(new ClashList),
      m_problems(new FindingList(
          true,
          tr("A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells."))),
      m_readings(new FindingList(
          false, tr("How Orbat has understood the file. Change what is wrong here, or under Columns."))),
      m_missingCards(new MissingCardsList), m_notes(new QListWidget),
      m_link(new QCheckBox(tr("Offer to reload this file when it changes"))),
      m_keepEdits(new QCheckBox(tr("Keep the edits made in Orbat"))),
      m_textAsAbility(new QCheckBox(tr("Make text that would play the ability"))), m_jobBar(new JobBar),
      m_import(new QPushButton(tr("Import"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import"));
    resize(1040, 620);
    m_request.leniency = Leniency::NewLabels;
    const auto link = findLink(desk.session.library(), m_request.path);
    const bool linked = link && *link;
    if (linked)
        m_request = withChoicesOfLink(std::move(m_request), **link);
    m_link->setChecked(linked || isSpreadsheetName(path));
    makeTabs();
    connectTabs();
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeTopRow());
    column->addWidget(m_banner);
    column->addWidget(m_textAsAbility);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_jobBar);
    column->addLayout(makeBottomRow());
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    m_keepEdits->setVisible(linked);
    m_textAsAbility->setVisible(m_request.textAsAbility);
    m_import->setDefault(true);
    m_tabs->setFocus();
    readFile();
}

ImportDialog::~ImportDialog() {
    delete m_reading; // It may be reading downloaded files, which go with the dialog's other children.
}

QLayout* ImportDialog::makeTopRow() {
    constexpr int widestTitle = 260;
    m_set->setObjectName("targetSet");
    m_set->setEditable(true);
    m_set->setInsertPolicy(QComboBox::NoInsert);
    m_set->setMinimumWidth(220);
    for (const CardSet& set : m_desk.session.catalogue()->sets())
        m_set->addItem(qs(set.name), qs(set.id));
    m_set->setCurrentIndex(m_set->findData(qs(m_request.setId)));
    connect(m_set, &QComboBox::activated, this, &ImportDialog::chooseSet);
    connect(m_set->lineEdit(), &QLineEdit::editingFinished, this, &ImportDialog::chooseSet);
    auto* setLabel = new QLabel(tr("Into the set:"));
    setLabel->setBuddy(m_set);
    auto* again = new QPushButton(icon("restart"), tr("Read again"));
    again->setObjectName("readAgain");
    again->setShortcut(QKeySequence::Refresh);
    connect(again, &QPushButton::clicked, this, &ImportDialog::readFile);
    auto* pictures = new QPushButton(icon("picture"), tr("Picture folder…"));
    pictures->setObjectName("pictureFolder");
    pictures->setToolTip(tr("Allow pictures from another folder too, and match them to cards by name"));
    connect(pictures, &QPushButton::clicked, this, &ImportDialog::choosePictureFolder);

    QLabel* title = makeLabel({}, TextStyle::Heading);
    title->setText(title->fontMetrics().elidedText(QFileInfo(m_request.path).fileName(), Qt::ElideMiddle, widestTitle));
    auto* row = new QHBoxLayout;
    row->addWidget(title, 1);
    row->addWidget(setLabel);
    row->addWidget(m_set);
    row->addWidget(pictures);
    row->addWidget(again);
    return row;
}

void ImportDialog::makeTabs() {
    (new QVBoxLayout(m_cardsPage))->setContentsMargins({});
    m_decks->setAccessibleName(tr("Decks"));
    m_notes->setObjectName("importNotes");
    m_notes->setAccessibleName(tr("Problems"));
    m_notes->setWordWrap(true);
    m_notes->setSpacing(2);
    m_notes->setIconSize({16, 16});
    m_encoding = new EncodingPicker(m_request.path, m_request.encoding);
    for (QWidget* page : std::initializer_list<QWidget*>{m_cardsPage, m_problems, m_clashes, m_missingCards, m_decks,
                                                         m_readings, m_columns, m_missing, m_encoding, m_notes})
        m_tabs->setTabVisible(m_tabs->addTab(page, tr("Cards")), page == m_cardsPage);
    m_tabs->setTabText(ColumnsTab, tr("Columns"));
    m_tabs->setTabText(EncodingTab, tr("Encoding"));
}

void ImportDialog::connectTabs() {
    for (FindingList* list : {m_problems, m_readings}) {
        connect(list, &FindingList::chosen, this, [this](const std::string& key, const std::string& fix) {
            m_request.choices[key] = fix;
            readFileInPlace();
        });
    }
    connect(m_missingCards, &MissingCardsList::decided, this, [this](const std::string& id, bool remove) {
        m_request.removals[id] = remove;
        readFileInPlace();
    });
    connect(m_missingCards, &MissingCardsList::allRemoved, this, [this] {
        m_request.removals.clear();
        m_request.removeMissing = true;
        readFileInPlace();
    });
    connect(m_columns, &ColumnMapper::mapped, this, [this](const std::string& heading, ColumnTarget target) {
        m_request.mapping[fold(heading)] = target;
        readFileInPlace();
    });
    connect(m_encoding, &EncodingPicker::chosen, this, [this] {
        m_request.encoding = m_encoding->encoding();
        readFileInPlace();
    });
    connect(m_clashes, &ClashList::decided, this, [this](const std::string& key, bool fileWins) {
        if (fileWins)
            m_request.fileWins.insert(key);
        else
            m_request.fileWins.erase(key);
        readFileInPlace();
    });
    connect(m_missing, &MissingSheetsPane::found, this, [this](const LocatedSheets& sheets) {
        for (const auto& [url, file] : sheets)
            m_request.sheets[url] = file;
        readFile();
    });
}

QLayout* ImportDialog::makeBottomRow() {
    m_link->setObjectName("linkFile");
    m_keepEdits->setObjectName("keepEdits");
    m_keepEdits->setChecked(true);
    connect(m_keepEdits, &QCheckBox::toggled, this, [this](bool keep) {
        m_request.overwrite = !keep;
        readFile();
    });
    m_textAsAbility->setObjectName("textAsAbility");
    m_textAsAbility->setChecked(m_request.textAsAbility);
    m_textAsAbility->setEnabled(!m_request.textAsAbility); // A link that has the choice keeps it.
    connect(m_textAsAbility, &QCheckBox::toggled, this, [this](bool wanted) {
        m_request.textAsAbility = wanted;
        readFile();
    });
    m_import->setObjectName("import");
    makePrimary(m_import);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_link);
    row->addWidget(m_keepEdits);
    row->addWidget(buttons, 1);
    return row;
}

void ImportDialog::chooseSet() {
    const QString name = m_set->currentText().trimmed();
    const int known = m_set->itemText(m_set->currentIndex()) == name ? m_set->currentIndex()
                                                                     : m_set->findText(name, Qt::MatchFixedString);
    const std::string id =
        known >= 0 ? m_set->itemData(known).toString().toStdString() : idFromName(name.toStdString());
    m_request.newSetName = known >= 0 ? std::string() : name.toStdString();
    if (std::exchange(m_request.setId, id) != id)
        readFile();
}

void ImportDialog::choosePictureFolder() {
    chooseFolder(m_desk, this, [this](const QString& folder) {
        m_request.pictureFolders.append(folder);
        m_request.pictureFolders.removeDuplicates();
        readFile();
    });
}

void ImportDialog::readFileInPlace() {
    m_mayChooseTab = false;
    readFile();
}

void ImportDialog::readFile() {
    if (m_writing)
        return;
    if (m_reading)
        m_reading->abandon();
    m_import->setEnabled(false);
    m_reading = runJob(
        this,
        [path = m_desk.session.path(), known = m_desk.session.catalogue(), request = m_request](Progress& progress) {
            Preview preview;
            preview.plan = Library::connect(path).and_then([&](const Library& library) -> Result<ImportPlan> {
                ORBAT_TRY(preview.catalogue, library.cards().load(known.get()));
                return planImport(library, *preview.catalogue, request, progress, &preview.columns);
            });
            return preview;
        },
        [this](Preview preview) { showPreview(std::move(preview)); });
    m_jobBar->follow(m_reading, tr("Reading…"));
}

void ImportDialog::showPreview(Preview preview) {
    m_plan = preview.plan ? std::make_shared<const ImportPlan>(std::move(*preview.plan)) : nullptr;
    const ImportPlan nothing;
    const ImportPlan& plan = m_plan ? *m_plan : nothing;
    delete m_cardsPage->findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
    if (m_plan)
        m_cardsPage->layout()->addWidget(
            makeImportPreview(m_plan, preview.catalogue, m_desk.session.library().pictures().source()));
    m_decks->clear();
    for (const PlannedDeck& planned : plan.decks)
        m_decks->addItem(new QListWidgetItem(icon("deck"), worded(describeDeck(planned))));
    m_clashes->setClashes(plan.clashes, m_request.fileWins);
    m_columns->setColumns(preview.columns);
    m_missing->setSheets(plan.missingSheets);
    m_missingCards->setCards(plan.missing);
    m_set->lineEdit()->setPlaceholderText(m_plan ? qs(plan.set.name) : tr("As the file says"));

    const bool undecoded = !m_plan && needsEncoding(preview.plan.error());
    showTab(ProblemsTab, tr("Problems"), static_cast<std::size_t>(m_problems->setFindings(plan.findings)));
    showTab(ReadingsTab, tr("Readings"), static_cast<std::size_t>(m_readings->setFindings(plan.findings)));
    showTab(ClashesTab, tr("Clashes"), plan.clashes.size());
    showTab(MissingTab, tr("Not in the file"), plan.missing.size());
    showTab(DecksTab, tr("Decks"), plan.decks.size());
    showTab(PicturesTab, tr("Missing pictures"), plan.missingSheets.size());
    showNotes(m_plan ? plan.warnings : preview.plan.error(), !m_plan);
    m_tabs->setTabVisible(CardsTab, m_plan != nullptr);
    m_tabs->setTabVisible(EncodingTab, undecoded || !m_request.encoding.empty());
    m_tabs->setTabVisible(ColumnsTab, !preview.columns.empty());
    // Also after a failure, since an older release is refused for the edits that it would undo.
    if (!plan.clashes.empty() || plan.editsKept + plan.deletionsKept > 0 ||
        (!m_plan && extensionOf(m_request.path) == u"zip"))
        m_keepEdits->show();
    if (std::exchange(m_mayChooseTab, true))
        m_tabs->setCurrentIndex(undecoded                                              ? EncodingTab
                                : !m_plan                                              ? NotesTab
                                : !plan.clashes.empty()                                ? ClashesTab
                                : std::ranges::any_of(plan.findings, &Finding::isOpen) ? ProblemsTab
                                                                                       : CardsTab);
    m_import->setEnabled(m_plan != nullptr);
    showSummary(preview);
}

void ImportDialog::showTab(int tab, const QString& title, std::size_t count) {
    m_tabs->setTabText(tab, title + QStringLiteral(" (%1)").arg(count));
    m_tabs->setTabVisible(tab, count > 0);
}

void ImportDialog::showSummary(const Preview& preview) {
    const auto offer = [this](const QString& text, const std::function<void()>& action) {
        QPushButton* button = m_banner->addButton(text, action);
        button->setAutoDefault(false);
        return button;
    };
    if (!m_plan) {
        m_banner->showMessage(Tone::Bad,
                              needsEncoding(preview.plan.error())
                                  ? tr("Nothing can be imported until the file’s encoding is chosen.")
                                  : tr("Nothing can be imported yet. Mend the problems, then read the file again."));
        if (!preview.columns.empty())
            offer(tr("Map columns"), [this] { m_tabs->setCurrentIndex(ColumnsTab); });
        return;
    }
    const bool clean = m_plan->missingSheets.empty() && m_plan->warnings.empty() && m_plan->clashes.empty() &&
                       m_plan->printOnly.empty() && std::ranges::none_of(m_plan->findings, &Finding::isOpen);
    const CardSet* alike = preview.catalogue->findSet(m_plan->resembles);
    m_banner->showMessage(!clean  ? Tone::Warning
                          : alike ? Tone::Info
                                  : Tone::Good,
                          (alike ? worded(describeResemblance(*alike)) + '\n' : QString()) + summaryOf(*m_plan));
    if (alike) {
        offer(tr("Update that set"), [this, id = qs(alike->id)] {
            m_set->setCurrentIndex(m_set->findData(id));
            chooseSet();
        })->setObjectName("updateAlike");
    }
    if (std::ranges::any_of(m_plan->findings,
                            [](const Finding& finding) { return finding.isOpen() && !finding.proposed.empty(); })) {
        offer(tr("Apply all fixes"), [this] {
            m_request.leniency = Leniency::AllFixes;
            m_textAsAbility->setChecked(m_textAsAbility->isVisible());
            std::erase_if(m_request.choices, [](const auto& choice) { return choice.second == fixes::none; });
            readFile();
        })->setObjectName("applyAllFixes");
    }
    if (m_plan->abilityOffers > 0) {
        m_textAsAbility->setText(tr("Make the text of %n card(s) (its|their) ability, so that it is played", nullptr,
                                    m_plan->abilityOffers));
        m_textAsAbility->show();
    }
    if (!m_plan->missingSheets.empty())
        offer(tr("Find missing pictures"), [this] { m_tabs->setCurrentIndex(PicturesTab); });
    if (m_plan->picturesOutside)
        offer(tr("Allow a picture folder…"), [this] { choosePictureFolder(); });
}

void ImportDialog::showNotes(const Problems& notes, bool fatal) {
    const QIcon mark = icon(fatal ? Tone::Bad : Tone::Warning);
    m_notes->clear();
    for (Problem note : notes) {
        if (QFileInfo(qs(note.where.file)) == QFileInfo(m_request.path)) // The dialog's title names this file.
            note.where.file.clear();
        m_notes->addItem(new QListWidgetItem(mark, worded(note.describe())));
    }
    showTab(NotesTab, fatal ? tr("Problems") : tr("Warnings"), notes.size());
}

void ImportDialog::accept() {
    if (!m_import->isEnabled())
        return;
    for (QWidget* control : std::initializer_list<QWidget*>{m_import, m_set, m_tabs})
        control->setEnabled(false);
    m_writing = runJob(
        this,
        [path = m_desk.session.path(), plan = m_plan,
         linking = m_link->isChecked() ? Linking::Link : Linking::Unlink](Progress& progress) {
            return Library::connect(path).and_then([&](const Library& library) {
                return applyImport(library, *plan, progress, {.linking = linking, .remembersFixes = true});
            });
        },
        [this](Result<ImportOutcome> outcome) { finishImport(std::move(outcome)); });
    m_jobBar->follow(m_writing, tr("Importing…"));
}

void ImportDialog::reject() {
    if (m_writing) // It may be too late to stop it, so the dialog stays until the outcome is known.
        m_writing->cancel();
    else
        QDialog::reject();
}

void ImportDialog::finishImport(Result<ImportOutcome> outcome) {
    m_writing = nullptr;
    for (QWidget* control : std::initializer_list<QWidget*>{m_import, m_set, m_tabs})
        control->setEnabled(true);
    if (!succeeded(outcome, this, tr("Nothing was imported")))
        return;
    QDialog::accept();
    const std::shared_ptr<const ImportPlan> done = outcome->replanned ? outcome->replanned : m_plan;
    concludeImport(m_desk, *done, std::move(*outcome), tr("Import %1").arg(QFileInfo(m_request.path).fileName()));
    Problems unseen; // Another program has made them since the preview.
    for (const Clash& clash : done == m_plan ? std::vector<Clash>() : done->clashes) {
        if (std::ranges::find(m_plan->clashes, clash.key, &Clash::key) == m_plan->clashes.end())
            unseen.push_back({{}, describeClash(clash)});
    }
    if (!unseen.empty())
        showProblems(parentWidget(), tr("Where the file clashes with a new edit, the edit was kept"), unseen);
}

} // namespace orbat
