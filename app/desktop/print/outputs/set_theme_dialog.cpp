#include "app/desktop/print/outputs/set_theme_dialog.h"

#include "app/common/text.h"
#include "app/desktop/print/panels/print_fields.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/render/themes.h"
#include "core/cards/wording/names.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace orbat {

SetThemeDialog::SetThemeDialog(Desk& desk, const std::string& set, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_set(makeChoiceBox("themeSet")), m_theme(new ThemeBox(false)),
      m_samples(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Themes of sets"));
    m_theme->setObjectName("setTheme");
    m_samples->setAccessibleName(tr("Sample cards"));
    for (const CardSet& known : desk.session.catalogue()->sets())
        m_set->addItem(qs(known.name), qs(known.id));
    m_set->setCurrentIndex(std::max(0, m_set->findData(qs(set))));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Save as a file to edit…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &SetThemeDialog::saveAsFile);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Set"), m_set);
    form->addRow(tr("Theme"), m_theme);
    form->addRow(m_samples);
    form->addRow(buttons);

    const auto showSet = [this] {
        m_theme->setTheme(chosenSet() ? chosenSet()->theme : std::string());
        showSamples();
    };
    connect(m_set, &QComboBox::currentIndexChanged, this, showSet);
    connect(m_theme, &ThemeBox::themeChosen, this, &SetThemeDialog::showSamples);
    showSet();
}

const CardSet* SetThemeDialog::chosenSet() const {
    return m_desk.session.catalogue()->findSet(m_set->currentData().toString().toStdString());
}

void SetThemeDialog::showSamples() {
    constexpr int cardWidth = 168;
    constexpr int pitch = cardWidth + 10;
    constexpr std::array kinds{Kind::Unit, Kind::Doctrine, Kind::Hq, Kind::Economy};
    CardPainter cards(m_desk.session.catalogue(), m_desk.session.library().pictures().source());
    std::ignore = cards.overrideTheme(m_theme->theme());
    const std::string set = m_set->currentData().toString().toStdString();
    const std::vector<const Card*> ofSet = cards.catalogue().cardsOf(set);

    const QSize size(cardWidth, cardHeightFor(cardWidth));
    QPixmap samples(QSize(pitch * static_cast<int>(kinds.size()) + cardWidth, size.height()) * devicePixelRatio());
    samples.setDevicePixelRatio(devicePixelRatio());
    samples.fill(Qt::transparent);
    QPainter painter(&samples);
    QRect area({}, size);
    for (const Kind kind : kinds) {
        const auto found =
            std::find_if(ofSet.begin(), ofSet.end(), [kind](const Card* card) { return card->kind == kind; });
        painter.drawImage(
            area, cards.faceImage(found != ofSet.end()
                                      ? **found
                                      : Card{.set = set, .name = worded(nameOf(kind)).toStdString(), .kind = kind},
                                  size * devicePixelRatio()));
        area.translate(pitch, 0);
    }
    painter.drawImage(area, cards.backImage(set, size * devicePixelRatio()));
    painter.end();
    m_samples->setPixmap(samples);
}

void SetThemeDialog::saveAsFile() {
    chooseFileToSave(m_desk, this, "theme", Content::Theme, [this](const QString& path) {
        succeeded(
            resolveTheme(m_theme->theme()).and_then([&](const Theme& theme) { return writeThemeFile(theme, path); }),
            this, tr("The theme was not saved"));
    });
}

void SetThemeDialog::accept() {
    if (const CardSet* chosen = chosenSet()) {
        CardSet set = *chosen;
        set.theme = m_theme->theme() == defaultThemeId ? std::string() : m_theme->theme();
        if (set != *chosen &&
            !succeeded(m_desk.cardUndo.apply({.sets = {set}}, tr("Change theme")), this, tr("The theme was not saved")))
            return;
    }
    QDialog::accept();
}

} // namespace orbat
