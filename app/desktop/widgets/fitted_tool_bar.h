#pragma once

#include <QToolBar>

namespace orbat {

/// Shows its buttons' texts beside their icons. Where a language needs more room than there is, buttons give up their
/// texts before any is folded away: first those of `QAction::NormalPriority`, from the left, and then the others.
class FittedToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit FittedToolBar(QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace orbat
