#include "app/desktop/faces/card_face.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_images.h"
#include "app/render/card_painter.h"
#include "core/cards/wording/rules_text.h"

#include <QPainter>

namespace orbat {

CardFace::CardFace(CardImages& images, QWidget* parent) : QWidget(parent), m_images(images) {
    connect(&images, &CardImages::ready, this, qOverload<>(&QWidget::update));
    clear();
}

void CardFace::setCard(const Card& card) {
    m_card = card;
    const CataloguePtr catalogue = m_images.catalogue();
    setAccessibleName(qs(card.name));
    setAccessibleDescription(
        worded(Message::joined(catalogue ? fullText(card, catalogue->sets()) : fullText(card), "\n")));
    update();
}

void CardFace::clear() {
    m_card.reset();
    setAccessibleName(tr("No card"));
    setAccessibleDescription({});
    update();
}

QSize CardFace::sizeHint() const {
    return {300, cardHeightFor(300)};
}

QSize CardFace::minimumSizeHint() const {
    return {100, cardHeightFor(100)};
}

int CardFace::heightForWidth(int width) const {
    return cardHeightFor(width);
}

void CardFace::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_card)
        m_images.paint(painter, fitCard(contentsRect()), *m_card);
    else
        m_images.paintBack(painter, fitCard(contentsRect()));
}

} // namespace orbat
