#pragma once

#include "core/cards/card.h"
#include "core/text/problem.h"

#include <QWidget>

#include <vector>

namespace orbat {

/// One of the ways in which the cards workspace shows a set.
class CardsView : public QWidget {
public:
    using QWidget::QWidget;

    [[nodiscard]] virtual std::vector<CardRef> selectedCards() const { return {}; }
    virtual void selectCard(const CardRef& /*card*/) {}
    /// Writes the edits that are waiting, so that commands act on what the user sees.
    virtual void savePending() {}
};

} // namespace orbat
