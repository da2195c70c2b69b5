#include "app/desktop/widgets/fitted_tool_bar.h"

#include <QLayout>
#include <QToolButton>

#include <algorithm>

namespace orbat {

FittedToolBar::FittedToolBar(QWidget* parent) : QToolBar(parent) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({18, 18});
    // Its width must not depend on the texts that it shows, as they depend on its width.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedToolBar::resizeEvent(QResizeEvent* event) {
    QList<QAction*> byNeed = actions();
    std::ranges::stable_sort(byNeed, {}, &QAction::priority);
    QList<QToolButton*> buttons;
    for (QAction* action : std::as_const(byNeed)) {
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action))) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            buttons << button;
        }
    }
    for (QToolButton* button : std::as_const(buttons)) {
        layout()->invalidate();
        if (sizeHint().width() > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    QToolBar::resizeEvent(event);
}

} // namespace orbat
