#pragma once

#include <QFrame>

class QLabel;

namespace orbat {

class CardFace;
class CardImages;
struct Card;

namespace hoi::ui {

/// The card that is looked at, large enough to read, with what else there is to know of it.
class CardZoom : public QFrame {
    Q_OBJECT

public:
    explicit CardZoom(CardImages& images, QWidget* parent = nullptr);

    void present(const Card& card, const QStringList& notes);

private:
    CardFace* m_face;
    QLabel* m_notes;
};

} // namespace hoi::ui
} // namespace orbat
