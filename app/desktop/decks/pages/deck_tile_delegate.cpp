#include "app/desktop/decks/pages/deck_tile_delegate.h"

#include "app/common/text.h"
#include "app/desktop/decks/list/legality_panel.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/icons.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/decks/overview/deck_groups.h"
#include "core/decks/resolve.h"

#include <QAbstractItemView>
#include <QPainter>

namespace orbat {
namespace {

constexpr int narrowestTile = 170;
constexpr int tileGap = 4;

int tileCaptionHeight(const QFontMetrics& metrics) {
    return 2 * metrics.height() + 10;
}

QRect pillFor(const QFontMetrics& metrics, const QString& text) {
    return {0, 0, metrics.horizontalAdvance(text) + 14, metrics.height() + 4};
}

void paintPill(QPainter& painter, const QRect& area, const QString& text, const QColor& ground, const QColor& ink) {
    painter.setPen(QPen(ink, 1));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), area.height() / 2.0, area.height() / 2.0);
    painter.drawText(area, Qt::AlignCenter, text);
}

/// Along the foot of the area. Those that have no room are counted: "+2".
void paintTileTags(QPainter& painter, QRect area, const Tags& tags, const QPalette& palette) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int roomToCount = pillFor(metrics, "+19").width() + 3;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const int room = area.width() - 14 - (index + 1 < tags.size() ? roomToCount : 0);
        const bool fits = index == 0 || metrics.horizontalAdvance(qs(tags[index])) < room;
        const QString text = fits ? metrics.elidedText(qs(tags[index]), Qt::ElideRight, room)
                                  : '+' + QString::number(tags.size() - index);
        QRect pill = pillFor(metrics, text);
        pill.moveBottomLeft(area.bottomLeft());
        paintPill(painter, pill, text, palette.base().color(), palette.text().color());
        area.setLeft(pill.right() + 4);
        if (!fits)
            return;
    }
}

void paintTileRecord(QPainter& painter, const QRect& area, const DeckRecord& record) {
    QFont bold = painter.font();
    bold.setBold(true);
    painter.save();
    painter.setFont(bold);
    QRect pill = pillFor(painter.fontMetrics(), qs(record.figures()));
    pill.moveTopRight(area.topRight());
    paintPill(painter, pill, qs(record.figures()), QColor(24, 27, 30), Qt::white);
    painter.restore();
}

} // namespace

DeckTileDelegate::DeckTileDelegate(Desk& desk, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_desk(desk), m_view(view) {}

QSize DeckTileDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    // Room for a scroll bar is always left, as the view does when it wraps.
    const int room =
        m_view->contentsRect().width() - m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, m_view) - 4;
    const int columns = std::clamp(room / narrowestTile, 1, std::max(3, room / 280));
    const int width = std::max(room / columns, narrowestTile / 2);
    return {width, width * 76 / 100 + tileCaptionHeight(option.fontMetrics)};
}

void DeckTileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const StoredDeck& stored = m_decks[static_cast<std::size_t>(index.row())];
    const Deck deck = resolveDeck(stored.deck, *m_desk.session.catalogue()).deck;
    const Colors colors = Colors::of(option.palette);
    const QRect tile = option.rect.adjusted(tileGap, tileGap, -tileGap, -tileGap);
    const int caption = tileCaptionHeight(option.fontMetrics);
    const QRect stage = tile.adjusted(0, 0, 0, -caption);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(Qt::NoPen);
    painter->setBrush(option.palette.alternateBase());
    painter->drawRoundedRect(tile, 6, 6);

    painter->setClipRect(stage);
    painter->setBrush(colors.table);
    painter->drawRoundedRect(tile, 6, 6);
    paintFan(*painter, stage, deck);
    painter->setClipping(false);
    painter->setFont(option.font);
    paintTileTags(*painter, stage.adjusted(5, 5, -5, -5), stored.tags, option.palette);
    if (stored.record.games() > 0)
        paintTileRecord(*painter, stage.adjusted(5, 5, -5, -5), stored.record);
    paintCaption(*painter, {tile.left() + 8, stage.bottom() + 5, tile.width() - 16, caption - 8}, deck, option);

    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool lit = selected || option.state.testFlag(QStyle::State_MouseOver);
    painter->setPen(QPen(lit ? colors.accent : colors.border, selected ? 3 : 1));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter->restore();
}

void DeckTileDelegate::paintFan(QPainter& painter, const QRectF& area, const Deck& deck) const {
    const std::vector<const Card*> cards = signatureCards(deck, *m_desk.session.catalogue(), 3);
    const double width = area.width() * 0.46;
    const double reach = width * 2.3; // From the top of a card to the point that the fan turns on.
    const QRectF face(-width / 2, -reach, width, width * 88 / 63);
    // The doctrine to the left, and the foremost unit in the middle, on top.
    const std::array<std::pair<std::size_t, double>, 3> places{{{0, -13}, {2, 13}, {1, 0}}};
    for (const auto& [card, angle] : places) {
        painter.save();
        painter.translate(area.center().x(), area.top() + area.height() * 0.07 + reach);
        painter.rotate(angle);
        painter.setBrush(QColor(0, 0, 0, 60));
        painter.drawRoundedRect(face.adjusted(-1.5, -0.5, 1.5, 2), 5, 5);
        if (card < cards.size())
            m_desk.images.paint(painter, face, *cards[card]);
        else
            m_desk.images.paintBack(painter, face);
        painter.restore();
    }
}

void DeckTileDelegate::paintCaption(QPainter& painter, const QRect& area, const Deck& deck,
                                    const QStyleOptionViewItem& option) const {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    const Legality legality = checkDeck(deck, m_desk.session.format(deck.format), catalogue, Advice::None);
    const std::string faction = deckFaction(deck, catalogue);
    const int line = option.fontMetrics.height();
    const QColor muted = Colors::of(option.palette).muted;

    const QRect lower(area.left(), area.top() + line + 1, area.width(), line);
    const Label* declared = catalogue.findFaction(faction);
    paintSymbol(painter, QRect(lower.left(), lower.top() + 2, line - 4, line - 4), factionSymbol(faction),
                declared && !declared->color.empty() ? QColor(qs(declared->color)) : muted,
                option.palette.alternateBase().color());
    icon(toneOf(legality.verdict())).paint(&painter, {lower.right() - line, lower.top(), line, line});
    const QString facts = worded(Message::joined(
        {factionName(faction, catalogue.sets()), msgPlural("Decks", "%n card(s)").count(legality.cards)}, " · "));
    painter.setPen(muted);
    painter.drawText(lower.adjusted(line, 0, 0, 0), Qt::AlignVCenter,
                     option.fontMetrics.elidedText(facts, Qt::ElideRight, lower.width() - 2 * line));

    QFont bold = option.font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(option.palette.text().color());
    painter.drawText(area, Qt::AlignTop, painter.fontMetrics().elidedText(qs(deck.name), Qt::ElideRight, area.width()));
}

} // namespace orbat
