#pragma once

#include <QFrame>

class QLabel;

namespace orbat {
class CardFace;
class CardImages;
struct Card;
} // namespace orbat

namespace orbat::hoi::ui {

/// A card large enough to read, over the table, with some words under it.
class LargeCard : public QFrame {
    Q_OBJECT

public:
    LargeCard(CardImages& images, QWidget* parent);

    /// Takes the size that it needs, within `room`, and shows. The caller moves it.
    void present(const Card& card, const QString& words, QSize room);
    [[nodiscard]] const CardFace& face() const { return *m_face; }

private:
    CardFace* m_face;
    QLabel* m_words;
};

} // namespace orbat::hoi::ui
