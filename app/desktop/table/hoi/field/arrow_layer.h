#pragma once

#include "core/cards/card.h"

#include <QWidget>

#include <vector>

namespace orbat::hoi::ui {

/// Arrows over the table, from tokens and from those who fire them. It takes no clicks.
class ArrowLayer : public QWidget {
    Q_OBJECT

public:
    struct Flight {
        QRect from;
        QRect to;
        Token token;
        bool strong;
    };

    explicit ArrowLayer(QWidget* parent);

    void present(std::vector<Flight> flights);
    [[nodiscard]] const std::vector<Flight>& flights() const { return m_flights; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Flight> m_flights;
};

} // namespace orbat::hoi::ui
