#include "app/desktop/widgets/banner.h"

#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace orbat {

Banner::Banner(QWidget* parent) : QWidget(parent), m_text(makeLabel({})), m_row(new QHBoxLayout(this)) {
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumHeight(20);
    m_row->setContentsMargins(34, 5, 6, 5);
    m_row->addWidget(m_text, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text) {
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater(); // Not at once: this may be running inside the button's click handler.
    }
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
    if (isVisible()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, clicked);
    m_row->addWidget(button);
    button->show(); // At once, so that it counts when the banner is measured.
    m_buttons << button;
    return button;
}

void Banner::clear() {
    showMessage(Tone::Info, {});
}

QString Banner::text() const {
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::of(palette()).wash(m_tone));
    painter.drawRoundedRect(rect(), 5, 5);
    icon(m_tone).paint(&painter, QRect(9, (height() - 18) / 2, 18, 18));
}

} // namespace orbat
