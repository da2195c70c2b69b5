#include "app/desktop/outputs/export_dialogs.h"

#include "app/common/text.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "database/formats/tabletop/tabletop_folder.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace orbat {
namespace {

constexpr const char* baseUrlKey = "print/tabletopBaseUrl";

} // namespace

FolderExportDialog::FolderExportDialog(const QString& title, const QString& folder, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_folder(new QLineEdit(QDir::toNativeSeparators(folder))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(540);
    m_folder->setObjectName("exportFolder");
    m_folder->setAccessibleName(tr("Folder"));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder"), this->folder());
            !chosen.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_folder, 1);
    row->addWidget(browse);
    m_form->addRow(tr("Folder"), row);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_folder, &QLineEdit::textChanged, this,
            [this, buttons] { buttons->button(QDialogButtonBox::Save)->setEnabled(!this->folder().isEmpty()); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addStretch();
    layout->addWidget(buttons);
}

QString FolderExportDialog::folder() const {
    const QString typed = QDir::fromNativeSeparators(m_folder->text().trimmed());
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

PngExportDialog::PngExportDialog(const PrintSettings& settings, const QString& folder, QWidget* parent)
    : FolderExportDialog(tr("A PNG for each card"), folder, parent), m_settings(settings), m_shop(new QComboBox),
      m_dpi(new QSpinBox), m_back(new QCheckBox(tr("Also the back"))) {
    m_shop->setObjectName("pngShop");
    m_shop->addItem(tr("As on the sheets"));
    for (const PrintShop& shop : printShops)
        m_shop->addItem(qs(shop.name));
    m_dpi->setObjectName("pngDpi");
    m_dpi->setRange(qRound(dpiSpan.least), qRound(dpiSpan.most));
    m_dpi->setSingleStep(50);
    m_dpi->setValue(qRound(PngShape().dpi));
    m_dpi->setSuffix(QStringLiteral(" dpi"));
    m_back->setChecked(settings.backs != Backs::None);
    QLabel* pixels = makeLabel({}, TextStyle::Muted);
    m_form->addRow(tr("Size and bleed"), m_shop);
    m_form->addRow(tr("Resolution"), m_dpi);
    m_form->addRow(QString(), pixels);
    m_form->addRow(QString(), m_back);

    const auto showPixels = [this, pixels] {
        m_form->setRowVisible(m_dpi, m_shop->currentIndex() == 0);
        pixels->setText(tr("%1 × %2 pixels").arg(shape().pixels.width()).arg(shape().pixels.height()));
    };
    connect(m_shop, &QComboBox::currentIndexChanged, this, showPixels);
    connect(m_dpi, &QSpinBox::valueChanged, this, showPixels);
    showPixels();
}

PngShape PngExportDialog::shape() const {
    if (m_shop->currentIndex() > 0)
        return PngShape::forShop(printShops[m_shop->currentIndex() - 1]);
    PngShape own = PngShape::atResolution(m_dpi->value(), m_settings.card, m_settings.bleed);
    own.rounded = m_settings.rounded;
    return own;
}

bool PngExportDialog::withBack() const {
    return m_back->isChecked();
}

TabletopExportDialog::TabletopExportDialog(QSettings& settings, QString fileName, const QString& otherFolder,
                                           QWidget* parent)
    : FolderExportDialog(tr("Deck for Tabletop Simulator"), otherFolder, parent), m_settings(settings),
      m_fileName(std::move(fileName)), m_baseUrl(new QLineEdit(settings.value(baseUrlKey).toString())) {
    const QStringList installed = findTabletopFolders();
    auto* intoGame = new QCheckBox(tr("Put it among the game's saved objects"));
    intoGame->setEnabled(!installed.isEmpty());
    connect(intoGame, &QCheckBox::toggled, this, [=, this](bool on) {
        m_folder->setText(QDir::toNativeSeparators(on ? installed.first() + "/Saves/Saved Objects" : otherFolder));
    });
    intoGame->setChecked(!installed.isEmpty());
    m_baseUrl->setPlaceholderText(QStringLiteral("https://…"));
    m_form->addRow(QString(), intoGame);
    m_form->addRow(tr("Web address"), m_baseUrl);
    m_form->addRow(makeLabel(
        tr("Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to."),
        TextStyle::Muted));
}

QString TabletopExportDialog::path() const {
    return QDir(folder()).filePath(m_fileName);
}

TabletopOptions TabletopExportDialog::options() const {
    return {m_baseUrl->text().trimmed()};
}

void TabletopExportDialog::accept() {
    if (QFileInfo::exists(path()) &&
        !confirm(this, tr("Replace “%1”?").arg(m_fileName), QDir::toNativeSeparators(folder()), tr("Replace")))
        return;
    m_settings.setValue(baseUrlKey, options().baseUrl);
    QDialog::accept();
}

} // namespace orbat
