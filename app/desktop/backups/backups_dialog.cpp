#include "app/desktop/backups/backups_dialog.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "database/store/upkeep/inspection.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace orbat {

BackupsDialog::BackupsDialog(QString library, QWidget* parent)
    : QDialog(parent), m_library(std::move(library)), m_list(new QTreeWidget), m_banner(new Banner) {
    setWindowTitle(tr("Backups"));
    resize(640, 420);
    m_list->setAccessibleName(tr("Backups"));
    m_list->setHeaderLabels({tr("Made"), tr("Reason"), tr("Size")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const QString& text, const char* name, void (BackupsDialog::*act)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    addButton(tr("Back up now"), "backUpNow", &BackupsDialog::backUpNow);
    addButton(tr("Check the library"), "checkLibrary", &BackupsDialog::check);
    m_restore = addButton(tr("Restore"), "restoreBackup", &BackupsDialog::restore);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeLabel(tr("Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.")
                      .arg(backupsKept)
                      .arg(QDir::toNativeSeparators(backupFolder(m_library))),
                  TextStyle::Muted));
    column->addWidget(m_list, 1);
    column->addWidget(m_banner);
    column->addWidget(buttons);
    listAgain();
}

QString BackupsDialog::nameOf(BackupReason reason) {
    switch (reason) {
    case BackupReason::Daily:
        return tr("Daily");
    case BackupReason::Manual:
        return tr("On request");
    case BackupReason::Migration:
        return tr("Before an upgrade");
    case BackupReason::SetAside:
        break;
    }
    return tr("Set aside");
}

void BackupsDialog::listAgain() {
    m_backups = listBackups(m_library);
    std::ranges::copy(listSetAside(m_library), std::back_inserter(m_backups));
    m_list->clear();
    for (const Backup& backup : m_backups)
        m_list->addTopLevelItem(
            new QTreeWidgetItem({locale().toString(backup.madeAt.toLocalTime(), QLocale::ShortFormat),
                                 nameOf(backup.reason), locale().formattedDataSize(backup.bytes)}));
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_restore->setEnabled(!m_backups.empty());
    m_banner->showMessage(Tone::Info,
                          m_backups.empty() ? worded(msg("Library", "There are no backups yet.")) : QString());
}

void BackupsDialog::backUpNow() {
    Job* job = runJob(
        this, [library = m_library](Progress&) { return backUp(library, BackupReason::Manual); },
        [this](const Result<Backup>& made) {
            listAgain();
            if (!made)
                m_banner->showMessage(Tone::Bad, tr("No backup was made, and the earlier ones are kept.") + '\n' +
                                                     worded(made.error()));
        });
    followInDialog(job, this, tr("Backing up…"));
}

void BackupsDialog::check() {
    Job* job = runJob(
        this, [library = m_library](Progress&) { return checkLibrary(library); },
        [this](const Problems& problems) {
            m_banner->showMessage(
                problems.empty() ? Tone::Good : Tone::Bad,
                worded(problems.empty() ? msg("Library", "The library is sound.") : describe(problems)));
        });
    followInDialog(job, this, tr("Checking…"));
}

void BackupsDialog::restore() {
    const QTreeWidgetItem* chosen = m_list->currentItem();
    if (chosen == nullptr || !confirm(this, tr("Go back to the backup of %1?").arg(chosen->text(0)),
                                      tr("The library as it is now is set aside, not deleted."), tr("Restore")))
        return;
    const QString backup = m_backups[static_cast<std::size_t>(m_list->indexOfTopLevelItem(m_list->currentItem()))].path;
    accept();
    Q_EMIT restoreChosen(backup);
}

} // namespace orbat
