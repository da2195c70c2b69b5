#include "app/desktop/decks/pages/stacks_view.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/copy_keys.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/colors.h"
#include "app/render/print/print_job.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace orbat {
namespace {

constexpr int stackGap = 8;
constexpr int stackCountWidth = 20; // To the left of each card.
constexpr int narrowestStack = 136;
constexpr int widestStack = 250;
constexpr double titleShare = 0.145; // Of a card's height.

/// How many stacks each column holds. While there are too many, the two lowest neighbours share a column.
std::vector<std::size_t> stacksInColumns(const std::vector<DeckGroup>& stacks, std::size_t mostColumns) {
    constexpr std::size_t titlesInLastCard = 7;
    std::vector<std::size_t> columns(stacks.size(), 1);
    std::vector<std::size_t> heights;
    heights.reserve(stacks.size());
    for (const DeckGroup& stack : stacks)
        heights.push_back(stack.cards.size() + titlesInLastCard);
    while (columns.size() > mostColumns) {
        std::size_t right = 1;
        for (std::size_t other = 2; other < columns.size(); ++other) {
            if (heights[other - 1] + heights[other] <= heights[right - 1] + heights[right])
                right = other;
        }
        for (std::vector<std::size_t>* sums : {&columns, &heights}) {
            (*sums)[right - 1] += (*sums)[right];
            sums->erase(sums->begin() + static_cast<std::ptrdiff_t>(right));
        }
    }
    return columns;
}

} // namespace

StacksView::StacksView(Desk& desk, DeckDocument& document, QWidget* parent)
    : QAbstractScrollArea(parent), m_desk(desk), m_document(document) {
    setObjectName("deckStacks");
    setAccessibleName(tr("The deck’s cards by cost"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // A bar that came and went would resize the cards.
    verticalScrollBar()->setSingleStep(30);
    viewport()->setMouseTracking(true);
    connect(&desk.images, &CardImages::ready, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &DeckDocument::opened, this, [this] { m_chosen = -1; });
}

void StacksView::showDeck() {
    const std::string chosen = m_chosen >= 0 ? cardKey(place(m_chosen).card) : std::string();
    m_stacks = groupCards(m_document.deck().main, m_document.catalogue(), Grouping::Cost);
    for (DeckGroup& stack : m_stacks)
        stack.cards = sortedByKind(std::move(stack.cards), m_document.catalogue());
    arrange();
    const auto kept = std::ranges::find(m_places, chosen, [](const Place& place) { return cardKey(place.card); });
    m_chosen = static_cast<int>(kept != m_places.end() ? kept - m_places.begin()
                                                       : std::min<std::ptrdiff_t>(m_chosen, std::ssize(m_places) - 1));
    if (m_pointed >= std::ssize(m_places))
        m_pointed = -1;
}

void StacksView::arrange() {
    const int room = viewport()->width() - stackGap;
    const std::vector<std::size_t> columns =
        stacksInColumns(m_stacks, static_cast<std::size_t>(std::max(1, room / narrowestStack)));
    const int pitch = std::min(room / std::max(1, static_cast<int>(columns.size())), widestStack);
    const int width = std::max(40, pitch - stackCountWidth - stackGap);
    const QSize face(width, cardHeightFor(width));
    const int title = qRound(face.height() * titleShare);
    m_headings.clear();
    m_places.clear();
    int bottom = 0;
    for (int left = stackGap + stackCountWidth; const std::size_t stacks : columns) {
        QPoint corner(std::exchange(left, left + pitch), stackGap / 2);
        for (const DeckGroup& stack : std::span(m_stacks).subspan(m_headings.size(), stacks)) {
            m_headings.emplace_back(corner, QSize(width, fontMetrics().height() + stackGap));
            corner.ry() += m_headings.back().height();
            for (const DeckEntry& card : stack.cards) {
                m_places.push_back({card, {corner, face}, {corner, QSize(width, title)}});
                corner.ry() += title;
            }
            corner.setY(m_places.back().face.bottom() + stackGap);
        }
        bottom = std::max(bottom, corner.y());
    }
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, bottom - viewport()->height()));
    viewport()->update();
}

CopyButtons StacksView::buttonsOf(const Place& place) {
    const int side = place.title.height();
    return CopyButtons({place.title.right() - 2 * side - 2, place.title.top(), 2 * side + 2, side});
}

