#include "app/desktop/importing/tabletop_picker.h"

#include "app/desktop/jobs/job.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "database/formats/tabletop/tabletop_folder.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace orbat {
namespace {

constexpr const char* tabletopFolderSetting = "tabletop/folder";

} // namespace

QStringList tabletopFolders(const QSettings& settings) {
    QStringList folders = findTabletopFolders();
    if (const QString named = settings.value(tabletopFolderSetting).toString(); !named.isEmpty())
        folders.prepend(named);
    folders.removeDuplicates();
    return folders;
}

TabletopPicker::TabletopPicker(Desk& desk, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_folder(makeLabel({}, TextStyle::Muted)), m_banner(new Banner),
      m_filter(new QLineEdit), m_files(new QTreeWidget), m_preview(new QPushButton(tr("Preview"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import from Tabletop Simulator"));
    resize(720, 500);
    m_filter->setPlaceholderText(tr("Search"));
    m_filter->setAccessibleName(tr("Search"));
    m_filter->setClearButtonEnabled(true);
    m_files->setAccessibleName(tr("Mods and saves"));
    m_files->setHeaderLabels({tr("Name"), tr("Kind"), tr("Saved")});
    m_files->setRootIsDecorated(false);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setDefaultSectionSize(150);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* otherFolder = new QPushButton(tr("Choose folder…"));
    auto* otherFile = new QPushButton(icon("open"), tr("Choose file…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_preview, QDialogButtonBox::AcceptRole);
    m_preview->setObjectName("previewSave");
    makePrimary(m_preview);

    auto* top = new QHBoxLayout;
    top->addWidget(m_folder, 1);
    top->addWidget(otherFolder);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(otherFile);
    bottom->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(windowTitle(), TextStyle::Heading));
    column->addLayout(top);
    column->addWidget(m_banner);
    column->addWidget(m_filter);
    column->addWidget(m_files, 1);
    column->addLayout(bottom);
    m_preview->setDefault(true);
    m_filter->setFocus();

    const auto chooseCurrent = [this] { choose(m_files->currentItem()->data(0, Qt::UserRole).toString()); };
    connect(buttons, &QDialogButtonBox::accepted, this, chooseCurrent);
    connect(m_files, &QTreeWidget::itemDoubleClicked, this, chooseCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_filter, &QLineEdit::textChanged, this, &TabletopPicker::filterFiles);
    connect(otherFile, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(m_desk, this, {Content::TabletopSave}, [this](const QString& path) { choose(path); });
    });
    connect(otherFolder, &QPushButton::clicked, this, [this] {
        chooseFolder(m_desk, this, [this](const QString& folder) {
            m_desk.settings.setValue(tabletopFolderSetting, folder);
            findFiles();
        });
    });
    findFiles();
}

void TabletopPicker::findFiles() {
    const QStringList folders = tabletopFolders(m_desk.settings);
    m_folder->setText(QDir::toNativeSeparators(folders.join(u'\n')));
    m_preview->setEnabled(false);
    if (m_listing)
        m_listing->abandon();
    m_listing = runJob(
        this,
        [folders](Progress&) {
            std::vector<TabletopFile> files;
            for (const QString& folder : folders)
                std::ranges::move(listTabletopFiles(folder), std::back_inserter(files));
            return files;
        },
        [this](const std::vector<TabletopFile>& files) { showFiles(files); });
}

void TabletopPicker::showFiles(const std::vector<TabletopFile>& files) {
    const QStringList kinds{tr("Mod"), tr("Saved game"), tr("Saved object")};
    m_files->clear();
    for (const TabletopFile& file : files) {
        auto* item = new QTreeWidgetItem(m_files, {file.name, kinds[static_cast<int>(file.kind)],
                                                   locale().toString(file.modified.date(), QLocale::ShortFormat)});
        item->setData(0, Qt::UserRole, file.path);
    }
    if (files.empty())
        m_banner->showMessage(
            Tone::Info,
            tr("No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file."));
    else
        m_banner->clear();
    filterFiles();
}

void TabletopPicker::filterFiles() {
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_files->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_files->topLevelItem(row);
        item->setHidden(!item->text(0).contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
        if (!first && !item->isHidden())
            first = item;
    }
    m_files->setCurrentItem(first);
    m_preview->setEnabled(first != nullptr);
}

void TabletopPicker::choose(const QString& path) {
    accept();
    Q_EMIT chosen(path);
}

} // namespace orbat
