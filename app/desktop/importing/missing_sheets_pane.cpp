#include "app/desktop/importing/missing_sheets_pane.h"

#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace orbat {

MissingSheetsPane::MissingSheetsPane(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_list(new QTreeWidget),
      m_fetch(new QPushButton(icon("import"), tr("Fetch missing pictures…"))) {
    m_list->setAccessibleName(tr("Missing pictures"));
    m_list->setHeaderLabels({tr("Address"), tr("Cards")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* locateButton = new QPushButton(icon("open"), tr("Locate on disk…"));
    locateButton->setObjectName("locateSheet");
    m_fetch->setObjectName("fetchSheets");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(locateButton);
    buttons->addWidget(m_fetch);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(
        tr("You can import without them. Load the mod in Tabletop Simulator once and import again to add them later."),
        TextStyle::Muted));
    column->addWidget(m_list, 1);
    column->addLayout(buttons);

    connect(locateButton, &QPushButton::clicked, this, &MissingSheetsPane::locate);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &MissingSheetsPane::locate);
    connect(m_fetch, &QPushButton::clicked, this, &MissingSheetsPane::fetch);
}

void MissingSheetsPane::setSheets(const std::vector<MissingSheet>& sheets) {
    m_urls.clear();
    m_list->clear();
    for (const MissingSheet& sheet : sheets) {
        m_urls.append(sheet.url);
        m_list->addTopLevelItem(new QTreeWidgetItem({sheet.url, QString::number(sheet.cards)}));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_fetch->setEnabled(!sheetHosts(m_urls).isEmpty());
}

void MissingSheetsPane::locate() {
    if (!m_list->currentItem())
        return;
    chooseFileToOpen(m_desk, this, {Content::Picture},
                     [this, url = m_list->currentItem()->text(0)](const QString& path) {
                         Q_EMIT found({{url, path}});
                     });
}

void MissingSheetsPane::fetch() {
    if (confirm(this, tr("Download the missing pictures?"),
                tr("Orbat will connect to these hosts and no others:") + u'\n' + sheetHosts(m_urls).join(u'\n'),
                tr("Download")))
        download(m_urls, {});
}

void MissingSheetsPane::download(const QStringList& urls, const FetchOptions& options) {
    if (!m_downloads)
        m_downloads = std::make_shared<QTemporaryDir>();
    Job* job = runJob(
        this,
        [urls, options, folder = m_downloads](Progress& progress) {
            return fetchSheets(urls, folder->path(), progress, options);
        },
        [this, urls, options](const FetchedSheets& fetched) { takeDownloads(fetched, urls, options); });
    followInDialog(job, this, tr("Downloading…"));
}

void MissingSheetsPane::takeDownloads(const FetchedSheets& fetched, QStringList urls, FetchOptions options) {
    Q_EMIT found(fetched.files);
    if (!fetched.otherHosts.isEmpty() &&
        confirm(this, tr("Follow the pictures that have moved?"),
                tr("Orbat would connect to these hosts too:") + u'\n' + fetched.otherHosts.join(u'\n'),
                tr("Download"))) {
        urls.removeIf([&](const QString& url) { return fetched.files.contains(url); });
        options.allowedHosts += fetched.otherHosts;
        download(urls, options);
    } else if (!fetched.problems.empty()) {
        showProblems(this, tr("Some pictures were not fetched"), fetched.problems);
    }
}

} // namespace orbat
