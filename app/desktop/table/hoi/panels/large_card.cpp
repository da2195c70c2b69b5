#include "app/desktop/table/hoi/panels/large_card.h"

#include "app/desktop/faces/card_face.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/card_painter.h"

#include <QLabel>

namespace orbat::hoi::ui {

LargeCard::LargeCard(CardImages& images, QWidget* parent)
    : QFrame(parent), m_face(new CardFace(images, this)), m_words(makeLabel({}, TextStyle::Body, this)) {
    makePanel(this);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_words->setAlignment(Qt::AlignTop);
    hide();
}

void LargeCard::present(const Card& card, const QString& words, QSize room) {
    constexpr int margin = 6;
    const int width = std::clamp(room.height() * 2 / 5, 200, 330);
    m_face->setCard(card);
    m_words->setText(words);
    const int wordsHeight = words.isEmpty() ? 0 : m_words->heightForWidth(width) + margin;
    const int faceHeight =
        std::clamp(room.height() - wordsHeight - 2 * margin, cardHeightFor(160), cardHeightFor(width));
    m_face->setGeometry(margin, margin, width, faceHeight);
    m_words->setGeometry(margin, faceHeight + 2 * margin, width, wordsHeight);
    resize(width + 2 * margin, std::min(room.height(), faceHeight + wordsHeight + 2 * margin));
    show();
    raise();
}

} // namespace orbat::hoi::ui