void StacksView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor muted = Colors::of(palette()).muted;
    if (m_stacks.empty()) {
        painter.setPen(muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("The deck has no cards yet."));
    }
    painter.translate(-scrolled({}));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (std::size_t stack = 0; stack < m_stacks.size(); ++stack) {
        const QRect heading = m_headings[stack].adjusted(2, 0, -2, 0);
        painter.setPen(muted);
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(countCards(m_stacks[stack].cards)));
        painter.setPen(palette().text().color());
        painter.drawText(
            heading, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(worded(m_stacks[stack].title), Qt::ElideRight, heading.width() - 24));
    }
    for (int index = 0; index < std::ssize(m_places); ++index) {
        if (place(index).face.intersects(viewport()->rect().translated(scrolled({}))))
            paintCard(painter, index);
    }
    if (m_pointed >= 0)
        buttonsOf(place(m_pointed)).paint(painter, palette(), true);
}

void StacksView::paintCard(QPainter& painter, int index) const {
    const Place& at = place(index);
    const QRect count(at.title.left() - stackCountWidth, at.title.top(), stackCountWidth, at.title.height());
    const double radius = at.face.width() * cardCornerRatio;
    painter.setPen(Qt::NoPen);
    painter.setBrush(index == m_chosen ? palette().color(QPalette::Active, QPalette::Highlight)
                                       : Colors::of(palette()).border);
    painter.drawRoundedRect(count.adjusted(0, 2, 12, -2), 5, 5);
    painter.setBrush(QColor(0, 0, 0, 110));
    painter.drawRoundedRect(QRectF(at.face).translated(0, -1.2), radius, radius);
    m_desk.images.paint(painter, at.face, *cardOfEntry(m_document.catalogue(), at.card));
    painter.setPen(palette().color(QPalette::Active, index == m_chosen ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(count, Qt::AlignCenter | Qt::TextDontClip, QString::number(at.card.count));
}

void StacksView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

QPoint StacksView::scrolled(QPoint point) const {
    return point + QPoint(0, verticalScrollBar()->value());
}

int StacksView::placeAt(QPoint point) const {
    for (int index = static_cast<int>(m_places.size()) - 1; index >= 0; --index) {
        if (place(index).face.adjusted(-stackCountWidth, 0, 0, 0).contains(scrolled(point)))
            return index;
    }
    return -1;
}

/// The nearest card in a column to the left, for -1, or to the right.
int StacksView::placeBeside(int way) const {
    int nearest = m_chosen;
    std::pair least(std::numeric_limits<int>::max(), 0);
    for (int index = 0; index < std::ssize(m_places); ++index) {
        const QPoint offset = place(index).face.topLeft() - place(m_chosen).face.topLeft();
        if (const std::pair distance(offset.x() * way, std::abs(offset.y())); distance.first > 0 && distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

void StacksView::choose(int index) {
    m_chosen = index;
    const Place& chosen = place(index);
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(std::max(bar->value(), chosen.title.bottom() - viewport()->height()),
                           chosen.title.top() - m_headings.front().height()));
    setAccessibleDescription(qs(std::to_string(chosen.card.count) + " × " + chosen.card.name));
    viewport()->update();
    Q_EMIT cardChosen(chosen.card);
}

void StacksView::mouseMoveEvent(QMouseEvent* event) {
    if (const int pointed = placeAt(event->pos()); std::exchange(m_pointed, pointed) != pointed)
        viewport()->update();
}

void StacksView::mousePressEvent(QMouseEvent* event) {
    const int index = placeAt(event->pos());
    if (index < 0)
        return;
    const int change = buttonsOf(place(index)).changeAt(scrolled(event->pos()));
    const DeckEntry card = place(index).card;
    choose(index);
    if (change != 0 && event->button() == Qt::LeftButton)
        m_document.addCopies(card, change);
}

void StacksView::keyPressEvent(QKeyEvent* event) {
    const int across = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (!m_places.empty() && (across != 0 || down != 0)) {
        const int last = static_cast<int>(m_places.size()) - 1;
        choose(m_chosen < 0 ? 0 : across != 0 ? placeBeside(across) : std::clamp(m_chosen + down, 0, last));
    } else if (m_chosen < 0 || !editByKey(m_document, DeckEntry(place(m_chosen).card), PileKind::Main, *event)) {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void StacksView::contextMenuEvent(QContextMenuEvent* event) {
    const int index = event->reason() == QContextMenuEvent::Mouse ? placeAt(event->pos()) : m_chosen;
    if (index < 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillCardMenu(*menu, m_document, m_desk.navigator, place(index).card, PileKind::Main);
    menu->popup(event->globalPos());
}

bool StacksView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::Wheel) {
        m_pointed = -1;
        viewport()->update();
    }
    if (event->type() != QEvent::MouseButtonDblClick)
        return QAbstractScrollArea::viewportEvent(event);
    mousePressEvent(static_cast<QMouseEvent*>(event)); // Each of two quick clicks on a button must count.
    return true;
}

} // namespace orbat
