#include "app/desktop/look/theme_form.h"

#include "app/common/text.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/themes.h"
#include "database/formats/io/text_file.h"
#include "database/formats/themes/theme_yaml.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace orbat {
namespace {

QIcon swatchOf(const QColor& color) {
    QPixmap swatch(32, 32);
    swatch.fill(color);
    QPainter(&swatch).drawRect(0, 0, 31, 31);
    return swatch;
}

QPushButton* makeFormButton(const char* name, const QString& label) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAccessibleName(label);
    button->setAutoDefault(false);
    return button;
}

/// The control, and beside it a small button.
std::pair<QWidget*, QToolButton*> withSideButton(QWidget* control, const QString& iconName, const QString& text) {
    auto* both = new QWidget;
    auto* button = new QToolButton;
    button->setObjectName(control->objectName() + "Side");
    button->setIcon(icon(iconName));
    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setAutoRaise(true);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(control, 1);
    row->addWidget(button);
    return {both, button};
}

QComboBox* makeFormChoice(const char* name, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setFocusPolicy(Qt::StrongFocus);
    box->addItems(choices);
    return box;
}

/// A font file stays in the theme only while the theme uses its family.
void dropUnusedFonts(Theme& theme) {
    std::erase_if(theme.fontFiles, [&](const QByteArray& file) {
        const std::string family = familyOfFont(file).toStdString();
        return family != theme.titleFont && family != theme.bodyFont;
    });
}

} // namespace

ThemeForm::ThemeForm(Desk& desk, ThemeDraft& draft, bool ofBox, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_draft(draft), m_ofBox(ofBox), m_form(new QFormLayout(this)) {
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&draft, &ThemeDraft::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void ThemeForm::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    Theme theme = m_draft.theme();
    for (const auto& show : m_showers)
        show(theme);
}

void ThemeForm::showEvent(QShowEvent*) {
    refresh();
}

void ThemeForm::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, TextStyle::Heading);
    heading->setContentsMargins(0, m_form->rowCount() > 0 ? 8 : 0, 0, 0);
    m_form->addRow(heading);
}

void ThemeForm::addRow(const QString& label, QWidget* control, const std::function<bool(Theme&)>& show) {
    if (label.isEmpty())
        m_form->addRow(control);
    else
        m_form->addRow(makeLabel(label), control);
    if (auto* caption = qobject_cast<QLabel*>(m_form->labelForField(control)))
        caption->setWordWrap(false);
    if (show)
        m_showers.emplace_back([this, control, show](Theme& theme) {
            if (const bool shown = show(theme); shown != m_form->isRowVisible(control))
                m_form->setRowVisible(control, shown);
        });
}

template <class Value, class Show>
void ThemeForm::tie(const QString& label, QWidget* control, const Access<Value>& access, Show show) {
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(label);
    addRow(label, control, [get = access.get, show](Theme& theme) {
        const std::optional<Value> value = get(theme);
        if (value)
            show(*value);
        return value.has_value();
    });
}

template <class Value>
void ThemeForm::commit(const QString& label, const Access<Value>& access, const Value& value, bool merges) {
    const auto change = [&](Theme& theme) {
        if (access.get(theme)) // The selection may have changed while a dialog was open.
            access.set(theme, value);
    };
    if (m_refreshing)
        return;
    const QString gesture = merges ? QString::number(reinterpret_cast<quintptr>(&access)) : QString();
    m_ofBox ? m_draft.editBox(label, change, gesture) : m_draft.edit(label, change, gesture);
}

void ThemeForm::addColor(const char* name, const QString& label, const Access<QColor>& color, bool automatic) {
    QPushButton* button = makeFormButton(name, label);
    const auto [both, clear] = automatic ? withSideButton(button, "close", tr("Automatic"))
                                         : std::pair<QWidget*, QToolButton*>(button, nullptr);
    tie(label, both, color, [button](const QColor& value) {
        button->setIcon(value.isValid() ? swatchOf(value) : QIcon());
        button->setText(value.isValid() ? value.name() : tr("Automatic"));
    });
    if (clear)
        connect(clear, &QToolButton::clicked, this, [this, label, color] { commit(label, color, QColor()); });
    connect(button, &QPushButton::clicked, this, [this, label, color] {
        Theme theme = m_draft.theme();
        const QColor before = color.get(theme).value_or(QColor());
        auto* dialog = new QColorDialog(before.isValid() ? before : theme.ink, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(label);
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this, label, &color](const QColor& now) { commit(label, color, QColor(now.rgb()), true); });
        connect(dialog, &QDialog::rejected, this,
                [this, label, &color, before] { commit(label, color, before, true); });
        dialog->open();
    });
}

