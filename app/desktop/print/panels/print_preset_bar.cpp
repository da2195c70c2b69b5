#include "app/desktop/print/panels/print_preset_bar.h"

#include "app/common/text.h"
#include "app/desktop/print/panels/print_fields.h"
#include "app/desktop/print/panels/print_settings_form.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QToolButton>

namespace orbat {

PrintPresetBar::PrintPresetBar(const Library& library, PrintSettingsForm& form, QWidget* parent)
    : QWidget(parent), m_library(library), m_form(form), m_names(makeChoiceBox("printPresets")) {
    m_names->setPlaceholderText(tr("Presets"));
    m_names->setAccessibleName(m_names->placeholderText());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_names, 1);
    const auto addButton = [&](const char* name, const char* iconName, const QString& text, auto slot) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(iconName));
        button->setToolTip(text);
        button->setAccessibleName(text);
        connect(button, &QToolButton::clicked, this, slot);
        layout->addWidget(button);
        return button;
    };
    addButton("savePrintPreset", "save", tr("Save as a preset"), [this] { askForName(); });
    m_delete = addButton("deletePrintPreset", "delete", tr("Delete the preset"), [this] {
        succeeded(removePrintPreset(m_library, m_names->currentText().toStdString()), this,
                  tr("The library was not changed"));
        reload();
    });
    connect(m_names, &QComboBox::activated, this,
            [this] { m_form.setSettings(m_presets.at(m_names->currentText().toStdString())); });
    connect(&form, &PrintSettingsForm::changed, this, &PrintPresetBar::showMatch);
}

void PrintPresetBar::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload(m_names->currentText());
}

void PrintPresetBar::reload(const QString& preferred) {
    m_presets = printPresets(m_library).value_or(m_presets);
    m_names->clear();
    for (const auto& preset : m_presets)
        m_names->addItem(qs(preset.first));
    m_names->setEnabled(!m_presets.empty());
    m_names->setCurrentIndex(m_names->findText(preferred));
    showMatch();
}

void PrintPresetBar::showMatch() {
    int match = -1;
    int index = 0;
    for (const auto& preset : m_presets) {
        if (preset.second == m_form.settings() && (match < 0 || index == m_names->currentIndex()))
            match = index;
        ++index;
    }
    m_names->setCurrentIndex(match);
    m_delete->setEnabled(match >= 0);
}

void PrintPresetBar::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save as a preset"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(m_names->currentText());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const QString name = typed.simplified();
        if (!name.isEmpty() && succeeded(savePrintPreset(m_library, name.toStdString(), m_form.settings()), this,
                                         tr("The library was not changed")))
            reload(name);
    });
    dialog->open();
}

} // namespace orbat
