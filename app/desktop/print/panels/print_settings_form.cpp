#include "app/desktop/print/panels/print_settings_form.h"

#include "app/common/text.h"
#include "app/desktop/print/panels/print_fields.h"
#include "app/desktop/widgets/labels.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace orbat {

PrintSettingsForm::PrintSettingsForm(QWidget* parent) : QWidget(parent), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(0, 4, 6, 4);
    m_form->setVerticalSpacing(5);
    addSize("printPaper", tr("Paper"), m_settings.paper, paperSizes, {"A4", "Letter", "A3", "Legal"}, paperSideSpan);
    addChoice("printOrientation", tr("Orientation"), m_settings.orientation,
              {tr("Most cards"), tr("Portrait"), tr("Landscape")});
    QStringList cardNames;
    for (const NamedSize& named : cardSizes)
        cardNames << tr("%L1 × %L2 mm").arg(named.size.width()).arg(named.size.height());
    addSize("printCardSize", tr("Card size"), m_settings.card, cardSizes, cardNames, cardSideSpan);

    auto* theme = new ThemeBox;
    theme->setObjectName("printTheme");
    m_form->addRow(tr("Theme"), theme);
    m_showers.emplace_back([this, theme] { theme->setTheme(m_settings.theme); });
    connect(theme, &ThemeBox::themeChosen, this, [this, theme] {
        m_settings.theme = theme->theme();
        Q_EMIT changed();
    });

    addBacks();
    m_form->addRow(tr("Bleed"), lengthField("printBleed", {}, m_settings.bleed, spacingSpan));
    m_form->addRow(tr("Gap"), lengthField("printGap", {}, m_settings.gap, spacingSpan));
    m_form->addRow(tr("Margin"), lengthField("printMargin", {}, m_settings.margin, spacingSpan));
    addChoice("printGuide", tr("Cutting"), m_settings.guide, {tr("Cut marks"), tr("Full lines"), tr("No guides")});
    addResolution();
    addSwitches();
    setSettings({});
}

void PrintSettingsForm::setSettings(const PrintSettings& settings) {
    m_settings = settings;
    {
        const QSignalBlocker quiet(this);
        for (const auto& show : m_showers)
            show();
    }
    Q_EMIT changed();
}

QWidget* PrintSettingsForm::lengthField(const char* name, const QString& label, double& length, Span span) {
    QDoubleSpinBox* box = makeLengthBox(name, span);
    box->setAccessibleName(label);
    box->setToolTip(label);
    m_showers.emplace_back([box, &length] {
        const QSignalBlocker quiet(box);
        box->setValue(length);
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &length](double value) {
        length = value;
        Q_EMIT changed();
    });
    return box;
}

