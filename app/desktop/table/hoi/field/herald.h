#pragma once

#include "core/games/hoi/view.h"

#include <QVariantAnimation>
#include <QWidget>

namespace orbat::hoi::ui {

/// Calls out a new round or new VP across the table, and fades. It takes no clicks.
class Herald : public QWidget {
    Q_OBJECT

public:
    explicit Herald(QWidget* parent);

    /// Compares the view with the one before.
    void present(const View& view, bool animated);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_round = -1;
    std::array<int, 2> m_points{};
    QString m_text;
    std::optional<Seat> m_scorer;
    QVariantAnimation m_fade;
};

} // namespace orbat::hoi::ui
