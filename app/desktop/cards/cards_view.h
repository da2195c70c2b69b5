#pragma once

#include "core/cards/card.h"
#include "core/text/problem.h"

#include <QWidget>

#include <vector>

namespace orbat {

/// One of the ways in which the cards workspace shows a set.
class CardsView : public QWidget {
public:
    explicit CardsView(QWidget* parent);
    ~CardsView() override;

    [[nodiscard]] virtual std::vector<CardRef> selectedCards() const { return {}; }
    virtual void selectCard(const CardRef& /*card*/) {}
    /// Writes the edits that are waiting, so that commands act on what the user sees.
    virtual void savePending() {}

protected:
    /// The window takes Ctrl+Y and Ctrl+Shift+Z on every system.
    static bool isRedo(const QKeyEvent& key);

    /// Sees the events of every control that has had the focus. A line with nothing of its own to undo or redo leaves
    /// those keys to the library.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orbat
