#include "app/desktop/print/panels/print_fields.h"

#include "app/common/text.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/render/themes.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHBoxLayout>

namespace orbat {
namespace {

void letShrink(QComboBox* box) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

} // namespace

QComboBox* makeChoiceBox(const char* objectName, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->addItems(choices);
    letShrink(box);
    return box;
}

QDoubleSpinBox* makeLengthBox(const char* objectName, Span span) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(objectName);
    box->setRange(span.least, span.most);
    box->setDecimals(2);
    box->setSingleStep(0.5);
    box->setSuffix(QChar(QChar::Nbsp) + QCoreApplication::translate("Printing", "mm"));
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance(QStringLiteral("000.00 mm")) + 30);
    return box;
}

QWidget* sideBySide(QWidget* first, QWidget* second) {
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->addWidget(first, 1);
    layout->addWidget(second, 1);
    return both;
}

ThemeBox::ThemeBox(QWidget* parent) : QComboBox(parent) {
    letShrink(this);
    addItem(tr("Each set's own"), QString());
    for (const std::string_view id : builtInThemeIds)
        addItem(worded(builtInThemeName(id)), qs(id));
    m_builtInEnd = count();
    addItem(tr("From a file…"));
    connect(this, &QComboBox::activated, this, &ThemeBox::take);
}

void ThemeBox::setTheme(const std::string& theme) {
    m_theme = theme;
    if (!theme.empty() && findData(qs(theme)) < 0) {
        if (count() > m_builtInEnd + 1)
            removeItem(m_builtInEnd);
        const Result<Theme> own = resolveTheme(theme);
        insertItem(m_builtInEnd, own ? qs(own->name) : tr("Broken theme"), qs(theme));
    }
    setCurrentIndex(theme.empty() ? 0 : findData(qs(theme)));
}

void ThemeBox::take(int index) {
    Result<std::string> theme = itemData(index).toString().toStdString();
    if (index == count() - 1) {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a theme"), {}, filterToOpen({Content::Theme}));
        theme = path.isEmpty() ? m_theme : packTheme(path);
    }
    setTheme(succeeded(theme, this, tr("The theme cannot be used")) ? *theme : m_theme);
    Q_EMIT themeChosen();
}

} // namespace orbat
