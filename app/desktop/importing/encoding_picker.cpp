#include "app/desktop/importing/encoding_picker.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/widgets/labels.h"
#include "database/formats/io/text_decoding.h"
#include "database/importing/encoding_preview.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace orbat {

EncodingPicker::EncodingPicker(QString path, const std::string& encoding, QWidget* parent)
    : QWidget(parent), m_path(std::move(path)), m_encodings(new QListWidget), m_text(new QPlainTextEdit) {
    std::vector<NamedEncoding> choices = commonEncodings();
    choices.insert(choices.begin(), {{}, msg("Import", "Unicode (UTF-8)")});
    if (std::ranges::find(choices, encoding, &NamedEncoding::name) == choices.end()) // Chosen with --encoding.
        choices.push_back({encoding, Message::verbatim(encoding)});
    for (const NamedEncoding& choice : choices) {
        auto* item = new QListWidgetItem(worded(choice.label), m_encodings);
        item->setData(Qt::UserRole, qs(choice.name));
        if (choice.name == encoding)
            m_encodings->setCurrentItem(item);
    }
    m_encodings->setObjectName("encodings");
    m_encodings->setAccessibleName(tr("Encoding"));
    m_text->setObjectName("encodedText");
    m_text->setAccessibleName(tr("The file’s text"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    setFocusProxy(m_encodings);

    auto* grid = new QGridLayout(this);
    grid->addWidget(makeLabel(tr("This file is not Unicode. Choose the encoding in which its letters look right."),
                              TextStyle::Muted),
                    0, 0, 1, 2);
    grid->addWidget(m_encodings, 1, 0);
    grid->addWidget(m_text, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    connect(m_encodings, &QListWidget::currentRowChanged, this, [this] {
        updatePreview();
        Q_EMIT chosen();
    });
}

std::string EncodingPicker::encoding() const {
    return m_encodings->currentIndex().data(Qt::UserRole).toString().toStdString();
}

void EncodingPicker::showEvent(QShowEvent*) {
    updatePreview();
}

void EncodingPicker::updatePreview() {
    if (m_reading)
        m_reading->abandon();
    m_reading = runJob(
        this, [path = m_path, name = encoding()](Progress&) { return previewInEncoding(path, name); },
        [this](Result<QStringList> lines) {
            if (!lines)
                lines.error().front().remedy = {}; // It says to choose an encoding, which the user is doing.
            m_text->setPlainText(lines ? lines->join(u'\n') : worded(lines.error()));
        });
}

void askForEncoding(QWidget* parent, const QString& path, const std::function<void(const std::string&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(EncodingPicker::tr("Encoding"));
    dialog->resize(760, 460);
    auto* picker = new EncodingPicker(path, {});
    picker->layout()->setContentsMargins({});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(EncodingPicker::tr("Open"), QDialogButtonBox::AcceptRole);
    open->setEnabled(false);
    makePrimary(open);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeLabel(QFileInfo(path).fileName(), TextStyle::Heading));
    column->addWidget(picker, 1);
    column->addWidget(buttons);
    open->setDefault(true); // It counts only once the button is inside the dialog.

    QObject::connect(picker, &EncodingPicker::chosen, open, [=] { open->setEnabled(!picker->encoding().empty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(picker->encoding()); });
    dialog->open();
}

} // namespace orbat
