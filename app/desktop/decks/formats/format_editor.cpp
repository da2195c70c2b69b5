#include "app/desktop/decks/formats/format_editor.h"

#include "app/common/text.h"
#include "app/desktop/decks/formats/format_form.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/io/atomic_file.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace orbat {
namespace {

/// A new format's id comes from its name, and never changes afterwards, since decks name it.
Format withFreeId(Format format, const std::vector<Format>& others) {
    const std::string stem = slug(format.name).empty() ? "format" : slug(format.name);
    for (int number = 1; format.id.empty(); ++number) {
        const std::string id = number == 1 ? stem : stem + '-' + std::to_string(number);
        if (std::ranges::count(others, id, &Format::id) == 0)
            format.id = id;
    }
    return format;
}

} // namespace

FormatEditor::FormatEditor(Desk& desk, const std::string& first, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_original(desk.session.formats()), m_formats(m_original), m_list(new QListWidget),
      m_form(new FormatForm(desk.session.catalogue())), m_fault(new Banner) {
    setWindowTitle(tr("Formats"));
    m_list->setAccessibleName(tr("Formats"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* row = new QHBoxLayout;
    row->addLayout(makeButtons(), 1);
    row->addWidget(m_form, 3);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(m_fault);
    column->addWidget(buttons);
    resize(780, 480);

    connect(buttons, &QDialogButtonBox::accepted, this, &FormatEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormatEditor::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &FormatEditor::showRow);
    connect(m_form, &FormatForm::renamed, this, [this](const QString& name) { m_list->currentItem()->setText(name); });
    for (const Format& format : m_formats) {
        m_list->addItem(qs(format.name));
        if (format.id == first || m_list->count() == 1)
            m_list->setCurrentRow(m_list->count() - 1);
    }
}

QLayout* FormatEditor::makeButtons() {
    auto* column = new QVBoxLayout;
    column->addWidget(m_list);
    const auto add = [this, column](const char* iconName, const QString& text, const std::function<void()>& clicked) {
        auto* button = new QPushButton(icon(iconName), text);
        button->setObjectName(QString(iconName) + "Format");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, clicked);
        column->addWidget(button);
        return button;
    };
    add("add", tr("New from this one"), [this] {
        Format copy = m_form->format();
        copy.id.clear();
        copy.name = tr("New format").toStdString();
        copy.builtIn = false;
        addFormat(std::move(copy));
        m_form->focusName();
    });
    m_remove = add("delete", tr("Delete"), [this] { removeFormat(); });
    add("import", tr("Import…"), [this] { importFormat(); });
    add("export", tr("Export…"), [this] { exportFormat(); });
    return column;
}

void FormatEditor::keepEdits() {
    if (m_shown >= 0)
        m_formats[static_cast<std::size_t>(m_shown)] = m_form->format();
}

void FormatEditor::showRow(int row) {
    keepEdits();
    m_shown = row;
    if (row >= 0) {
        const Format& format = m_formats[static_cast<std::size_t>(row)];
        m_form->setFormat(format);
        m_remove->setEnabled(format.id != standardFormat);
    }
}

void FormatEditor::addFormat(Format format) {
    m_list->addItem(qs(format.name));
    m_formats.push_back(std::move(format));
    m_list->setCurrentRow(m_list->count() - 1);
}

void FormatEditor::removeFormat() {
    const std::string id = m_formats[static_cast<std::size_t>(m_shown)].id;
    const auto decks =
        std::ranges::count(m_desk.session.decks(), id, [](const StoredDeck& stored) { return stored.deck.format; });
    if (decks > 0 && !confirm(this, tr("Delete the format “%1”?").arg(m_list->currentItem()->text()),
                              tr("Decks that will be judged as Standard instead: %1").arg(decks), tr("Delete")))
        return;
    const int row = std::exchange(m_shown, -1);
    m_list->setCurrentRow(-1);
    m_formats.erase(m_formats.begin() + row);
    delete m_list->takeItem(row);
    m_list->setCurrentRow(std::max(0, row - 1));
}

void FormatEditor::importFormat() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import a format"), {}, filterToOpen({Content::GameFormat}));
    if (path.isEmpty())
        return;
    Result<Format> format = readFormatFile(path);
    if (!succeeded(format, this, tr("The format was not imported")))
        return;
    const auto same = std::ranges::find(m_formats, format->id, &Format::id);
    if (same == m_formats.end()) {
        addFormat(std::move(*format));
        return;
    }
    m_list->setCurrentRow(static_cast<int>(same - m_formats.begin()));
    m_list->currentItem()->setText(qs(format->name));
    m_form->setFormat(*format);
}

void FormatEditor::exportFormat() {
    const Format format = withFreeId(m_form->format(), m_formats);
    chooseFileToSave(m_desk, this, qs(format.id), Content::GameFormat, [this, format](const QString& path) {
        succeeded(writeFile(path, QByteArray::fromStdString(writeFormat(format))), this,
                  tr("The format was not saved"));
    });
}

Result<> FormatEditor::write() const {
    const FormatRepository store = m_desk.session.library().formats();
    for (const Format& old : m_original) {
        if (std::ranges::count(m_formats, old.id, &Format::id) == 0)
            ORBAT_CHECK(store.remove(old.id));
    }
    for (const bool isNew : {false, true}) {
        for (const Format& format : m_formats) {
            if (format.id.empty() == isNew && std::ranges::count(m_original, format) == 0) {
                ORBAT_TRY(const std::vector<Format> stored, store.all());
                const auto base = std::ranges::find(m_original, format.id, &Format::id);
                ORBAT_CHECK(base != m_original.end() ? store.update(*base, format)
                                                     : store.save(withFreeId(format, stored)));
            }
        }
    }
    return {};
}

void FormatEditor::accept() {
    keepEdits();
    for (std::size_t row = 0; row < m_formats.size(); ++row) {
        if (const Problems problems = checkFormat(withFreeId(m_formats[row], {})); !problems.empty()) {
            m_list->setCurrentRow(static_cast<int>(row));
            m_fault->showMessage(Tone::Bad, worded(problems));
            return;
        }
    }
    if (!succeeded(m_desk.session.library().transaction([this] { return write(); }), this,
                   tr("The format was not saved")))
        return;
    m_desk.session.refresh();
    QDialog::accept();
}

void FormatEditor::reject() {
    keepEdits();
    if (m_formats == m_original || confirm(this, tr("Discard the changes to the formats?"), {}, tr("Discard")))
        QDialog::reject();
}

} // namespace orbat