template <class Enum>
QComboBox* PrintSettingsForm::addChoice(const char* name, const QString& label, Enum& choice,
                                        const QStringList& names) {
    QComboBox* box = makeChoiceBox(name, names);
    m_form->addRow(label, box);
    m_showers.emplace_back([box, &choice] { box->setCurrentIndex(static_cast<int>(choice)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, &choice](int index) {
        choice = static_cast<Enum>(index);
        Q_EMIT changed();
    });
    return box;
}

void PrintSettingsForm::addSize(const char* name, const QString& label, QSizeF& size, std::span<const NamedSize> known,
                                QStringList names, Span sides) {
    QComboBox* box = makeChoiceBox(name, names << tr("Other size"));
    const std::size_t firstShower = m_showers.size();
    QWidget* width = lengthField((name + QByteArray("Width")).constData(), tr("Width"), size.rwidth(), sides);
    QWidget* custom =
        sideBySide(width, lengthField((name + QByteArray("Height")).constData(), tr("Height"), size.rheight(), sides));
    m_form->addRow(label, box);
    m_form->addRow(custom);
    const auto take = [this, custom, known, firstShower, &size](int index) {
        const bool other = index == std::ssize(known);
        m_form->setRowVisible(custom, other);
        if (!other)
            size = known[index].size;
        m_showers[firstShower]();
        m_showers[firstShower + 1]();
        Q_EMIT changed();
    };
    connect(box, &QComboBox::currentIndexChanged, this, take);
    m_showers.emplace_back([box, known, take, &size] {
        const auto named =
            std::find_if(known.begin(), known.end(), [&](const NamedSize& one) { return one.size == size; });
        box->setCurrentIndex(static_cast<int>(named - known.begin()));
        take(box->currentIndex());
    });
}

void PrintSettingsForm::addBacks() {
    QComboBox* backs = addChoice("printBacks", tr("Backs"), m_settings.backs,
                                 {tr("No backs"), tr("Duplex, long edge"), tr("Duplex, short edge"), tr("Folded")});
    QWidget* across = lengthField("printOffsetAcross", {}, m_settings.offset.rx(), offsetSpan);
    QWidget* down = lengthField("printOffsetDown", {}, m_settings.offset.ry(), offsetSpan);
    auto* calibrate = new QPushButton(worded(msg("Printing", "Calibration page")) + u'…');
    calibrate->setObjectName("printCalibration");
    connect(calibrate, &QPushButton::clicked, this, &PrintSettingsForm::calibrationWanted);
    m_form->addRow(worded(msg("Printing", "Offset across")), across);
    m_form->addRow(worded(msg("Printing", "Offset down")), down);
    m_form->addRow(calibrate);
    const auto showOffset = [=, this] {
        for (QWidget* field : {across, down, static_cast<QWidget*>(calibrate)})
            m_form->setRowVisible(field, m_settings.duplex());
    };
    connect(backs, &QComboBox::currentIndexChanged, this, showOffset);
    m_showers.emplace_back(showOffset);
}

void PrintSettingsForm::addResolution() {
    auto* box = new QSpinBox;
    box->setObjectName("printDpi");
    box->setRange(qRound(pictureDpiSpan.least), qRound(pictureDpiSpan.most));
    box->setSingleStep(100);
    box->setSuffix(QStringLiteral(" dpi"));
    box->setKeyboardTracking(false);
    box->setToolTip(tr("More makes a larger PDF. Text and symbols are sharp at any setting."));
    m_form->addRow(tr("Pictures"), box);
    m_showers.emplace_back([this, box] { box->setValue(m_settings.pictureDpi); });
    connect(box, &QSpinBox::valueChanged, this, [this](int dpi) {
        m_settings.pictureDpi = dpi;
        Q_EMIT changed();
    });
}

void PrintSettingsForm::addSwitch(const QString& name, const QString& label, const std::function<bool()>& isOn,
                                  const std::function<void(bool)>& set) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    m_form->addRow(box);
    m_showers.emplace_back([box, isOn] { box->setChecked(isOn()); });
    connect(box, &QCheckBox::toggled, this, [this, set](bool on) {
        set(on);
        Q_EMIT changed();
    });
}

void PrintSettingsForm::addSwitches() {
    addSwitch(
        "printRounded", worded(msg("Printing", "Rounded corners")), [this] { return m_settings.rounded; },
        [this](bool on) { m_settings.rounded = on; });
    addSwitch(
        "printVersion", worded(msg("Printing", "The set’s version on each card")),
        [this] { return m_settings.versionMark; }, [this](bool on) { m_settings.versionMark = on; });
    QLabel* heading = makeLabel(tr("Also print"), TextStyle::Heading);
    heading->setContentsMargins(0, 8, 0, 0);
    m_form->addRow(heading);
    const QStringList labels{tr("Side cards"),
                             tr("Starting resources"),
                             worded(msg("Aids", "Tokens")),
                             tr("VP track"),
                             worded(msg("Aids", "Rules summary")),
                             tr("Deck list and legality")};
    for (const Extra extra : allOf<Extra>()) {
        addSwitch(
            "print-" + qs(spell(extra)), labels[static_cast<int>(extra)],
            [this, extra] { return m_settings.extras.contains(extra); },
            [this, extra](bool on) {
                if (on)
                    m_settings.extras.insert(extra);
                else
                    m_settings.extras.erase(extra);
            });
    }
}

} // namespace orbat
