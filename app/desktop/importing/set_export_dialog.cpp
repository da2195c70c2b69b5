#include "app/desktop/importing/set_export_dialog.h"

#include "app/common/text.h"
#include "app/desktop/importing/field_ticks.h"
#include "app/desktop/importing/whole_catalogue.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/exporting/painted_set_export.h"
#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_formats.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

namespace orbat {
namespace {

constexpr const char* setFormatSetting = "export/setFormat";

} // namespace

void finishExport(QDialog& dialog, Desk& desk, const QString& path, const Result<SetExported>& exported,
                  const QString& warningsTitle) {
    if (!succeeded(exported, &dialog, SetExportDialog::tr("The file was not written")))
        return;
    desk.navigator.tell(
        worded(msgPlural("Export", "Wrote %n card(s) to %1.").count(exported->cards).arg(displayName(path))));
    dialog.accept();
    if (!exported->warnings.empty())
        showProblems(dialog.parentWidget(), warningsTitle, exported->warnings);
}

SetExportDialog::SetExportDialog(Desk& desk, std::string setId, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_setId(std::move(setId)), m_formats(new QButtonGroup(this)),
      m_transcriptions(new QCheckBox(tr("Transcriptions only: no pictures and no drafts"))),
      m_fields(new FieldTicks(desk, m_setId)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    setMinimumWidth(560);
    const Catalogue& catalogue = *desk.session.catalogue();
    const CardSet* set = catalogue.findSet(m_setId);
    auto* form = new QFormLayout(this);
    form->setHorizontalSpacing(16);
    form->addRow(makeLabel(tr("Export “%1”").arg(qs(set ? set->name : m_setId)), TextStyle::Heading));
    for (const SetFormat& format : setFormats()) {
        if (!format.allows(Access::Write))
            continue;
        auto* button = new QRadioButton(worded(format.name));
        button->setObjectName(format.extensions.first());
        button->setAccessibleDescription(worded(format.use));
        m_formats->addButton(button);
        button->setChecked(&format == &setFormats().front() ||
                           button->objectName() == desk.settings.value(setFormatSetting).toString());
        form->addRow(button, makeLabel(worded(format.use), TextStyle::Muted));
    }
    form->addRow(m_fields);
    const auto showFields = [this, form] {
        form->setRowVisible(m_fields, m_fields->hasFields() && m_formats->checkedButton()->objectName() == "html");
    };
    connect(m_formats, &QButtonGroup::buttonClicked, this, showFields);
    showFields();
    m_transcriptions->setObjectName("transcriptionsOnly");
    form->addRow(m_transcriptions);
    form->setRowVisible(m_transcriptions, std::ranges::any_of(catalogue.cardsOf(m_setId), [](const Card* card) {
                            return !card->tabletop.empty();
                        }));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* ahead = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    ahead->setObjectName("export");
    makePrimary(ahead);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &SetExportDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SetExportDialog::chooseFile() {
    const QAbstractButton* format = m_formats->checkedButton();
    m_desk.settings.setValue(setFormatSetting, format->objectName());
    chooseFileToSave(
        m_desk, this, safeFileName(m_setId), Content::Cards, [this](const QString& path) { write(path); },
        format->objectName());
}

void SetExportDialog::write(const QString& path) {
    const SetExport request{.setId = m_setId,
                            .pictures = m_desk.session.library().pictures().source(),
                            .transcriptionsOnly = m_transcriptions->isChecked(),
                            .customFields = m_fields->takeTicked()};
    Job* job = runJob(
        this,
        [libraryPath = m_desk.session.path(), known = m_desk.session.catalogue(), path,
         request](Progress& progress) -> Result<SetExported> {
            ORBAT_TRY(const CataloguePtr whole, wholeCatalogue(libraryPath, known));
            return exportSetFile(path, whole, request, progress);
        },
        [this, path](const Result<SetExported>& exported) {
            finishExport(*this, m_desk, path, exported, tr("The set was exported, but not all of it"));
        });
    followInDialog(job, this, tr("Exporting…"));
}

} // namespace orbat
