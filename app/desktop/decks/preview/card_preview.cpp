#include "app/desktop/decks/preview/card_preview.h"

#include "app/common/text.h"
#include "app/desktop/decks/preview/card_legend.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/style/colors.h"
#include "app/render/card_painter.h"
#include "app/render/symbols.h"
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

    m_soon.setSingleShot(true);
    m_soon.setInterval(50);
    connect(&m_soon, &QTimer::timeout, this, &CardPreview::showCard);
    connect(&desk.session, &LibrarySession::catalogueChanged, &m_soon, qOverload<>(&QTimer::start));
}

void CardPreview::setCard(const DeckEntry& card) {
    m_card = card;
    if (!m_soon.isActive())
        m_soon.start();
}

void CardPreview::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_face->setFixedHeight(std::min(cardHeightFor(width()), height() * 2 / 3));
}

void CardPreview::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_soon.start();
}

void CardPreview::showCard() {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    if (const Card* card = catalogue.find(m_card.card)) {
        m_face->setCard(*card);
        explain(*card);
    } else if (!m_card.name.empty()) {
        m_face->setCard(unknownCard(m_card.name));
        m_legend->setPlainText(worded(Problem{
            {}, msg("Decks", "The library has no card “%1”.").arg(m_card.name), suggestNames(catalogue, m_card.name)}
                                          .describe()));
    }
}

void CardPreview::explain(const Card& card) {
    constexpr QSize symbolSize(22, 18);
    const QString muted = Colors::of(palette()).muted.name();
    QHash<QString, QImage> symbols;
    QString html = "<table cellspacing='0' cellpadding='2'>";
    for (const LegendLine& line : legendOf(card, *m_desk.session.catalogue())) {
        html += "<tr><td width='26'>";
        if (!line.symbol.isEmpty()) {
            const QColor ink = line.ink.isValid() ? line.ink : palette().windowText().color();
            const QColor paper = line.ink.isValid() ? Qt::white : palette().window().color();
            symbols["symbol:" + line.symbol] = symbolImage(line.symbol, symbolSize * devicePixelRatio(), ink, paper);
            html += QString("<img src='symbol:%1' width='%2' height='%3'>")
                        .arg(line.symbol)
                        .arg(symbolSize.width())
                        .arg(symbolSize.height());
        }
        html += "</td><td><b>" + line.title.toHtmlEscaped() + "</b> <span style='color:" + muted + "'>" +
                (line.meaning.isEmpty() ? QString() : "– " + line.meaning.toHtmlEscaped()) + "</span></td></tr>";
    }
    m_legend->clear();
    for (auto symbol = symbols.cbegin(); symbol != symbols.cend(); ++symbol)
        m_legend->document()->addResource(QTextDocument::ImageResource, QUrl(symbol.key()), symbol.value());
    m_legend->setHtml(html + "</table>");
}

} // namespace orbat