void ThemeForm::addNumber(const char* name, const QString& label, const Access<double>& number, double least,
                          double most, const QString& suffix, double units) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setDecimals(units < 1 ? 0 : 1);
    box->setSingleStep(units < 1 ? 5 : 0.2);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    tie(label, box, number, [box, units](double value) { box->setValue(value / units); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, label, number, units](double value) {
        commit(label, number, std::round(value * units * 100) / 100, true);
    });
}

void ThemeForm::addChoice(const char* name, const QString& label, const QStringList& choices,
                          const Access<int>& choice) {
    QComboBox* box = makeFormChoice(name, choices);
    tie(label, box, choice, [box](int index) { box->setCurrentIndex(index); });
    connect(box, &QComboBox::activated, this, [this, label, choice](int index) { commit(label, choice, index); });
}

void ThemeForm::addFlag(const char* name, const QString& label, const Access<bool>& flag) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    tie({}, box, flag, [box](bool on) { box->setChecked(on); });
    connect(box, &QCheckBox::toggled, this, [this, label, flag](bool on) { commit(label, flag, on); });
}

void ThemeForm::addText(const char* name, const QString& label, const Access<std::string>& text) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setMaxLength(200);
    tie(label, line, text, [line](const std::string& value) {
        if (line->text() != qs(value))
            line->setText(qs(value));
    });
    connect(line, &QLineEdit::textEdited, this,
            [this, label, text](const QString& value) { commit(label, text, value.toStdString(), true); });
}

void ThemeForm::addPicture(const char* name, const QString& label, const Access<QByteArray>& picture) {
    QPushButton* button = makeFormButton(name, label);
    button->setIcon(icon("picture"));
    const auto [both, clear] = withSideButton(button, "close", tr("Remove the picture"));
    tie(label, both, picture, [button, clear = clear](const QByteArray& bytes) {
        button->setText(bytes.isEmpty() ? tr("Choose…") : tr("Replace…"));
        clear->setEnabled(!bytes.isEmpty());
    });
    connect(clear, &QToolButton::clicked, this, [this, label, picture] { commit(label, picture, QByteArray()); });
    connect(button, &QPushButton::clicked, this, [this, label, picture] {
        chooseFile(m_desk, this, Content::Picture,
                   [this, label, picture](const QByteArray& bytes) { commit(label, picture, bytes); });
    });
}

void ThemeForm::addFont(const char* name, const QString& label, const Access<std::string>& family) {
    QComboBox* box = makeFormChoice(name, QFontDatabase::families());
    box->setAccessibleName(label);
    const auto [both, fromFile] = withSideButton(box, "open", tr("Use a font file, which then travels with the set"));
    tie(label, both, family, [box](const std::string& value) {
        if (box->findText(qs(value)) < 0)
            box->insertItem(0, qs(value));
        box->setCurrentText(qs(value));
    });
    const auto use = [this, label, family](const QString& chosen, const QByteArray& file) {
        m_draft.edit(label, [&](Theme& theme) {
            family.set(theme, chosen.toStdString());
            if (!file.isEmpty() && std::ranges::count(theme.fontFiles, file) == 0)
                theme.fontFiles.push_back(file);
            dropUnusedFonts(theme);
        });
    };
    connect(box, &QComboBox::textActivated, this, [use](const QString& chosen) { use(chosen, {}); });
    connect(fromFile, &QToolButton::clicked, this, [this, use] {
        chooseFile(m_desk, this, Content::Font, [use](const QByteArray& file) { use(familyOfFont(file), file); });
    });
}

void ThemeForm::chooseFile(Desk& desk, QWidget* parent, Content content,
                           const std::function<void(const QByteArray&)>& chosen) {
    const bool font = content == Content::Font;
    chooseFileToOpen(desk, parent, font ? Contents{content} : Contents{content, Content::ThemePicture},
                     [parent, font, chosen](const QString& path) {
                         const Result<QByteArray> bytes = readFile(path, mostThemeFileBytes);
                         Result<> checked = bytes.and_then([&](const QByteArray& file) {
                             return (font ? checkFont : checkThemePicture)(file, displayName(path));
                         });
                         if (checked && font && familyOfFont(*bytes).isEmpty())
                             checked =
                                 fail({displayName(path)}, msg("Themes", "This is not a TrueType or OpenType font."));
                         if (succeeded(checked, parent, tr("The file cannot be used")))
                             chosen(*bytes);
                     });
}

} // namespace orbat
