#pragma once

#include "core/cards/card.h"

#include <QWidget>

#include <optional>

namespace orbat {

class CardImages;

/// Shows one card, saved or not, as large as fits. Screen readers get its full text.
class CardFace : public QWidget {
    Q_OBJECT

public:
    explicit CardFace(CardImages& images, QWidget* parent = nullptr);

    void setCard(const Card& card);
    /// Shows a card's back instead.
    void clear();
    [[nodiscard]] const std::optional<Card>& card() const { return m_card; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    /// Layouts heed this if the size policy is given `setHeightForWidth(true)`.
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardImages& m_images;
    std::optional<Card> m_card;
};

} // namespace orbat
