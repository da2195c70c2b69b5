#include "app/desktop/table/hoi/panels/option_list.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace orbat::hoi::ui {

OptionList::OptionList(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(2);
    hide();
}

void OptionList::offer(const View& view, std::span<const Action> options, std::optional<Action> hint) {
    m_options.assign(options.begin(), options.end());
    while (m_buttons.size() < options.size())
        addButton();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton* button = m_buttons[index];
        button->setVisible(index < options.size());
        if (index >= options.size())
            continue;
        const QString text = worded(view.game().describe(view, options[index]));
        button->setAccessibleName(QStringLiteral("%1. %2").arg(QString::number(index + 1), text));
        button->setToolTip(asRichText(text));
        button->setIcon(options[index] == hint ? icon("hint") : QIcon());
    }
    setVisible(!options.empty());
    fitTexts();
}

void OptionList::addButton() {
    const std::size_t index = m_buttons.size();
    auto* button = m_buttons.emplace_back(new QPushButton);
    button->setObjectName(QStringLiteral("option-%1").arg(index + 1));
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // A long option must not widen the window.
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, index] { Q_EMIT chosen(m_options[index]); });
    if (index < 9)
        new QShortcut(QKeySequence(QString::number(index + 1)), button, button, &QPushButton::click);
}

void OptionList::fitTexts() {
    constexpr int iconAndFrame = 48;
    for (QPushButton* button : m_buttons)
        button->setText(
            asButtonText(fontMetrics().elidedText(button->accessibleName(), Qt::ElideRight, width() - iconAndFrame)));
}

void OptionList::resizeEvent(QResizeEvent* /*event*/) {
    fitTexts();
}

} // namespace orbat::hoi::ui
