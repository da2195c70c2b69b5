#include "app/desktop/releases/send_dialog.h"

#include "app/common/text.h"
#include "app/desktop/importing/field_ticks.h"
#include "app/desktop/importing/set_export_dialog.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/exporting/painted_set_export.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"
#include "database/importing/releasing.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace orbat {

SendReleaseDialog::SendReleaseDialog(Desk& desk, std::string setId, std::string version, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_setId(std::move(setId)), m_version(std::move(version)),
      m_decks(new QListWidget(this)), m_fields(new FieldTicks(desk, m_setId, this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Send version %1").arg(qs(m_version)));
    setMinimumWidth(480);
    for (const StoredDeck& stored : decksUsingSet(desk.session.decks(), m_setId)) {
        auto* item = new QListWidgetItem(qs(stored.deck.name), m_decks);
        item->setData(Qt::UserRole, qint64{stored.id});
        item->setCheckState(Qt::Checked);
    }
    m_decks->setObjectName("sentDecks");
    m_decks->setAccessibleName(tr("Decks to send"));
    m_decks->setMaximumHeight(140);
    m_decks->setVisible(m_decks->count() > 0);
    m_fields->setVisible(m_fields->hasFields());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* ahead = buttons->addButton(tr("Save the file…"), QDialogButtonBox::AcceptRole);
    ahead->setObjectName("saveRelease");
    makePrimary(ahead);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        chooseFileToSave(m_desk, this, safeFileName(m_setId + '-' + m_version), Content::Release,
                         [this](const QString& path) { write(path); });
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(
        tr("One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date."),
        TextStyle::Muted));
    if (m_decks->count() > 0)
        column->addWidget(makeLabel(tr("These decks go with it, without their notes:")));
    column->addWidget(m_decks);
    column->addWidget(m_fields);
    column->addWidget(buttons);
}

void SendReleaseDialog::write(const QString& path) {
    std::vector<Deck> decks;
    for (int row = 0; row < m_decks->count(); ++row) {
        const StoredDeck* stored = m_desk.session.findDeck(m_decks->item(row)->data(Qt::UserRole).toLongLong());
        if (stored && m_decks->item(row)->checkState() == Qt::Checked)
            decks.push_back(stored->deck);
    }
    Job* job = runJob(
        this,
        [libraryPath = m_desk.session.path(), path, setId = m_setId, version = m_version,
         fields = m_fields->takeTicked(), decks](Progress& progress) {
            return Library::connect(libraryPath).and_then([&](const Library& library) {
                return exportRelease(path, library, setId, version, fields, decks, progress);
            });
        },
        [this, path](const Result<SetExported>& exported) {
            finishExport(*this, m_desk, path, exported, tr("The release was written, but not all of it"));
        });
    followInDialog(job, this, tr("Writing…"));
}

} // namespace orbat
