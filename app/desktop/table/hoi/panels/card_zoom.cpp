#include "app/desktop/table/hoi/panels/card_zoom.h"

#include "app/desktop/faces/card_face.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/card_painter.h"

#include <QBoxLayout>
#include <QLabel>

namespace orbat::hoi::ui {

CardZoom::CardZoom(CardImages& images, QWidget* parent)
    : QFrame(parent), m_face(new CardFace(images)), m_notes(makeLabel({})) {
    makePanel(this);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_face);
    layout->addWidget(m_notes);
    hide();
}

void CardZoom::present(const Card& card, const QStringList& notes) {
    const int width = parentWidget()->width() - 14;
    m_face->setFixedHeight(cardHeightFor(width));
    m_face->setCard(card);
    m_notes->setText(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
    // A height of its own would make the window grow for a long note.
    setMaximumHeight(parentWidget()->height() * 5 / 6);
    show();
    raise();
}

} // namespace orbat::hoi::ui
