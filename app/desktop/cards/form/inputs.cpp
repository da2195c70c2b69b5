#include "app/desktop/cards/form/inputs.h"

#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>
#include <QVBoxLayout>

#include <set>

namespace orbat {
namespace {

void collectTabStops(QLayout* layout, QWidgetList& stops) {
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.append(widget);
        else
            collectTabStops(widget != nullptr ? widget->layout() : layout->itemAt(i)->layout(), stops);
    }
}

void styleAsHeading(QStandardItem& item) {
    QFont font = item.font();
    font.setBold(true);
    item.setFont(font);
    item.setFlags(Qt::NoItemFlags);
}

} // namespace

std::vector<std::string> withDeclared(std::vector<std::string> ids, std::span<const CardSet> sets,
                                      std::vector<Label> CardSet::*labels) {
    std::set<std::string> seen(ids.begin(), ids.end());
    for (const CardSet& set : sets) {
        for (const Label& label : set.*labels) {
            if (seen.insert(label.id).second)
                ids.push_back(label.id);
        }
    }
    return ids;
}

ChoiceBox::ChoiceBox(const QString& name, QWidget* parent, const std::function<void()>& chosen) : QComboBox(parent) {
    setAccessibleName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, chosen);
}

void ChoiceBox::focusInEvent(QFocusEvent* event) {
    m_awaitsFirstKey = true;
    QComboBox::focusInEvent(event);
}

// Qt looks for a typed letter after the present choice. Typing without looking needs the same choice every time.
void ChoiceBox::keyPressEvent(QKeyEvent* event) {
    const bool typed = !event->text().isEmpty() && event->text().front().isLetter();
    const int first =
        typed && std::exchange(m_awaitsFirstKey, false) ? findText(event->text(), Qt::MatchStartsWith) : -1;
    if (first >= 0)
        setCurrentIndex((first + count() - 1) % count());
    QComboBox::keyPressEvent(event);
    if (first >= 0 && currentIndex() != first) { // Qt's own search can miss it, and stay on the choice before.
        setCurrentIndex(first);
        Q_EMIT activated(first);
    }
}

void ChoiceBox::offer(const InputChoices& choices, std::string_view current) {
    bool same = count() == std::ssize(choices);
    for (int i = 0; same && i < count(); ++i) {
        const InputChoice& choice = choices[static_cast<std::size_t>(i)];
        same = itemText(i) == choice.text && itemData(i) == qs(choice.value);
    }
    if (!same) {
        clear();
        for (const InputChoice& choice : choices) {
            addItem(choice.icon, choice.text, qs(choice.value));
            if (choice.heading)
                styleAsHeading(*static_cast<QStandardItemModel*>(model())->item(count() - 1));
        }
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * iconSize().width());
    }
    setCurrentIndex(std::max(0, findData(qs(current))));
}

NumberBox::NumberBox(const QString& name, int least, int most, QWidget* parent, const std::function<void()>& changed)
    : QSpinBox(parent) {
    setAccessibleName(name);
    setRange(least, most);
    connect(this, &QSpinBox::valueChanged, this, changed);
}

void NumberBox::showNumber(int number) {
    const QSignalBlocker quiet(this);
    if (number != value())
        setValue(number);
}

QToolButton* makeIconButton(const QString& iconName, const QString& name, QWidget* parent,
                            const std::function<void()>& clicked) {
    auto* button = new QToolButton(parent);
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QWidget* withCaption(QWidget* input) {
    auto* holder = new QWidget(input->parentWidget());
    QLabel* caption = makeLabel(input->accessibleName(), TextStyle::Muted, holder);
    QFont small = caption->font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    caption->setFont(small);
    caption->setWordWrap(false);
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption);
    column->addWidget(input);
    return holder;
}

void orderTabsByLayout(QWidget* root) {
    QWidgetList stops;
    collectTabStops(root->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace orbat
