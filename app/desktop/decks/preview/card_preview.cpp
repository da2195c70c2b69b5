#include "app/desktop/decks/preview/card_preview.h"

#include "app/common/text.h"
#include "app/desktop/decks/preview/card_legend.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/icons.h"
#include "app/render/card_painter.h"
#include "app/render/symbols.h"
#include "core/decks/deck_edits.h"
#include "core/decks/resolve.h"

#include <QEvent>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace orbat {

CardPreview::CardPreview(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_face(new CardFace(desk.images)), m_legend(new QTextBrowser) {
    m_legend->setObjectName("cardLegend");
    m_legend->setAccessibleName(tr("What the card means"));
    m_legend->setFrameShape(QFrame::NoFrame);
    m_legend->viewport()->setAutoFillBackground(false);
    m_legend->document()->setDocumentMargin(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_face);
    column->addWidget(m_legend, 1);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumWidth(180);

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &CardPreview::showLegend);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &CardPreview::showFace);
}

void CardPreview::setCard(const DeckEntry& card) {
    if (cardKey(card) == cardKey(m_card))
        return;
    m_card = card;
    showFace();
}

void CardPreview::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_face->setFixedHeight(std::min(cardHeightFor(width()), height() * 2 / 3));
}

void CardPreview::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_symbols.clear();
        showFace();
    }
}

void CardPreview::showFace() {
    if (m_card.name.empty())
        return;
    const Card* card = m_desk.session.catalogue()->find(m_card.card);
    m_face->setCard(card != nullptr ? *card : unknownCard(m_card.name));
    m_pause.start();
}

void CardPreview::showLegend() {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    if (const Card* card = catalogue.find(m_card.card)) {
        explain(*card);
    } else {
        m_legend->setPlainText(worded(Message::joined(
            {msg("Decks", "The library has no card “%1”.").arg(m_card.name), suggestNames(catalogue, m_card.name)},
            " ")));
    }
}

void CardPreview::explain(const Card& card) {
    constexpr QSize symbolSize(22, 18);
    const QString muted = Colors::of(palette()).muted.name();

    QString html = "<table cellspacing='0' cellpadding='2'>";
    for (const LegendLine& line : legendOf(card, *m_desk.session.catalogue())) {
        html += line.warns ? "<tr bgcolor='" + Colors::of(palette()).wash(Tone::Warning).name() + "'>" : "<tr>";
        html += "<td width='26'>";
        if (line.warns) {
            m_symbols["sign:warning"] = icon(Tone::Warning).pixmap(QSize(16, 16), devicePixelRatio()).toImage();
            html += "<img src='sign:warning' width='16' height='16'>";
        }
        if (!line.symbol.isEmpty()) {
            const QColor ink = line.ink.isValid() ? line.ink : palette().windowText().color();
            const QColor paper = line.ink.isValid() ? Qt::white : palette().window().color();
            const QSize pixels = symbolSize * devicePixelRatio();
            if (QImage& image = m_symbols["symbol:" + line.symbol]; image.size() != pixels)
                image = symbolImage(line.symbol, pixels, ink, paper);
            html += QString("<img src='symbol:%1' width='%2' height='%3'>")
                        .arg(line.symbol)
                        .arg(symbolSize.width())
                        .arg(symbolSize.height());
        }
        html += "</td><td><b>" + line.title.toHtmlEscaped() + "</b> <span style='color:" + muted + "'>" +
                (line.meaning.isEmpty() ? QString() : "– " + line.meaning.toHtmlEscaped()) + "</span></td></tr>";
    }
    for (auto symbol = m_symbols.cbegin(); symbol != m_symbols.cend(); ++symbol)
        m_legend->document()->addResource(QTextDocument::ImageResource, QUrl(symbol.key()), symbol.value());
    m_legend->setHtml(html + "</table>");
}

} // namespace orbat
