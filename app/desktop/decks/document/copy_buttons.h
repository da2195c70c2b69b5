#pragma once

#include <QRect>

class QPainter;
class QPalette;

namespace orbat {

/// The − and + that appear side by side on a card, or on its row, under the pointer.
class CopyButtons {
public:
    explicit CopyButtons(const QRect& area) : m_area(area) {}

    void paint(QPainter& painter, const QPalette& palette, bool canRemove) const;
    /// -1, 1, or 0 for a point on neither.
    [[nodiscard]] int changeAt(QPoint point) const;
    [[nodiscard]] QRect rectOf(int change) const;

private:
    QRect m_area;
};

} // namespace orbat
