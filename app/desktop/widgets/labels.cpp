#include "app/desktop/widgets/labels.h"

#include "app/desktop/style/flat_style.h"

#include <QAbstractButton>

namespace orbat {

QLabel* makeLabel(const QString& text, TextStyle style, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == TextStyle::Muted)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (style == TextStyle::Body || style == TextStyle::Muted) {
        label->setWordWrap(true);
        return label;
    }
    QFont font = label->font();
    font.setWeight(style == TextStyle::Heading ? QFont::Bold : QFont::Medium);
    font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Heading ? 1.05
                                            : style == TextStyle::Title ? 1.6
                                                                        : 2.1));
    label->setFont(font);
    return label;
}

void makePrimary(QAbstractButton* button) {
    button->setProperty(primaryProperty, true);
}

void makePanel(QFrame* frame) {
    frame->setProperty(panelProperty, true);
    frame->setFrameShape(QFrame::StyledPanel);
}

} // namespace orbat
